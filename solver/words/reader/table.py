"""Rows of cells: the one form that every kind of list is brought to."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solver.words.spelling import MAX_LETTERS, is_word

Row = list[str]

LONGEST_CELL = 4 * MAX_LETTERS  # room for accents that are not yet composed
SHOWN_WIDTH = 40
SAMPLED_PARTS, SAMPLED_ROWS = 8, 240

INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0\x1a\xad\u200b\u200e\u200f\u2060\ufeff]")
REMARK = re.compile(r"\s(?:#|//|\(\D*\)$|\[\D*\]$).*")
OPENERS, CLOSERS = "\"'“‘„«`*", "\"'”’“»`*"
COMMAS, SEMICOLONS = ",،、，", ";؛；"


class Shape(Enum):
    LIST = auto()  # every cell is an entry
    KEYED = auto()  # the first cell is, and the others describe it
    COLUMNS = auto()  # any column may hold the words
    SPACED = auto()  # the same, but columns of words are just words with spaces between
    DOUBTFUL = auto()  # LIST or KEYED, and only the user can tell


@dataclass(frozen=True)
class Table:
    """Rows are made a part at a time, so that a long list is read in short steps."""

    shape: Shape
    parts: int
    rows: Callable[[int], list[Row]]
    size: int  # about how many rows there are
    notes: tuple[str, ...] = ()
    header: Row | None = None  # None when it may be among the rows; empty when there is none

    def sample(self) -> list[Row]:
        """The first rows, and some from further on: a sorted list starts with its oddities."""
        parts = spread(self.parts)
        return [
            row
            for part in parts
            for row in self.rows(part)[: SAMPLED_ROWS // (len(parts) if part else 2)]
        ]


def spread(parts: int) -> range:
    return range(0, parts, parts // SAMPLED_PARTS + 1)


def bare(cell: str) -> str:
    """A cell without the quotes, separators and remarks around its entry.

    >>> bare(' "cold", '), bare("warm (adj.)"), bare("'tis")
    ('cold', 'warm', "'tis")
    """
    entry = cell.strip()[:LONGEST_CELL]
    if entry.isalpha():
        return entry
    entry = (
        REMARK.sub("", INVISIBLE.sub("", entry))
        .strip(f" \t|{COMMAS}{SEMICOLONS}")
        .lstrip("[")
        .rstrip("]")
    )
    while len(entry) > 1 and entry[0] in OPENERS and entry[-1] in CLOSERS:
        entry = entry[1:-1].strip()
    return entry


def printable(cell: str) -> str:
    """A cell made short, and safe to show even in a terminal."""
    shown = "".join(each if each.isprintable() else " " for each in cell[:SHOWN_WIDTH])
    return shown + "…" * (len(cell) > SHOWN_WIDTH)


def holds_word(cell: str) -> bool:
    return is_word(bare(cell))


def cells(rows: list[Row], column: int) -> list[str]:
    return [row[column] if column < len(row) else "" for row in rows]
