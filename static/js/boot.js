// Runs before Python: starts it, shows progress, and keeps the page usable meanwhile.
import { mendAddress } from "./address.js";
import { outOfMemory, watchForCrash } from "./crash.js";
import { rememberEdits } from "./early/forms.js";
import { gamesLeft, takeActions } from "./early/queue.js";
import { repeatPress } from "./early/presses.js";
import { fetchedAhead } from "./early/screens.js";
import { standIn } from "./early/stand-in.js";
import { element, root } from "./elements.js";
import { clearFailure, showFailure } from "./failure.js";
import { files, first, preload, take } from "./files.js";
import { _, keepLanguage, N_, translateFrame } from "./language.js";
import { keepManners } from "./manners.js";
import { whyUnsupported } from "./support.js";
import { announceVisit, keepOffline } from "./offline.js";

const NOT_LOADED = N_("Word Ladder could not load. Check your connection, then try again.");
const START_LIMIT_MS = 60_000;
const untilReady = new AbortController();

function fail(reason) {
  console.error(reason);
  if (!untilReady.signal.aborted) showFailure(NOT_LOADED);
}

async function runtimeUrl() {
  const isInsideThisPage = element("file:runtime.js");
  if (!isInsideThisPage) return files["runtime.js"].url;
  const response = await take("runtime.js");
  return URL.createObjectURL(await response.blob());
}

async function startPython() {
  const [label, bar] = element("busy").firstElementChild.children;
  element("busy").hidden = false;
  bar.max = first.reduce((total, name) => total + files[name].size, 0);
  bar.value = 0;
  const downloads = first.map((name) => preload(name, (bytes) => (bar.value += bytes)));
  const arrived = Promise.all(downloads).then(() => {
    if (untilReady.signal.aborted) return;
    label.textContent = _("Starting");
    // Pyodide only logs a file that it cannot use, and then waits for ever.
    const timer = setTimeout(() => fail("Python did not start"), START_LIMIT_MS);
    untilReady.signal.onabort = () => clearTimeout(timer);
  });
  await Promise.all([arrived, import(await runtimeUrl())]);
}

function ready() {
  untilReady.abort();
  clearFailure();
  watchForCrash();
}

globalThis.wordLadder = {
  fail,
  fetchedAhead,
  gamesLeft,
  keepOffline,
  outOfMemory,
  ready,
  rememberEdits,
  repeatPress,
  takeActions,
  translateFrame,
};

function start() {
  mendAddress();
  announceVisit();
  keepManners();
  keepLanguage();
  standIn(untilReady.signal);
  addEventListener("unhandledrejection", (event) => fail(event.reason), {
    signal: untilReady.signal,
  });
  startPython().catch(fail);
}

if (whyUnsupported()) {
  root.dataset.view = "unsupported";
  showFailure(whyUnsupported());
} else {
  start();
}
