"""Breadth-first search from many words at once, with one bit of an integer for each."""

from collections import defaultdict
from collections.abc import Collection, Sequence, Set

from solver.search.graph import NOTHING, Graph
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
        # What each word offers its neighbours. The words of a crowd pool their offers.
        offers: dict[int, tuple[Collection[str], int, int]] = {}
        for done, (word, sources) in enumerate(front.items()):
            forked = self.forked.get(word, 0) & sources
            for group in [graph.known[word]] if word in graph.known else graph.groups(word):
                _, once, again = offers.get(id(group), ((), 0, 0))
                offers[id(group)] = group, once | sources, again | forked | once & sources
            if not done % 1024:
                yield Progress("Searching")
        for done, (group, sources, forked) in enumerate(offers.values()):
            if self._forks:
                for other in group:
                    twice[other] |= reached[other] & sources | forked
            for other in group:
                reached[other] |= sources
            if not done % 256:
                yield Progress("Searching")
        self._behind, self.front, self.forked = front, {}, twice
        for done, word in enumerate(reached.keys() - self._avoid):
            if fresh := reached[word] & ~(front.get(word, 0) | behind.get(word, 0)):
                self.front[word] = fresh
            if not done % 4096:
                yield Progress("Searching")
