"""The ladders for one sheet, chosen so that none gives away a word of another."""

import re
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, product, zip_longest
from random import Random

from solver.errors import BadOption
from solver.game.featuring import Featuring
from solver.game.puzzles import MOST_PUZZLES
from solver.game.setter import Setter, Taken, Terms
from solver.game.vocabulary import Vocabulary, named_in
from solver.messages import N_, _
from solver.search.checks import as_word, check_length, check_number, look_up
from solver.search.exact.blanks import MOST_MOVES, check_moves
from solver.search.graph import graph_of
from solver.search.ladder import Words
from solver.words import classroom
from solver.work import Work

MOST_INCLUDED = 200
DIGRAPH = re.compile("[cst]h")


@dataclass(frozen=True)
class Order:
    vocabulary: Vocabulary
    terms: Terms
    length: int
    count: int
    seed: int | None = None
    start: str = ""  # as typed. It or the target sets the length
    target: str = ""
    include: Sequence[str] = ()  # words that the puzzles are to be made around
    theme: str = ""  # which brings more of those
    may_share: bool = False  # whether two puzzles may have a word in common
    existing: Sequence[Words] = ()  # what is on the sheet already
    existing_clues: Sequence[str] = ()
    elsewhere: Taken = frozenset()  # on other sheets, and so to be avoided while others remain

    @property
    def fewest(self) -> int:
        """Words to include give what puzzles they can, and the count is only a limit."""
        return 1 if self.include or self.theme else self.count

    @property
    def taken(self) -> Taken:
        return self.elsewhere | set(map(ends_of, self.existing))

    def check(self) -> None:
        complaint = N_("The number of puzzles must be a whole number from {least} to {most}.")
        check_number(self.count, 1, MOST_PUZZLES, complaint)
        check_moves(self.terms.moves, least=1)
        if self.start and self.target:
            message = N_("Give a start word or a target word, not both: a pair is just one puzzle.")
        elif (self.start or self.target) and (self.include or self.theme):
            message = N_("Give words to include, or one word to start or end at, but not both.")
        elif len(self.include) > MOST_INCLUDED:
            message = N_("At most {most} words can be included.")
        else:
            return
        raise BadOption(_(message, most=MOST_INCLUDED))

    def with_ladder(self, ladder: Words) -> "Order":
        """What is left of the order, once the sheet has this ladder."""
        return replace(
            self,
            count=self.count - 1,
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


def ends_of(ladder: Words) -> frozenset[str]:
    return frozenset((ladder[0], ladder[-1]))


def make_ladders(order: Order) -> Work[list[Words]]:
    """As many as were ordered, or as many as could be found."""
    order.check()
    typed = set(order.include)
    if order.theme:
        order = replace(order, include=[*order.include, *order.vocabulary.themed(order.theme)])
    make: Callable[[Order], Work[Order]] = _make_any
    if order.include:
        make = partial(_make_featured, typed)
    rest = yield from make((yield from _make_for_youngest(order)))
    if rest.count and rest.elsewhere:
        rest = yield from make(replace(rest, elsewhere=frozenset()))
    return list(rest.existing[len(order.existing) :])


def find_nearest(order: Order) -> Work[int | None]:
    """Other moves of which there are enough puzzles, if they may share words."""
    others = () if order.include or order.theme else range(1, MOST_MOVES + 1)
    for moves in sorted(others, key=lambda moves: abs(moves - order.terms.moves))[1:]:
        terms = order.terms._replace(moves=moves)
        other = replace(order, terms=terms, may_share=True, elsewhere=frozenset())
        if not (yield from _make_any(other, from_each_start=other.count)).count:
            return moves
    return None


def _make_any(order: Order, from_each_start: int = 1) -> Work[Order]:
    source, given = order.vocabulary.source, _given_end(order)
    length = len(given[0]) if given else order.length
    check_length(length, source)
    usable = order.vocabulary.suitable(length).difference(order.spoilers()).union(given)
    setter = Setter(source.with_guests(given), usable, order.terms, Random(order.seed))
    if given:
        setter.starts.extend(given)
    else:
        yield from setter.line_up(length)
    while order.count and (ladders := (yield from setter.find(order.taken))):
        for ladder in islice(ladders, min(from_each_start, order.count)):
            unfit = order.unfit_clues(ladder)
            if not unfit:
                order = order.with_ladder(ladder[::-1] if order.target else ladder)
            setter.use_up((unfit or order.spoilers()).difference(given))
    return order


def _given_end(order: Order) -> list[str]:
    """The word that all the puzzles start or end at, if there is one. Any real word will do."""
    words, role = order.vocabulary.source, "start" if order.start else "target"
    if not (order.start or order.target):
        return []
    word = as_word(order.start or order.target, role, words.language)
    return [look_up(word, words, any_tier=True, likely_length=len(word), role=role)]


def _make_featured(typed: Set[str], order: Order) -> Work[Order]:
    """Each included word is hidden in a ladder or, failing that, is the end of one.

    The typed ones have their turns before a theme's, which could fill the sheet.
    """
    vocabulary, judge = order.vocabulary, order.vocabulary.source.largest
    included = [word for word in dict.fromkeys(order.include) if word in judge]
    suitable = vocabulary.suitable_like(included)
    words = vocabulary.source.with_guests(included)
    setter = Setter(words, suitable, order.terms, Random(order.seed))
    setter.rng.shuffle(included)
    if len(included) <= order.count:  # all have room, so those with least choice choose first
        included.sort(key=lambda word: len(suitable & {*graph_of(judge).neighbours(word)}))
    turns = sorted(product((True, False), included), key=lambda turn: turn[1] not in typed)
    for must_hide, word in turns:
        waiting = set(included).difference(*order.existing)
        if ladder := (yield from _find_around(word, waiting, order, setter, must_hide=must_hide)):
            order = order.with_ladder(ladder)
    return order


def _make_for_youngest(order: Order) -> Work[Order]:
    """Few words have a picture or a digraph, so the youngest levels are made around those."""
    vocabulary, rng = order.vocabulary, Random(order.seed)
    has_pictures = vocabulary.is_labelled and vocabulary.level in classroom.PICTURED_LEVELS
    if order.include or order.start or order.target or not has_pictures:
        return order
    check_length(order.length, vocabulary.source)
    setter = Setter(vocabulary.source, vocabulary.suitable(order.length), order.terms, rng)
    kinds = (sorted(filter(test, setter.usable)) for test in (DIGRAPH.search, classroom.picture))
    in_turn = zip_longest(*(rng.sample(kind, len(kind)) for kind in kinds))
    favoured = list(filter(None, chain.from_iterable(in_turn)))
    for word in favoured:
        waiting = set(favoured).difference(order.spoilers(), *order.existing)
        ladder = yield from _find_around(word, waiting, order, setter, must_hide=True)
        if ladder and len(ladder) > order.terms.moves and not order.unfit_clues(ladder):
            order = order.with_ladder(ladder)
    return order


def _find_around(
    word: str, waiting: set[str], order: Order, setter: Setter, *, must_hide: bool
) -> Work[Words | None]:
    if word not in waiting or not order.count:
        return None
    usable = (setter.usable - order.spoilers(waiting)) | waiting
    search = Featuring(word, waiting, usable, setter, order.taken)
    return (yield from search.find(order.unfit_clues, must_hide=must_hide))
