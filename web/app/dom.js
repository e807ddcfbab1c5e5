/**
 * An element that index.html is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

const cover = find("#cover", HTMLElement);
const reload = find("#cover button", HTMLElement);

export const isCovered = () => !cover.hidden;

/** Shows the game, unless it has failed. */
export function uncover() {
  if (isCovered() && reload.hidden) cover.hidden = true;
}

/** @param {string} message */
export function showFailure(message) {
  find("main", HTMLElement).hidden = true;
  find("#cover p", HTMLElement).textContent = message;
  cover.hidden = reload.hidden = false;
}

/** The cover then goes with the game's next frame. */
export function clearFailure() {
  find("main", HTMLElement).hidden = false;
  reload.hidden = true;
}
