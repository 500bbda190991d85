"""Every shortest ladder between two words: counted exactly, and listed on demand."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from solver.search.graph import Graph
from solver.search.ladder import OBSCURITY, Ladder, most_familiar
from solver.search.layers import Layers, next_to
from solver.search.request import checking, layers_for
from solver.words.dictionary import WordSource
from solver.work import Work, finish


class ShortestLadders:
    """`count` is how many there are. Iterating yields them, most familiar first.

    `layers` has, for each rung, the number of ladders' beginnings that reach each word.
    """

    def __init__(self, graph: Graph, layers: Layers) -> None:
        self.graph = graph
        known = graph.known
        ways = dict.fromkeys(layers[0], 1)
        self.layers = [ways]
        for layer in layers[1:]:
            further: dict[str, int] = {}
            for last, count in ways.items():
                for word in layer & (known.get(last) or graph.neighbours(last)):
                    further[word] = further.get(word, 0) + count
            self.layers.append(ways := further)
        self.count = sum(ways.values())
        self.moves = len(layers) - 1

    def __repr__(self) -> str:
        return f"<{self.count:,} shortest ladders of {self.moves} moves>"

    def following(self, word: str, rung: int) -> set[str]:
        """The words that can come after this word of a rung."""
        return self.layers[rung + 1].keys() & self.graph.neighbours(word)

    def through(self, words: Sequence[str]) -> Ladder:
        """The most familiar ladder that has these words. Where they clash, earlier ones win."""
        layers = [set(layer) for layer in self.layers]
        for word in words:
            for rung, layer in enumerate(layers):
                if word in layer:
                    layers[rung] = {word}
                    for side in (range(rung, -1, -1), range(rung, len(layers))):
                        for inner, outer in pairwise(side):
                            layers[outer] = next_to(self.graph, layers[inner], layers[outer])
        return most_familiar(self.graph, layers)

    def __iter__(self) -> Iterator[Ladder]:
        # With the exact cost of the best ending known for each word, the cheapest
        # beginning in the queue always grows straight into the next ladder.
        scores = self.graph.scores
        ending = dict.fromkeys(self.layers[-1], 0)
        for rung in reversed(range(self.moves)):
            for word in self.layers[rung]:
                best = min(map(ending.__getitem__, self.following(word, rung)))
                ending[word] = best + OBSCURITY[scores[word]]
        queue: list[tuple[int, tuple[str, ...]]]
        queue = [(ending[start], (start,)) for start in self.layers[0]]
        while queue:
            total, way = heappop(queue)
            if len(way) > self.moves:
                yield Ladder(way)
                continue
            spent = total - ending[way[-1]] + OBSCURITY[scores[way[-1]]]
            for word in self.following(way[-1], len(way) - 1):
                heappush(queue, (spent + ending[word], (*way, word)))


def shortest_ladders(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    rules: Iterable[str] = (),
) -> ShortestLadders:
    """All the ladders that are as short as the one from `solve`, which comes first.

    >>> words = ["hit", "hot", "dot", "dog", "lot", "log", "cog"]
    >>> shortest_ladders("hit", "cog", words).count
    2
    """
    return finish(counting(start, target, dictionary, avoid, rules))


def counting(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    rules: Iterable[str] = (),
) -> Work[ShortestLadders]:
    request = yield from checking(start, target, dictionary, avoid, None, rules)
    return ShortestLadders(request.graph, (yield from layers_for(request)))
