"""Chooses a fair pair for each day."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random

from solver.game.fairness import unfit
from solver.game.pairs import FairPairs, Pair
from solver.game.schedule import FIRST_DAY, number_of
from solver.words.dictionary import Dictionary
from solver.work import finish

DAYS = 7 * 523  # ten years, in whole weeks so that a second round keeps its weekdays
PARS = (4, 4, 5, 5, 5, 6, 7)  # Monday to Sunday; fair pairs of 8 are scarce, so few Sundays get one
SETTLED = 31  # days ahead that are left alone, since offline copies already hold them
REST = 21  # days before a word is an end again
THEMES = Path(__file__).with_name("themes.txt")


def par_for(day: date) -> int:
    return PARS[day.weekday()] + (day.weekday() == 6 and number_of(day) // 7 % 26 == 25)


def fair_pairs() -> dict[Pair, int]:
    """Each pair, in both directions, whose par in the full list well-known words can reach."""
    everyday = Dictionary.bundled("everyday")
    starts = sorted(everyday.of_length(4).keys() - unfit(everyday, 4))
    fair = FairPairs(starts, everyday, Dictionary.bundled("full"))
    pars: dict[Pair, int] = {}
    while fair.moves < max(PARS) + 1:
        finish(fair.advancing())
        if fair.moves >= min(PARS):
            pars |= dict.fromkeys(fair.shuffled(Random(0)), fair.moves)
    return pars


def related_pairs() -> list[Pair]:
    """Pairs from the same line of the themes, those of the shortest lines first."""
    lines = [line.split() for line in THEMES.read_text("utf-8").splitlines() if line[:1] != "#"]
    rng = Random(0)
    ranked = [
        (len(line) * rng.random() * (len(line) > 2), pair)
        for line in lines
        for pair in combinations(line, 2)
    ]
    return [pair for _, pair in sorted(ranked, key=lambda each: each[0])]


def planned(existing: Sequence[str], today: date) -> list[str]:
    """Published days are kept whatever happens. Later ones are kept while they stay fair."""
    pars = fair_pairs()
    days: dict[int, tuple[str, str, int]] = {}
    for at, (start, target, par) in enumerate(map(str.split, existing)):
        if at < number_of(today) + SETTLED or pars.get((start, target)) == int(par):
            days[at] = start, target, int(par)

    # Unrelated ends make a better puzzle when neither is a mere plural or past tense.
    others = sorted(pars)
    Random(0).shuffle(others)
    others.sort(key=lambda pair: sum(word.endswith(("s", "ed")) for word in pair))
    waiting: dict[int, list[Pair]] = defaultdict(list)
    for pair in dict.fromkeys([*filter(pars.__contains__, related_pairs()), *others]):
        waiting[pars[pair]].append(pair)

    used = {frozenset(day[:2]) for day in days.values()}
    for at in sorted(set(range(DAYS)) - days.keys()):
        wanted = par_for(FIRST_DAY + timedelta(at))
        resting = {word for near in range(at - REST, at + REST) for word in days.get(near, ())}
        pair = next(
            p for p in waiting[wanted] if resting.isdisjoint(p) and frozenset(p) not in used
        )
        used.add(frozenset(pair))
        days[at] = (*pair, wanted)
    return [" ".join(map(str, days[at])) for at in sorted(days)]
