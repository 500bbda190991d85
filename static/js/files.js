// Every file that the page loads is asked for as ./static/NAME. The build lists where each one
// really is: at an address that holds its hash, or inside this page, for the one-file copy.
export const { files, first } = JSON.parse(document.getElementById("files").textContent);

const STALL_LIMIT_MS = 30_000; // A download that sends nothing for this long has failed.
const STATIC_FOLDER = new URL("./static/", location.href).href;
const browserFetch = globalThis.fetch.bind(globalThis);

// A download is a `response`, which can be read while it arrives, and `complete`, a promise that
// settles when all of it is here. These are the ones that nobody has taken yet, by name.
const preloaded = new Map();

async function downloadFromNetwork(url, onBytes) {
  const request = new AbortController();
  let stallTimer;
  function restartStallTimer() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => request.abort(), STALL_LIMIT_MS);
  }

  async function reportProgress(body) {
    const reader = body.getReader();
    try {
      while (true) {
        const { done, value } = await reader.read();
        if (done) return;
        onBytes(value.length);
        restartStallTimer();
      }
    } finally {
      clearTimeout(stallTimer);
    }
  }

  restartStallTimer();
  const response = await browserFetch(url, { signal: request.signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Progress reads a copy, because browsers keep compiled WebAssembly only for the original.
  return { response, complete: reportProgress(response.clone().body) };
}

async function downloadAsSent(name, onBytes) {
  const { url, size } = files[name];
  const hasOfflineCache = Boolean(navigator.serviceWorker?.controller);
  const cached = hasOfflineCache ? await caches.match(url) : undefined;
  if (cached) {
    onBytes(size);
    return { response: cached, complete: Promise.resolve() };
  }
  const embeddedUrl = document.getElementById(`file:${name}`)?.textContent;
  return downloadFromNetwork(embeddedUrl ?? url, onBytes);
}

function decompress(response, mediaType) {
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": mediaType } });
}

async function download(name, onBytes = () => {}) {
  const { gzipped, type } = files[name];
  const { response, complete } = await downloadAsSent(name, onBytes);
  return { response: gzipped ? decompress(response, type) : response, complete };
}

// Starts a download before anything asks for it, and resolves when all of it is here.
export async function preload(name, onBytes) {
  const started = download(name, onBytes);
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
  const started = preloaded.get(name) ?? download(name);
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
