"""Reads a pair of words from each line of a file, as the lines arrive."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse

from solver.command.inputs import STANDARD_INPUT
from solver.errors import BadWordList
from solver.messages import quoted
from solver.words.reader.cells import DELIMITERS, HEAD, entries_in
from solver.words.reader.source import decode
from solver.words.spelling import without_joiners

FIRST_BYTES = 2**20  # by which the encoding is judged
START = re.compile(
    r"(start|from|source|begin|first)( ?word)?|word ?1|(mot de )?départ|inicio|palabra inicial"
)
TARGET = re.compile(
    r"(target|to|end|goal|finish|last|second)( ?word)?|word ?2|(mot d.)?arrivée|destino"
    r"|(palabra )?final"
)
NO_PAIR = re.compile(r'\W*$|[\s"]*(#|sep=)')  # a blank row, a comment, or Excel's first line
# A letter that numbers a line, and what --make prints after a pair.
AROUND_A_PAIR = re.compile(r"^\s*\(?[a-zA-Z][.)]\s| in \d+ moves?\b.*")
DASH = re.compile("[-–—](?![->])")


def read_lines(name: str, encoding: str | None) -> Iterator[str]:
    if name == STANDARD_INPUT and not sys.stdin:
        raise BadWordList("There is no standard input to read the pairs from.")
    try:
        file = sys.stdin.fileno() if name == STANDARD_INPUT else name
        with io.BufferedReader(io.FileIO(file, closefd=file is name), FIRST_BYTES) as stream:
            head = stream.peek()
            found = decode(head, encoding)[1] if head.strip() else None
            encoding = "utf-8" if found in (None, "ascii") else found  # an accent may come later
            yield from io.TextIOWrapper(stream, encoding, errors="replace")
    except OSError as error:
        raise BadWordList(f"The pairs cannot be read from “{name}”: {error.strerror}.") from None


def pairs_in(lines: Iterable[str]) -> Iterator[list[str]]:
    """The words of each line, however many. Under a heading, only those of its two columns.

    >>> list(pairs_in(["1. cold -> warm", "", "cat to dog"]))
    [['cold', 'warm'], ['cat', 'dog']]
    >>> list(pairs_in(["Homework", "id;To;From", "7;dog;cat"]))
    [['cat', 'dog']]
    """
    lines = iter(lines)
    above: list[list[str]] = []  # a title if a heading follows, and otherwise faulty lines
    for cells in _rows(lines):
        if columns := _columns_named(cells):
            for row in _table_rows(lines):
                yield [row[at] for at in columns] if len(row) > max(columns) else _words(row)
            return
        above.append(_words(cells))
        if len(above[-1]) == 2:  # after a pair, END to START is a pair too
            break
    yield from above
    yield from map(_words, _rows(lines))


def _rows(lines: Iterator[str]) -> Iterator[list[str]]:
    return (_cells(AROUND_A_PAIR.sub("", line[:HEAD])) for line in _filled(lines))


def _table_rows(lines: Iterator[str]) -> Iterator[list[str]]:
    """A quoted cell may run on over several lines."""
    try:
        for line in _filled(lines):
            yield _cells(line, following=lines if line.count('"') % 2 else None)
    except csv.Error:
        raise BadWordList(f"A quotation mark is never closed in {quoted(line)}.") from None


def _filled(lines: Iterator[str]) -> Iterator[str]:
    return filterfalse(NO_PAIR.match, (line.strip("\ufeff\n") for line in lines))


def _cells(line: str, following: Iterator[str] | None = None) -> list[str]:
    for delimiter in filter(line.__contains__, DELIMITERS):
        text = chain([line], following or ())
        rows = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=bool(following))
        if len(_words(cells := next(rows))) > 1:
            return [" ".join(entries_in(cell[:HEAD])) for cell in cells]
    return without_joiners(_words(entries_in(DASH.sub(" ", line[:HEAD]), at_spaces=True)))


def _words(cells: list[str]) -> list[str]:
    return [cell for cell in cells if any(map(str.isalpha, cell))]


def _columns_named(cells: list[str]) -> list[int]:
    names = [cell.lower().replace("_", " ") for cell in cells]
    starts, targets = (
        [at for at, name in enumerate(names) if heading.fullmatch(name)]
        for heading in (START, TARGET)
    )
    return [starts[0], targets[0]] if starts and targets else []
