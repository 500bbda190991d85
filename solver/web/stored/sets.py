"""The pupils' link, which holds a worksheet's puzzles and clues, and needs no word list."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from solver.errors import BadOption
from solver.game.clued import CluedPuzzle
from solver.game.records import CLUES
from solver.messages import N_, _
from solver.web.address import Address
from solver.web.stored.games import clued_puzzle
from solver.words.decoder import Word, decode, packed, unpacked, version_of
from solver.words.meanings import ENGLISH_CLUES
from solver.words.spelling import USUAL_CASE

SET_VERSION = 1
DAMAGED_SET = N_("This puzzle's link is damaged or cut short. Ask for it to be sent again.")


class SetPuzzle(NamedTuple):
    """One clued puzzle of the pupils' link."""

    words: tuple[Word, ...]
    clues: tuple[str | None, ...]  # None is the site's own, which keeps a QR code small
    spellings: tuple[Word, ...]


class StoredSet(TypedDict):
    version: Literal[1]
    puzzles: tuple[SetPuzzle, ...]


def address_of_set(puzzles: Iterable[SetPuzzle]) -> Address:
    field = packed({"version": SET_VERSION, "puzzles": list(puzzles)})
    return Address.of(view="play", mode=CLUES, set=field)


def puzzles_in(address: Address) -> list[CluedPuzzle]:
    data = unpacked(address["set"])
    if version_of(data) > SET_VERSION:
        raise BadOption(_("This link is from a newer version. Reload, and try again."))
    if isinstance(data, list):  # as release 1.1 wrote it
        data = {"version": SET_VERSION, "puzzles": data}
    stored = decode(data, StoredSet)
    if not stored or not stored["puzzles"]:
        raise BadOption(_(DAMAGED_SET))
    return list(map(_as_puzzle, stored["puzzles"]))


def _as_puzzle(stored: SetPuzzle) -> CluedPuzzle:
    def text(word: str, clue: str | None) -> str:
        given = ENGLISH_CLUES.clue(word) if clue is None else clue
        # A game's slot is a checksum of its clues, so this one must be the same in any language.
        return given or f"No clue. It starts with {USUAL_CASE.capitals(word[0])}"

    clues = tuple(map(text, stored.words[1:-1], stored.clues))
    puzzle = clued_puzzle(stored.words, clues, stored.spellings)
    if not puzzle or len(clues) != len(stored.clues):
        raise BadOption(_(DAMAGED_SET))
    return puzzle
