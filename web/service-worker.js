// Keeps one whole version of the site for offline use. The page itself comes from the network when it can, and
// names the folder of its version, so a new version shows on the very next visit and two versions never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const HOME = worker.registration.scope;
// Other sites may share this origin, and so its caches.
const CACHE_PREFIX = `tictactoe ${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;
const NETWORK_PATIENCE_MS = 3000;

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

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const signal = AbortSignal.timeout(NETWORK_PATIENCE_MS);
  try {
    const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal });
    if (fresh.type === "opaqueredirect") return fresh;
    return fresh.ok ? new Response(await fresh.blob(), fresh) : kept;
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
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(newestPage(event.request));
  else if (FILES.some((file) => address === HOME + file)) event.respondWith(keptFile(event.request));
});
