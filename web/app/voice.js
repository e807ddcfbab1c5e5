/** Reads aloud with the device's own voices. Any other voice would send the words to a server. */
export class Voice {
  #onChange;
  #isWatching = false;
  /** @type {SpeechSynthesisUtterance | undefined} */
  #speaking;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isSpeaking() {
    return this.#speaking !== undefined;
  }

  /**
   * The voice for a language: of its own region if there is one, and then the device's default.
   * @param {string} tag
   */
  find(tag) {
    if (!("speechSynthesis" in window)) return undefined;
    if (!this.#isWatching) this.#watch();
    const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
    const voices = speechSynthesis
      .getVoices()
      .filter((voice) => voice.localService && nearestLanguage(tagOf(voice)) === tag);
    return voices.find((voice) => tagOf(voice) === tag) ?? voices.find((voice) => voice.default) ?? voices[0];
  }

  #watch() {
    this.#isWatching = true;
    speechSynthesis.onvoiceschanged = this.#onChange;
    // Safari on iOS speaks only once it has been asked to during a tap, and a frame comes too late for that.
    if ("standalone" in navigator) addEventListener("touchend", () => this.#unlock(), { capture: true, once: true });
  }

  #unlock() {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }

  /**
   * @param {string} words
   * @param {string} tag
   */
  say(words, tag) {
    this.stop();
    const voice = this.find(tag);
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => {
      if (this.#speaking === utterance) this.#speaking = undefined;
      this.#onChange();
    };
    this.#speaking = utterance;
    speechSynthesis.speak(utterance);
  }

  stop() {
    if (this.isSpeaking) speechSynthesis.cancel();
    this.#speaking = undefined;
  }
}
