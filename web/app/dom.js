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
const main = find("main", HTMLElement);

export const isCovered = () => !cover.hidden;

/** Shows the game, unless it has failed. */
export function uncover() {
  if (isCovered() && !main.hidden) cover.hidden = true;
}

/** @param {string} message */
export function showFailure(message) {
  tell("#cover", message, true);
  main.hidden = find("progress", HTMLElement).hidden = true;
  cover.hidden = false;
}
