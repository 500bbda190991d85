// The service worker's copy of the site. The build supplies BUILD, FILES and LANGUAGES.
//
// Each page names its files by their hashes, so one cache can hold several builds without
// ever mixing them. Other sites may share this origin, so only this cache is touched.
import { download } from "./download.js";

const CACHE_NAME = `word-ladder ${registration.scope}`;
export const PAGE_URL = absolute(`./?build=${BUILD}`);
const used = new Set();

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

export function noteUsed(urls) {
  for (const url of urls) used.add(absolute(url));
}

// A language is kept once a page has used it, or if an earlier build's copy of it is here.
async function wantedUrls(cache) {
  const withoutHash = (url) => url.split(".").slice(0, -2).join(".");
  const known = [...used, ...(await keptUrls(cache))].map(withoutHash);
  const chosen = LANGUAGES.map(absolute).filter((url) => known.includes(withoutHash(url)));
  // The page goes in last, so that it is not served offline before its files are there.
  return [...FILES.map(absolute), ...chosen, PAGE_URL];
}

export async function isComplete() {
  const cache = await caches.open(CACHE_NAME);
  const kept = await keptUrls(cache);
  return (await wantedUrls(cache)).every((url) => kept.includes(url));
}

// Files come one at a time, which leaves the connection free for the page.
export async function addMissing() {
  const cache = await caches.open(CACHE_NAME);
  for (const url of await wantedUrls(cache)) {
    if (!(await find(url))) await cache.put(url, await obtain(url));
  }
}

// Builds share their unchanged files, and an earlier worker may have kept one unchecked.
export async function removeDamaged() {
  const cache = await caches.open(CACHE_NAME);
  for (const url of await wantedUrls(cache)) {
    const kept = await find(url);
    if (kept && !(await isGenuine(url, kept).catch(() => false))) await cache.delete(url);
  }
}

export async function removeOtherBuilds() {
  const cache = await caches.open(CACHE_NAME);
  const wanted = await wantedUrls(cache);
  for (const url of await keptUrls(cache)) {
    if (!wanted.includes(url)) await cache.delete(url);
  }
}

export function removeAll() {
  return caches.delete(CACHE_NAME);
}
