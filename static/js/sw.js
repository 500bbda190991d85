// Keeps the site for offline use. The build supplies BUILD and FILES.
//
// Each page names its files by their hashes, so one cache can hold several builds without
// ever mixing them. Other sites may share this origin: only this cache is touched.
const CACHE = `word-ladder ${registration.scope}`;
const absolute = (url) => new URL(url, registration.scope).href;
const PAGE = absolute(`./?build=${BUILD}`);
const OWN = new Set([PAGE, ...FILES.map(absolute)]);
const SLOW = 3000; // after this long, the kept page is better than waiting

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The site changed again");
  await Promise.all(FILES.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
  await cache.put(PAGE, page);
  await skipWaiting();
}

// The network comes first, so that a new deployment shows on the very next visit.
async function page(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const usable = fresh.then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, SLOW, kept))]);
}

async function file(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

// An older page may still want its own files, so they go only once this build is alone.
async function tidy() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(registration.scope));
  if (ours.length > 1 || registration.installing) return;
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) if (!OWN.has(url)) await cache.delete(url);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data === BUILD) event.waitUntil(tidy());
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [absolute("./"), absolute("index.html")].includes(path)) {
    event.respondWith(page(request));
  } else if (path.startsWith(absolute("static/"))) {
    event.respondWith(file(request));
  }
});
