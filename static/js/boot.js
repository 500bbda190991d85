// Runs before Python: keeps what people do meanwhile, shows progress, and reports a failed start.
import { files, first, preload, take } from "./files.js";
import { keepOffline } from "./offline.js";

const element = (id) => document.getElementById(id);
const form = element("solve");
const root = document.documentElement;
const untilReady = new AbortController();
const whileStarting = { signal: untilReady.signal };

let pressed; // a button that only Python can answer

function fail(
  reason,
  message = "Word Ladder could not load. Check your connection, then try again.",
) {
  console.error(reason);
  if (untilReady.signal.aborted || !element("failure").hidden) return;
  element("busy").hidden = true;
  element("view").hidden = true;
  element("failure").hidden = false;
  element("failure").role = "alert";
  element("failure").firstElementChild.textContent = message;
}

// The address holds the request, so Python only has to read it once it has started.
function followAddress() {
  const query = new URLSearchParams(location.search);
  const view = query.get("view") ?? "solve";
  root.dataset.view = view;
  root.classList.toggle("waiting", view !== "solve" || query.has("from") || query.has("to"));
  for (const name of ["from", "to"])
    if (query.has(name)) form.elements[name].value = query.get(name);
  const words = `solver/words/data/words/${query.get("from")?.trim().length}.txt`;
  if (words in files) preload(words).catch(() => {}); // Python asks again, and reports it
}

function go(event, address) {
  event.preventDefault();
  history.pushState(null, "", address);
  followAddress();
}

function listenUntilReady() {
  const submitted = (event) => {
    const fields = new URLSearchParams(new FormData(form, event.submitter));
    const wantsHints = new URLSearchParams(location.search).get("hint");
    if (wantsHints && !fields.has("hint")) fields.set("hint", 1); // only Solve gives the answer
    go(event, `?${fields}`);
  };
  const clicked = (event) => {
    const link = event.target.closest('a[href^="?"]');
    const { from, to } = form.elements;
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) go(event, link.href);
    if (event.target.closest("[data-action=swap]")) [from.value, to.value] = [to.value, from.value];
    else pressed = event.target.closest("[data-action]") ?? pressed;
  };
  addEventListener("submit", submitted, whileStarting);
  addEventListener("click", clicked, whileStarting);
  addEventListener("popstate", followAddress, whileStarting);
  addEventListener("unhandledrejection", (event) => fail(event.reason), whileStarting);
  element("failure").lastElementChild.onclick = () => location.reload();
}

async function start() {
  const [label, bar] = element("busy").firstElementChild.children;
  element("busy").hidden = false;
  label.textContent = "Loading";
  bar.max = first.reduce((total, name) => total + files[name].size, 0);
  bar.value = 0;
  const downloads = first.map((name) => preload(name, (bytes) => (bar.value += bytes)));
  const inside = element("file:runtime.js");
  const runtime = async () =>
    import(
      inside
        ? URL.createObjectURL(await (await take("runtime.js")).blob())
        : files["runtime.js"].url
    );
  const arrived = Promise.all(downloads).then(() => {
    if (!untilReady.signal.aborted) label.textContent = "Starting";
    // Pyodide only logs a file that it cannot use, and then waits for ever.
    const timer = setTimeout(() => fail("Python did not start"), 60_000);
    untilReady.signal.onabort = () => clearTimeout(timer);
  });
  await Promise.all([arrived, runtime()]);
}

globalThis.wordLadder = {
  fail,
  keepOffline,
  ready() {
    untilReady.abort();
    element("failure").hidden = true;
    element("failure").removeAttribute("role");
    element("view").hidden = false;
    pressed?.click();
  },
};

listenUntilReady();
followAddress();
if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
  fail(
    "Unsupported browser",
    "Word Ladder needs WebAssembly. Switch it on, or use an up-to-date browser.",
  );
} else {
  start().catch(fail);
}
