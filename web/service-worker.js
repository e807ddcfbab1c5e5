// Keeps one whole version of the site for offline use. The page itself comes from the network when it can, and
// names the files of its version, so a new version shows on the very next visit and two versions never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const HOME = worker.registration.scope;
// Other sites may share this origin, and so its caches.
const CACHE_PREFIX = `tictactoe ${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;
const NETWORK_PATIENCE_MS = 3000;
const UPDATE_PATIENCE_MS = 8000;
const APP_FILE = /app-[0-9a-f]{16}\/[\w.]+/g;

async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is in the middle of an update");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "no-cache" })),
  );
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Keeps the page once every file that it names is kept, so that a download that is cut off changes nothing.
 * @param {Response} page
 */
async function keepWhole(page) {
  const cache = await caches.open(CACHE);
  const files = (await page.clone().text()).match(APP_FILE);
  if (!files) throw new Error("this is not the game's page");
  const kept = await Promise.all(files.map((file) => cache.match(file, { ignoreVary: true })));
  await cache.addAll([...new Set(files.filter((_, index) => !kept[index]))]);
  await cache.put(HOME, page.clone());
  return page;
}

/** @param {FetchEvent} event */
async function newestPage(event) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(event.request);
  const impatience = new AbortController();
  const { signal } = impatience;
  setTimeout(() => impatience.abort(), NETWORK_PATIENCE_MS);
  try {
    const fresh = await fetch(event.request.url, { cache: "no-cache", redirect: "manual", signal });
    if (fresh.type === "opaqueredirect") return fresh;
    if (!fresh.ok) return kept;
    // A slow update goes on behind the stored version, and starts on the next visit.
    const update = keepWhole(new Response(await fresh.blob(), fresh)).catch(() => kept);
    event.waitUntil(update);
    return await Promise.race([update, new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE_MS, kept))]);
  } catch {
    return kept;
  }
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET") return;
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(newestPage(event));
  else if (address.startsWith(`${HOME}app-`) || FILES.some((file) => address === HOME + file))
    event.respondWith(keptFile(event.request));
});
