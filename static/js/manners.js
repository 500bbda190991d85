// Habits of every view, which hold both before and after Python has started.
import { queryOf } from "./address.js";

const CONTROLS = "a, button, summary, select, .check, #board .tile";

// A double tap acts once, even if another control has moved under the finger. Controls inside
// an element marked data-repeats, such as keys, act on every tap.
function ignoreSecondTap(event) {
  const isSecondTap = event.detail > 0 && event.detail % 2 === 0;
  const control = event.target.closest(CONTROLS);
  if (isSecondTap && control && !control.closest("[data-repeats]")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

// Files dropped anywhere count as chosen. Left to itself, the browser would leave to show them.
function takeDroppedFiles(event) {
  const picker = document.querySelector("[type=file]");
  if (!picker || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") {
    picker.files = event.dataTransfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

// A choice of length lasts as long as its pair. So do bans, unless the form has them in sight.
function keepToThePair({ target: form, formData }) {
  if (form.id !== "solve") return;
  const asked = queryOf(location);
  const pairIn = (fields) => ["from", "to"].map((end) => fields.get(end)?.trim().toLowerCase());
  const { avoid } = form.elements;
  if (String(pairIn(formData)) === String(pairIn(asked))) {
    formData.set("shorter", asked.get("shorter") ?? "");
  } else if (avoid?.closest("details:not([open])") && avoid.value === avoid.defaultValue) {
    formData.delete("avoid");
  }
}

export function keepManners() {
  addEventListener("formdata", keepToThePair);
  addEventListener("click", ignoreSecondTap, { capture: true });
  addEventListener("mousedown", ignoreSecondTap, { capture: true }); // This opens a menu.
  addEventListener("dragover", takeDroppedFiles);
  addEventListener("drop", takeDroppedFiles);
}
