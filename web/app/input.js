import { find, isCovered } from "./dom.js";

/** @typedef {{ key: object } | { paste: string } | { focus: string } | { click: string }} Input */

const PLAIN_KEYS = /^(Arrow.*|Enter|Escape|Home|End|Page(Up|Down)|F1|.)$/u;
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
    addEventListener("paste", (event) => this.push({ paste: event.clipboardData?.getData("text") ?? "" }));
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
   * frame later. eframe runs a frame at once only for a pointer, so this presses a button that the game ignores.
   */
  runNow() {
    const canvas = find("canvas", HTMLCanvasElement);
    for (let left = this.#queue.length; left > 0; left--) {
      canvas.dispatchEvent(new PointerEvent("pointerdown", { button: 1 }));
    }
  }

  next() {
    return this.isEmpty ? undefined : JSON.stringify(this.#queue.shift());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const pressed = event.type === "keydown";
    // The browser moves the focus on Tab, so it also leads out of the page.
    if (isCovered() || (pressed && event.key === "Tab")) return;
    if (belongsToGame(event)) event.preventDefault();
    // A held key must not run on after its release.
    if (event.repeat && !this.isEmpty) return;
    const { key, code, repeat, altKey: alt, ctrlKey: ctrl, shiftKey: shift, metaKey: meta } = event;
    this.push({ key: { key, code, pressed, repeat, alt, ctrl, shift, meta } });
    if (pressed) this.runNow();
  }
}
