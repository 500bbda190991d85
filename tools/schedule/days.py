"""The days of a schedule: which are settled, and in what order the others are filled."""

from collections.abc import Container, Iterator, Sequence
from datetime import date, timedelta
from random import Random

from solver.game.schedule import DAYS, FIRST_DAY
from tools.schedule.themes import holiday_on
from tools.schedule.words import Pair

ALL_DAYS = [FIRST_DAY + timedelta(later) for later in range(DAYS)]
SETTLED = 31  # days ahead that are left alone, since offline copies already hold them
SUNDAY = 6
APART = 180  # days between a classic and a clued daily with the same ends, as one spoils the other


def is_settled(day: date, today: date) -> bool:
    return (day - today).days <= SETTLED


def around(day: date, reach: int, step: int = 1, days: Sequence[date] = ALL_DAYS) -> Iterator[date]:
    """The day and those up to `reach` before and after it. The first day follows the last."""
    place = (day - FIRST_DAY).days
    return (days[(place + later) % len(days)] for later in range(-reach, reach + 1, step))


def ends_of(line: str) -> Pair:
    """
    >>> ends_of("cold warm 4"), ends_of("cold cord+ card ward warm")
    (('cold', 'warm'), ('cold', 'warm'))
    """
    start, *_, target = (word for word in line.split() if not word.isdigit())
    return start, target


def spoiled_pairs(other_mode: Sequence[str]) -> dict[date, set[frozenset[str]]]:
    """For each day, the ends that the other daily has too near it."""
    spoiled: dict[date, set[frozenset[str]]] = {day: set() for day in ALL_DAYS}
    for day, line in zip(ALL_DAYS, other_mode, strict=False):
        pair = frozenset(ends_of(line))
        for near in around(day, APART):
            spoiled[near].add(pair)
    return spoiled


def open_days(filled: Container[date], days: Sequence[date] = ALL_DAYS) -> list[date]:
    """Those with least choice come first. Shuffling shares related pairs among the years."""
    days = [day for day in days if day not in filled]
    Random(0).shuffle(days)
    return sorted(days, key=lambda day: (not holiday_on(day), day.weekday() != SUNDAY))
