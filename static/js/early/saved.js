// Finds the game that an address will show: a stored one, or a day's puzzle.
import { take } from "../files.js";

const GAMES = "word-ladder/game/"; // docs/storage.md describes these entries.
const years = new Map();

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(GAMES));
  } catch {
    return []; // Storage is blocked.
  }
}

function latestAttempt(slot) {
  const attempts = storedKeys().filter((key) => key.startsWith(`${GAMES}${slot}/`));
  return attempts.length ? JSON.parse(localStorage[`${GAMES}${slot}/${attempts.length}`]) : null;
}

function today() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

async function puzzleOf(day) {
  const year = day.slice(0, 4);
  if (!years.has(year)) years.set(year, await (await take(`days/${year}.json`)).json());
  const [title, line, start, target] = years.get(year)[day];
  return { title, line, start, target, played: [] };
}

// Gives nothing if there is no game to go on with. Python will show whatever there is instead.
export async function findGame(query) {
  const isPair = query.has("from") || query.has("to");
  const day = isPair ? null : query.get("day") || today();
  const slot = day ?? `${query.get("from")}-${query.get("to")}`.toLowerCase();
  if (isPair ? query.get("words") : day > today()) return null;
  try {
    const place = { slot, isToday: !isPair && !query.get("day"), isNewcomer: !storedKeys().length };
    const puzzle = day ? await puzzleOf(day) : null;
    const stored = latestAttempt(slot);
    if (!stored) return puzzle && { ...place, ...puzzle };

    const { version, start, target, par, played, gave_up } = stored;
    if (version !== 1 || gave_up || played.includes(target)) return null;
    const soFar = ` · ${played.length} ${played.length === 1 ? "move" : "moves"}`;
    const line = played.length ? `Par ${par}${soFar}` : (puzzle?.line ?? `Par ${par}`);
    return { ...place, title: puzzle?.title, line, start, target, played };
  } catch {
    return null;
  }
}
