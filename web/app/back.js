// The browser's Back closes the screen on top. The tab's history has one entry for each screen that lies over Home.

/** @returns {number} */
const depthOfEntry = () => history.state?.depth ?? 0;

export class BackButton {
  #input;
  /** The history is on its way to where the game already is. */
  #isCatchingUp = false;
  #gameDepth = 0;

  /** @param {import("./input.js").InputQueue} input */
  constructor(input) {
    this.#input = input;
    addEventListener("popstate", () => {
      const wasPlayer = !this.#isCatchingUp && !location.hash;
      this.#isCatchingUp = false;
      const closed = wasPlayer ? this.#gameDepth - depthOfEntry() : 0;
      for (let left = closed; left > 0; left--) input.push("back");
      if (closed <= 0) this.follow(this.#gameDepth);
    });
  }

  /** @param {number} depth How many screens lie over Home. */
  follow(depth) {
    this.#gameDepth = depth;
    // A fragment is a link that the game has yet to take, so its entry is left alone.
    if (this.#isCatchingUp || !this.#input.isEmpty || location.hash) return;
    if (depthOfEntry() > depth) {
      this.#isCatchingUp = true;
      history.go(depth - depthOfEntry());
      return;
    }
    for (let next = depthOfEntry() + 1; next <= depth; next++) history.pushState({ ...history.state, depth: next }, "");
  }
}
