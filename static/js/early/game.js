// Draws a game's letters on the board that the build rendered, and takes typing.
// Nothing is judged here: Python plays the words that were entered, once it has started.
import { element } from "../elements.js";
import { dropPress, keepPress } from "./presses.js";
import { keepTyping, typingIn } from "./typing.js";

const WAITING = "Still loading. Your words will be checked in a moment.";
const PRESSED = "Still loading. That will happen in a moment.";

let game; // the one on screen, if any
let blankRung;

function write(tiles, word) {
  for (const [at, tile] of [...tiles].entries()) tile.textContent = word[at]?.toUpperCase() ?? "";
}

function rung(word, isPending) {
  const item = blankRung.cloneNode(true);
  write(item.querySelectorAll(".tile"), word);
  item.firstElementChild.ariaLabel = word.toUpperCase();
  item.classList.toggle("pending", isPending);
  return item;
}

const ladder = () => document.querySelector("#board .ladder");
const lastWord = () => [game.start, ...game.played, ...typingIn(game.slot).entered].at(-1);

function drawTyping() {
  const { entered, typed, position } = typingIn(game.slot);
  const shown = [...ladder().querySelectorAll(".pending")];
  for (const item of shown.slice(entered.length)) item.remove();
  ladder().append(...entered.slice(shown.length).map((word) => rung(word, true)));

  const slots = document.querySelectorAll(".entry .tile");
  write(slots, typed);
  for (const [at, slot] of slots.entries()) {
    slot.dataset.ghost = lastWord()[at]?.toUpperCase();
    slot.ariaLabel = `${slot.textContent || "Empty"}: change letter ${at + 1}, ${slot.dataset.ghost}`;
    slot.ariaPressed = at === position;
    slot.classList.toggle("next", at === (position ?? typed.length));
  }
  element("message").textContent = entered.length ? WAITING : "";
  const hasMoves = game.played.length + entered.length > 0;
  for (const control of document.querySelectorAll("[data-action=undo], [data-action=restart]")) {
    control.ariaDisabled = hasMoves ? null : "true";
  }
  if (hasMoves) document.querySelector("#board .how")?.remove();
  const isReadingRules = document.querySelector("#board .how") && !typed && position === null;
  if (!isReadingRules) element("next").scrollIntoView({ block: "nearest" });
}

export function drawGame(found) {
  game = found;
  const [title, line] = document.querySelector("#game > header").children;
  title.textContent = game.title ?? title.textContent;
  line.textContent = game.line;
  if (game.isToday) document.querySelector("#game .tabs a").ariaCurrent = "page";
  if (!game.isNewcomer) document.querySelector("#board .how").remove();

  blankRung = ladder().firstElementChild;
  ladder().replaceChildren(...[game.start, ...game.played].map((word) => rung(word, false)));
  const goal = document.querySelector(".goal");
  write(goal.querySelectorAll(".tile"), game.target);
  goal.ariaLabel = `Target: ${game.target.toUpperCase()}`;
  drawTyping();
}

export function leaveGame() {
  game = undefined;
}

function afterKey({ entered, typed, position }, key) {
  const last = lastWord();
  const withWord = (word) => ({ entered: [...entered, word], typed: "", position: null });
  if (key === "Backspace") return { entered, typed: typed.slice(0, -1), position: null };
  if (key === "Enter") return typed.length === last.length ? withWord(typed) : null;
  if (position !== null) return withWord(last.slice(0, position) + key + last.slice(position + 1));
  return { entered, typed: (typed + key).slice(0, last.length), position };
}

function afterTap({ entered, typed, position }, at) {
  if (typed) return { entered, typed: typed.slice(0, at), position: null };
  return { entered, typed, position: at === position ? null : at };
}

function update(typing) {
  dropPress();
  if (typing) keepTyping(game.slot, typing);
  element("letters").focus({ preventScroll: true }); // so that Enter presses no other control
  drawTyping();
}

export function typeInGame(event) {
  const isShortcut = event.metaKey || event.ctrlKey || event.altKey;
  const isEnter = event.key === "Enter" && !event.target.closest("a, button:not([tabindex])");
  const isLetter = /^[a-z]$/i.test(event.key);
  if (!game || isShortcut || !(isLetter || isEnter || event.key === "Backspace")) return;
  event.preventDefault();
  update(afterKey(typingIn(game.slot), isLetter ? event.key.toLowerCase() : event.key));
}

// Gives whether the press has been dealt with.
export function pressInGame(target) {
  if (!game) return false;
  const typing = typingIn(game.slot);
  const key = target.closest(".keyboard button");
  const tile = target.closest(".entry .tile, #board li:last-child .tile");
  if (key) {
    update(afterKey(typing, key.value));
  } else if (tile) {
    update(afterTap(typing, [...tile.parentElement.children].indexOf(tile)));
  } else if (target.closest("[data-action=undo]") && typing.entered.length) {
    update({ entered: typing.entered.slice(0, -1), typed: "", position: null });
  } else if (target.closest("#game button:not([aria-disabled])")) {
    keepPress(target.closest("button"));
    element("message").textContent = PRESSED;
  }
  return true;
}
