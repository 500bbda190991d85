// What has been pressed in each game while Python starts: the same actions that it would have been
// sent, as [name, value]. They survive a reload of the tab.
import { queryOf } from "../address.js";
import { addressOf, gameIn } from "./boards.js";

const KEY = "word-ladder/pressed";
const bySlot = new Map();

try {
  for (const [slot, actions] of JSON.parse(sessionStorage[KEY])) bySlot.set(slot, actions);
} catch {
  // Nothing was pressed, or storage is blocked.
}

export const takesBack = (name) => name === "undo" || name === "restart";
export const queued = (slot) => bySlot.get(slot) ?? [];

export function setQueue(slot, actions) {
  if (actions.length) bySlot.set(slot, actions);
  else bySlot.delete(slot);
  try {
    if (bySlot.size) sessionStorage[KEY] = JSON.stringify([...bySlot]);
    else sessionStorage.removeItem(KEY);
  } catch {
    // It lasts until the page closes.
  }
}

const slotAt = (href) => gameIn(queryOf(new URL(href, location.href)))?.slot;

// The addresses of the games, besides this one, in which a move is waiting to be saved.
export function gamesLeft(href) {
  const isMove = ([name, value]) => value === "Enter" || takesBack(name);
  const slots = [...bySlot.keys()].filter(
    (slot) => slot !== slotAt(href) && queued(slot).some(isMove),
  );
  return JSON.stringify(slots.map(addressOf));
}

// Hands a game's actions to Python, which plays them as it would any others.
export function takeActions(href) {
  const slot = slotAt(href);
  const actions = queued(slot);
  if (actions.length) setQueue(slot, []);
  return JSON.stringify(actions);
}
