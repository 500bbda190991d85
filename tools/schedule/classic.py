"""Chooses a fair pair for each day of the classic daily."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import chain

from solver.game.fairness import Pair
from tools.schedule.days import ALL_DAYS, SUNDAY, around, is_settled, open_days, spoiled_pairs
from tools.schedule.pars import Pars
from tools.schedule.themes import holiday_on
from tools.schedule.words import grim, well_known

PARS = (4, 4, 5, 5, 5, 6, 7)  # Monday to Sunday
REST = 30  # days before a word is an end again
MOST_SUNDAYS = 3  # for one word, in any year


def planned(existing: Sequence[str], clued: Sequence[str], today: date) -> list[str]:
    """Settled days are kept whatever happens. Later ones are kept while they stay fair."""
    ends: dict[date, Pair] = {}
    lines: dict[date, str] = {}
    for day, line in zip(ALL_DAYS, existing, strict=False):
        start, target, par = line.split()
        pair = start, target
        if is_settled(day, today) or _pars().of(pair) == int(par):
            ends[day], lines[day] = pair, line

    used = {frozenset(pair) for pair in ends.values()}
    spoiled = spoiled_pairs(clued)
    for day in open_days(ends):
        resting, taken = _resting(day, ends), used | spoiled[day]
        choices = chain(_festive(day), _ordinary(day.weekday()))
        pair = next(p for p in choices if resting.isdisjoint(p) and frozenset(p) not in taken)
        used.add(frozenset(pair))
        ends[day], lines[day] = pair, f"{pair[0]} {pair[1]} {_pars().of(pair)}"
    return [lines[day] for day in ALL_DAYS]


def _resting(day: date, ends: dict[date, Pair]) -> set[str]:
    """The words that may not be an end on this day."""
    resting = {word for near in around(day, REST) for word in ends.get(near, ())}
    if day.weekday() == SUNDAY:
        sundays = Counter(word for near in around(day, 7 * 52, 7) for word in ends.get(near, ()))
        resting |= {word for word, times in sundays.items() if times >= MOST_SUNDAYS}
    return resting


def _festive(day: date) -> list[Pair]:
    """A holiday has too few pairs to insist on its weekday's par, so the nearest comes first."""
    holiday = holiday_on(day)
    pars = {pair: _pars().of(pair) or 0 for pair in (holiday.pairs if holiday else ())}
    pairs = [pair for pair, par in pars.items() if par >= min(PARS)]
    return sorted(pairs, key=lambda pair: abs(pars[pair] - PARS[day.weekday()]))


@cache
def _ordinary(weekday: int) -> list[Pair]:
    return _pars().pairs(PARS[weekday])


@cache
def _pars() -> Pars:
    return Pars(well_known(4) - grim())
