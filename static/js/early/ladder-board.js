// The classic board before Python. In its typing, `position` is the letter chosen for changing,
// and `overwrites` says that the first box was tapped. solver/web/play/entry.py has the same states.
import { element } from "../elements.js";
import { rowLike, write, writeEntry } from "./tiles.js";

export function ladderBoard({ start, target, played }) {
  const ladder = document.querySelector("#board .ladder");
  const [entry, goal] = document.querySelectorAll(".entry, .goal");
  const sample = ladder.firstElementChild;
  const lastWord = ({ entered }) => [start, ...played, ...entered].at(-1);

  ladder.replaceChildren(...[start, ...played].map((word) => rowLike(sample, word)));
  write(goal, target);
  goal.setAttribute("aria-label", `Target: ${target.toUpperCase()}`);

  function drawEntered(entered) {
    const shown = [...ladder.querySelectorAll(".pending")];
    for (const row of shown.slice(entered.length)) row.remove();
    for (const word of entered.slice(shown.length)) {
      ladder.append(rowLike(sample, word));
      ladder.lastElementChild.className = "pending";
    }
    for (const control of document.querySelectorAll("[data-action=undo], [data-action=restart]")) {
      if (played.length + entered.length) control.removeAttribute("aria-disabled");
      else control.setAttribute("aria-disabled", "true");
    }
  }

  function draw(typing) {
    const { entered, typed, position } = typing;
    drawEntered(entered);
    writeEntry(entry, typed, lastWord(typing), position ?? typed.length);
    for (const [at, box] of [...entry.children].entries()) {
      box.setAttribute("aria-label", `${box.textContent || "Empty"}: letter ${at + 1}`);
      box.setAttribute("aria-pressed", at === position);
    }
    element("next").scrollIntoView({ block: "nearest" });
  }

  function afterKey(typing, key) {
    const { entered, typed, position, overwrites } = typing;
    const last = lastWord(typing);
    const enter = (word) => ({ entered: [...entered, word], typed: "", position: null });
    if (key === "Backspace") return { ...typing, typed: typed.slice(0, -1), position: null };
    if (key === "Enter") {
      const word = overwrites && typed ? typed + last.slice(typed.length) : typed;
      return word.length === last.length ? enter(word) : typing;
    }
    if (position !== null) return enter(last.slice(0, position) + key + last.slice(position + 1));
    const longer = (typed + key).slice(0, last.length);
    return overwrites && longer.length === last.length
      ? enter(longer)
      : { ...typing, typed: longer };
  }

  function afterTap(typing, tapped) {
    const { entered, typed, position } = typing;
    if (tapped.closest("[data-action=undo]") && entered.length) {
      return { entered: entered.slice(0, -1), typed: "", position: null };
    }
    const tile = tapped.closest(".entry .tile, #board li:last-child .tile");
    if (!tile) return undefined;
    if (tile === entry.firstElementChild)
      return { entered, typed: "", position: null, overwrites: true };
    const at = [...tile.parentElement.children].indexOf(tile);
    if (typed) return { ...typing, typed: typed.slice(0, at) };
    return { entered, typed, position: at === position ? null : at };
  }

  return { draw, afterKey, afterTap };
}
