"""Numbers as people write them, and the familiarity that they imply."""

import math
import re
from bisect import bisect_right
from collections import Counter
from itertools import pairwise

UNKNOWN = -math.inf
# The place, commonest first, at which familiarity drops to 8, to 7, and so on down to 0.
PLACES = (2_000, 4_000, 6_000, 9_000, 13_000, 18_000, 25_000, 35_000, 50_000)

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?%?")
PADDING = re.compile(r"[\s'’\"%]")
DECIMAL_COMMA = re.compile(r",(?:\d{1,2}|\d{4,})(?![\d,.])|^0,|\.\d{3}[.,]")
THOUSANDS_POINTS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})*|0")


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell.strip()))


def mostly_numbers(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return 0 < sum(map(is_number, filled)) >= len(filled) / 3


def decimal_mark(cells: list[str]) -> str:
    """The mark that a column uses. One number, such as 1.234, cannot tell.

    >>> decimal_mark(["1.234", "9,5"]), decimal_mark(["1,234", "9.5"])
    (',', '.')
    """
    found = list(filter(is_number, cells))
    # Among whole numbers such as 987, 1.234 is a thousand and more.
    is_grouped = all(map(THOUSANDS_POINTS.fullmatch, found)) and len({"." in n for n in found}) > 1
    return "," if is_grouped or any(map(DECIMAL_COMMA.search, found)) else "."


def numbers(cells: list[str], mark: str) -> list[float]:
    return [float(cell) if cell.isdecimal() else _number(cell, mark) for cell in cells]


def _number(cell: str, mark: str) -> float:
    digits = cell.replace("." if mark == "," else ",", "").replace(",", ".")
    try:
        value = float(PADDING.sub("", digits))
    except ValueError:
        return UNKNOWN
    return value if math.isfinite(value) else UNKNOWN


def look_like_counts(cells: list[str], rows: int) -> bool:
    """Whether numbers with no heading are frequencies, and not ranks or a constant.

    >>> look_like_counts(["3", "80", "3"], 3), look_like_counts(["2", "1", "3"], 3)
    (True, False)
    """
    values = [value for value in numbers(cells, decimal_mark(cells)) if value != UNKNOWN]
    if len(set(values)) < 2:
        return False
    if all(a >= b for a, b in pairwise(values)):
        return True
    only_rises = len(values) >= 5 and all(a < b for a, b in pairwise(values))
    are_places = all(value.is_integer() and value >= 0 for value in values)
    fill_the_rows = len(set(values)) >= 0.75 * len(values) and rows / 3 <= max(values) <= 1.5 * rows
    return not (are_places and (only_rises or fill_the_rows))


def floors(sample: list[float], words: int) -> list[float]:
    """The least frequency for each familiarity from 1 to 9, given a fair sample of a list.

    Only order counts, so counts, shares and logarithms all give the same. A list too short to
    reach PLACES is cut into tenths. Equal frequencies share their middle place.
    """
    places = [min(place, words * tenth / 10) for tenth, place in enumerate(PLACES, 1)]
    least = [math.inf] * 9
    above = 0
    for value, count in sorted(Counter(sample).items(), reverse=True):
        place = (above + (count - 1) / 2) * words / len(sample)
        familiarity = 0 if value == UNKNOWN else 9 - bisect_right(places, place)
        least[:familiarity] = [value] * familiarity
        above += count
    return least
