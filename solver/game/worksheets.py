"""The ladders for one sheet, chosen so that none gives away a word of another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from solver.errors import BadOption, TooFewPuzzles
from solver.game.fairness import accepted, find_ladder_without
from solver.game.featuring import Featuring
from solver.game.puzzles import Order, find_puzzles
from solver.game.vocabulary import Vocabulary, named_in
from solver.messages import _
from solver.search.checks import check_length
from solver.search.graph import graph_of
from solver.search.ladder import Words
from solver.words import classroom
from solver.words.dictionary import Dictionary
from solver.work import Work

MOST_INCLUDED = 200


@dataclass(frozen=True)
class SheetOrder:
    order: Order
    vocabulary: Vocabulary
    include: Sequence[str] = ()  # words that the puzzles are to be made around
    may_share: bool = False  # whether two puzzles may have a word in common
    existing: Sequence[Words] = ()  # what is on the sheet already
    existing_clues: Sequence[str] = ()
    elsewhere: Sequence[Words] = ()  # on other sheets, and so to be avoided while others remain

    def with_ladder(self, ladder: Words) -> "SheetOrder":
        """What is left of the order, once the sheet has this ladder."""
        return replace(
            self,
            order=replace(self.order, count=self.order.count - 1),
            existing=(*self.existing, ladder),
            existing_clues=(*self.existing_clues, *map(self.vocabulary.clue, ladder[1:-1])),
        )

    def spoilers(self, to_hide: Iterable[str] = ()) -> set[str]:
        """The words that the sheet would give away: its own, and those in its clues."""
        clues = (*self.existing_clues, *map(self.vocabulary.clue, to_hide))
        return set() if self.may_share else set().union(*self.existing, *map(named_in, clues))

    def unfit_clues(self, ladder: Words) -> set[str]:
        """Its hidden words whose clues name a hidden word, or one that suits no classroom."""
        ladders = [ladder] if self.may_share else [ladder, *self.existing]
        hidden = set(self.include).union(*(each[1:-1] for each in ladders))
        named = {word: named_in(self.vocabulary.clue(word)) - {word} for word in ladder[1:-1]}
        return {
            word
            for word, others in named.items()
            if others and (others & hidden or others & classroom.grown_up_words())
        }

    @property
    def taken(self) -> frozenset[frozenset[str]]:
        return frozenset(map(ends_of, (*self.existing, *self.elsewhere)))


class Batch(NamedTuple):
    ladders: list[Words]
    nearest: int | None = None  # if there are too few: other moves that may give enough


def ends_of(ladder: Words) -> frozenset[str]:
    """A puzzle is the same one upside down."""
    return frozenset((ladder[0], ladder[-1]))


def make_ladders(wanted: SheetOrder) -> Work[Batch]:
    """As many as were ordered, or as many as could be found."""
    wanted.order.check()
    make = _make_featured if wanted.include else _make_any
    rest, nearest = yield from make((yield from _make_pictured(wanted)))
    if rest.order.count and rest.elsewhere:
        rest, nearest = yield from make(replace(rest, elsewhere=()))
    return Batch(list(rest.existing[len(wanted.existing) :]), nearest)


def _make_any(wanted: SheetOrder) -> Work[tuple[SheetOrder, int | None]]:
    """In rounds, each with only the words that the rounds before have left."""
    source, length = wanted.vocabulary.source, wanted.order.length
    check_length(length, source)
    given = wanted.order.given_end(source, any_tier=True)  # any real word may be chosen
    rng, unfit = Random(wanted.order.seed), set[str]()
    while wanted.order.count:
        words = wanted.vocabulary.narrowed(wanted.spoilers() | unfit, also=given)
        order = replace(wanted.order, seed=rng.getrandbits(32), taken=wanted.taken)
        if not words.of_length(length):
            break
        try:
            puzzles = yield from find_puzzles(order, words)
        except TooFewPuzzles as shortfall:
            if not shortfall.available:
                return wanted, shortfall.nearest
            puzzles = yield from find_puzzles(replace(order, count=shortfall.available), words)
        for puzzle in puzzles:
            barred = wanted.spoilers().difference(given) | unfit
            ladder = yield from find_ladder_without(barred, puzzle.start, puzzle.target, words)
            if ladder and ladder.moves == puzzle.par and barred.isdisjoint(ladder):
                unfit |= wanted.unfit_clues(ladder.words)
                if unfit.isdisjoint(ladder):
                    wanted = wanted.with_ladder(ladder.words)
    return wanted, None


def _make_featured(wanted: SheetOrder) -> Work[tuple[SheetOrder, None]]:
    """Each included word is hidden in a ladder or, failing that, is the end of one."""
    order, judge = wanted.order, accepted(wanted.vocabulary.source)
    if order.start or order.target:
        raise BadOption(_("Give words to include, or one word to start or end at, but not both."))
    if len(wanted.include) > MOST_INCLUDED:
        raise BadOption(_("At most {most} words can be included.", most=MOST_INCLUDED))
    rng = Random(order.seed)
    included = [word for word in dict.fromkeys(wanted.include) if word in judge]
    rng.shuffle(included)
    if len(included) <= order.count:  # all have room, so those with least choice choose first
        included.sort(key=lambda word: _choices(word, judge, wanted.vocabulary))
    for must_hide in (True, False):
        for word in included:
            waiting = set(included).difference(*wanted.existing)
            if ladder := (yield from _find_around(word, waiting, wanted, rng, must_hide=must_hide)):
                wanted = wanted.with_ladder(ladder)
    return wanted, None


def _make_pictured(wanted: SheetOrder) -> Work[SheetOrder]:
    """Few words have a picture, so the youngest children's ladders are made around those."""
    order, vocabulary, rng = wanted.order, wanted.vocabulary, Random(wanted.order.seed)
    has_pictures = vocabulary.is_labelled and vocabulary.level in classroom.PICTURED_LEVELS
    if wanted.include or order.start or order.target or not has_pictures:
        return wanted
    pictured = sorted(filter(classroom.picture, vocabulary.suitable(order.length)))
    for word in rng.sample(pictured, len(pictured)):
        waiting = set(pictured).difference(wanted.spoilers(), *wanted.existing)
        ladder = yield from _find_around(word, waiting, wanted, rng, must_hide=True)
        if ladder and len(ladder) > order.moves and not wanted.unfit_clues(ladder):
            wanted = wanted.with_ladder(ladder)
    return wanted


def _find_around(
    word: str, waiting: set[str], wanted: SheetOrder, rng: Random, *, must_hide: bool
) -> Work[Words | None]:
    if word not in waiting or not wanted.order.count:
        return None
    usable = wanted.vocabulary.suitable(len(word)) - wanted.spoilers(waiting)
    judge, order = accepted(wanted.vocabulary.source), replace(wanted.order, taken=wanted.taken)
    search = Featuring(word, waiting, usable, judge, order)
    return (yield from search.find(rng, wanted.unfit_clues, must_hide=must_hide))


def _choices(word: str, judge: Dictionary, vocabulary: Vocabulary) -> int:
    suitable = vocabulary.suitable(len(word))
    return sum(each.word in suitable for each in graph_of(judge).vertex(word).neighbours)
