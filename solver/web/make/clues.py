"""A sheet's clues, and the ways in which they leave it: the pupils' link and the CSV."""

from solver.exports import csv_lines
from solver.web.address import Address
from solver.web.games.sets import Entry, address_of_set
from solver.web.make.sheet import Item, Sheet
from solver.words.language import Language
from solver.work import Work


def loading_clues(sheet: Sheet, language: Language) -> Work[None]:
    return language.meanings.loading({word for item in sheet.items for word in item.hidden})


def own_clue(word: str, language: Language) -> str:
    """The site's clue. A stem's meaning is never offered for one of its forms."""
    meanings = language.meanings
    if written := meanings.written.clue(word):
        return written
    meaning = meanings.clue(word) if meanings.stem(word) == word else None
    return meaning or f"Starts with {language.case.upper(word[0])}"


def clues_of(item: Item, language: Language) -> tuple[str, ...]:
    pairs = zip(item.hidden, item.clues, strict=True)
    return tuple(own_clue(word, language) if clue is None else clue for word, clue in pairs)


def link_for_pupils(items: list[Item], title: str, language: Language) -> Address | None:
    """None if no puzzle has a hidden word to find."""
    entries = [_entry(item, language) for item in items if item.hidden]
    return address_of_set(entries, title).but(lang=language.in_links) if entries else None


def as_csv(sheet: Sheet, language: Language) -> str:
    most = max(len(item.hidden) for item in sheet.items)
    heading = ["title", "puzzle", "start", "target", "moves", "answer"]
    rows: list[list[str | int]] = [[*heading, *(f"clue {n}" for n in range(1, most + 1))]]
    for number, item in enumerate(sheet.items, 1):
        words = list(map(language.preferring(item.spellings).case.spelt, item.words))
        padding = [""] * (most - len(item.hidden))
        puzzle: list[str | int] = [number, words[0], words[-1], len(words) - 1, " ".join(words)]
        rows.append([sheet.heading, *puzzle, *clues_of(item, language), *padding])
    return csv_lines(rows)


def _entry(item: Item, language: Language) -> Entry:
    pairs = zip(item.hidden, clues_of(item, language), strict=True)
    written = language.meanings.written
    clues = [None if clue == written.clue(word) else clue for word, clue in pairs]
    return Entry(item.words, clues, item.spellings)
