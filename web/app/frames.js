/** A frame that is wanted within this many seconds is simply the screen's next. */
const NEXT_REFRESH = 0.02;

/** @typedef {(hasNews: boolean) => number | undefined} Run It gives the seconds that the next frame can wait. */

/** Runs a frame when there is input, news or an animation, and otherwise sleeps. */
export class Frames {
  /** @type {Run | undefined} */
  #run;
  #hasNews = false;
  #isRequested = false;
  #animation = 0;
  #timer = 0;
  /** A hidden tab gets no animation frames, and its timers may wait for a minute. A message never waits. */
  #channel = new MessageChannel();

  constructor() {
    this.#channel.port1.onmessage = () => this.#isRequested && this.runNow();
    document.addEventListener("visibilitychange", () => {
      this.#isRequested = false;
      this.request();
    });
  }

  /** @param {Run} run */
  start(run) {
    this.#run = run;
    this.runNow();
  }

  /** For input, or anything else from outside the game. */
  request() {
    this.#hasNews = true;
    this.#schedule();
  }

  #schedule() {
    if (this.#isRequested) return;
    this.#isRequested = true;
    cancelAnimationFrame(this.#animation);
    if (document.hidden) this.#channel.port2.postMessage(undefined);
    else this.#animation = requestAnimationFrame(() => this.runNow());
  }

  runNow() {
    this.#isRequested = false;
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#timer);
    const hasNews = this.#hasNews;
    this.#hasNews = false;
    const delay = this.#run?.(hasNews);
    if (delay === undefined) return;
    if (delay <= (document.hidden ? 0 : NEXT_REFRESH)) this.#schedule();
    else this.#timer = setTimeout(() => this.#schedule(), delay * 1000);
  }
}
