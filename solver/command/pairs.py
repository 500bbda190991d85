"""Reads a pair of words from each line of a file, as the lines arrive."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import filterfalse

from solver.command.inputs import STANDARD_INPUT
from solver.errors import BadWordList
from solver.words.reader.cells import DELIMITERS, HEAD, entries_in
from solver.words.reader.source import decode
from solver.words.spelling import without_joiners

FIRST_BYTES = 2**20  # by which the encoding is judged
START = re.compile(
    r"(start|from|source|begin|first)( ?word)?|word ?1|(mot de )?départ|inicio|palabra inicial"
)
TARGET = re.compile(
    r"(target|to|end|goal|finish|last|second)( ?word)?|word ?2|(mot d.)?arrivée|destino"
    r"|palabra final"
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

    END, START could be a heading or a pair. It is a pair below two others, or one laid out like it.

    >>> list(pairs_in(["1. cold -> warm", "", "end to start"]))
    [['cold', 'warm'], ['end', 'start']]
    >>> list(pairs_in(["Homework", "id;To;From", "7;dog;cat"]))
    [['cat', 'dog']]
    """
    filled = filterfalse(NO_PAIR.match, (line[:HEAD].strip("\ufeff\n") for line in lines))
    held: list[list[str]] = []  # a title if a heading follows, and otherwise faulty lines
    layouts, pairs = set(), 0
    for line in filled:
        cells = _cells(AROUND_A_PAIR.sub("", line))
        words, delimiters = _words(cells), _delimiters_in(line)
        layout = delimiters, len(words) > 1
        if pairs < 2 and layout not in layouts and (columns := _columns_named(cells)):
            yield from _in_columns(filled, columns, delimiters)
            return
        layouts.add(layout)
        held.append(words)
        pairs += len(words) == 2
        if pairs:
            yield from held
            held = []
    yield from held


def _in_columns(lines: Iterator[str], columns: list[int], delimiters: str) -> Iterator[list[str]]:
    is_in_quotes = False  # a cell may run on over several lines
    for line in lines:
        if not is_in_quotes or any(delimiter in line for delimiter in delimiters):
            cells = _cells(line)
            yield [cells[at] for at in columns] if len(cells) > max(columns) else _words(cells)
        is_in_quotes ^= bool(delimiters) and line.count('"') % 2 == 1


def _delimiters_in(line: str) -> str:
    return "".join(filter(line.__contains__, DELIMITERS))


def _cells(line: str) -> list[str]:
    for delimiter in _delimiters_in(line):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        if len(_words(cells)) > 1:
            return [" ".join(entries_in(cell)) for cell in cells]
    return without_joiners(_words(entries_in(DASH.sub(" ", line), at_spaces=True)))


def _words(cells: list[str]) -> list[str]:
    return [cell for cell in cells if any(map(str.isalpha, cell))]


def _columns_named(cells: list[str]) -> list[int]:
    names = [cell.lower().replace("_", " ") for cell in cells]
    starts, targets = (
        [at for at, name in enumerate(names) if heading.fullmatch(name)]
        for heading in (START, TARGET)
    )
    return [starts[0], targets[0]] if starts and targets else []
