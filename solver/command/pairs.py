"""Reads a pair of words from each line of a file, as the lines arrive."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator

from solver.command.inputs import STANDARD_INPUT
from solver.errors import BadWordList
from solver.words.reader.cells import DELIMITERS, HEAD, entries_in
from solver.words.reader.source import decode

FIRST_BYTES = 2**20  # by which the encoding is judged
START = re.compile(r"(start|from|source|begin|first|départ|inicio)( ?word)?|word ?1")
TARGET = re.compile(r"(target|to|end|goal|finish|last|second|arrivée|destino)( ?word)?|word ?2")
NO_PAIR = re.compile(r'\W*$|[\s"]*(#|sep=)')  # a blank row, a comment, or Excel's first line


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

    >>> list(pairs_in(["1. cold -> warm", "", "id;To;From", "7;dog;cat"]))
    [['cold', 'warm'], ['cat', 'dog']]
    """
    columns: list[int] = []
    for line in (line[:HEAD].strip("\ufeff\n") for line in lines):
        if NO_PAIR.match(line):
            continue
        cells = _cells(line)
        if named := (not columns and _columns_named(cells)):
            columns = named
        elif columns and len(cells) > max(columns):
            yield [cells[at] for at in columns]
        else:
            yield [cell for cell in cells if any(map(str.isalpha, cell))]


def _cells(line: str) -> list[str]:
    for delimiter in DELIMITERS:
        if delimiter in line:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            if sum(map(bool, cells)) > 1:
                return [" ".join(entries_in(cell)) for cell in cells]
    words = entries_in(re.sub("[-–—](?![->])", " ", line), at_spaces=True)
    return words[::2] if len(words) == 3 and words[1].lower() == "to" else words


def _columns_named(cells: list[str]) -> list[int]:
    names = [cell.lower().replace("_", " ") for cell in cells]
    starts, targets = (
        [at for at, name in enumerate(names) if heading.fullmatch(name)]
        for heading in (START, TARGET)
    )
    return [starts[0], targets[0]] if starts and targets else []
