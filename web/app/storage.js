/** Notices when another tab may have saved. The game then looks at localStorage itself. */
export class StorageWatch {
  #hasNews = false;
  #hasAskedToPersist = false;

  /** @param {() => void} onNews */
  constructor(onNews) {
    // A tab that was frozen, or kept for the Back button, hears no storage events. So it also looks when it is used.
    for (const type of ["storage", "pageshow", "visibilitychange", "focus", "pointerdown", "keydown", "hashchange"]) {
      const notice = () => {
        this.#hasNews = true;
        onNews();
      };
      addEventListener(type, notice, { capture: true });
    }
  }

  takeNews() {
    const hasNews = this.#hasNews;
    this.#hasNews = false;
    return hasNews;
  }

  /** Asks the browser not to evict the save. Firefox puts that to the player, so it waits until there is one. */
  askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch((error) => console.warn("The save may be evicted:", error));
  }
}
