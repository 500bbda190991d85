// Keeps the site for offline use. The build supplies BUILD and FILES.
//
// Each page names its files by their hashes, so one cache can hold several builds without
// ever mixing them. Other sites may share this origin, so only this cache is touched.
const CACHE_NAME = `word-ladder ${registration.scope}`;
const PAGE_URL = absolute(`./?build=${BUILD}`);
const URLS_OF_THIS_BUILD = new Set([PAGE_URL, ...FILES.map(absolute)]);
const NETWORK_WAIT_MS = 3000; // After this long, the cached page is better than waiting.

function absolute(url) {
  return new URL(url, registration.scope).href;
}

async function cacheThisBuild() {
  const cache = await caches.open(CACHE_NAME);
  const page = await fetch(PAGE_URL, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(BUILD)) throw new Error("The site changed again");

  async function addIfMissing(url) {
    const cached = await cache.match(url);
    if (!cached) await cache.add(url);
  }
  await Promise.all(FILES.map(addIfMissing));
  // The page goes in last, so that it is never served offline without its files.
  await cache.put(PAGE_URL, page);
  await skipWaiting();
}

// The network comes first, so that a new deployment shows on the very next visit.
async function servePage(request) {
  const cached = await caches.match(PAGE_URL, { cacheName: CACHE_NAME });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;

  const freshOrCached = fresh
    .then((response) => (response.ok ? response : cached))
    .catch(() => cached);
  const cachedAfterWaiting = new Promise((resolve) => {
    setTimeout(() => resolve(cached), NETWORK_WAIT_MS);
  });
  return Promise.race([freshOrCached, cachedAfterWaiting]);
}

async function serveFile(request) {
  const cached = await caches.match(request, { cacheName: CACHE_NAME, ignoreVary: true });
  return cached ?? fetch(request);
}

async function removeOtherBuilds() {
  const openPages = await clients.matchAll({ includeUncontrolled: true });
  const ourPages = openPages.filter((page) => page.url.startsWith(registration.scope));
  // Another open page may be of an older build, and a worker being installed is of a newer one.
  const othersMayBeInUse = ourPages.length > 1 || registration.installing;
  if (othersMayBeInUse) return;

  const cache = await caches.open(CACHE_NAME);
  for (const { url } of await cache.keys()) {
    if (!URLS_OF_THIS_BUILD.has(url)) await cache.delete(url);
  }
}

addEventListener("install", (event) => event.waitUntil(cacheThisBuild()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data === BUILD) event.waitUntil(removeOtherBuilds());
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const isOurPage = address === absolute("./") || address === absolute("index.html");
  if (request.mode === "navigate" && isOurPage) {
    event.respondWith(servePage(request));
  } else if (address.startsWith(absolute("static/"))) {
    event.respondWith(serveFile(request));
  }
});
