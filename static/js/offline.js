// Has the service worker keep the site, and says in the footer whether all of it is kept.
// Nothing tells a page that its cache was deleted, so it asks the worker from time to time.
import { used } from "./files.js";
import { _ } from "./language.js";

const WAIT_WHILE_READY_MS = 10_000;
const LONGEST_WAIT_MS = 600_000;
const WORKER_URL = new URL("./sw.js", location.href).href;

const { build } = document.getElementById("files").dataset;

let isReady = false;
let waitMs = 1000;
let timer;

function checkAfter(ms) {
  waitMs = ms;
  clearTimeout(timer);
  timer = setTimeout(check, ms);
}

function show(ready) {
  isReady = ready;
  document.getElementById("offline").textContent = ready ? _("Ready to use offline") : "";
  if (ready) checkAfter(WAIT_WHILE_READY_MS);
}

// Registering waits its turn behind the browser's check for an update, which may have stalled.
async function findOrRegister() {
  const found = await navigator.serviceWorker.getRegistration();
  const isOurs = found?.active?.scriptURL === WORKER_URL;
  return isOurs ? found : navigator.serviceWorker.register(WORKER_URL);
}

async function check() {
  // Until the worker says that all is kept, each wait is longer, to spare a failing server.
  checkAfter(Math.min(2 * waitMs, LONGEST_WAIT_MS));
  if (isReady && document.hidden) return;
  try {
    // Where there is no worker, or its installation failed, one of these two starts it again.
    const registration = await findOrRegister();
    if (!isReady) registration.update().catch(console.warn);
    // A message to a worker that is being replaced can make Chromium put off the replacement.
    const isChanging = registration.installing ?? registration.waiting;
    if (isChanging) show(false);
    else registration.active.postMessage([build, ...used]);
  } catch (error) {
    show(false);
    console.warn("The site could not be kept for offline use.", error);
  }
}

// The worker then asks whether the site is still there. It could not do so at the navigation: in
// Chromium, its request for a page that does not exist yet is sometimes never answered.
export function announceVisit() {
  if (build) navigator.serviceWorker?.controller?.postMessage("opened");
}

// Called after the first answer, so that filling the cache never competes with it.
export function keepOffline() {
  const { serviceWorker } = navigator;
  // The one-file copy names no build, because it has no other files to keep.
  if (!build || !serviceWorker) return;
  serviceWorker.onmessage = (event) => show(event.data);
  serviceWorker.oncontrollerchange = check;
  addEventListener("online", check);
  addEventListener("visibilitychange", check);
  check();
}
