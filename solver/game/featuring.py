"""A fair ladder around one word of a spelling list, which hides as many of them as it can."""

from collections import Counter
from collections.abc import Callable, Set
from dataclasses import dataclass
from random import Random

from solver.game.puzzles import MAKING, Order
from solver.search.graph import graph_of
from solver.search.ladder import Words
from solver.search.vertex import Vertex, alphabetical
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences
from solver.work import Work

FAR_STARTS = 2  # that are two moves from the word, so that it is not always next to an end


@dataclass(frozen=True)
class Featuring:
    word: str
    wanted: Set[str]  # it, and the others that are on no ladder yet
    usable: Set[str]  # besides those
    judge: Dictionary
    order: Order

    def find(
        self, rng: Random, unfit: Callable[[Words], Set[str]], *, must_hide: bool
    ) -> Work[Words | None]:
        """Of the ordered moves or, failing that, fewer.

        Each part of a fair ladder is fair. So if any hides the word, one starts next to it.
        """
        starts = [self.word]
        if must_hide:
            near = yield from self._ways_from(self.word, 2)
            rng.shuffle(near)
            far = [way[-1] for way in near if len(way) == 3 and self.order.moves > 2]
            starts = far[:FAR_STARTS] + [way[-1] for way in near if len(way) == 2]
        found: list[Words] = []
        for start in starts:
            ways = yield from self._ways_from(start, self.order.moves, as_ordered=True)
            ways = [way for way in ways if self.word in (way[1:-1] if must_hide else way)]
            rng.shuffle(ways)
            ways.sort(key=self._merit, reverse=True)
            found += next(([way] for way in ways if unfit(way) <= self.wanted), [])
            if found and self._merit(found[-1]) >= (0, 1, self.order.moves + 1):
                break
        best = max(found, key=self._merit, default=None)
        return best[::-1] if best and rng.random() < 0.5 else best

    def _merit(self, way: Words) -> tuple[int, int, int]:
        """Above all, it must not print a word that could have been hidden."""
        printed = self.wanted & {way[0], way[-1]}
        return -len(printed), len(self.wanted & set(way[1:-1])), len(way)

    def _ways_from(self, start: str, most: int, *, as_ordered: bool = False) -> Work[list[Words]]:
        """The best fair ladder to each usable word in reach."""
        origin, allowed = graph_of(self.judge).vertex(start), self.usable | self.wanted
        ways: dict[Vertex, Words] = {origin: (start,)}  # to each allowed word of this layer
        counts = Counter([origin])  # of the shortest ladders to each word of it
        seen, found = {origin}, []
        while ways and len(next(iter(ways.values()))) <= most:
            counts = yield from _spread(counts, seen, None if self.order.fair else allowed)
            ways = self._extend(ways, {each for each in counts if each.word in allowed})
            found += [
                way
                for vertex, way in ways.items()
                if not as_ordered or self._is_as_ordered(way, counts[vertex])
            ]
        return found

    def _is_as_ordered(self, way: Words, ladders: int) -> bool:
        order, moves = self.order, len(way) - 1
        lacks_detour = order.detour and len(differences(way[0], way[-1])) == moves
        is_taken = frozenset((way[0], way[-1])) in order.taken
        is_ambiguous = order.unique and ladders > 1
        return moves >= min(2, order.moves) and not (lacks_detour or is_taken or is_ambiguous)

    def _extend(self, ways: dict[Vertex, Words], layer: Set[Vertex]) -> dict[Vertex, Words]:
        def rank(vertex: Vertex) -> tuple[bool, int, int, str]:
            way = ways[vertex]
            return self.word not in way, -len(self.wanted & set(way)), vertex.obscurity, vertex.word

        longer: dict[Vertex, Words] = {}
        for vertex in sorted(ways, key=rank):
            for neighbour in sorted(vertex.neighbours & layer, key=alphabetical):
                longer.setdefault(neighbour, (*ways[vertex], neighbour.word))
        return longer


def _spread(
    counts: Counter[Vertex], seen: set[Vertex], within: Set[str] | None
) -> Work[Counter[Vertex]]:
    """The next layer of a breadth-first search, with the number of ways to each of its words."""
    following: Counter[Vertex] = Counter()
    for vertex, count in counts.items():
        for neighbour in vertex.neighbours - seen:
            if within is None or neighbour.word in within:
                following[neighbour] += count
        yield MAKING
    seen.update(following)
    return following
