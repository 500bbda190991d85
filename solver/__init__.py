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
from solver.search.solve import ladder_length, solve
from solver.words.dictionary import Dictionary

if TYPE_CHECKING:
    from solver.later import *  # noqa: F403

# ruff: noqa: F405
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
    "clue",
    "daily",
    "fill_blanks",
    "hint",
    "ladder_length",
    "longest_ladder",
    "make_puzzles",
    "meaning",
    "neighbours",
    "shorter_ladders",
    "shortest_ladders",
    "solve",
]


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module("solver.later"), name)
    return value
