"""The form that every layout gives: all the text's letters, cut into cells.

A layout drops only what has no letters. Each cell goes under the name of its column, or under the
reason why it is left out, and the tally visits them all. So no word is lost uncounted.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import TypeVar

from solver.words.spelling import MAX_LETTERS, is_word

STEP, CHUNK = 2_000, 12_000  # the cells, and the characters, that take a few milliseconds
LONGEST_ENTRY = 4 * MAX_LETTERS  # room for accents that are not yet composed
KEYS, VALUES = "keys", "values"  # the columns of a JSON object. Values only describe words
MARKS = "\t;|,؛；،、，"
SEPARATORS = (*MARKS, "。", "→", "->", " - ", " – ", " — ")
REMARK = re.compile(r"( (?<=[^\s:,=] ) *+(?:(?:#|//).*|[(\[][^][()\n]*+[)\]]))")
QUOTED_OR_FOOTNOTED = re.compile(r"['‘*]{1,2}([^'‘’*]++)['’*]{1,2}|([^*+†]++)[*+†]\d*")


class Reason(Enum):
    HEADING = "a title, heading or comment"
    LABEL = "a label"
    COLUMN = "in another column or list"
    DEFINITION = "a definition or remark"
    CODE = "code or flags"
    FLAGGED = "flagged as a misspelling or part of a word"
    PHRASE = "more than one word"
    DIGITS = "has digits"
    PUNCTUATION = "has punctuation or symbols"
    UNREADABLE = "has unreadable characters"
    TOO_LONG = f"longer than {MAX_LETTERS} letters"
    REPEAT = "a repeat"


T = TypeVar("T")
Pieces = Iterator[tuple[str | Reason, Sequence[str]]]


def separated(text: str, *more_separators: str) -> list[str]:
    for separator in SEPARATORS + more_separators:
        text = text.replace(separator, "\n")
    return filled(text.split("\n"))


def entries_in(cell: str) -> list[str]:
    """The entries between a cell's commas, without their remarks, quotes and footnote marks."""
    entries = filled(entry.strip('"“”„«»`[]') for entry in separated(REMARK.sub("", cell)))
    matches = zip(map(QUOTED_OR_FOOTNOTED.fullmatch, entries), entries, strict=True)
    return [found[1] or found[2] if found else entry for found, entry in matches]


def words_in(cell: str) -> list[str]:
    """The first words of a cell that holds little else. A definition has none."""
    entries = entries_in(cell[:LONGEST_ENTRY])
    return list(filter(is_word, entries)) if most(map(is_word, entries)) else []


def filled(cells: Iterable[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def printable(text: str, width: int = 40) -> str:
    """Text made short, and safe to show even in a terminal."""
    shown = "".join(each if each.isprintable() else " " for each in text[:width])
    return shown + "…" if len(text) > width else shown


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    truths = list(map(bool, facts))
    return sum(truths) > share * len(truths)


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, STEP)), [])
