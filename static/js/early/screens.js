// Shows the screen that the build rendered for an address. See tools/site/early.py.
import { queryOf } from "../address.js";
import { element, root } from "../elements.js";
import { files, preload } from "../files.js";
import { pageLanguage, translateFrame, wordsLanguage } from "../language.js";
import { findBoard } from "./boards.js";
import { fillForms, rememberEdits } from "./forms.js";
import { drawGame, leaveGame } from "./game.js";

const ANSWERED_FIELDS = ["from", "to", "given", "case", "sheet", "puzzles"];
const requested = new Map(); // each file's name, and its download

export const currentQuery = () => queryOf(location);

// These files come while Python does, and not after it.
function fetchAhead(names) {
  for (const name of names.filter((name) => name in files && !requested.has(name))) {
    const download = preload(name).catch(() => {}); // Python asks again, and reports it.
    requested.set(name, download);
  }
}

// Python waits for this before it takes over, because until then typing can still be shown.
export function fetchedAhead() {
  return Promise.all(requested.values());
}

function fetchWords(example) {
  fetchAhead([`solver/words/data/words/${example?.length}.txt`]);
}

function filesForClues({ day, words }) {
  const ladders = `solver/game/data/ladders/${day.slice(0, 4)}.txt`;
  return [ladders, `solver/words/data/clues/${words[0].length}.tsv`];
}

function showTemplate(template) {
  const [view, options] = template.content.cloneNode(true).children;
  element("view").replaceChildren(...view.childNodes);
  element("options").replaceChildren(...options.childNodes);
  document.title = template.title;
}

// Says that something was asked which only Python can show, and fetches its words.
export function showWaiting() {
  root.classList.add("waiting");
  if (!wordsLanguage(currentQuery())) fetchWords(currentQuery().get("from")?.trim());
}

function markCurrentView(view) {
  root.dataset.view = view;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.setAttribute("aria-current", link.dataset.view === view ? "page" : "false");
  }
}

function showFrame(query) {
  const view = query.get("set") ? "pupil" : query.get("view") || "solve";
  root.classList.toggle("for-pupils", view === "pupil");
  const known = element(`early:${view}/${query.get("page") ?? ""}`) ?? element(`early:${view}/`);
  const frame = known ?? element("early:solve/");
  markCurrentView(known ? view : "solve");
  showTemplate(frame);
  fillForms(query);
  return frame;
}

// `signal` aborts when Python takes over, which may be before a day's puzzle has arrived.
export async function showAddress(signal) {
  const query = currentQuery();
  leaveGame();
  root.classList.remove("waiting");
  const language = pageLanguage(query);
  const translating = translateFrame(language);
  const isNewLanguage = root.lang !== language;
  if (isNewLanguage) {
    await translating;
    if (signal.aborted || `${query}` !== `${currentQuery()}`) return;
  }
  fetchAhead([`locale/${language}.mo`, `${wordsLanguage(query)}.zip`]);
  const restoreEdits = rememberEdits();
  const frame = showFrame(query);
  if (isNewLanguage) restoreEdits();
  const finding = findBoard(query);
  const asksForAnswer = ANSWERED_FIELDS.some((name) => query.has(name));
  const replacesExample = frame.id === "early:solve/" && asksForAnswer;
  if (!replacesExample) fetchAhead(frame.dataset.needs.split(" "));

  const game = await finding;
  if (signal.aborted || `${query}` !== `${currentQuery()}`) return;
  const board = game && element(`early:${game.mode}/${game.words[0].length}`);
  if (board) {
    showTemplate(board);
    drawGame(game);
    if (game.clues || !wordsLanguage(query)) fetchWords(game.words[0]);
    if (game.clues) fetchAhead(filesForClues(game));
    else fetchAhead([`solver/game/data/schedule-${wordsLanguage(query)}.txt`]);
  } else if (asksForAnswer || frame.hasAttribute("data-incomplete")) {
    showWaiting();
  }
}
