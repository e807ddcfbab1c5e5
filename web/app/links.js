// A link carries a record or a room's code in its fragment.

/**
 * Broken escapes stay as they are, for the record's own message to name.
 * @param {string} fragment
 */
function decode(fragment) {
  return fragment.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

export const pageAddress = () => location.href.split("#")[0];

/** @param {string | undefined} unsavedLink */
const withLink = (unsavedLink) => ({ ...history.state, unsavedLink });

export class Links {
  /** @type {string | undefined} */
  #record;

  /** @param {() => void} onOpen */
  constructor(onOpen) {
    this.#record = location.hash ? decode(location.hash) : history.state?.unsavedLink;
    addEventListener("hashchange", () => {
      if (!location.hash) return;
      this.#record = decode(location.hash);
      onOpen();
    });
  }

  /**
   * The record of a link just opened. The fragment is cleared, so that a reload keeps later moves. A tab that is not
   * saving would lose the record with them, so there it stays in the tab's history, and a reload opens it again.
   * @param {boolean} saving
   */
  take(saving) {
    const record = this.#record;
    this.#record = undefined;
    if (record !== undefined) history.replaceState(withLink(saving ? undefined : record), "", pageAddress());
    return record;
  }

  /** Once a save holds the round, the link must not reopen over it. */
  forget() {
    if (history.state?.unsavedLink !== undefined) history.replaceState(withLink(undefined), "");
  }
}
