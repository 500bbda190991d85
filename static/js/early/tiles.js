// Writes words into tiles. They are only ever text, since they may come from storage.

export function write(row, word) {
  for (const [at, tile] of row.querySelectorAll(".tile").entries()) {
    tile.textContent = word[at]?.toUpperCase() ?? "";
  }
}

// Gives a copy of a row of the ladder, with another word in it.
export function rowLike(sample, word) {
  const row = sample.cloneNode(true);
  write(row, word);
  row.querySelector("[role=img]").setAttribute("aria-label", word.toUpperCase());
  return row;
}

// Fills the boxes of a word being entered. Ghosts are the letters that show faintly in them.
export function writeEntry(entry, typed, ghosts, cursor) {
  write(entry, typed);
  for (const [at, box] of [...entry.children].entries()) {
    box.dataset.ghost = ghosts[at]?.toUpperCase() ?? "";
    box.classList.toggle("next", at === cursor);
  }
}
