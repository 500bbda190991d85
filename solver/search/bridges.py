"""Rare words that join two ends, where the list's own words cannot.

The bridges become guests in the list for one request, so no other search need know of them.
"""

from heapq import heappop, heappush
from itertools import chain

from solver.search.ladder import Words, way_back
from solver.search.layers import searching
from solver.search.request import Request
from solver.search.vertex import Vertex
from solver.words.dictionary import Dictionary
from solver.work import Progress, Work

# A word's weight. A rare word outweighs any number of moves, and a move any amount of obscurity.
RARE = 1 << 48
MOVE = 1 << 24


def bridging(request: Request) -> Work[Request]:
    """The request with the fewest rare words that give it a ladder, if it may have them."""
    if not request.may_bridge:
        return request
    start, target, via = request.start, request.target, request.via
    legs = [(start, via, target), (via, target, start)] if via else [(start, target, None)]
    bridges: set[str] = set()
    for first, last, other_end in legs:
        avoid = request.avoid | {other_end} if other_end else request.avoid
        if not (yield from searching(request.graph, first, last, avoid)):
            leg = Request(request.dictionary, request.graph, first, last, avoid)
            way = yield from _finding_lightest(leg)
            if way is None:
                return request
            bridges.update(way)
    return request.within(request.dictionary.with_guests(bridges))


def _finding_lightest(leg: Request) -> Work[Words | None]:
    """Dijkstra's search from both ends, in the largest list."""
    wide = leg.within(leg.dictionary.tiers[-1])
    # Plain breadth-first search is far quicker at finding that there is no way at all.
    if not (yield from searching(wide.graph, wide.start, wide.target, wide.avoid)):
        return None
    sides = _Side(wide, wide.start, leg.dictionary), _Side(wide, wide.target, leg.dictionary)
    best: tuple[int, str] | None = None  # the weight of the best ladder yet, and a word on it
    while all(side.queue for side in sides):
        if best and sum(side.queue[0][0] for side in sides) >= best[0]:
            break
        near, far = sorted(sides, key=lambda side: len(side.queue))
        for word in near.advance():
            if word in far.weights:
                through = near.weights[word] + far.weights[word], word
                best = min(best or through, through)
        yield Progress("Looking through the rare words")
    if not best:
        return None
    return tuple(chain.from_iterable(way_back(side.parents, best[1]) for side in sides))


class _Side:
    """One end's half of the search. A move weighs what its two words do, so both sides agree."""

    def __init__(self, wide: Request, end: Vertex, familiar: Dictionary) -> None:
        self.weights = {end.word: 0}
        self.parents: dict[str, str] = {}
        self.queue = [(0, end.word, end)]
        self._wide = wide
        self._familiar = familiar

    def advance(self) -> list[str]:
        """Take the nearest word from the queue, and give those that it is the best way to."""
        weight, word, vertex = heappop(self.queue)
        if weight > self.weights[word]:
            return []
        weight += self._weigh(vertex)
        improved = []
        for other in vertex.neighbours - self._wide.avoid:
            total = weight + self._weigh(other)
            if self._is_usable(other) and total < self.weights.get(other.word, total + 1):
                self.weights[other.word], self.parents[other.word] = total, word
                heappush(self.queue, (total, other.word, other))
                improved.append(other.word)
        return improved

    def _weigh(self, vertex: Vertex) -> int:
        is_rare = vertex.word not in self._familiar.of_length(len(vertex.word))
        return (RARE if is_rare else 0) + MOVE + vertex.obscurity

    def _is_usable(self, vertex: Vertex) -> bool:
        """A word that can offend is never volunteered."""
        return not vertex.can_offend or vertex in self._wide.required
