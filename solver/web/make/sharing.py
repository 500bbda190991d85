"""A sheet's clues, and the ways in which they leave the page: a link, its QR code, and CSV."""

import htpy
from htpy import Node
from qrcodegen import QrCode, QrSegment

from solver.exports import csv_lines
from solver.game.orders import LEVEL_SIZES
from solver.game.vocabulary import written_clue
from solver.messages import _, cached_in_language
from solver.web.address import Address
from solver.web.markup.diagram import path
from solver.web.stored.sets import SetPuzzle, address_of_set
from solver.web.stored.sheets import Item, Sheet
from solver.words.keys import ListKey
from solver.words.language import Language

MOST_BYTES = 1500  # a denser code than this is hard to scan from paper
MARGIN = 4  # the blank modules that a scanner needs on each side
MASK = 2  # any of the eight scans, and choosing the best would take eight times as long


def own_clue(word: str, language: Language, level: str) -> str:
    """The site's clue. A stem's meaning is never offered for one of its forms."""
    meanings = language.meanings
    if written := written_clue(word, language, level):
        return written
    meaning = meanings.clue(word) if meanings.stem(word) == word else None
    return meaning or first_letter(word, language)


def first_letter(word: str, language: Language) -> str:
    return _("Starts with {letter}", letter=language.case.upper(word[0]))


@cached_in_language(maxsize=128)
def clues_of(item: Item, language: Language) -> tuple[str, ...]:
    """The teacher's own, and the site's where she gives none."""
    pairs = zip(item.hidden, item.clues, strict=True)
    level = item.level
    return tuple(own_clue(word, language, level) if clue is None else clue for word, clue in pairs)


def link_for_pupils(sheet: Sheet, address: Address, language: Language) -> Address | None:
    """None if no puzzle has a hidden word to find."""

    def for_pupils(item: Item) -> SetPuzzle:
        pairs = zip(item.hidden, clues_of(item, language), strict=True)
        written = language.meanings.written
        clues = (None if clue == written.clue(word) else clue for word, clue in pairs)
        return SetPuzzle(item.words, tuple(clues), item.spellings)

    puzzles = [for_pupils(item) for item in sheet.items if item.hidden]
    levels = {item.level for item in sheet.items}
    youngest = next((level for level in LEVEL_SIZES if level in levels), None)
    about = address.only("lang").but(title=sheet.title, level=youngest)
    if address.page_language and address.list_key.is_own:  # whose words are not in that language
        about = about.but(words=ListKey(fingerprint=""))
    return address_of_set(puzzles).but(about.fields) if puzzles else None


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


@cached_in_language(maxsize=2)
def qr_code(link: str) -> Node:
    """None if the link is too long."""
    if len(link) > MOST_BYTES:
        return None
    code = QrCode.encode_segments(QrSegment.make_segments(link), QrCode.Ecc.LOW, mask=MASK)
    places = range(code.get_size())
    squares = "".join(f"M{x} {y}h1v1h-1z" for y in places for x in places if code.get_module(x, y))
    side = len(places) + 2 * MARGIN
    picture = htpy.svg(
        class_=["qr", {"dense": side > 90}],
        viewBox=f"{-MARGIN} {-MARGIN} {side} {side}",
        role="img",
        aria_label=_("QR code of the pupils' link"),
    )
    return picture[path(d=squares)]
