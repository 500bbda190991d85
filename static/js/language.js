// Remembers the Language choice, and shows the controls that belong to that language.
import { root } from "./elements.js";

const KEY = "word-ladder/language";
const menus = () => document.querySelectorAll("select[name=lang]");

// controls.css hides whatever is `data-only` for another language.
export function showLanguage(withoutMenu) {
  root.dataset.language = (menus()[0]?.value ?? withoutMenu) || "en";
}

function onChange({ target }) {
  if (target.name !== "lang") return;
  for (const menu of menus()) menu.value = target.value;
  showLanguage();
  remember(target.value);
}

function onClick({ target }) {
  const offer = target.closest("[data-chooses]");
  if (offer) remember(offer.dataset.chooses);
}

function remember(code) {
  try {
    if (code) localStorage.setItem(KEY, code);
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, so the choice lasts only as long as the address does.
  }
}

function remembered() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

// A link that asks for anything means what it meant to its sender, so it is left alone.
export function keepLanguage() {
  const query = new URLSearchParams(location.search);
  const asksNothing = [...query.keys()].every((name) => name === "view" || name === "page");
  if (remembered() && asksNothing && !location.hash) {
    query.set("lang", remembered());
    history.replaceState(null, "", `?${query}`);
  }
  addEventListener("change", onChange, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
