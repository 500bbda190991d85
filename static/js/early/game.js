// Writes a game's letters on the board that the build rendered, queues what is pressed, and echoes
// it. Nothing is judged or saved here. The queue holds only plain keys, rungs, moves taken back
// and one last button, so that the echo cannot differ from what Python makes of them.
import { element } from "../elements.js";
import { _, N_ } from "../language.js";
import { queued, setQueue, takesBack } from "./queue.js";

const ENTERED = N_("Still loading. Your words will be checked in a moment.");
const PRESSED = N_("Still loading. That will happen in a moment.");
const ENTER = ["key", "Enter"];
const TURNS = { ArrowUp: -1, ArrowDown: 1 };

let game; // on screen: its `words`, any `clues`, and the `samples` of its rows
let tapped; // the box whose letter the next key changes, if one has been tapped

const isOpen = (rung) => game.words[rung + 1].length < game.words[0].length;
const isKey = ([name]) => ["letters", "key", "rung"].includes(name) || takesBack(name);
const keysFor = (letters) => [...letters].map((letter) => ["letters", letter]);

// The letters in each row that is typed in, and the row that is being typed in now. A classic
// game's rows follow the saved words that it has `kept`, and a clued game's are its rungs.
function echo(actions) {
  let rows = [];
  let kept = game.words.slice(0, -1);
  let at = game.clues ? game.clues.findIndex((_, rung) => isOpen(rung)) : 0;
  for (const [index, [name, value]] of actions.entries()) {
    if (takesBack(name)) {
      [rows, at, kept] = [[], 0, kept.slice(0, name === "undo" ? -1 : 1)];
      continue;
    }
    rows[at] ??= { letters: "", firstAction: index };
    if (name === "rung") at = Number(value);
    if (name === "letters") rows[at].letters += value;
    if (value === "Backspace") rows[at].letters = rows[at].letters.slice(0, -1);
    if (value === "Enter") rows[at].isEntered = true;
    if (value === "Enter" && !game.clues) at += 1;
  }
  const isRestarted = actions.some(([name]) => name === "restart");
  return { rows, at, kept, isRestarted, letters: rows[at]?.letters ?? "" };
}

function write(row, word, ghosts, cursor) {
  for (const [at, tile] of row.querySelectorAll(".tile").entries()) {
    tile.textContent = word[at]?.toUpperCase() ?? ""; // only ever text: it may come from storage
    tile.classList.toggle("next", at === cursor);
    if (ghosts === undefined) continue;
    tile.dataset.ghost = ghosts[at]?.toUpperCase() ?? "";
    if (tile.matches("button"))
      tile.ariaLabel = `${tile.textContent || _("Empty")}: ${_("letter {place}", { place: at + 1 })}`;
  }
}

function rowLike(sample, word, className = "") {
  const row = sample.cloneNode(true);
  write(row, word);
  row.className = className;
  row.querySelector("[role=img]").ariaLabel = word.toUpperCase();
  return row;
}

function drawClassic({ rows, at, kept, letters, isRestarted }) {
  const words = [...kept, ...rows.slice(0, at).map((row) => row.letters)];
  const isPending = (place) => place >= kept.length;
  const rungs = words.map((word, place) =>
    rowLike(game.samples[0], word, isPending(place) ? "pending" : ""),
  );
  document.querySelector("#board ol").replaceChildren(...rungs);
  write(document.querySelector(".entry"), letters, words.at(-1), letters.length);
  write(document.querySelector(".goal"), game.words.at(-1));
  document.querySelector(".goal").ariaLabel = `${_("Target")}: ${game.words.at(-1).toUpperCase()}`;
  for (const control of document.querySelectorAll("[data-action=undo], [data-action=restart]")) {
    const canRestore = isRestarted && control.dataset.action === "undo";
    control.ariaDisabled = words.length > 1 || canRestore ? null : "true";
  }
  element("next").scrollIntoView({ block: "nearest" });
}

function drawClues({ rows, at }) {
  const [start, hidden, target] = [game.samples[0], game.samples[1], game.samples.at(-1)];
  const rungs = game.clues.map((clue, rung) => {
    const known = game.words[rung + 1];
    const row = isOpen(rung) ? hidden.cloneNode(true) : rowLike(start, known);
    row.querySelector(".aside").textContent = clue;
    if (!isOpen(rung)) return row;
    const { letters = "", isEntered = false } = rows[rung] ?? {};
    write(row, letters, known, rung === at ? letters.length : -1);
    row.classList.toggle("pending", isEntered);
    const ariaLabel = `${_("Clue {number}", { number: rung + 1 })}: ${clue}`;
    Object.assign(row.firstElementChild, { value: rung, ariaLabel, ariaPressed: rung === at });
    return row;
  });
  const ends = [rowLike(start, game.words[0]), rowLike(target, game.words.at(-1))];
  document.querySelector("#board ol").replaceChildren(ends[0], ...rungs, ends[1]);
  element("clue").textContent = game.clues[at];
}

