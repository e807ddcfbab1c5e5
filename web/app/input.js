import { find, isCovered } from "./dom.js";

/** @typedef {{ key: object } | { paste: string } | { focus: string } | { click: string } | Fill | "back"} Input */
/** @typedef {{ fill: { id: string, text: string } }} Fill */

const PLAIN_KEYS = /^(Arrow.*|Enter|Escape|Home|End|Page(Up|Down)|F10?|ContextMenu|.)$/u;
/** All that the game hears of typing in a text field. */
const FIELD_KEYS = /^(Enter|Escape|F1)$/;
const COMMAND_KEYS = /^[zy]$/i;

/**
 * Whether the browser should keep out of a key. Reload, zoom, Back and the like stay the browser's.
 * @param {KeyboardEvent} event
 */
function belongsToGame(event) {
  if (event.altKey) return false;
  if (!event.ctrlKey && !event.metaKey) return PLAIN_KEYS.test(event.key);
  // The key's position stands in on layouts without Latin letters.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  // WebKit's own Copy would empty the clipboard that the game has just filled.
  return COMMAND_KEYS.test(letter) || (/^c$/i.test(letter) && !event.shiftKey);
}

/** @param {Event} event */
const isInField = (event) => event.target instanceof HTMLInputElement;

/** eframe runs a frame at once only for a pointer, so this presses a button that the game ignores. */
function runFrame() {
  find("canvas", HTMLCanvasElement).dispatchEvent(new PointerEvent("pointerdown", { button: 1 }));
}

/** Keys, pastes and screen-reader actions, in order. The game takes one a frame, so that each sees the last's effect. */
export class InputQueue {
  /** @type {Input[]} */
  #queue = [];
  #onInput;

  /** @param {() => void} onInput */
  constructor(onInput) {
    this.#onInput = onInput;
    addEventListener("keydown", (event) => this.#key(event), { capture: true });
    addEventListener("keyup", (event) => this.#key(event), { capture: true });
    addEventListener("paste", (event) => {
      if (!isInField(event)) this.push({ paste: event.clipboardData?.getData("text") ?? "" });
    });
    // A tap is known only as it ends, after eframe has run its frame for the pointer. This waits for eframe to hear it.
    addEventListener("touchend", () => document.addEventListener("touchend", runFrame, { once: true }), true);
  }

  get isEmpty() {
    return this.#queue.length === 0;
  }

  /** @param {Input} input */
  push(input) {
    this.#queue.push(input);
    this.#onInput();
  }

  /**
   * Has the game take its input within the player's gesture, since WebKit refuses the clipboard and a file dialog a
   * frame later.
   */
  runNow() {
    for (let left = this.#queue.length; left > 0; left--) runFrame();
  }

  next() {
    return this.isEmpty ? undefined : JSON.stringify(this.#queue.shift());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const pressed = event.type === "keydown";
    if (isCovered() || event.key === "BrowserBack") return;
    if (isInField(event) && (event.isComposing || !FIELD_KEYS.test(event.key))) return;
    // The browser moves the focus on Tab, so it also leads out of the page. In a dialog the game keeps it inside.
    const isTab = pressed && event.key === "Tab";
    if (isTab && !document.querySelector("[aria-modal]")) return;
    if (isTab || belongsToGame(event)) event.preventDefault();
    // A held key must not run on after its release.
    if (event.repeat && !this.isEmpty) return;
    const { key, code, repeat, altKey: alt, ctrlKey: ctrl, shiftKey: shift, metaKey: meta } = event;
    this.push({ key: { key, code, pressed, repeat, alt, ctrl, shift, meta } });
    if (pressed) this.runNow();
  }
}
