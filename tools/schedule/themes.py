"""Pairs of words that belong together, on any day or on a holiday."""

import tomllib
from collections.abc import Iterable
from datetime import date
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from tools.schedule.labels import FOLDER, lines_of
from tools.schedule.words import Pair


class Holiday(NamedTuple):
    name: str
    on: list[str]  # such as "12-25" or "2027-03-28"
    pairs: list[Pair]


def pairs_in(theme: str) -> list[Pair]:
    """
    >>> pairs_in("rain snow hail")
    [('rain', 'snow'), ('rain', 'hail'), ('snow', 'hail')]
    >>> pairs_in("bird: nest wing")
    [('bird', 'nest'), ('bird', 'wing')]
    """
    heads, colon, others = theme.partition(":")
    if colon:
        return list(product(heads.split(), others.split()))
    return list(combinations(theme.split(), 2))


@cache
def related_pairs() -> list[Pair]:
    """Favourites first. A short theme is a close one, so its pairs tend to come early."""
    rng = Random(0)
    ranked = [
        ((len(theme.split()) - 2) * rng.random(), pair)
        for theme in lines_of("themes.txt")
        for pair in pairs_in(theme)
    ]
    return _distinct(pair for _, pair in sorted(ranked, key=lambda each: each[0]))


@cache
def themed_words() -> frozenset[str]:
    return frozenset(word for pair in related_pairs() for word in pair)


@cache
def holidays() -> list[Holiday]:
    table = tomllib.loads((FOLDER / "holidays.toml").read_text("utf-8"))
    return [
        Holiday(name, entry["on"], _distinct(p for each in entry["themes"] for p in pairs_in(each)))
        for name, entry in table.items()
    ]


def holiday_on(day: date) -> Holiday | None:
    return next((each for each in holidays() if day.isoformat().endswith(tuple(each.on))), None)


@cache
def all_related() -> set[frozenset[str]]:
    """The pairs whose words share a theme or a holiday."""
    festive = [pair for holiday in holidays() for pair in holiday.pairs]
    return set(map(frozenset, related_pairs() + festive))


def _distinct(pairs: Iterable[Pair]) -> list[Pair]:
    """Each pair once, the way round that it first came."""
    first: dict[frozenset[str], Pair] = {}
    for pair in pairs:
        first.setdefault(frozenset(pair), pair)
    return list(first.values())
