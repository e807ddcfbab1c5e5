// The build puts this inside index.html, so that it works, and fetches the game, before any other script has come.

/** @type {{ folder: string, gameBytes: number, words: Record<string, Record<string, string>> }} */
const site = JSON.parse(document.querySelector("#site")?.textContent ?? "");

/** A download that brings nothing for this long is started again. */
const STALL_MS = 15_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/**
 * One of the page's own messages.
 * @param {string} id
 * @param {unknown} [detail] stands in for {} in the message
 */
function say(id, detail) {
  return (site.words[document.documentElement.lang]?.[id] ?? id).replace("{}", () => String(detail));
}

/**
 * Writes in the cover, or in the sign that says what the game is waiting for.
 * @param {"#cover" | "#sign"} place
 * @param {string} message
 * @param {boolean} hasFailed whether to offer a reload
 */
function tell(place, message, hasFailed) {
  const [words, reload] = ["p", "button"].map((part) => document.querySelector(`${place} ${part}`));
  if (words) words.textContent = message;
  if (reload) Object.assign(reload, { textContent: say("reload"), hidden: !hasFailed });
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
async function fetchOnce(name, onProgress) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const response = await fetch(`${site.folder}/${name}`, { signal: stall.signal });
    // A network that wants a sign-in answers everything with a page of its own.
    if (!response.ok || !response.body || response.headers.get("Content-Type")?.startsWith("text/html"))
      throw new Error(`${name}: ${response.status} ${response.statusText}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let bytes = 0, chunk; (chunk = (await reader.read()).value);) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      chunks.push(chunk);
      onProgress?.((bytes += chunk.length));
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches one of this version's files, and tries again until it has come. One failure alone is not reported.
 * @param {string} name
 * @param {{ onProgress?: (bytes: number) => void, onFailure?: (message: string) => void }} [watch]
 */
async function fetchFile(name, { onProgress, onFailure } = {}) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await fetchOnce(name, onProgress);
    } catch (error) {
      if (pause > FIRST_PAUSE_MS) onFailure?.(say("failed", error));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/** A browser asks only once for a module, so the page starts again when the host can be reached. */
async function onScriptFailure() {
  tell("#cover", say("notLoaded"), true);
  await new Promise((resolve) => setTimeout(resolve, LONGEST_PAUSE_MS));
  await fetchFile("main.js");
  location.reload();
}

/** @param {string} tag */
function isTraditionalChinese(tag) {
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag);
}

/** @param {string} wish a language's tag */
function nearestLanguage(wish) {
  if (isTraditionalChinese(wish)) return undefined;
  const primary = (/** @type {string} */ tag) => tag.split("-")[0];
  return wish in site.words ? wish : Object.keys(site.words).find((tag) => primary(tag) === primary(wish));
}

// Browsers list a bare zh after zh-TW, and mean the same script by it.
const wishes = navigator.languages.filter(
  (tag, at, all) => tag !== "zh" || !all.slice(0, at).some(isTraditionalChinese),
);
const browserLanguage = wishes.map(nearestLanguage).find(Boolean) ?? "en";
document.documentElement.lang = browserLanguage;
document.title = say("title");
tell("#cover", say("loading"), false);

const gameFile = fetchFile("game.wasm", {
  onProgress: (bytes) => document.querySelector("progress")?.setAttribute("value", String(bytes / site.gameBytes)),
  onFailure: (message) => tell("#cover", message, true),
});
