"""Chooses a fair pair for each day of the classic daily."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import chain

from tools.schedule.days import SUNDAY, around, is_settled, open_days, spoiled_pairs
from tools.schedule.editions import Edition
from tools.schedule.words import Pair

PARS = (4, 4, 5, 5, 5, 6, 7)  # Monday to Sunday
REST = 30  # days before a word is an end again
MOST_SUNDAYS = 3  # for one word, in any year


def planned(
    edition: Edition, existing: Sequence[str], clued: Sequence[str], today: date
) -> list[str]:
    """Settled days are kept whatever happens. Later ones are kept while they stay fair."""
    ends: dict[date, Pair] = {}
    lines: dict[date, str] = {}
    for day, line in zip(edition.days, existing, strict=False):
        start, target, par = line.split()
        pair = start, target
        if is_settled(day, today) or edition.par(pair) == int(par):
            ends[day], lines[day] = pair, line

    used = {frozenset(pair) for pair in ends.values()}
    ordinary = {par: edition.pairs(par) for par in set(PARS)}
    spoiled = spoiled_pairs(clued)
    for day in open_days(ends, edition.days):
        resting, taken = _resting(day, ends, edition.days), used | spoiled[day]
        choices = chain(_festive(edition, day), ordinary[PARS[day.weekday()]])
        pair = next(p for p in choices if resting.isdisjoint(p) and frozenset(p) not in taken)
        used.add(frozenset(pair))
        ends[day], lines[day] = pair, f"{pair[0]} {pair[1]} {edition.par(pair)}"
    return [lines[day] for day in edition.days]


def _resting(day: date, ends: dict[date, Pair], days: Sequence[date]) -> set[str]:
    """The words that may not be an end on this day."""
    resting = {word for near in around(day, REST, days=days) for word in ends.get(near, ())}
    if day.weekday() == SUNDAY:
        sundays = [ends.get(near, ()) for near in around(day, 7 * 52, 7, days)]
        for first in range(53):  # of each year that holds this day
            uses = Counter(chain.from_iterable(sundays[first : first + 53]))
            resting |= {word for word, times in uses.items() if times >= MOST_SUNDAYS}
    return resting


def _festive(edition: Edition, day: date) -> list[Pair]:
    """A holiday has too few pairs to insist on its weekday's par, so the nearest comes first."""
    pars = {pair: edition.par(pair) or 0 for pair in edition.festive_pairs(day)}
    pairs = [pair for pair, par in pars.items() if par >= min(PARS)]
    return sorted(pairs, key=lambda pair: abs(pars[pair] - PARS[day.weekday()]))
