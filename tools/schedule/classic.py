"""Chooses a fair pair for each day of the classic daily."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import pairwise

from solver.game.pairs import Pair
from tools.schedule.days import ALL_DAYS, SUNDAY, around, is_settled, open_days
from tools.schedule.pars import Pars
from tools.schedule.themes import holiday_on, related_pairs
from tools.schedule.words import grim, well_known

PARS = (4, 4, 5, 5, 5, 6, 7)  # Monday to Sunday
PAR_WITH_DETOUR = 6  # will do for a Sunday too, as related pairs of 7 are scarce
REST = 30  # days before a word is an end again
MOST_SUNDAYS = 3  # for one word, in any year


def planned(existing: Sequence[str], today: date) -> list[str]:
    """Settled days are kept whatever happens. Later ones are kept while they stay fair."""
    ends: dict[date, Pair] = {}
    kept: dict[date, str] = {}
    for day, line in zip(ALL_DAYS, existing, strict=False):
        start, target, par = line.split()
        is_fair = _pars().of((start, target)) == int(par) and _suits((start, target), day.weekday())
        if is_settled(day, today) or is_fair:
            ends[day], kept[day] = (start, target), line

    used = {frozenset(pair) for pair in ends.values()}
    for day in open_days(ends):
        resting = _resting(day, ends)
        ends[day] = next(
            pair
            for pair in _choices(day)
            if resting.isdisjoint(pair) and frozenset(pair) not in used
        )
        used.add(frozenset(ends[day]))
    return [kept.get(day) or _line(ends[day]) for day in ALL_DAYS]


def _line(pair: Pair) -> str:
    return f"{pair[0]} {pair[1]} {_pars().of(pair)}"


def _resting(day: date, ends: dict[date, Pair]) -> set[str]:
    """The words that may not be an end on this day."""
    resting = {word for near in around(day, REST) for word in ends.get(near, ())}
    if day.weekday() == SUNDAY:
        sundays = Counter(word for near in around(day, 7 * 52, 7) for word in ends.get(near, ()))
        resting |= {word for word, times in sundays.items() if times >= MOST_SUNDAYS}
    return resting


def _choices(day: date) -> Iterator[Pair]:
    """The best first."""
    if holiday := holiday_on(day):
        yield from (pair for pair in holiday.pairs if _suits(pair, day.weekday()))
    yield from _related(day.weekday())
    spares = _pars().spares(PARS[day.weekday()])
    yield from (pair for pair in spares if _suits(pair, day.weekday()))


@cache
def _related(weekday: int) -> list[Pair]:
    """The hardest first, so that Sundays leave what pairs of 6 they can to Saturdays."""
    pairs = [pair for pair in related_pairs() if _suits(pair, weekday)]
    return sorted(pairs, key=lambda pair: _pars().of(pair) != PARS[weekday])


def _suits(pair: Pair, weekday: int) -> bool:
    if not grim().isdisjoint(pair):
        return False
    par = _pars().of(pair)
    if weekday == SUNDAY and par == PAR_WITH_DETOUR:
        return all(map(_has_detour, _pars().ladders(pair)))
    return par == PARS[weekday]


def _has_detour(ladder: Sequence[str]) -> bool:
    """Whether some move gives up a letter that already matched the target."""
    matches = [sum(a == b for a, b in zip(word, ladder[-1], strict=True)) for word in ladder]
    return any(after < before for before, after in pairwise(matches))


@cache
def _pars() -> Pars:
    return Pars(well_known(4))
