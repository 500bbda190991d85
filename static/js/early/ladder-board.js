// The classic board before Python. In its typing, `position` is the letter chosen for changing.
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
    const { entered, typed, position } = typing;
    const last = lastWord(typing);
    const enter = (word) => ({ entered: [...entered, word], typed: "", position: null });
    if (key === "Backspace") return { entered, typed: typed.slice(0, -1), position: null };
    if (key === "Enter") return typed.length === last.length ? enter(typed) : typing;
    if (position !== null) return enter(last.slice(0, position) + key + last.slice(position + 1));
    return { entered, typed: (typed + key).slice(0, last.length), position };
  }

  function afterTap({ entered, typed, position }, tapped) {
    if (tapped.closest("[data-action=undo]") && entered.length) {
      return { entered: entered.slice(0, -1), typed: "", position: null };
    }
    const tile = tapped.closest(".entry .tile, #board li:last-child .tile");
    if (!tile) return undefined;
    const at = [...tile.parentElement.children].indexOf(tile);
    const wantsToType = typed || tile === entry.firstElementChild;
    return {
      entered,
      typed: typed.slice(0, at),
      position: wantsToType || at === position ? null : at,
    };
  }

  return { draw, afterKey, afterTap };
}
