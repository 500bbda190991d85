"""A fair ladder around one word of a spelling list, which hides as many of them as it can."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from solver.game.setter import Setter, Taken
from solver.search.ladder import Words
from solver.search.vertex import Vertex, alphabetical
from solver.work import Work

FAR_STARTS = 2  # that are two moves from the word, so that it is not always next to an end


@dataclass(frozen=True)
class Featuring:
    word: str
    wanted: Set[str]  # it, and the others that are on no ladder yet
    usable: Set[str]  # which has those too
    setter: Setter
    taken: Taken

    def find(self, unfit: Callable[[Words], Set[str]], *, must_hide: bool) -> Work[Words | None]:
        """Of the ordered moves or, failing that, fewer.

        Each part of a fair ladder is fair. So if any hides the word, one starts next to it.
        """
        starts, rng, moves = [self.word], self.setter.rng, self.setter.terms.moves
        if must_hide:
            near = yield from self._ways_from(self.word, 2)
            rng.shuffle(near)
            far = [way[-1] for way in near if len(way) == 3 and moves > 2]
            starts = far[:FAR_STARTS] + [way[-1] for way in near if len(way) == 2]
        found: list[Words] = []
        for start in starts:
            ways = yield from self._ways_from(start, moves)
            ways = [way for way in ways if self.word in (way[1:-1] if must_hide else way)]
            rng.shuffle(ways)
            ways.sort(key=self._merit, reverse=True)
            fitting = filter(self._is_as_ordered, ways)
            found += next(([way] for way in fitting if unfit(way) <= self.wanted), [])
            if found and self._merit(found[-1]) >= (0, 1, moves + 1):
                break
        best = max(found, key=self._merit, default=None)
        return best[::-1] if best and rng.random() < 0.5 else best

    def _merit(self, way: Words) -> tuple[int, int, int]:
        """Above all, it must not print a word that could have been hidden."""
        printed = self.wanted & {way[0], way[-1]}
        return -len(printed), len(self.wanted & set(way[1:-1])), len(way)

    def _ways_from(self, start: str, most: int) -> Work[list[Words]]:
        """The best fair ladder to each usable word in reach."""
        first, *layers = yield from self.setter.fair_layers(start, self.usable, most)
        ways: dict[Vertex, Words] = dict.fromkeys(first, (start,))
        found: list[Words] = []
        for layer in layers:
            ways = self._extend(ways, layer)
            found += ways.values()
        return found

    def _is_as_ordered(self, way: Words) -> bool:
        terms, moves = self.setter.terms, len(way) - 1
        return moves >= min(2, terms.moves) and terms.allow(way[0], way[-1], moves, self.taken)

    def _extend(self, ways: dict[Vertex, Words], layer: Set[Vertex]) -> dict[Vertex, Words]:
        def rank(vertex: Vertex) -> tuple[bool, int, int, str]:
            way = ways[vertex]
            return self.word not in way, -len(self.wanted & set(way)), vertex.obscurity, vertex.word

        longer: dict[Vertex, Words] = {}
        for vertex in sorted(ways, key=rank):
            for neighbour in sorted(vertex.neighbours & layer, key=alphabetical):
                longer.setdefault(neighbour, (*ways[vertex], neighbour.word))
        return longer
