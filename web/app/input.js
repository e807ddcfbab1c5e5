import { find, isCovered } from "./dom.js";

/** @typedef {Record<string, unknown> | "back"} Input One of those that platform/web/input.rs lists. */

const PLAIN_KEYS = /^(Arrow.*|Enter|Escape|Home|End|Page(Up|Down)|F10?|ContextMenu|.)$/u;
/** All that the game hears of typing in a text field. */
const FIELD_KEYS = /^(Enter|Escape|F1)$/;
const COMMAND_KEYS = /^[zy]$/i;
/** The key code of a key that an input method has taken. Safari gives no other sign for the Enter that ends a word. */
const TAKEN_BY_INPUT_METHOD = 229;
/** In CSS pixels, for a wheel that counts in pixels, in lines or in pages. */
const WHEEL_UNITS = [1, 16, 400];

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

/** Keys, pointers, pastes and screen-reader actions, in order, until the next frame takes them. */
export class InputQueue {
  /** @type {Input[]} */
  #queue = [];
  #frames;
  #canvas = find("canvas", HTMLCanvasElement);

  /** @param {import("./frames.js").Frames} frames */
  constructor(frames) {
    this.#frames = frames;
    addEventListener("keydown", (event) => this.#key(event), { capture: true });
    addEventListener("paste", (event) => {
      if (!isInField(event)) this.push({ paste: event.clipboardData?.getData("text") ?? "" });
    });
    for (const type of /** @type {const} */ (["down", "move", "up", "cancel", "leave"])) {
      document.addEventListener(`pointer${type}`, (event) => this.#pointer(type, event), { capture: true });
    }
    // Zooming with the wheel stays the browser's.
    addEventListener("wheel", ({ ctrlKey, deltaY, deltaMode }) => {
      if (!ctrlKey) this.push({ wheel: deltaY * WHEEL_UNITS[deltaMode] });
    });
    // This is a tap's gesture in every browser. Left alone, it would go on to act out a mouse, or to zoom.
    this.#canvas.addEventListener("touchend", (event) => {
      if (event.cancelable) event.preventDefault();
      this.runNow();
    });
  }

  get isEmpty() {
    return this.#queue.length === 0;
  }

  /** @param {Input} input */
  push(input) {
    this.#queue.push(input);
    this.#frames.request();
  }

  /**
   * Has the game take its input within the player's gesture, since WebKit refuses the clipboard and a file dialog a
   * frame later.
   */
  runNow() {
    this.#frames.runNow();
  }

  /** As JSON. Half of a character, which a field can hold for a moment, would make all of it unreadable. */
  take() {
    const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
    return JSON.stringify(this.#queue.splice(0), whole);
  }

  /**
   * @param {string} phase
   * @param {PointerEvent} event
   */
  #pointer(phase, event) {
    const { pointerType, pointerId, button, target, clientX, clientY } = event;
    // A swipe scrolls even from a text field. What a screen reader acts out on the mirror is not wanted.
    if (pointerType !== "mouse" && (target === this.#canvas || isInField(event))) {
      this.push({ finger: [phase, clientX, clientY, pointerId] });
    } else if (target === this.#canvas && button <= 0) {
      this.push({ mouse: [phase, clientX, clientY] });
      if (phase === "up") this.runNow();
      if (phase === "down" && event.isTrusted) this.#canvas.setPointerCapture(pointerId);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isCovered() || event.key === "BrowserBack" || event.target instanceof HTMLButtonElement) return;
    const isComposing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
    if (isInField(event) && (isComposing || !FIELD_KEYS.test(event.key))) return;
    // The browser moves the focus on Tab, so it also leads out of the page. In a dialog the game keeps it inside.
    const isTab = event.key === "Tab";
    if (isTab && !document.querySelector("[aria-modal]")) return;
    if (isTab || belongsToGame(event)) event.preventDefault();
    const { key = "", code = "", repeat, altKey: alt, ctrlKey, shiftKey: shift, metaKey } = event;
    this.push({ key: { key, code, repeat: !!repeat, alt: !!alt, shift: !!shift, command: !!(ctrlKey || metaKey) } });
    this.runNow();
  }
}
