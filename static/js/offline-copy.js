// The service worker's copy of the site. The build supplies BUILD and FILES.
//
// Each page names its files by their hashes, so one cache can hold several builds without
// ever mixing them. Other sites may share this origin, so only this cache is touched.
import { download } from "./download.js";

const CACHE_NAME = `word-ladder ${registration.scope}`;
export const PAGE_URL = absolute(`./?build=${BUILD}`);
// The page goes in last, so that it is not served offline before its files are there.
const URLS_OF_THIS_BUILD = [...FILES.map(absolute), PAGE_URL];

export function absolute(url) {
  return new URL(url, registration.scope).href;
}

export function find(url) {
  return caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true });
}

// The page holds the name of its build, and a file's address holds the start of its SHA-256.
async function isGenuine(url, response) {
  if (url === PAGE_URL) return (await response.text()).includes(`"${BUILD}"`);
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  const hashInAddress = url.split(".").at(-2);
  return hex.join("").startsWith(hashInAddress);
}

async function downloadGenuine(url, cache) {
  const { response, size } = await download(url, { cache, mode: "same-origin" });
  await size;
  if (!(await isGenuine(url, response.clone()))) throw new Error(`${url} is not of this build`);
  return response;
}

// What the page has loaded is taken from the browser's own cache. The rest bypasses that cache,
// where a stalled download would hold up the page's requests for the same file.
function obtain(url) {
  return downloadGenuine(url, "only-if-cached").catch(() => downloadGenuine(url, "no-store"));
}

async function keptUrls(cache) {
  return (await cache.keys()).map((request) => request.url);
}

export async function isComplete() {
  const kept = await keptUrls(await caches.open(CACHE_NAME));
  return URLS_OF_THIS_BUILD.every((url) => kept.includes(url));
}

// Files come one at a time, which leaves the connection free for the page.
export async function addMissing() {
  const cache = await caches.open(CACHE_NAME);
  for (const url of URLS_OF_THIS_BUILD) {
    if (!(await find(url))) await cache.put(url, await obtain(url));
  }
}

// Builds share their unchanged files, and an earlier worker may have kept one unchecked.
export async function removeDamaged() {
  const cache = await caches.open(CACHE_NAME);
  for (const url of URLS_OF_THIS_BUILD) {
    const kept = await find(url);
    if (kept && !(await isGenuine(url, kept).catch(() => false))) await cache.delete(url);
  }
}

export async function removeOtherBuilds() {
  const cache = await caches.open(CACHE_NAME);
  for (const url of await keptUrls(cache)) {
    if (!URLS_OF_THIS_BUILD.includes(url)) await cache.delete(url);
  }
}

export function removeAll() {
  return caches.delete(CACHE_NAME);
}
