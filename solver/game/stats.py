"""Statistics. They are always derived from results, and never stored."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from solver.game.records import Record
from solver.game.rules import Game

WINS = ("Par", "+1", "+2", "+3", "+4 or more")  # by moves over par
GAVE_UP = "Gave up"
OUTCOMES = (*WINS, GAVE_UP)  # best first


class Statistics(NamedTuple):
    played: int  # these five are for daily puzzles begun on their own day
    at_par: int
    streak: int
    best_streak: int
    distribution: dict[str, int]
    others_played: int  # archive and practice
    others_at_par: int


def outcome(game: Game) -> str:
    if not game.is_won:
        return GAVE_UP
    over_par = max(game.over_par, 0)  # a list that has grown may let a stored par be beaten
    return WINS[min(over_par, len(WINS) - 1)]


def statistics(records: Iterable[Record], today: date) -> Statistics:
    """Where two devices played one day, the better result counts."""
    days: dict[int, str] = {}
    others: list[str] = []
    for record in records:
        if not record.game.is_over:
            continue
        result = outcome(record.game)
        if record.day and record.is_daily:
            day = record.day.toordinal()
            days[day] = min(result, days.get(day, result), key=OUTCOMES.index)
        else:
            others.append(result)
    runs: dict[int, int] = {}  # the streak at the end of each day won
    for day in sorted(days):
        if days[day] != GAVE_UP:
            runs[day] = runs.get(day - 1, 0) + 1
    # Today may be unplayed yet. After a journey west, tomorrow may already be played.
    latest = max((day for day in days if abs(day - today.toordinal()) <= 1), default=0)
    tally = Counter(days.values())
    return Statistics(
        played=len(days),
        at_par=tally["Par"],
        streak=runs.get(latest, 0),
        best_streak=max(runs.values(), default=0),
        distribution={name: tally[name] for name in OUTCOMES},
        others_played=len(others),
        others_at_par=others.count("Par"),
    )
