// Carries settings between the address and the forms, so that none is lost while Python starts.
import { element } from "../elements.js";
import { _, asksNothing } from "../language.js";

const FOLDED = "details:not([open])";
const SENT_TEXT = "textarea[data-action]";

const isShown = (control) => control.form?.offsetParent;
const allControls = () => [...document.querySelectorAll("main :is(input, select, textarea)[name]")];

function setDefault(control, values) {
  const text = values.join(",");
  if (control.type === "checkbox") {
    const isSwitch = control.value === "1"; // Any text turns it on.
    control.defaultChecked = isSwitch ? text !== "" : text.split(/[\s,]+/).includes(control.value);
  } else if (control.tagName === "SELECT") {
    // Only Python knows the lists that this browser keeps.
    const isOffered = [...control.options].some((option) => option.value === text);
    if (!isOffered) control.add(new Option(_("As in the link"), text));
    for (const option of control.options) option.defaultSelected = option.value === text;
  } else {
    control.defaultValue = control.value = text;
  }
}

export function fillForms(query) {
  for (const control of allControls()) {
    if (isShown(control) && query.has(control.name)) {
      setDefault(control, query.getAll(control.name));
    }
  }
  for (const section of document.querySelectorAll("[data-opens-for]")) {
    section.open = section.dataset.opensFor.split(" ").some((name) => query.get(name));
  }
  leaveRoomForBoxes(query);
}

// Python will draw a row of boxes for each word, which would push the rest of the form down.
function leaveRoomForBoxes(query) {
  const region = element("boxes");
  const moves = Number(query.get("moves"));
  const hasOneLength = query.get("from") && !query.getAll("rules").join().includes("add-remove");
  if (region && hasOneLength && moves > 1 && moves <= region.dataset.mostMoves) {
    region.style.setProperty("--rows", moves + 1);
  }
}

export function queryOfForm(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.set(button.name, button.value);
  // An empty word was sent, and deserves an answer.
  const used = [...fields].filter(([name, value]) => value || name === "from" || name === "to");
  return new URLSearchParams(used);
}

export function queryOfLink(link, current) {
  const query = new URLSearchParams(link.search);
  const carried = link.dataset.carries?.split(" ") ?? (asksNothing(query) ? ["lang"] : []);
  for (const name of carried) {
    const menu = name === "words" && document.querySelector(`select[name=${name}]`);
    const value = menu ? menu.value : current.get(name);
    if (value) query.set(name, value);
  }
  return query;
}

function isEdited(control) {
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  if (control.tagName !== "SELECT") return control.value !== control.defaultValue;
  const initial = control.querySelector("[selected]") ?? control.options[0];
  return control.value !== initial.value;
}

// Gives a function that makes the same edits again, once Python has drawn the forms anew.
// Python keeps a text that has an action, once it is listening.
export function rememberEdits(isPythonListening) {
  const namesakes = (name) => allControls().filter((control) => control.name === name);
  const edits = allControls()
    .filter((control) => isEdited(control) && !(isPythonListening && control.matches(SENT_TEXT)))
    .map((control) => {
      const { name, value, checked } = control;
      const isInSight = !control.closest(FOLDED);
      return { name, value, checked, isInSight, place: namesakes(name).indexOf(control) };
    });
  return () => {
    for (const { name, value, checked, isInSight, place } of edits) {
      const control = namesakes(name)[place];
      if (control?.type === "checkbox") control.checked = checked;
      else if (control) control.value = value;
      if (control?.matches(SENT_TEXT)) control.dispatchEvent(new Event("input", { bubbles: true }));
      while (isInSight && control?.closest(FOLDED)) control.closest(FOLDED).open = true;
    }
  };
}
