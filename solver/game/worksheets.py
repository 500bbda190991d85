"""Puzzles for one sheet, chosen so that none gives away a word of another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from solver.errors import BadOption, TooFewPuzzles
from solver.game.fairness import accepted, finding_ladder_without
from solver.game.featuring import finding_featured
from solver.game.puzzles import MOST_PUZZLES, Order, making_puzzles
from solver.game.vocabulary import Vocabulary
from solver.search.blanks import MOST_MOVES
from solver.search.checks import as_word, check_number, checking_length, looking_up
from solver.search.ladder import Words
from solver.work import Work

MOST_INCLUDED = 200


@dataclass(frozen=True)
class SheetOrder:
    order: Order
    vocabulary: Vocabulary
    include: Sequence[str] = ()  # words that the puzzles are to be made around
    may_share: bool = False  # whether two puzzles may have a word in common
    existing: Sequence[Words] = field(default=())  # what is on the sheet already


class Batch(NamedTuple):
    ladders: list[Words]
    nearest: int | None = None  # if there are too few: other moves that may give enough


def making_ladders(wanted: SheetOrder) -> Work[Batch]:
    """As many as were ordered, or as many as could be found."""
    order = wanted.order
    check_number(order.count, "number of puzzles", 1, MOST_PUZZLES)
    check_number(order.moves, "number of moves", 1, MOST_MOVES)
    if order.start and order.target:
        raise BadOption("Give a start word or a target word, not both: a pair is just one puzzle.")
    if wanted.include:
        return Batch((yield from _making_featured(wanted)))
    yield from wanted.vocabulary.loading([order.length])
    yield from checking_length(order.length, wanted.vocabulary.source)
    return (yield from _making_any(wanted))


def _making_any(wanted: SheetOrder) -> Work[Batch]:
    """In rounds: the words of each round's ladders are then taken out of the list."""
    order, given = wanted.order, (yield from _looking_up_given_end(wanted))
    rng = Random(order.seed)
    made: list[Words] = []
    while len(made) < order.count:
        on_sheet = [*wanted.existing, *made]
        words = wanted.vocabulary.narrowed(_used(on_sheet, wanted), also=given)
        taken = frozenset(frozenset((each[0], each[-1])) for each in on_sheet)
        rest = replace(order, count=order.count - len(made), seed=rng.getrandbits(32), taken=taken)
        if not words.of_length(order.length):
            return Batch(made)
        try:
            puzzles = yield from making_puzzles(rest, words)
        except TooFewPuzzles as shortfall:
            if not shortfall.available:
                return Batch(made, shortfall.nearest)
            puzzles = yield from making_puzzles(replace(rest, count=shortfall.available), words)
        for puzzle in puzzles:
            used = _used(made, wanted).difference(given)
            ladder = yield from finding_ladder_without(used, puzzle.start, puzzle.target, words)
            if ladder and ladder.moves == puzzle.par and used.isdisjoint(ladder):
                made.append(ladder.words)
    return Batch(made)


def _looking_up_given_end(wanted: SheetOrder) -> Work[list[str]]:
    """The teacher may choose any real word as the end that all the puzzles share."""
    source, text = wanted.vocabulary.source, wanted.order.start or wanted.order.target
    if not text:
        return []
    word = as_word(text, "start word" if wanted.order.start else "target word", source.language)
    return [(yield from looking_up(word, source, any_tier=True, likely_length=len(word)))]


def _making_featured(wanted: SheetOrder) -> Work[list[Words]]:
    order, vocabulary = wanted.order, wanted.vocabulary
    if order.start or order.target:
        raise BadOption("Give words to include, or one word to start or end at, but not both.")
    if len(wanted.include) > MOST_INCLUDED:
        raise BadOption(f"At most {MOST_INCLUDED} words can be included.")
    yield from vocabulary.loading(set(map(len, wanted.include)))
    judge, rng = accepted(vocabulary.source), Random(order.seed)
    waiting = [word for word in dict.fromkeys(wanted.include) if word in judge]
    rng.shuffle(waiting)
    made: list[Words] = []
    for word in waiting:
        on_sheet = [*wanted.existing, *made]
        unused = set(waiting).difference(*on_sheet)
        if word in unused and len(made) < order.count:
            allowed = vocabulary.suitable(len(word)) - _used(on_sheet, wanted) | unused
            if ladder := (yield from finding_featured(word, unused, allowed, judge, order, rng)):
                made.append(ladder)
    return made


def _used(ladders: Iterable[Words], wanted: SheetOrder) -> set[str]:
    return set() if wanted.may_share else set().union(*ladders)
