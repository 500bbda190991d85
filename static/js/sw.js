// The service worker. It answers from the offline copy, and mends that copy when a page asks.
import * as copy from "./offline-copy.js";

const { absolute } = copy;
const NETWORK_WAIT_MS = 3000; // After this long, the kept page is better than waiting.

let refilling; // Pages that ask at the same time share one refill.

// If this fails, any earlier worker carries on with its own build, and the page tries again.
async function install() {
  await copy.removeDamaged();
  await copy.addMissing();
  await skipWaiting();
}

// Workers need HTTPS, so this is the host's own word: a captive portal only fails the request.
function saysMovedOrGone(response) {
  return response.type === "opaqueredirect" || [404, 410].includes(response.status);
}

// The network comes first, so that a new deployment, or a move, shows on the very next visit.
async function servePage(fresh) {
  const kept = await copy.find(copy.PAGE_URL);
  if (!kept) return fresh;

  const freshOrKept = fresh
    .then((response) => (response.ok || saysMovedOrGone(response) ? response : kept))
    .catch(() => kept);
  const keptAfterWaiting = new Promise((resolve) => {
    setTimeout(() => resolve(kept), NETWORK_WAIT_MS);
  });
  return Promise.race([freshOrKept, keptAfterWaiting]);
}

// A browser keeps a worker whose script has moved or gone, and can never update it. The page's
// answer alone proves nothing, because some hosts redirect index.html to its folder.
async function retireIfSiteHasLeft(pageResponse) {
  if (!saysMovedOrGone(pageResponse)) return;
  const script = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  if (!saysMovedOrGone(script)) return;
  await registration.unregister();
  await copy.removeAll();
}

async function serveFile(request) {
  return (await copy.find(request.url)) ?? fetch(request);
}

// Another open page may be of an older build, and a worker on its way in is of a newer one.
async function otherBuildsMayBeInUse() {
  const openPages = await clients.matchAll({ includeUncontrolled: true });
  const ourPages = openPages.filter((page) => page.url.startsWith(registration.scope));
  return ourPages.length > 1 || Boolean(registration.installing ?? registration.waiting);
}

// Tells a page whether it is ready offline, both before and after mending the copy.
async function checkCopy(page, [pageBuild, ...usedFiles]) {
  copy.noteUsed(usedFiles);
  const isThisBuild = pageBuild === BUILD;
  const report = async () => page.postMessage(isThisBuild && (await copy.isComplete()));

  await clients.claim(); // A forced reload leaves a page without its worker.
  await report();
  if (isThisBuild && !(await otherBuildsMayBeInUse())) await copy.removeOtherBuilds();
  if (await copy.isComplete()) return;
  refilling ??= copy.addMissing().finally(() => {
    refilling = undefined;
  });
  await refilling;
  await report();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// A page of an earlier release sends its build alone, and not in a list.
addEventListener("message", (event) => {
  event.waitUntil(checkCopy(event.source, [event.data].flat()));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const isOurPage = address === absolute("./") || address === absolute("index.html");
  // files.js says when a file is kept. It could not abort a download that was made here.
  const isDownload = request.destination === "" && request.cache !== "force-cache";
  if (request.mode === "navigate" && isOurPage) {
    const fresh = fetch(request, { cache: "no-cache" });
    event.respondWith(servePage(fresh));
    event.waitUntil(fresh.then(retireIfSiteHasLeft).catch(console.warn));
  } else if (address.startsWith(absolute("static/")) && !isDownload) {
    event.respondWith(serveFile(request));
  }
});
