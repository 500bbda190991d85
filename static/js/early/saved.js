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

async function puzzleOf(day, mode) {
  const file = `days/${mode}-${day.slice(0, 4)}.json`;
  if (!years.has(file)) years.set(file, await (await take(file)).json());
  const [title, line, start, target, clues] = years.get(file)[day];
  const cluedFiles = [
    `solver/game/data/ladders/${day.slice(0, 4)}.txt`,
    `solver/words/data/clues/${start.length}.tsv`,
  ];
  return { title, line, start, target, clues, played: [], needs: clues && cluedFiles };
}

function storedLadder({ start, target, par, played, gave_up }, puzzle) {
  if (gave_up || played.includes(target)) return null;
  const soFar = ` · ${played.length} ${played.length === 1 ? "move" : "moves"}`;
  const line = played.length ? `Par ${par}${soFar}` : (puzzle?.line ?? `Par ${par}`);
  return { title: puzzle?.title, line, start, target, played };
}

function storedClues({ start, target, rungs, clues, efforts, gave_up }, { title, line }) {
  const solved = efforts.map(([isSolved], rung) => isSolved && rungs[rung]);
  const given = efforts.map(([, , letters], rung) => rungs[rung].slice(0, letters));
  if (gave_up || solved.every(Boolean)) return null;
  const progress = line.replace("0 of", `${solved.filter(Boolean).length} of`);
  return { title, line: progress, start, target, clues, solved, given };
}

// Gives nothing if there is no game to go on with. Python will show whatever there is instead.
export async function findGame(query) {
  const mode = query.get("mode") || "classic";
  const isPair = query.has("from") || query.has("to");
  const day = isPair ? null : query.get("day") || today();
  const namesList = query.get("words") || query.get("lang");
  const needsPython = query.get("set") || query.get("rules") || (isPair && namesList);
  if (needsPython || day > today()) return null;

  const hasClues = mode === "clues";
  const name = day ?? `${query.get("from")}-${query.get("to")}`.toLowerCase();
  const slot = hasClues ? `clues:${name}` : name;
  const isToday = !isPair && !query.get("day");
  const isNewcomer = !storedKeys().some((key) => key.includes("/clues:") === hasClues);
  try {
    const puzzle = day ? await puzzleOf(day, mode) : null;
    const stored = latestAttempt(slot);
    if (stored && stored.version !== 1) return null;
    const game = stored ? (hasClues ? storedClues : storedLadder)(stored, puzzle) : puzzle;
    return game && { ...game, slot, isToday, isNewcomer };
  } catch {
    return null; // The day has no puzzle, or the entry is damaged.
  }
}
