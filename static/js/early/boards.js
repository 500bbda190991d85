// Finds what to write on the board of an address. Python wrote it: at the last move for a game in
// play, and during the build for a day's new one. See `early_board` in solver/web/play/current.py.
import { take } from "../files.js";
import { _, pageLanguage, wordsLanguage } from "../language.js";

const GAMES = "word-ladder/game/";
const SLOT = /^(?:(clues):)?(?:([\d-]{10})|([^-]+)-([^-]+))(?:-(\w+))?$/;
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
  const isPlain = !(query.get("page") || query.get("set") || query.get("rules"));
  if (query.get("view") !== "play" || !isPlain || (isPair && query.get("words")) || day > today())
    return;
  const ends = ["from", "to"].map((end) => query.get(end)?.toLowerCase());
  const name = [day ?? ends.join("-"), wordsLanguage(query)].filter(Boolean).join("-");
  return { mode, day, ends, slot: mode === "clues" ? `clues:${day}` : name };
}

// The way back from `gameIn`.
export function addressOf(slot) {
  const [, mode, day, from, to, lang] = slot.match(SLOT) ?? [];
  const fields = Object.entries({ view: "play", mode, day, from, to, lang });
  return `?${new URLSearchParams(fields.filter(([, value]) => value))}`;
}

async function boardIn(file, day) {
  if (!years.has(file)) years.set(file, await (await take(file)).json());
  return years.get(file)[day];
}

async function newBoard({ mode, day, ends }, language) {
  if (!day) {
    // A friend's pair gets its par from Python.
    const isSound = ends.every((end) => /^[a-zñ]+$/.test(end) && end.length === ends[0].length);
    const board = { version: 1, title: _("Practice"), line: "\u00a0", words: ends };
    return isSound && ends[0] !== ends[1] && board;
  }
  const english = `days/${mode}-${day.slice(0, 4)}`;
  const names = language === "en" ? [english] : [english, `${english}-${language}`];
  const parts = await Promise.all(names.map((name) => boardIn(`${name}.json`, day)));
  return Object.assign({}, ...parts);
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
    const board = isBegun ? JSON.parse(kept) : await newBoard(game, pageLanguage(query));
    const isToday = game.day && !query.get("day");
    return board.version === 1 && { ...board, ...game, isNewcomer, isToday };
  } catch {
    // The day has no puzzle, or the game has no board: it is over, say.
  }
}
