// Every file that the page loads is asked for as ./static/NAME. The build lists where each one
// really is: at an address that holds its hash, or inside this page, for the one-file copy.
export const { files, first } = JSON.parse(document.getElementById("files").textContent);

const PATIENCE = 30_000; // a download that sends nothing for this long has failed
const base = new URL("./static/", location.href).href;
const networkFetch = globalThis.fetch.bind(globalThis);

async function fromNetwork(url, onBytes) {
  const stop = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE);
  };
  wait();
  const response = await networkFetch(url, { signal: stop.signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);

  // Progress reads a copy, since browsers keep compiled WebAssembly only for the original.
  const reader = response.clone().body.getReader();
  const readToEnd = async () => {
    let part = await reader.read();
    while (!part.done) {
      onBytes(part.value.length);
      wait();
      part = await reader.read();
    }
  };
  const arrived = readToEnd().finally(() => clearTimeout(timer));
  return { response, arrived };
}

async function download(name, onBytes = () => {}) {
  const { url, type, size, packed } = files[name];
  const inside = document.getElementById(`file:${name}`)?.textContent;
  const kept = navigator.serviceWorker?.controller && (await caches.match(url));
  if (kept) onBytes(size);
  const { response, arrived } = kept
    ? { response: kept }
    : await fromNetwork(inside ?? url, onBytes);
  const body = packed && response.body.pipeThrough(new DecompressionStream("gzip"));
  return {
    response: packed ? new Response(body, { headers: { "Content-Type": type } }) : response,
    arrived,
  };
}

const early = new Map();

// Starts a download before anything asks for it, and resolves when all of it is here.
export async function preload(name, onBytes) {
  const started = download(name, onBytes);
  early.set(name, started);
  try {
    await (await started).arrived;
  } catch (error) {
    if (early.get(name) === started) early.delete(name);
    throw error;
  }
}

export async function take(name) {
  const started = early.get(name) ?? download(name);
  early.delete(name);
  const { response, arrived } = await started;
  arrived?.catch(() => {}); // whoever reads the response meets the same error
  return response;
}

// PyScript and Pyodide fetch their own files, and so come through here too.
globalThis.fetch = (resource, options) => {
  const url = new URL(resource.url ?? resource, location.href).href;
  const name = url.startsWith(base) && url.slice(base.length);
  return name in files ? take(name) : networkFetch(resource, options);
};
