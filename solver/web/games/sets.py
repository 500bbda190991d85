"""A teacher's clued puzzles, which travel inside their address and need no word list."""

from collections.abc import Iterable, Sequence
from typing import Any

from solver.errors import BadOption
from solver.game.clued import CluedPuzzle
from solver.game.records import CLUES
from solver.game.stored import clued_puzzle
from solver.web.address import Address
from solver.web.packing import packed, unpacked
from solver.words.meanings import ENGLISH_CLUES
from solver.words.spelling import USUAL_CASE
from solver.work import Work, need

DAMAGED = "This puzzle's link is damaged or cut short. Ask for it to be sent again."
# A ladder's words, and its clues. None is the site's own clue, which keeps a QR code small.
Entry = tuple[Sequence[str], Sequence[str | None]]


def address_of_set(entries: Iterable[Entry], title: str = "") -> Address:
    return Address().but(view="play", mode=CLUES, title=title, set=packed(list(entries)))


def size_of_set(address: Address) -> int:
    return len(_entries(address))


def opening_puzzle(address: Address) -> Work[CluedPuzzle]:
    entries, number = _entries(address), address.number("number", 1)
    if not 1 <= number <= len(entries):
        raise BadOption(f"This link has no puzzle {number}.")
    match entries[number - 1]:
        case [list(words), list(clues)] if clued_puzzle(words, [clue or "" for clue in clues]):
            pass
        case _:
            raise BadOption(DAMAGED)
    start, *rungs, target = words
    yield need(ENGLISH_CLUES.files(rungs))
    texts = [
        (ENGLISH_CLUES.clue(rung) if clue is None else clue)
        or f"No clue. It starts with {USUAL_CASE.capitals(rung[0])}"
        for rung, clue in zip(rungs, clues, strict=True)
    ]
    return CluedPuzzle(start, target, len(words) - 1, tuple(rungs), tuple(texts))


def _entries(address: Address) -> list[Any]:
    entries = unpacked(address["set"])
    if not entries or not isinstance(entries, list):
        raise BadOption(DAMAGED)
    return entries
