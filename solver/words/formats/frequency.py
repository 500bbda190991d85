"""Numbers as people write them, and the familiarity that they imply."""

import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

UNKNOWN = -math.inf
# The place, commonest first, at which familiarity drops to 8, to 7, and so on down to 0.
PLACES = (2_000, 4_000, 6_000, 9_000, 13_000, 18_000, 25_000, 35_000, 50_000)
SMALL = 50  # distances, lengths, levels and points stay below this
DECIMAL_COMMA = re.compile(r",(?:\d{1,2}|\d{4,}+)(?![\d,.])|^0,|\.\d{3}[.,]")
is_number = re.compile(r"\s*+[-+]?[.,]?\d[\d.,'’\s]*+(?:[eE][-+]?\d++)?%?\s*").fullmatch


def numbers(cells: list[str], sample: list[str]) -> Iterator[float]:
    """The decimal mark is judged from a sample, since one number, such as 1.234, cannot tell."""
    sample = list(filter(is_number, sample))
    points_group = {len(cell.partition(".")[2]) for cell in sample} == {0, 3}  # 1.234 beside 987
    grouping = "." if points_group or any(map(DECIMAL_COMMA.search, sample)) else ","
    marks = str.maketrans(",", ".", grouping + " \xa0\u202f'’%")
    if all(map(str.isdecimal, cells)):
        return map(float, cells)
    return (_number(cell.translate(marks)) if is_number(cell) else UNKNOWN for cell in cells)


def _number(digits: str) -> float:
    try:
        return float(digits)
    except ValueError:
        return UNKNOWN


def look_like_frequencies(sample: list[str]) -> bool:
    """Whether numbers with no heading are frequencies, and not ranks, distances or years."""
    values = list(numbers(list(filter(is_number, sample)), sample))
    steps = [after - before for before, after in pairwise(values)] or [0]
    are_shares = not all(value.is_integer() for value in values)
    fall_in_leaps = max(steps) < 0 and min(steps) < -1
    # Counts are lopsided, with the commonest far above the middle one. Ranks only rise.
    are_lopsided = max(values) > 4 * sorted(values)[(len(values) - 1) // 2] and min(steps) <= 0
    are_counts = max(values) > SMALL and (are_lopsided or max(steps) <= 0 or len(values) < 5)
    return any(steps) and (are_shares or fall_in_leaps or are_counts)


def floors(sample: list[float], words: int) -> list[float]:
    """The least frequency for each familiarity from 1 to 9, given a fair sample of a list."""
    places = [min(place, words * tenth / 10) for tenth, place in enumerate(PLACES, 1)]
    least, above = [math.inf] * 9, 0
    for value, count in sorted(Counter(sample).items(), reverse=True):
        place = (above + (count - 1) / 2) * words / len(sample)  # ties share their middle place
        familiarity = 0 if value == UNKNOWN else 9 - bisect_right(places, place)
        least[:familiarity] = [value] * familiarity
        above += count
    return least
