"""Provably shortest word ladders, in familiar words.

>>> import solver
>>> print(solver.solve("tiny", "mend"))
TINY, TINS, TENS, TEND, MEND
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.errors import (
    BadOption,
    BadWordList,
    BlockedWord,
    DeadEnd,
    EmptyWord,
    GaveUp,
    Impossible,
    LadderError,
    LengthMismatch,
    NoRoute,
    NotLetters,
    TooFewPuzzles,
    UnknownWord,
)
from solver.search.ladder import Ladder
from solver.search.shortest import solve
from solver.words.dictionary import Dictionary

if TYPE_CHECKING:
    from solver.game.clued import CluedPuzzle
    from solver.game.hints import hint
    from solver.game.puzzles import Puzzle, make_puzzles
    from solver.game.schedule import daily
    from solver.search.arrange import Arrangement, arrange
    from solver.search.blanks import Fillings, fill_blanks
    from solver.search.every import ShortestLadders, shortest_ladders
    from solver.search.leetcode import ladder_length
    from solver.search.longest import longest_ladder
    from solver.words.reader import AmbiguousColumn

# Imported on first use, so that the page's first answer does not wait for them.
_LATER = {
    "AmbiguousColumn": "words.reader",
    "Arrangement": "search.arrange",
    "arrange": "search.arrange",
    "Fillings": "search.blanks",
    "ShortestLadders": "search.every",
    "CluedPuzzle": "game.clued",
    "Puzzle": "game.puzzles",
    "daily": "game.schedule",
    "hint": "game.hints",
    "make_puzzles": "game.puzzles",
    "longest_ladder": "search.longest",
    "fill_blanks": "search.blanks",
    "ladder_length": "search.leetcode",
    "shortest_ladders": "search.every",
}

__all__ = [
    "AmbiguousColumn",
    "Arrangement",
    "BadOption",
    "BadWordList",
    "BlockedWord",
    "CluedPuzzle",
    "DeadEnd",
    "Dictionary",
    "EmptyWord",
    "Fillings",
    "GaveUp",
    "Impossible",
    "Ladder",
    "LadderError",
    "LengthMismatch",
    "NoRoute",
    "NotLetters",
    "Puzzle",
    "ShortestLadders",
    "TooFewPuzzles",
    "UnknownWord",
    "arrange",
    "daily",
    "fill_blanks",
    "hint",
    "ladder_length",
    "longest_ladder",
    "make_puzzles",
    "shortest_ladders",
    "solve",
]


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> object:
    if name not in _LATER:
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"solver.{_LATER[name]}"), name)
    return value
