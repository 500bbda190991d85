// Stands in for Python while it starts. Links and forms only change the address, which Python
// will read. Buttons that need Python wait for it.
import { element } from "../elements.js";
import { queryOfForm, queryOfLink } from "./forms.js";
import { pressInGame, typeInGame } from "./game.js";
import { keepPress } from "./presses.js";
import { currentQuery, showAddress, showWaiting } from "./screens.js";

function go(query) {
  const isNew = `${query}` !== `${currentQuery()}`;
  if (isNew) history.pushState(null, "", `?${query}`);
}

function swapEnds() {
  const [from, to] = [element("from"), element("to")];
  [from.value, to.value] = [to.value, from.value];
}

function onClick(event, signal) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.target.closest('a[href^="?"]');
  const button = event.target.closest("button[data-action]");
  if (link) {
    event.preventDefault();
    go(queryOfLink(link, currentQuery()));
    showAddress(signal);
  } else if (button?.dataset.action === "swap" && !currentQuery().has("from")) {
    swapEnds(); // With a pair in the address, swapping also solves, which is Python's work.
  } else if (!pressInGame(event.target) && button) {
    keepPress(button);
  }
}

function onSubmit(event) {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.action) {
    keepPress(form.querySelector("button:not([type])"));
  } else {
    go(queryOfForm(form, event.submitter));
    // A hidden switch holds what an earlier button asked for, such as hints only.
    for (const box of form.querySelectorAll("[type=checkbox][hidden]")) {
      box.checked = currentQuery().has(box.name);
    }
    showWaiting();
  }
}

function onChange({ target }) {
  if (target.type === "file") keepPress(target);
}

// `signal` aborts when Python takes over.
export function standIn(signal) {
  addEventListener("click", (event) => onClick(event, signal), { signal });
  addEventListener("submit", onSubmit, { signal });
  addEventListener("change", onChange, { signal });
  addEventListener("keydown", typeInGame, { signal });
  addEventListener("popstate", () => showAddress(signal), { signal });
  showAddress(signal);
}
