// When Python runs out of memory or dies, only a new Python can be trusted. The address holds the
// work, so from then on whatever is pressed loads the page again.
import { queryOfForm } from "./early/forms.js";
import { root } from "./elements.js";
import { showFailure } from "./failure.js";
import { N_ } from "./language.js";

const OUT_OF_MEMORY = N_(
  "Word Ladder ran out of memory, and must start again. Your saved games and lists are safe.",
);
const STOPPED = N_(
  "Word Ladder has stopped, perhaps for lack of memory. Your saved games and lists are safe.",
);
const EVENTS_FOR_PYTHON = ["click", "submit", "change", "input", "keydown", "popstate"];

function startAgain(event) {
  if (event.target.closest?.("#failure")) return;
  event.stopImmediatePropagation(); // A link now loads its address, as any link would.
  const asksForAction = event.type === "click" && event.target.closest("button[data-action]");
  if (event.type === "submit") {
    event.preventDefault();
    if (event.target.dataset.action) location.reload();
    else location.assign(`?${queryOfForm(event.target, event.submitter)}`);
  } else if (asksForAction || event.type === "popstate") {
    location.reload();
  }
}

function stop(message) {
  root.classList.add("stopped");
  showFailure(message);
  for (const type of EVENTS_FOR_PYTHON) addEventListener(type, startAgain, { capture: true });
}

export function outOfMemory() {
  stop(OUT_OF_MEMORY);
}

// These are the errors that Python was in no state to report.
export function watchForCrash() {
  function check(error) {
    if (error?.type === "MemoryError") stop(OUT_OF_MEMORY);
    else if (error?.pyodide_fatal_error) stop(STOPPED);
  }
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}
