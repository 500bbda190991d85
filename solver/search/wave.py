"""Breadth-first search from many words at once, with one bit of an integer for each."""

from collections import defaultdict
from collections.abc import Sequence, Set

from solver.search.graph import Graph
from solver.search.layers import NOTHING
from solver.work import Progress, Work


class Wave:
    """After n steps, bit i of `front[word]` says that the word is n moves from source i.

    If `forks` is on, the same bit of `forked[word]` says that several ladders are that short.
    """

    def __init__(
        self, graph: Graph, sources: Sequence[str], avoid: Set[str] = NOTHING, forks: bool = False
    ) -> None:
        self.front = {word: 1 << at for at, word in enumerate(sources)}
        self.forked: dict[str, int] = {}
        self._graph, self._avoid, self._forks = graph, avoid, forks
        self._behind: dict[str, int] = {}

    def advancing(self) -> Work[None]:
        graph, front, behind = self._graph, self.front, self._behind
        yield from graph.spreading(front.keys() - graph.known.keys())
        reached: defaultdict[str, int] = defaultdict(int)
        twice: defaultdict[str, int] = defaultdict(int)
        for done, (word, sources) in enumerate(front.items()):
            near = graph.neighbours(word)
            if self._forks:
                forked = self.forked.get(word, 0) & sources
                for other in near:
                    twice[other] |= reached[other] & sources | forked
            for other in near:
                reached[other] |= sources
            if not done % 256:
                yield Progress("Searching")
        self._behind, self.front, self.forked = front, {}, twice
        for word in reached.keys() - self._avoid:
            if fresh := reached[word] & ~(front.get(word, 0) | behind.get(word, 0)):
                self.front[word] = fresh
