"""The daily puzzle."""

from datetime import date
from functools import cache
from pathlib import Path

from solver.errors import BadOption
from solver.game.puzzles import Puzzle

FIRST_DAY = date(2026, 10, 1)
SCHEDULE = Path(__file__).with_name("data") / "schedule.txt"  # "cold warm 4", a line a day


def number_of(day: date) -> int:
    """
    >>> number_of(date(2026, 10, 1)), number_of(date(2027, 1, 1))
    (1, 93)
    """
    return day.toordinal() - FIRST_DAY.toordinal() + 1


def daily(day: date) -> Puzzle:
    """The puzzle for a calendar date. The schedule is whole weeks, and begins again at its end.

    >>> daily(date(2027, 1, 4)).par  # a Monday
    4
    """
    if not isinstance(day, date):
        raise BadOption("Give the day as a datetime.date.")
    if number_of(day) < 1:
        raise BadOption(f"The daily puzzle began on {FIRST_DAY}, so there is none for {day}.")
    start, target, par = _lines()[(number_of(day) - 1) % len(_lines())].split()
    return Puzzle(start, target, int(par))


@cache
def _lines() -> list[str]:
    return SCHEDULE.read_text("utf-8").splitlines()
