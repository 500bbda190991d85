"""Ladders and puzzles as files for other programs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Where a spreadsheet splits on semicolons or tabs, a cell of its own begins after each of them.
FORMULA_AFTER_SEPARATOR = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*[=+\-@])""")

MONTHS = "january february march april may june july august september october november december"
MONTH = "|".join(f"{name}|{name[:3]}" for name in ["sept", *MONTHS.split()])
# Digits with only signs, a month, an exponent or AM and PM: 1/2, 5%, 3 May, 1e3 and 9:30 pm.
NUMBER_OR_DATE = rf"(?=\D*\d)(?:[\W\d]|(?:{MONTH})(?![a-z])|[ap]m?\b|(?<=\d)[et](?=[-+\d]))*+"
NOT_TEXT = re.compile(rf"(?is)\s*[=+\-@].*|{NUMBER_OR_DATE}")


def csv_lines(rows: Iterable[Sequence[str | int]]) -> str:
    r"""CSV in which text stays text: a spreadsheet would run "=1+1", and rewrite "1/2".

    >>> csv_lines([["=1+1", 4, "3 May", "3 blind mice"]])
    "'=1+1,4,'3 May,3 blind mice\r\n"
    """
    lines = io.StringIO()
    csv.writer(lines).writerows(map(_as_text, row) for row in rows)
    return lines.getvalue()


def csv_line(row: Sequence[str | int]) -> str:
    return csv_lines([row]).removesuffix("\r\n")


def ladder_heading(moves: int) -> list[str]:
    return [f"word {number}" for number in range(1, moves + 2)]


def _as_text(cell: str | int) -> str | int:
    if not isinstance(cell, str):
        return cell
    text = FORMULA_AFTER_SEPARATOR.sub("'", cell)
    return f"'{text}" if NOT_TEXT.fullmatch(text) else text
