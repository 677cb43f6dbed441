// Keeps one whole build for offline play. A page names only files of its own build, so whether it
// comes from the network or from the cache, old and new never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Filled in by stamp.sh.
const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ");

const PAGE = "index.html";
const NETWORK_PATIENCE_MS = 3000;
// Caches belong to the origin, which other apps and other copies of the game may share.
const CACHE_PREFIX = `lightbox ${new URL(location.href).searchParams.get("home") ?? worker.registration.scope} `;
const cacheName = CACHE_PREFIX + BUILD;

async function storeBuild() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(BUILD)) throw new Error("The host is between two builds.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== cacheName) await caches.delete(name);
  }
}

/**
 * The host's page if it answers in time, so that a new build is played at once; else the stored one.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const answer = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (answer && answer.status < 400) return answer;
  return (await caches.match(PAGE, { cacheName })) ?? fresh;
}

/** @param {Request} request */
async function storedFile(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const [path] = event.request.url.slice(worker.registration.scope.length).split(/[?#]/);
  if (path === "" || path === PAGE) event.respondWith(newestPage(event.request));
  else if (FILES.includes(path)) event.respondWith(storedFile(event.request));
});
