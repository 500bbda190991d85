"""Tables: their delimiter, their header, and whether the text is a table at all."""

import csv
import io
from collections import Counter
from itertools import pairwise, zip_longest

from solver.words.formats.cells import MARKS, Pieces, Reason, filled, most, words_in
from solver.words.formats.frequency import is_number
from solver.words.formats.headings import FREQUENCY, OTHERS, WORDS, is_heading
from solver.words.formats.lines import cut_lines

Row = list[str]
TOP_ROWS = 30  # how far down a header may be
MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}


def _rows(lines: list[str], delimiter: str) -> list[Row]:
    if delimiter == " ":
        return [line.split() for line in lines]
    try:
        text = io.StringIO("\n".join(lines))
        return list(csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines after it
        alone = (row for line in lines for row in _rows([line], delimiter))
        return list(alone) if len(lines) > 1 else [lines[0].split(delimiter)]


def _is_record(row: Row) -> bool:
    """Whether the delimiter freed a word, and came before any other kind of mark."""
    first, *others = filled(row) or [""]
    is_clean = is_number(first) or not any(mark in first for mark in (*MARKS, ": ", " - ", " – "))
    return bool(others) and is_clean and any(map(words_in, row))


def _shape(lines: list[str]) -> tuple[str, int]:
    """The delimiter that makes most records, and the usual width of its rows."""
    rows = {mark: _rows(lines, mark) for mark in MARKS if mark in "".join(lines)}
    records = {mark: sum(map(_is_record, rows[mark])) for mark in rows}
    fitting = [mark for mark in rows if records[mark] > len(lines) / 4 or _header(rows[mark])]
    delimiter = max(fitting, key=records.__getitem__, default=" ")
    return delimiter, Counter(map(len, _rows(lines, delimiter)[::-1])).most_common(1)[0][0]


def _is_one_list(rows: list[Row]) -> bool:
    """Whether these columns are only one list of different words, set out in rows."""
    cells = [words_in(cell) for row in rows for cell in filled(row)]
    words = [found[0].lower() for found in cells if len(found) == 1]
    is_uneven = not most((len(row) == len(rows[-1]) for row in rows), 0.9)
    is_alphabetical = len(words) > 4 and most((a < b for a, b in pairwise(words)), 0.9)
    looks_so = is_uneven or is_alphabetical or len(rows[-1]) > 3 or len(set(map(len, words))) == 1
    return looks_so and len(set(words)) > 0.8 * len(cells)


def _header(rows: list[Row], heading: str = "") -> Row:
    """The row that names the columns, below any titles. It is empty if there is none."""
    for row in rows[:TOP_ROWS]:
        names_words = any(is_heading(cell, WORDS) for cell in row)
        names_more = any(is_heading(cell, FREQUENCY, OTHERS) for cell in row)
        is_asked_for = heading in filled(map(str.lower, row))
        if is_asked_for or (names_words and names_more and most(map(is_heading, filled(row)))):
            return row
    top, *below = [row for row in rows[:TOP_ROWS] if any(row[1:])] or [[]]
    if not below or any(is_number(cell) or len(cell.split()) > 3 for cell in top):
        return []
    over_numbers = {n.lower() for n, cell in zip(top, below[-1], strict=False) if is_number(cell)}
    if over_numbers:  # pandas and R leave the row numbers unnamed
        return top if over_numbers - MISSING or not top[0] else []
    if _is_one_list([top, *below]):
        return top if all(map(is_heading, top)) else []
    return top if most(map(is_heading, top), 0.4) or any(is_heading(c, WORDS) for c in top) else []


def is_table(lines: list[str]) -> bool:
    delimiter, width = _shape(lines)
    rows = _rows(lines, delimiter)
    is_even = most(len(row) == width and _is_record(row) for row in rows)
    if delimiter != " " and _header(rows):
        return True
    if delimiter == " " or len(rows) == 1:
        has_numbers = most((any(map(is_number, row)) for row in rows), 0.4)
        return is_even and has_numbers and (len(rows) > 1 or width == 2)
    return is_even and not _is_one_list([row for row in rows if len(row) > 1])


def table(text: str, sample: list[str], column: str) -> Pieces:
    delimiter, width = _shape(sample)
    names: list[str] = []

    def cut(lines: list[str]) -> Pieces:
        rows = _rows(lines, delimiter)
        if rows and not names:
            header = _header(rows, "" if column.isdecimal() or column == "all" else column)
            top = rows.index(header) + 1 if header else 0
            yield Reason.HEADING, [" ".join(filled(row)) for row in rows[:top]]
            rows = rows[top:]
            for at, name in enumerate(header + [""] * (width - len(header)), 1):
                is_unique = name.strip() and header.count(name) == 1 and not is_number(name)
                names.append(name if is_unique else str(at))
        size = len(names)
        if delimiter == " ":  # "ice cream 12" has a cell too many
            yield Reason.PHRASE, [" ".join(row) for row in rows if len(row) > size]
            rows = [row for row in rows if len(row) <= size]
        yield Reason.COLUMN, [cell for row in rows if len(row) > size for cell in row[size:]]
        # The names make a first row, so that every column is as long as the others.
        for name, cells in zip(names, zip_longest(names, *rows, fillvalue=""), strict=False):
            yield name, cells[1:]

    return cut_lines(text, cut, has_titles=False)
