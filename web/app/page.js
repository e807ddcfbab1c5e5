import { BackButton } from "./back.js";
import { readClipboard, share, writeClipboard } from "./clipboard.js";
import { find, uncover } from "./dom.js";
import { TextDownload } from "./downloads.js";
import { chooseFile, download, watchDrops } from "./files.js";
import { InputQueue } from "./input.js";
import { Messages, setLanguage } from "./languages.js";
import { Links, pageAddress } from "./links.js";
import { Mirror } from "./mirror.js";
import { roomServer, Sockets } from "./sockets.js";
import { Speaker } from "./speaker.js";
import { StorageWatch } from "./storage.js";
import { Thinker } from "./thinker.js";
import { Voice } from "./voice.js";

/** What the game asks of the page. platform/web/page.rs declares the same members. */
export class Page {
  #frames;
  #input;
  #messages = new Messages(() => this.#requestFrame());
  /** @type {TextDownload | undefined} */
  #puzzles;
  #links = new Links(() => this.#requestFrame());
  #mirror;
  #back;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  sockets = new Sockets(() => this.#requestFrame());
  speaker = new Speaker();
  storage = new StorageWatch(() => this.#requestFrame());
  thinker = new Thinker(() => this.#requestFrame());
  #voice = new Voice(() => this.#requestFrame());
  #onFirstScreen = () => {};
  /** @type {Promise<void>} */
  firstScreen = new Promise((resolve) => (this.#onFirstScreen = resolve));
  #saving = true;
  #title = document.title;
  /** @type {import("./files.js").ChosenFile | undefined} */
  #file;
  /** @type {import("./files.js").ChosenFile | undefined} */
  #dropped;
  /** @type {string | undefined} */
  #pasted;

  /** @param {import("./frames.js").Frames} frames */
  constructor(frames) {
    this.#frames = frames;
    this.#input = new InputQueue(frames);
    this.#mirror = new Mirror(this.#input);
    this.#back = new BackButton(this.#input);
    for (const change of ["focus", "blur"]) addEventListener(change, () => this.#requestFrame());
    this.#reducedMotion.addEventListener("change", () => this.#requestFrame());
  }

  #requestFrame() {
    this.#frames.request();
  }

  takeInput() {
    return this.#input.take();
  }

  /**
   * @param {string | undefined} changedTree
   * @param {string} focus
   */
  mirror(changedTree, focus) {
    if (changedTree !== undefined) this.#mirror.show(JSON.parse(changedTree));
    uncover();
    this.#onFirstScreen();
    // Until the game has heard all the input, its focus and its fields are behind the page's.
    if (!this.#input.isEmpty) return;
    this.#mirror.fillFields();
    this.#mirror.follow(focus);
  }

  /**
   * @param {string} background
   * @param {string} text
   */
  setColours(background, text) {
    const { style } = document.documentElement;
    style.background = find("meta[name=theme-color]", HTMLMetaElement).content = background;
    style.setProperty("--text", text);
  }

  /** @param {string} cursor */
  setCursor(cursor) {
    document.body.style.cursor = cursor;
  }

  /** @param {number} depth */
  setDepth(depth) {
    this.#back.follow(depth);
  }

  /** @param {string} title */
  setTitle(title) {
    if (title !== this.#title) document.title = this.#title = title;
  }

  /** @param {string} tag */
  setLanguage(tag) {
    if (tag !== document.documentElement.lang) setLanguage(tag);
  }

  browserLanguage() {
    return browserLanguage;
  }

  /** @param {string} [tag] */
  wantMessages(tag) {
    return this.#messages.want(tag);
  }

  fetchPuzzles() {
    this.#puzzles ??= new TextDownload("puzzles.txt", () => this.#requestFrame());
  }

  /** @param {boolean} areAwaited */
  puzzles(areAwaited) {
    if (areAwaited) this.fetchPuzzles();
    this.#puzzles?.setAwaited(areAwaited);
    return this.#puzzles?.text;
  }

  isMac() {
    return /^(Mac|iP)/.test(navigator.platform);
  }

  /** Only Safari says whether a page stands alone. A Mac has no touch screen. */
  isInIosBrowser() {
    return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  }

  wantsReducedMotion() {
    return this.#reducedMotion.matches;
  }

  /** @param {string} text */
  copy(text) {
    void writeClipboard(text);
  }

  /** @param {string} link */
  share(link) {
    return share(link);
  }

  async requestPaste() {
    this.#pasted = await readClipboard();
    this.#requestFrame();
  }

  takePasted() {
    const pasted = this.#pasted;
    this.#pasted = undefined;
    return pasted ?? this.#links.take(this.#saving);
  }

  address() {
    return pageAddress();
  }

  roomServer() {
    return roomServer();
  }

  /** @param {boolean} saving */
  setSaving(saving) {
    if (saving) this.#links.forget();
    if (saving !== this.#saving) this.#requestFrame();
    this.#saving = saving;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    download(name, text);
  }

  /** @param {number} mostBytes */
  chooseFile(mostBytes) {
    chooseFile(mostBytes, (file) => {
      this.#file = file;
      this.#requestFrame();
    });
  }

  takeFile() {
    const file = this.#file;
    this.#file = undefined;
    return file;
  }

  /** @param {number} mostBytes */
  watchDrops(mostBytes) {
    watchDrops(mostBytes, (file) => {
      this.#dropped = file;
      this.#requestFrame();
    });
  }

  takeDropped() {
    const file = this.#dropped;
    this.#dropped = undefined;
    return file;
  }

  /** @param {string} tag */
  hasVoice(tag) {
    return this.#voice.find(tag) !== undefined;
  }

  /**
   * @param {string} words
   * @param {string} tag
   */
  speak(words, tag) {
    this.#voice.say(words, tag);
  }

  stopSpeaking() {
    this.#voice.stop();
  }

  isSpeaking() {
    return this.#voice.isSpeaking;
  }
}