function draw() {
  const actions = queued(game.slot);
  const echoed = echo(actions);
  const isPressed = actions.length > 0 && !isKey(actions.at(-1));
  const isEntered = echoed.rows.some((row) => row.isEntered);
  game.note.textContent = isPressed ? _(PRESSED) : isEntered ? _(ENTERED) : game.tip;
  game.note.hidden = !game.note.textContent;
  (game.clues ? drawClues : drawClassic)(echoed);
}

export function drawGame(board) {
  const [title, line] = document.querySelector("#game header").children;
  [title.textContent, line.textContent] = [board.title, board.line];
  document.title = `${board.title} · Word Ladder`;
  const [classicTab, cluesTab] = document.querySelector("#game .tabs").children;
  if (board.isToday) (board.clues ? cluesTab : classicTab).ariaCurrent = "page";
  const note = document.querySelector(".how");
  const samples = [...document.querySelector("#board ol").children];
  game = { ...board, samples, note, tip: board.isNewcomer ? note.textContent : "" };
  draw();
}

export function leaveGame() {
  if (game) setQueue(game.slot, queued(game.slot).filter(isKey)); // A hint must not go unseen.
  game = tapped = undefined;
}

// In Clues, a rung that has been entered waits for Python.
function turnTo(rungs, { rows }) {
  const rung = rungs.find((each) => isOpen(each) && !rows[each]?.isEntered);
  return rung === undefined ? [] : [["rung", `${rung}`]];
}

function turn(by, echoed) {
  const rungs = [...game.clues.keys()];
  const inTurn = rungs.map((later) => rungs.at((echoed.at + by * (later + 1)) % rungs.length));
  return turnTo(inTurn, echoed);
}

// A tap on a box stands for the keys that spell the word above, as far as that box.
function tapBox(box, letters, above) {
  const isRetyping = letters && tapped === undefined;
  const isLettingGo = box === tapped;
  tapped = isRetyping || isLettingGo ? undefined : box;
  const start = isLettingGo ? "" : (isRetyping ? letters : above).slice(0, box);
  return [...[...letters].map(() => ["key", "Backspace"]), ...keysFor(start)];
}

// What a press adds to the queue. One that would not show adds nothing.
function keysAfter(name, value, echoed) {
  const { rows, at, kept, letters } = echoed;
  const above = rows[at - 1]?.letters ?? kept.at(-1);
  const isFull = letters.length === game.words[0].length;
  if (name === "position" || (name === "box" && value !== "0")) {
    return tapBox(Number(value), letters, above);
  }
  const box = tapped;
  tapped = undefined;
  if (name === "box") return [...letters].map(() => ["key", "Backspace"]);
  if (name === "rung") return turnTo([Number(value)], echoed);
  if (value in TURNS) return turn(TURNS[value], echoed);
  if (!isKey([name])) return [[name, value]];
  if (rows[at]?.isEntered) return [];
  if (value === "Enter") return isFull ? [ENTER, ...(game.clues ? turn(1, echoed) : [])] : [];
  if (name === "letters" && box !== undefined)
    return [...keysFor(value + above.slice(box + 1)), ENTER];
  return name === "letters" && isFull ? [] : [[name, value]];
}

// A word that Python has not seen is simply forgotten, as are letters that were not entered.
function takenBack(name, value, keys, { rows, at, isRestarted }) {
  tapped = undefined;
  if (name === "undo" && at > 0) return keys.slice(0, rows[at - 1].firstAction);
  const entered = keys.slice(0, rows[at]?.firstAction);
  return name === "undo" && isRestarted ? entered.slice(0, -1) : [...entered, [name, value]];
}

function press(name, value) {
  const keys = queued(game.slot).filter(isKey); // Whatever follows a button takes its place.
  const echoed = echo(keys);
  if (takesBack(name)) setQueue(game.slot, takenBack(name, value, keys, echoed));
  else setQueue(game.slot, [...keys, ...keysAfter(name, value, echoed)]);
  element("letters").focus({ preventScroll: true }); // so that Enter presses no other control
  draw();
}

export function typeInGame(event) {
  if (!game || event.metaKey || event.ctrlKey || event.altKey) return;
  const { key } = event;
  const isEnter = key === "Enter" && !event.target.closest("a, button:not([tabindex])");
  const isLetter = /^\p{L}$/u.test(key);
  if (isLetter || isEnter || element("letters").dataset.letters.split(" ").includes(key)) {
    event.preventDefault();
    press(isLetter ? "letters" : "key", isLetter ? key.toLowerCase() : key);
  }
}

// Gives whether there is a game, which has then dealt with the press.
export function pressInGame(target) {
  if (!game) return false;
  const button = target.closest("#game button[data-action]:not([aria-disabled])");
  const tile = !game.clues && target.closest("#board li:last-child .tile");
  if (button) press(button.dataset.action, button.value);
  else if (tile) press("position", `${[...tile.parentElement.children].indexOf(tile)}`);
  return true;
}
