"""Chooses a shortest ladder of clued words for each day of the Clues daily."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import combinations
from typing import NamedTuple

from solver.game.schedule import LAST_WITH_FIRST_CLUES, NEXT_CLUE, clue_for, number_of
from solver.words.meanings import ENGLISH_CLUES
from tools.schedule.days import ALL_DAYS, around, is_settled, open_days, spoiled_pairs
from tools.schedule.pars import Pars
from tools.schedule.themes import holiday_on
from tools.schedule.words import Pair, grim, has_added_s, roots, roots_in, well_known

Words = tuple[str, ...]


class Shape(NamedTuple):
    letters: int
    par: int


# Monday to Sunday
SHAPES = (*[Shape(4, 5)] * 4, *[Shape(4, 6)] * 2, Shape(5, 5))
REST = 30  # days before a word is in a ladder again
CLUE_REST = 90  # days before a clue is shown again
MOST_PLURALS = 2


def planned(existing: Sequence[str], classic: Sequence[str], today: date) -> list[str]:
    """Settled days are kept whatever happens. Later ones are kept while they stay fair."""
    plan = Plan()
    for day, line in zip(ALL_DAYS, existing, strict=False):
        marked = tuple(line.split())
        if is_settled(day, today) or plan.can_keep(day, marked):
            plan.add(day, marked)

    spoiled = spoiled_pairs(classic)
    for day in open_days(plan.ladders):
        plan.fill(day, spoiled[day])
    return [" ".join(plan.ladders[day]) for day in ALL_DAYS]


class Plan:
    """The ladders chosen so far. Each rung is marked with its clue, as in the data."""

    def __init__(self) -> None:
        self.ladders: dict[date, Words] = {}
        self._clues: dict[date, set[str]] = {}  # all that a day shows, in any round
        self._pairs: set[frozenset[str]] = set()
        self._word_uses: Counter[str] = Counter()
        self._clue_uses: Counter[str] = Counter()

    def add(self, day: date, marked: Words) -> None:
        words = unmarked(marked)
        self.ladders[day] = marked
        self._clues[day] = set(map(clue_for, marked[1:-1]))
        if number_of(day) <= LAST_WITH_FIRST_CLUES:
            self._clues[day].update(map(clue_for, words[1:-1]))
        self._pairs.add(frozenset(_ends(words)))
        self._word_uses.update(words)
        self._clue_uses.update(marked[1:-1])

    def can_keep(self, day: date, marked: Words) -> bool:
        words, resting = unmarked(marked), self._resting_clues(day)
        return words in _ladders(_ends(words), SHAPES[day.weekday()]) and all(
            rung in _clue_choices(word, words, resting)
            for word, rung in zip(words[1:-1], marked[1:-1], strict=True)
        )

    def fill(self, day: date, spoiled: set[frozenset[str]]) -> None:
        resting = self._resting_clues(day)
        fresh = next(self._fresh_ladders(day, self._pairs | spoiled, resting))
        words = min(fresh, key=lambda words: sum(self._word_uses[word] for word in words))
        choices = (_clue_choices(word, words, resting) for word in words[1:-1])
        rungs = (min(each, key=lambda rung: self._clue_uses[rung]) for each in choices)
        self.add(day, (words[0], *rungs, words[-1]))

    def _resting_clues(self, day: date) -> set[str]:
        return {clue for near in around(day, CLUE_REST) for clue in self._clues.get(near, ())}

    def _fresh_ladders(
        self, day: date, taken: set[frozenset[str]], resting_clues: set[str]
    ) -> Iterator[list[Words]]:
        """For each pair that this day could have, the best first, its ladders that have rested."""
        nearby = (self.ladders.get(near, ()) for near in around(day, REST))
        resting_words = {word for marked in nearby for word in unmarked(marked)}

        def has_rested(words: Words) -> bool:
            clues_left = (_clue_choices(word, words, resting_clues) for word in words[1:-1])
            return resting_words.isdisjoint(words) and all(clues_left)

        shape, holiday = SHAPES[day.weekday()], holiday_on(day)
        for pair in [*(holiday.pairs if holiday else ()), *_choices(shape)]:
            is_free = resting_words.isdisjoint(pair) and frozenset(pair) not in taken
            if is_free and (fresh := list(filter(has_rested, _ladders(pair, shape)))):
                yield fresh


def unmarked(marked: Words) -> Words:
    return tuple(word.rstrip(NEXT_CLUE) for word in marked)


def _ends(words: Words) -> Pair:
    return words[0], words[-1]


def _clue_choices(word: str, ladder: Words, resting: set[str]) -> list[str]:
    """The word, marked with each of its clues that has rested and names no word of the ladder."""
    secrets = roots_in(" ".join(ladder))
    return [
        word + NEXT_CLUE * place
        for place, clue in enumerate(ENGLISH_CLUES.clues(word))
        if clue not in resting and secrets.isdisjoint(roots_in(clue))
    ]


@cache
def _choices(shape: Shape) -> list[Pair]:
    return _pars(shape.letters).english_pairs(shape.par)


@cache
def _ladders(pair: Pair, shape: Shape) -> list[Words]:
    pars = _pars(shape.letters)
    return list(filter(_is_sound, pars.ladders(pair))) if pars.of(pair) == shape.par else []


def _is_sound(words: Words) -> bool:
    """Few plurals, and no two forms of one word."""
    has_relatives = any(roots(one) & roots(other) for one, other in combinations(words, 2))
    return sum(map(has_added_s, words)) <= MOST_PLURALS and not has_relatives


@cache
def _pars(letters: int) -> Pars:
    return Pars(filter(ENGLISH_CLUES.clue, well_known(letters) - grim()))
