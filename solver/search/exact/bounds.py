"""Rules out the words that could be only in ladders more obscure than one already found.

That is most of a large list, and those words need never be linked to their neighbours.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from solver.search.exact.patterns import Patterns
from solver.search.exact.rungs import FILLING, Rungs, affordable_words, room_on_a_rung, words_beside
from solver.search.graph import KEPT_BATCH, NOBODY
from solver.search.ladder import Words
from solver.search.lightest import Lightest, find_lightest, sides_of
from solver.search.request import Request
from solver.search.vertex import Vertex
from solver.work import Work, batches


class Spent(NamedTuple):
    """What the best way from an end to a word has come to."""

    obscurity: int
    has_met_via: bool


RankedRung = dict[Spent, set[Vertex]]


class Bounds(NamedTuple):
    """The obscurity that each part of a ladder must have, however many moves it takes."""

    request: Request
    legs: list[Lightest]  # the least obscure ways, before and after any `via`

    @property
    def words(self) -> Words:
        """The least obscure way. A long ladder is much like it, with familiar words added."""
        return tuple(word for leg in self.legs for word in leg.words)

    def after(self, vertex: Vertex, has_met_via: bool) -> int:
        """From the word to the target, for a way that has come from the start."""
        legs = self.legs[1:] if has_met_via else self.legs
        return sum(leg.weight for leg in legs) - legs[0].height(vertex.word)

    def before(self, vertex: Vertex, has_met_via: bool) -> int:
        """From the start to the word, for a way that has come from the target."""
        *earlier, last = self.legs[:-1] if has_met_via else self.legs
        reached = sum(leg.weight for leg in earlier) + last.height(vertex.word)
        return reached - _cost(self.request, vertex)


def find_bounds(request: Request) -> Work[Bounds]:
    legs = []
    for leg in request.legs:
        sides = sides_of(leg, partial(_cost, request))
        # A leg with no way leaves no ladder, and so nothing to bound.
        if lightest := (yield from find_lightest(*sides, FILLING)):
            legs.append(lightest)
    return Bounds(request, legs)


def find_rungs_within(
    bounds: Bounds, moves: int, patterns: Patterns, ladder: Words, effort: int
) -> Work[Rungs | None]:
    """Rungs that hold this ladder, and all that are as good. None if their words are too many."""
    request = bounds.request
    most = sum(_cost(request, vertex) for vertex in request.graph.vertices(ladder))
    room = room_on_a_rung(moves) + len(request.required)
    affordable = affordable_words(request, effort)
    admitted: set[Vertex] = set()

    def step(
        source: RankedRung, pattern: str | None, rest: Callable[[Vertex, bool], int], beyond: int
    ) -> Work[RankedRung | None]:
        """The least obscure ways claim their words first. The other side has spent `beyond`."""
        claimed = {False: {request.start, request.target}, True: set(request.required)}
        rung: RankedRung = defaultdict(set)
        for spent in sorted(source):
            for batch in batches(source[spent], KEPT_BATCH):
                beside = yield from words_beside(request, set(batch), pattern)
                for vertex in beside - claimed[spent.has_met_via]:
                    total = spent.obscurity + _cost(request, vertex)
                    has_met_via = spent.has_met_via or vertex is request.via
                    if total + beyond <= most and total + rest(vertex, has_met_via) <= most:
                        rung[Spent(total, has_met_via)].add(vertex)
                        admitted.add(vertex)
                claimed[spent.has_met_via] |= beside
                if len(claimed[spent.has_met_via]) > room or len(admitted) > affordable:
                    return None
                yield FILLING
        return rung

    after, before = cache(bounds.after), cache(bounds.before)
    nothing = Spent(0, has_met_via=False)
    rungs = {0: {nothing: {request.start}}, moves: {nothing: {request.target}}}
    near, far = 0, moves
    while len(rungs) <= moves:
        if _size(rungs[near]) > _size(rungs[far]):  # growing the smaller side is less work
            near, far = far, near
        at, rest = (near + 1, after) if near < far else (near - 1, before)
        rung = yield from step(rungs[near], patterns.get(at), rest, min(rungs[far]).obscurity)
        if rung is None:
            return None
        rungs[at], near = rung, at
    return [NOBODY.union(*rungs[at].values()) for at in range(moves + 1)]


def _cost(request: Request, vertex: Vertex) -> int:
    """Every ladder has the required words, so their obscurity is not counted."""
    is_required = vertex is request.start or vertex is request.target or vertex is request.via
    return 0 if is_required else vertex.obscurity


def _size(rung: RankedRung) -> int:
    return sum(map(len, rung.values()))
