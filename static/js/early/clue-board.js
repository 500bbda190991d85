// The clued board before Python. In its typing, `position` is the chosen rung, and `entered`
// and `typed` have a place for each rung.
import { element } from "../elements.js";
import { rowLike, writeEntry } from "./tiles.js";

const TURNS = { ArrowUp: -1, ArrowDown: 1 };

// `solved` has the word of each rung that is solved, and `given` the letters that hints gave.
export function clueBoard({ start, target, clues, solved = [], given = [] }) {
  const ladder = document.querySelector("#board .ladder");
  const [first, hidden] = ladder.children;
  const last = ladder.lastElementChild;
  const open = [...clues.keys()].filter((rung) => !solved[rung]);
  const chosen = ({ position }) => position ?? open[0];

  const rows = clues.map((clue, rung) => {
    const row = solved[rung] ? rowLike(first, solved[rung]) : hidden.cloneNode(true);
    row.querySelector(".aside").textContent = clue;
    row.querySelector("button")?.setAttribute("value", rung);
    row.querySelector("button")?.setAttribute("aria-label", `Clue ${rung + 1}: ${clue}`);
    return row;
  });
  ladder.replaceChildren(rowLike(first, start), ...rows, rowLike(last, target));

  function draw(typing) {
    for (const rung of open) {
      const isChosen = rung === chosen(typing);
      const entered = typing.entered[rung] ?? "";
      const word = typing.typed[rung] || entered;
      writeEntry(
        rows[rung].querySelector(".entry"),
        word,
        given[rung] ?? "",
        isChosen ? word.length : -1,
      );
      rows[rung].classList.toggle("pending", word !== "" && word === entered);
      rows[rung].firstElementChild.setAttribute("aria-pressed", isChosen);
    }
    element("clue").textContent = clues[chosen(typing)];
  }

  function turned(typing, by) {
    return { ...typing, position: open.at((open.indexOf(chosen(typing)) + by) % open.length) };
  }

  function afterKey(typing, key) {
    const at = chosen(typing);
    const letters = typing.typed[at] ?? "";
    const put = (words, word) => clues.map((_, rung) => (rung === at ? word : (words[rung] ?? "")));
    const withLetters = (word) => ({ ...typing, typed: put(typing.typed, word) });
    if (key in TURNS) return turned(typing, TURNS[key]);
    if (key === "Backspace") return withLetters(letters.slice(0, -1));
    if (key !== "Enter") return withLetters((letters + key).slice(0, start.length));
    if (letters.length < start.length) return typing;
    return turned({ ...withLetters(""), entered: put(typing.entered, letters) }, 1);
  }

  function afterTap(typing, tapped) {
    const row = tapped.closest("button.rung");
    return row && { ...typing, position: Number(row.value) };
  }

  return { draw, afterKey, afterTap };
}
