// Draws a game's letters on the board that the build rendered, and takes typing.
// Nothing is judged here: Python plays the words that were entered, once it has started.
import { element } from "../elements.js";
import { clueBoard } from "./clue-board.js";
import { ladderBoard } from "./ladder-board.js";
import { dropPress, keepPress } from "./presses.js";
import { keepTyping, typingIn } from "./typing.js";

const ENTERED = "Still loading. Your words will be checked in a moment.";
const PRESSED = "Still loading. That will happen in a moment.";

let slot; // of the game on screen
let board; // It can `draw` typing, and gives the typing `afterKey` and `afterTap`.
let tip; // what a newcomer is told

function say(text) {
  element("message").querySelector(".how")?.remove();
  if (!text && !tip) return;
  const note = document.createElement("p");
  note.className = "how";
  note.textContent = text || tip;
  element("message").append(note);
}

function draw() {
  const typing = typingIn(slot);
  say(typing.entered.length ? ENTERED : "");
  board.draw(typing);
}

export function drawGame(game) {
  const [title, line] = document.querySelector("#game header").children;
  title.textContent = game.title ?? title.textContent;
  line.textContent = game.line;
  const [classicTab, cluesTab] = document.querySelector("#game .tabs").children;
  if (game.isToday) (game.clues ? cluesTab : classicTab).setAttribute("aria-current", "page");
  tip = game.isNewcomer && document.querySelector(".how").textContent;
  slot = game.slot;
  board = game.clues ? clueBoard(game) : ladderBoard(game);
  draw();
}

export function leaveGame() {
  board = undefined;
}

function update(typing) {
  dropPress();
  keepTyping(slot, typing);
  element("letters").focus({ preventScroll: true }); // so that Enter presses no other control
  draw();
}

export function typeInGame(event) {
  if (!board || event.metaKey || event.ctrlKey || event.altKey) return;
  const { key } = event;
  const isEnter = key === "Enter" && !event.target.closest("a, button:not([tabindex])");
  const isLetter = /^[a-z]$/i.test(key);
  if (isLetter || isEnter || element("letters").dataset.letters.split(" ").includes(key)) {
    event.preventDefault();
    update(board.afterKey(typingIn(slot), isLetter ? key.toLowerCase() : key));
  }
}

// Gives whether there is a game, which has then dealt with the press.
export function pressInGame(target) {
  if (!board) return false;
  const key = target.closest("[data-action=letters], [data-action=key]");
  const button = target.closest("#game button:not([aria-disabled])");
  const typing = key
    ? board.afterKey(typingIn(slot), key.value)
    : board.afterTap(typingIn(slot), target);
  if (typing) {
    update(typing);
  } else if (button) {
    keepPress(button);
    say(PRESSED);
  }
  return true;
}
