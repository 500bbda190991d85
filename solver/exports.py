"""Ladders and puzzles as files for other programs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Where a spreadsheet splits on semicolons or tabs, a cell of its own begins after each of them.
FORMULA_AFTER_SEPARATOR = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*[=+\-@])""")


def csv_lines(rows: Iterable[Sequence[str | int]]) -> str:
    r"""CSV in which text stays text: a spreadsheet would run "=1+1", and rewrite "1/2".

    >>> csv_lines([["=1+1", 4, "cold"]])
    "'=1+1,4,cold\r\n"
    """
    lines = io.StringIO()
    csv.writer(lines).writerows(map(_as_text, row) for row in rows)
    return lines.getvalue()


def ladder_heading(moves: int) -> list[str]:
    return [f"word {number}" for number in range(1, moves + 2)]


def _as_text(cell: str | int) -> str | int:
    if not isinstance(cell, str) or not cell:
        return cell
    text = FORMULA_AFTER_SEPARATOR.sub("'", cell)
    return text if text[0].isalpha() else f"'{text}"
