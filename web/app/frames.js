/** A frame that is wanted within this many seconds is simply the screen's next. */
const NEXT_REFRESH = 0.02;

/** Runs a frame when there is input, news or an animation, and otherwise sleeps. */
export class Frames {
  /** @type {(() => number | undefined) | undefined} It gives the seconds that the next frame can wait. */
  #run;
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

  /** @param {() => number | undefined} run */
  start(run) {
    this.#run = run;
    this.runNow();
  }

  request() {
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
    const delay = this.#run?.();
    if (delay === undefined) return;
    if (delay <= (document.hidden ? 0 : NEXT_REFRESH)) this.request();
    else this.#timer = setTimeout(() => this.request(), delay * 1000);
  }
}
