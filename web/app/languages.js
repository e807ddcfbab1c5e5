// The page holds a few words of each language. The game's messages are fetched for the language in use.

import { find } from "./dom.js";
import { TextDownload } from "./downloads.js";

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  find("link[rel=manifest]", HTMLLinkElement).href = say("manifest");
  find("meta[name=description]", HTMLMetaElement).content = say("description");
  find("main", HTMLElement).setAttribute("aria-label", say("title"));
}

export class Messages {
  /** @type {Map<string, TextDownload>} */
  #languages = new Map();
  #onArrival;

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    setLanguage(browserLanguage);
    // It is nearly always the one that the game will ask for.
    this.#fetch(browserLanguage);
  }

  /**
   * A language's messages, or nothing while they are on their way. With no tag, the game has all that it wants.
   * @param {string} [tag]
   */
  want(tag) {
    const wanted = tag === undefined ? undefined : (this.#languages.get(tag) ?? this.#fetch(tag));
    for (const language of this.#languages.values()) language.setAwaited(language === wanted);
    return wanted?.text;
  }

  /** @param {string} tag */
  #fetch(tag) {
    const language = new TextDownload((site.words[tag] ?? site.words.en).messages, this.#onArrival);
    this.#languages.set(tag, language);
    return language;
  }
}
