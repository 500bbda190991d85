// Every file that the page loads is asked for as ./static/NAME. The build lists where each one
// really is: at an address that holds its hash, or inside this page, for the one-file copy.
import { browserFetch, download } from "./download.js";

export const { files, first } = JSON.parse(document.getElementById("files").textContent);

const STATIC_FOLDER = new URL("./static/", location.href).href;

const AS_USUAL = {};
const FROM_BROWSER_CACHE = { cache: "only-if-cached", mode: "same-origin" };
const FROM_WORKER = { cache: "force-cache" }; // sw.js answers these from the offline copy.
const PAST_CACHES = { cache: "reload" }; // This replaces a bad answer in the browser's cache.

// A loading file is a `response`, and `complete`, a promise that settles when all of it is here.
// These are the ones that nobody has taken yet, by name.
const preloaded = new Map();

// A server may answer with a web page in place of a file, and still call it a success. The size
// gives that away. Unlike fetch's `integrity`, it lets a download report its progress.
async function verify(name, { response, size }) {
  const complete = size.then((received) => {
    if (received !== files[name].size) throw new Error(`${name} has the wrong size`);
  });
  const compilesAsItArrives = response.headers.get("Content-Type") === "application/wasm";
  if (!compilesAsItArrives) await complete;
  return { response, complete };
}

// Chromium keeps the WebAssembly that the first visit compiled beside the file in its own cache.
// Other engines, which lack userAgentData, must not be asked for that: on a miss, WebKit sends
// even an "only-if-cached" request to the network.
function mayBeCompiled(url) {
  return url.endsWith(".wasm") && "userAgentData" in navigator;
}

// The ways to ask for a file, in order. A kept one reaches the network only if it is damaged.
// The browser's cache is asked at once, so that it is read while the page's scripts run.
async function* waysToFetch(url) {
  const hasWorker = navigator.serviceWorker?.controller;
  if (hasWorker && mayBeCompiled(url)) yield FROM_BROWSER_CACHE;
  const isKept = hasWorker && (await caches.match(url).catch(console.warn));
  yield* [isKept ? FROM_WORKER : AS_USUAL, PAST_CACHES];
}

async function fetchVerified(name, onBytes) {
  const url = document.getElementById(`file:${name}`)?.textContent ?? files[name].url;
  let failure;
  for await (const options of waysToFetch(url)) {
    try {
      return await verify(name, await download(url, options, onBytes));
    } catch (error) {
      if (error.name === "AbortError") throw error; // A stall has been waited for long enough.
      failure = error;
    }
  }
  throw failure;
}

function decompress(response, mediaType) {
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": mediaType } });
}

// The addresses of the files that this page has loaded.
export const used = new Set();

async function load(name, onBytes = () => {}) {
  const { gzipped, type } = files[name];
  const { response, complete } = await fetchVerified(name, onBytes);
  used.add(files[name].url);
  return { response: gzipped ? decompress(response, type) : response, complete };
}

// Starts a download before anything asks for it, and resolves when all of it is here.
export async function preload(name, onBytes) {
  const started = load(name, onBytes);
  preloaded.set(name, started);
  try {
    const { complete } = await started;
    await complete;
  } catch (error) {
    // A failed download is forgotten, so that whoever asks for the file next tries again.
    if (preloaded.get(name) === started) preloaded.delete(name);
    throw error;
  }
}

// Gives the response for a file. A response can be read only once, so a preload is used up.
export async function take(name) {
  const started = preloaded.get(name) ?? load(name);
  preloaded.delete(name);
  const { response, complete } = await started;
  complete.catch(() => {}); // Whoever reads the response meets the same error.
  return response;
}

// Pyodide and PyScript fetch their files by fixed names, so they must come through here too.
globalThis.fetch = (resource, options) => {
  const url = new URL(resource.url ?? resource, location.href).href;
  const name = url.slice(STATIC_FOLDER.length);
  const isListed = url.startsWith(STATIC_FOLDER) && name in files;
  return isListed ? take(name) : browserFetch(resource, options);
};
