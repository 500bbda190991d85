// Keeps one press that only Python can answer, unless the person goes on to something else.
import { root } from "../elements.js";

let kept; // the control, its purpose, and an AbortController for the listeners that watch it

const purposeOf = (control) => `${control.dataset.action} ${control.value}`;

export function dropPress() {
  kept?.watch.abort();
  kept?.control.removeAttribute("aria-busy");
  kept = undefined;
  root.classList.remove("pressed");
}

// Changing a setting leaves the press waiting. Asking for something else replaces it.
function supersedes(event) {
  if (event.type === "click") return event.target.closest("a, button");
  const isWordField = event.target.matches?.("#from, #to");
  return event.type === "popstate" || isWordField;
}

export function keepPress(control) {
  dropPress();
  kept = { control, purpose: purposeOf(control), watch: new AbortController() };
  control.setAttribute("aria-busy", "true");
  root.classList.add("pressed");
  const options = { capture: true, signal: kept.watch.signal };
  for (const type of ["click", "beforeinput", "popstate"]) {
    addEventListener(type, (event) => supersedes(event) && dropPress(), options);
  }
}

export function repeatPress() {
  if (!kept) return;
  const { control, purpose } = kept;
  dropPress();
  // Python has drawn the page since, and may have taken the control away or reused it.
  const candidates = [control, ...document.querySelectorAll("button[data-action]")];
  const same = candidates.find((each) => each.isConnected && purposeOf(each) === purpose);
  if (same?.type === "file") same.dispatchEvent(new Event("change", { bubbles: true }));
  else same?.click();
}
