// Files that come behind the first screen. If the player gets ahead of one, a sign says so.

import { find, isCovered } from "./dom.js";

const sign = find("#sign", HTMLElement);
/** @type {Set<Download>} */
const awaited = new Set();

function updateSign() {
  const failure = [...awaited].find((download) => download.failure)?.failure;
  if (failure && isCovered()) tell("#cover", failure, true);
  tell("#sign", say(failure ? "retrying" : "waiting"), failure !== undefined);
  sign.hidden = awaited.size === 0 || isCovered();
}

/** Some files that are fetched together, for as long as it takes. */
export class Download {
  /** @type {string | undefined} */
  failure;
  #hasCome = false;

  /** @param {string[]} names */
  constructor(...names) {
    const onFailure = (/** @type {string} */ message) => {
      this.failure = message;
      updateSign();
    };
    this.files = Promise.all(names.map((name) => fetchFile(name, { onFailure })));
    void this.files.then(() => {
      this.#hasCome = true;
      this.setAwaited(false);
    });
  }

  /** @param {boolean} isAwaited whether the player is waiting for it */
  setAwaited(isAwaited) {
    const needsSign = isAwaited && !this.#hasCome;
    if (needsSign === awaited.has(this)) return;
    if (needsSign) awaited.add(this);
    else awaited.delete(this);
    updateSign();
  }
}

/** A text file that the game asks for on every frame until it has come. */
export class TextDownload extends Download {
  /** @type {string | undefined} */
  text;

  /**
   * @param {string} name
   * @param {() => void} onArrival
   */
  constructor(name, onArrival) {
    super(name);
    void this.files.then(async ([file]) => {
      this.text = await file.text();
      onArrival();
    });
  }
}
