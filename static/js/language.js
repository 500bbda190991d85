// The page's language: its choice, its memory, and the texts that Python does not write.
import { queryOf } from "./address.js";
import { element, root } from "./elements.js";
import { take } from "./files.js";

const KEY = "word-ladder/language";
const ENGLISH = "en";
const FRAME = "#language-offer, .masthead, #solve, #failure, footer, aside";

const options = [...element("language").options];
const packs = new Map([[ENGLISH, { texts: {}, templates: [...element("early").children] }]]);
const inEnglish = new Map(); // each text and label of the frame
let texts = {};

export const N_ = (text) => text; // This marks a text for the catalogues.

export function _(text, fields = {}) {
  return (texts[text] ?? text).replace(/\{(\w+)\}/g, (_field, name) => fields[name]);
}

const optionFor = (code) => options.find((option) => option.value === code?.trim().toLowerCase());

export const pageLanguage = (query) => optionFor(query.get("lang"))?.value ?? ENGLISH;

// Empty for English, and for a language that has no word lists.
export function wordsLanguage(query) {
  const option = optionFor(query.get("lang"));
  return option?.hasAttribute("data-has-words") ? option.value : "";
}

function noteFrame(node) {
  if (node.id === "options" || node.tagName === "OPTION") return;
  const text = node.attributes?.["aria-label"] ?? (node.nodeType === Node.TEXT_NODE && node);
  if (text) inEnglish.set(text, text.nodeValue);
  node.childNodes.forEach(noteFrame);
}

// If its texts will not load, the frame stays as it is. Python reports the failure.
export async function translateFrame(code) {
  code ||= ENGLISH;
  element("language").value = element("language").parentElement.dataset.code = code;
  if (!packs.has(code)) {
    const loading = take(`locale/${code}.json`).then((response) => response.json());
    packs.set(code, loading);
    loading.catch(() => packs.delete(code));
  }
  const pack = await Promise.resolve(packs.get(code)).catch(console.warn);
  if (!pack || root.lang === code || element("language").value !== code) return;
  ({ texts } = pack);
  root.lang = code;
  if (code === ENGLISH) element("early").replaceChildren(...pack.templates);
  else element("early").innerHTML = pack.templates;
  for (const [node, english] of inEnglish) node.nodeValue = texts[english.trim()] ?? english;
}

function remember(code) {
  element("language-offer").hidden = true;
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // Storage is blocked, so the choice lasts only as long as the address does.
  }
}

function remembered() {
  try {
    return optionFor(localStorage.getItem(KEY))?.value;
  } catch {
    // Storage is blocked.
  }
}

// Puzzles belong to their words' language, so their sheet stays behind, for Back to return to.
function choose(code) {
  let query = queryOf(location);
  const hasOwnList = query.get("words")?.includes("~");
  const mayHavePuzzles = element("worksheet") || !root.dataset.ready;
  if (query.get("view") === "make" && mayHavePuzzles && !hasOwnList) query = bare(query);
  query.set("lang", code);
  remember(code);
  history.pushState(null, "", location.hash ? `?#${query}` : `?${query}`); // It may be very long.
  dispatchEvent(new Event("popstate"));
}

function bare(query) {
  return new URLSearchParams([...query].filter(([name]) => name === "view" || name === "page"));
}

export const asksNothing = (query) => `${bare(query)}` === `${query}`;

function offerBrowsersLanguage() {
  const option = navigator.languages.map((tag) => optionFor(tag.split("-")[0])).find(Boolean);
  if (!option || option.value === ENGLISH) return;
  const offer = element("language-offer").firstElementChild;
  Object.assign(offer, { textContent: option.dataset.offer, lang: option.value });
  offer.onclick = () => choose(option.value);
  offer.parentElement.hidden = false;
}

// A link that asks for anything means what it meant to its sender, so it is left alone. So is an
// address that has been on screen already, and is reloaded or returned to.
export function keepLanguage() {
  const query = queryOf(location);
  document.querySelectorAll(FRAME).forEach(noteFrame);
  if (!remembered() && !query.has("lang") && !query.has("set")) offerBrowsersLanguage();
  const isClues = query.get("mode") === "clues" && !query.has("set") && !query.has("lang");
  const isRevisit = /reload|back/.test(performance.getEntriesByType("navigation")[0]?.type);
  if ((remembered() ?? ENGLISH) !== ENGLISH && !isRevisit && (isClues || asksNothing(query))) {
    query.set("lang", remembered());
    history.replaceState(null, "", `?${query}`);
  }
  element("language").onchange = ({ target }) => choose(target.value);
  addEventListener("formdata", ({ formData }) => {
    if (element("language").value !== ENGLISH) formData.set("lang", element("language").value);
  });
  const onClick = ({ target }) => {
    const offer = target.closest("[data-chooses]");
    if (offer) remember(offer.dataset.chooses);
  };
  addEventListener("click", onClick, { capture: true });
}
