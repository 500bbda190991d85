// Finds what to write on the board of an address. Python wrote it: at the last move for a game in
// play, and during the build for a day's new one. See `early_board` in solver/web/play/current.py.
import { take } from "../files.js";

const GAMES = "word-ladder/game/";
const years = new Map();

function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {}; // Storage is blocked.
  }
}

function today() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

// Gives nothing for an address that only Python can read.
export function gameIn(query) {
  const mode = query.get("mode") || "classic";
  const isPair = query.has("from") || query.has("to");
  const day = isPair ? null : query.get("day") || today();
  const namesList = query.get("words") || query.get("lang");
  const isPlain = !(query.get("page") || query.get("set") || query.get("rules"));
  if (query.get("view") !== "play" || !isPlain || (isPair && namesList) || day > today()) return;
  const name = day ?? `${query.get("from")}-${query.get("to")}`.toLowerCase();
  return { mode, day, slot: mode === "clues" ? `clues:${name}` : name };
}

async function newBoard({ mode, day, slot }) {
  // A friend's pair gets its par from Python.
  const ends = slot.match(/^([a-z]+)-([a-z]+)$/)?.slice(1);
  const isPair = ends && ends[0].length === ends[1].length && ends[0] !== ends[1];
  if (isPair) return { version: 1, title: "Practice", line: "\u00a0", words: ends };
  const file = `days/${mode}-${day.slice(0, 4)}.json`;
  if (!years.has(file)) years.set(file, await (await take(file)).json());
  return years.get(file)[day];
}

// Gives nothing if there is no game to go on with. Python will show whatever there is instead.
export async function findBoard(query) {
  const game = gameIn(query);
  if (!game) return;
  const entries = stored();
  const games = Object.keys(entries).filter((key) => key.startsWith(GAMES));
  const isNewcomer = !games.some((key) => key.includes("/clues:") === (game.mode === "clues"));
  try {
    const isBegun = `${GAMES}${game.slot}/1` in entries;
    const kept = entries[`word-ladder/board/${game.slot}`];
    const board = isBegun ? JSON.parse(kept) : await newBoard(game);
    const isToday = game.day && !query.get("day");
    return board.version === 1 && { ...board, ...game, isNewcomer, isToday };
  } catch {
    // The day has no puzzle, or the game has no board: it is over, say.
  }
}
