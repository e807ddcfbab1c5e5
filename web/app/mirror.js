import { find } from "./dom.js";

/**
 * @typedef {object} Mirrored An element, as platform/web/mirror.rs describes it.
 * @property {string} id
 * @property {Record<string, string>} attributes
 * @property {string} text
 * @property {[number, number, number, number] | null} bounds
 * @property {boolean} live
 * @property {{ value: string, size: number } | null} field
 * @property {Mirrored[]} children
 */
/** @typedef {{ element: HTMLElement, text: Text, shown?: Mirrored }} Entry */

const ANNOUNCEMENT_MS = 10_000;
/** iOS zooms in on a field with smaller type. */
const SMALLEST_FIELD_TYPE_PX = 16;

/**
 * The live region is there from the start, because screen readers miss one that arrives with its text.
 * @param {string} text
 */
function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  find("[aria-live]", HTMLElement).append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/**
 * Touches only what changed, since every touch may make a screen reader speak.
 * @param {Entry} entry
 * @param {Mirrored} node
 */
function update({ element, text, shown }, node) {
  for (const name of Object.keys(shown?.attributes ?? {})) {
    if (!(name in node.attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(node.attributes)) {
    if (shown?.attributes[name] !== value) element.setAttribute(name, value);
  }
  const content = node.attributes.role && node.children.length > 0 ? "" : node.text;
  if (text.data !== content) text.data = content;
  if (String(shown?.bounds) !== String(node.bounds)) {
    const [left, top, width, height] = node.bounds?.map((length) => `${length}px`) ?? ["0", "0", "100%", "100%"];
    Object.assign(element.style, { left, top, width, height });
  }
  if (node.field && element instanceof HTMLInputElement) {
    element.style.fontSize = `${Math.max(node.field.size, SMALLEST_FIELD_TYPE_PX)}px`;
  }
  if (node.live && node.text && node.text !== shown?.text) announce(node.text);
}

/**
 * The game's accessibility tree as elements of the page, which hold the real focus. They let the pointer through to
 * the canvas, so exploring by touch may not find them, though swiping does.
 */
export class Mirror {
  #root = find("main", HTMLElement);
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {string | undefined} The last focus that the game and the page shared. */
  #followed;
  #following = false;
  /** @type {EventTarget | null} The field in which an input method is putting a word together. */
  #composingIn = null;

  /** @param {import("./input.js").InputQueue} input */
  constructor(input) {
    const idOf = (/** @type {Event} */ { target }) => (target instanceof HTMLElement ? target.dataset.id : undefined);
    this.#root.addEventListener("focusin", (event) => {
      const id = idOf(event);
      if (!id || this.#following) return;
      input.push({ focus: id });
      this.#followed = id;
    });
    this.#root.addEventListener("click", (event) => {
      const id = idOf(event);
      if (!id || event.target instanceof HTMLInputElement) return;
      input.push({ click: id });
      input.runNow();
    });
    const fill = (/** @type {Event} */ event) => {
      const id = idOf(event);
      if (id && event.target instanceof HTMLInputElement) input.push({ fill: [id, event.target.value] });
    };
    this.#root.addEventListener("input", fill);
    this.#root.addEventListener("compositionstart", ({ target }) => (this.#composingIn = target));
    this.#root.addEventListener("compositionend", (event) => {
      this.#composingIn = null;
      fill(event);
    });
    // A press on the canvas would drop the focus to the page's body.
    find("canvas", HTMLElement).addEventListener("mousedown", (event) => {
      if (this.#root.contains(document.activeElement) && document.hasFocus()) event.preventDefault();
    });
  }

  /** @param {Mirrored[]} nodes */
  show(nodes) {
    const hadFocus = this.#root.contains(document.activeElement);
    const before = this.#entries;
    this.#entries = new Map();
    this.#fill(this.#root, nodes, before);
    if (hadFocus && !this.#root.contains(document.activeElement)) this.#followed = undefined;
  }

  /** Shows in each text field what the game has kept of it, unless a letter is still being put together. */
  fillFields() {
    for (const { element, shown } of this.#entries.values()) {
      const value = shown?.field?.value;
      if (!(element instanceof HTMLInputElement) || element === this.#composingIn) continue;
      if (value === undefined || element.value === value) continue;
      const caret = element.selectionEnd;
      element.value = value;
      if (element === document.activeElement) element.setSelectionRange(caret, caret);
    }
  }

  /**
   * Moves the page's focus only when the game's has moved, so that the player can always leave.
   * @param {string} id
   */
  follow(id) {
    if (id === this.#followed) return;
    this.#followed = id;
    const element = this.#entries.get(id)?.element ?? this.#root;
    if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
    this.#following = true;
    element.focus({ preventScroll: true });
    this.#following = false;
  }

  /**
   * @param {HTMLElement} parent
   * @param {Mirrored[]} nodes
   * @param {Map<string, Entry>} before
   */
  #fill(parent, nodes, before) {
    const elements = nodes.map((node) => {
      const entry = before.get(node.id) ?? this.#create(node);
      update(entry, node);
      this.#entries.set(node.id, { ...entry, shown: node });
      this.#fill(entry.element, node.children, before);
      return entry.element;
    });
    /** @type {Set<Element>} */
    const wanted = new Set(elements);
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    // An element that is moved loses the focus, so those in place are left alone.
    let next = parent.firstElementChild;
    for (const element of elements) {
      if (element === next) next = element.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  /**
   * @param {Mirrored} node
   * @returns {Entry}
   */
  #create({ id, field }) {
    const element = document.createElement(field ? "input" : "div");
    if (field)
      Object.assign(element, {
        autocomplete: "off",
        autocapitalize: "words",
        spellcheck: false,
        enterKeyHint: "done",
        dir: "auto",
      });
    element.dataset.id = id;
    return { element, text: element.appendChild(new Text()) };
  }
}
