"""The days of a schedule: which are settled, and in what order the others are filled."""

from collections.abc import Container, Iterator
from datetime import date, timedelta
from random import Random

from solver.game.schedule import DAYS, FIRST_DAY
from tools.schedule.themes import holiday_on

ALL_DAYS = [FIRST_DAY + timedelta(later) for later in range(DAYS)]
SETTLED = 31  # days ahead that are left alone, since offline copies already hold them
SUNDAY = 6


def is_settled(day: date, today: date) -> bool:
    return (day - today).days <= SETTLED


def around(day: date, reach: int, step: int = 1) -> Iterator[date]:
    """The days up to `reach` before and after, and the day itself."""
    return (day + timedelta(later) for later in range(-reach, reach + 1, step))


def open_days(filled: Container[date]) -> list[date]:
    """Holidays first, as they have least choice. Shuffling shares related pairs among the years."""
    days = [day for day in ALL_DAYS if day not in filled]
    ordinary = [day for day in days if not holiday_on(day)]
    Random(0).shuffle(ordinary)
    return [*filter(holiday_on, days), *ordinary]
