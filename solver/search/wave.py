"""Breadth-first search from many words at once, with one bit of an integer for each."""

from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from typing import NamedTuple

from solver.search.graph import NEW_BATCH, NOBODY, Graph
from solver.search.vertex import Vertex
from solver.work import Progress, Work, batches

Sources = int  # a set of the words that a wave began from: bit i stands for source i


class Arrival(NamedTuple):
    """The sources whose searches reach a group of words in this step."""

    group: Collection[Vertex]
    sources: Sources
    forked: Sources  # those that reach it by more than one ladder


class Wave:
    """After n steps, `front[vertex]` is the sources from which that word is n moves away.

    If `forks` is on, `forked[vertex]` has those from which several ladders are that short.
    """

    def __init__(
        self,
        graph: Graph,
        sources: Sequence[Vertex],
        avoid: Set[Vertex] = NOBODY,
        forks: bool = False,
    ) -> None:
        self.front = {vertex: 1 << at for at, vertex in enumerate(sources)}
        self.forked: dict[Vertex, Sources] = {}
        self._graph = graph
        self._avoid = avoid
        self._forks = forks
        self._previous_front: dict[Vertex, Sources] = {}

    def advancing(self) -> Work[None]:
        arrivals = yield from self._leaving_front()
        reached: defaultdict[Vertex, Sources] = defaultdict(int)
        forked: defaultdict[Vertex, Sources] = defaultdict(int)
        for batch in batches(arrivals, 256):
            for group, sources, already_forked in batch:
                if self._forks:
                    for vertex in group:
                        forked[vertex] |= (reached[vertex] & sources) | already_forked
                for vertex in group:
                    reached[vertex] |= sources
            yield Progress("Searching")
        front = yield from self._keeping_first_visits(reached)
        self._previous_front, self.front, self.forked = self.front, front, forked

    def _leaving_front(self) -> Work[Collection[Arrival]]:
        """Words that share a group are merged, so that each group is visited only once."""
        arrivals: dict[int, Arrival] = {}
        for batch in batches(self.front.items(), NEW_BATCH):
            for vertex, sources in batch:
                forked = self.forked.get(vertex, 0) & sources
                for group in self._graph.groups(vertex):
                    arrival = Arrival(group, sources, forked)
                    earlier = arrivals.get(id(group))
                    arrivals[id(group)] = _merge(earlier, arrival) if earlier else arrival
            yield Progress("Searching")
        return arrivals.values()

    def _keeping_first_visits(self, reached: dict[Vertex, Sources]) -> Work[dict[Vertex, Sources]]:
        front, previous = self.front, self._previous_front
        new_front = {}
        for batch in batches(reached.keys() - self._avoid, 4096):
            for vertex in batch:
                # A source that was here before can only be in one of the last two fronts.
                new_sources = reached[vertex] & ~(front.get(vertex, 0) | previous.get(vertex, 0))
                if new_sources:
                    new_front[vertex] = new_sources
            yield Progress("Searching")
        return new_front


def _merge(one: Arrival, other: Arrival) -> Arrival:
    arrived_twice = one.sources & other.sources
    forked = one.forked | other.forked | arrived_twice
    return Arrival(one.group, one.sources | other.sources, forked)
