// A sound that could not start within this time is dropped, since it would seem to belong to another move.
const STALE_MS = 1000;

/** Plays samples through Web Audio, and lets the device sleep in between. */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #playing = 0;
  #unlocked = false;

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  play(samples, sampleRate) {
    // Opening the device can be slow, so it waits for the frame to end. Without one, the game is quiet.
    setTimeout(() => this.#play(samples, sampleRate).catch(() => {}));
  }

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  async #play(samples, sampleRate) {
    if (navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    const asked = Date.now();
    // Safari starts audio for the first time only inside a gesture.
    if (!this.#unlocked)
      addEventListener("pointerup", () => this.#unlocked || context.resume(), { capture: true, once: true });
    this.#playing += 1;
    try {
      await context.resume();
      this.#unlocked = true;
      if (Date.now() - asked > STALE_MS) return;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
      await new Promise((resolve) => (source.onended = resolve));
    } finally {
      this.#playing -= 1;
      if (this.#playing === 0) await context.suspend();
    }
  }
}
