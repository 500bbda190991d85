"""Ways on from a failure. Each idea is tried, and offered only if it gives an answer.

Offers of one change come first. If there is none, a change that led to some other failure is
followed by a second, since a question may have several faults.

>>> from time import monotonic
>>> from solver.errors import LengthMismatch
>>> from solver.questions.fields import SOLVING
>>> from solver.work import finish
>>> fields = Fields([("from", "cat"), ("to", "coat")])
>>> search = OfferSearch.after(LengthMismatch(""), SOLVING, fields, Dictionary.bundled())
>>> finish(find_offer(search, monotonic)).offers[0].label
'Allow adding or removing a letter'
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.errors import GaveUp, LadderError, NoRoute
from solver.questions.changes import NO_CHANGE, Change, replace_word
from solver.questions.fields import Fields, Task
from solver.questions.ideas import WORD_FIELDS, Idea, doubts_in, find_other_ends, ideas_for
from solver.words.dictionary import Dictionary
from solver.words.language import ENGLISH
from solver.work import Work

MOST_OFFERS = 5
MOST_ROUNDS = 4  # and so the most faults that one offer mends
MOST_FOLLOWED = 4  # changes that were not enough, and get another in the next round
MOST_TRIES = 200
# The search ends after so many seconds: sooner if it has something to show.
SECONDS_FOR_THE_FIRST, SECONDS_FOR_MORE = 10, 2

Clock = Callable[[], float]


class Stuck(NamedTuple):
    change: Change
    error: LadderError


@dataclass(frozen=True)
class OfferSearch:
    """A search that stops at each offer, so that the offer can be shown before it goes on."""

    task: Task
    fields: Fields
    dictionary: Dictionary
    stuck: tuple[Stuck, ...]  # what the next round goes on from
    ideas: tuple[Idea, ...] = ()  # what is left of this round
    offers: tuple[Change, ...] = ()
    failures: frozenset[str] = frozenset()  # the messages met so far
    may_move_an_end: bool = False
    rounds: int = 0
    tries: int = 0
    seconds: float = 0

    @staticmethod
    def after(error: LadderError, task: Task, fields: Fields, words: Dictionary) -> "OfferSearch":
        stuck, failures = (Stuck(NO_CHANGE, error),), frozenset(error.args)
        search = OfferSearch(task, fields, words, stuck, failures=failures)
        return replace(search, may_move_an_end=task.kind == "ladder" and type(error) is NoRoute)

    @property
    def seconds_left(self) -> float:
        return (SECONDS_FOR_MORE if self.offers else SECONDS_FOR_THE_FIRST) - self.seconds

    @property
    def is_over(self) -> bool:
        has_next_round = self.stuck and not self.offers and self.rounds < MOST_ROUNDS
        is_spent = self.seconds_left <= 0 or self.tries >= MOST_TRIES
        has_more = self.ideas or self.may_move_an_end or has_next_round
        return is_spent or len(self.offers) >= MOST_OFFERS or not has_more


def find_offer(search: OfferSearch, clock: Clock) -> Work[OfferSearch]:
    """Go on until there is one more offer, or the search is over."""
    found = len(search.offers)
    while len(search.offers) == found and not search.is_over:
        began = clock()
        if search.ideas:
            search = yield from _try_next(search, clock)
        elif search.rounds and search.may_move_an_end:  # this is slow, so no offer waits for it
            idea = yield from find_other_ends(search.fields, search.dictionary)
            search = replace(search, ideas=(idea,) if idea else (), may_move_an_end=False)
        else:
            search = _next_round(search)
        search = replace(search, seconds=search.seconds + clock() - began)
    return search


def find_doubts(
    task: Task, fields: Fields, words: Dictionary, clock: Clock
) -> Work[tuple[Change, ...]]:
    """For a question that has an answer, but may not be the one that was meant."""
    ideas = tuple(filter(None, doubts_in(fields, words)))
    search = OfferSearch(task, fields, words, (), ideas, rounds=MOST_ROUNDS)
    while not search.is_over:
        search = yield from find_offer(search, clock)
    return search.offers


def _next_round(search: OfferSearch) -> OfferSearch:
    ideas: list[Idea] = []
    for change, error in search.stuck[:MOST_FOLLOWED]:
        fields = search.fields.but(change.fields)
        words = _list_named_in(fields, search.dictionary)
        for idea in ideas_for(search.task.kind, fields, error, words):
            useful = (more for more in idea if fields.but(more.fields) != fields)
            ideas.append([_in_turn(change, more, search) for more in useful])
    return replace(search, ideas=tuple(filter(None, ideas)), stuck=(), rounds=search.rounds + 1)


def _in_turn(change: Change, more: Change, search: OfferSearch) -> Change:
    """A word that is replaced twice is replaced once: C4T by CAT, and not first by CT."""
    match list(more.fields.items()):
        case [(field, str(word))] if field in WORD_FIELDS and change.fields.keys() == {field}:
            return replace_word(field, search.fields[field], word, search.dictionary.language)
    return change.then(more)


def _try_next(search: OfferSearch, clock: Clock) -> Work[OfferSearch]:
    (offer, *alternatives), *later = search.ideas
    fields, deadline = search.fields.but(offer.fields), clock() + search.seconds_left
    search = replace(search, ideas=tuple(later), tries=search.tries + 1)
    try:
        for progress in search.task.attempt(fields, _list_named_in(fields, search.dictionary)):
            if clock() > deadline:
                raise GaveUp
            yield progress
    except LadderError as error:
        # A change that leads to a failure that has been met before has mended nothing.
        is_new = error.message not in search.failures
        return replace(
            search,
            ideas=(alternatives, *later) if alternatives else tuple(later),
            stuck=(*search.stuck, Stuck(offer, error)) if is_new else search.stuck,
            failures=search.failures | {error.message},
        )
    return search if offer in search.offers else replace(search, offers=(*search.offers, offer))


def _list_named_in(fields: Fields, before: Dictionary) -> Dictionary:
    """A change may name another bundled list, but never leaves an own one."""
    if not before.tier:
        return before
    key = fields.list_key
    return Dictionary.bundled(key.name or before.tier, key.language or ENGLISH.code)
