"""Breadth-first search from many words at once, with one bit of an integer for each."""

from collections.abc import Collection, Sequence
from itertools import compress, count
from operator import and_, xor
from typing import NamedTuple

from solver.search.graph import NEW_BATCH, SEARCHING, Graph
from solver.search.vertex import Vertex
from solver.work import Work, batches

Sources = int  # a set of the words that a wave began from: bit i stands for source i
Front = list[Sources]  # by the number of a word

BATCH = 1024


class Bucket(NamedTuple):
    """A group of words that is visited once a step, for all the words that lead to it."""

    group: Collection[str]  # held so that its `id` stays its own
    words: list[int]
    entrances: list[int]


class Wave:
    """After n steps, `front[i]` is the sources from which `vertices[i]` is n moves away.

    If `forks` is on, `forked[i]` has those that came to it from several words at once.
    Words are numbered as they are met, because lists make a step three times as quick as dicts.
    """

    def __init__(self, graph: Graph, sources: Sequence[Vertex], forks: bool = False) -> None:
        self.vertices = list(sources)
        self.front: Front = [1 << at for at in range(len(sources))]
        self.forked: Front = []
        self._graph = graph
        self._forks = forks
        self._numbers = {vertex: at for at, vertex in enumerate(sources)}
        self._neighbours: list[list[int]] = []
        self._buckets: dict[int, Bucket] = {}  # for words whose neighbours are not kept
        self._all: Sources = (1 << len(sources)) - 1
        self._yet_to_come: Front = [self._all ^ source for source in self.front]

    def advance(self) -> Work[None]:
        yield from self._number_neighbours()
        reached, self.forked = yield from self.step(self.front, self._forks)
        self._yet_to_come += [self._all] * (len(reached) - len(self._yet_to_come))
        self.front = list(map(and_, reached, self._yet_to_come))
        self._yet_to_come = list(map(xor, self._yet_to_come, self.front))

    def keep(self, wanted: Sources) -> None:
        """Drop the other sources, which makes later steps quicker."""
        self.front = [sources & wanted for sources in self.front]

    def step(self, front: Front, forks: bool = False) -> Work[tuple[Front, Front]]:
        """The sources that a move brings to each word; and with `forks`, those it brings twice.

        The front may hold only words that the wave has already moved on from.
        """
        reached, forked = [0] * len(self.vertices), [0] * len(self.vertices)
        for batch in batches(compress(count(), front), BATCH):
            for word in batch:
                sources = front[word]
                if forks:
                    for other in self._neighbours[word]:
                        forked[other] |= reached[other] & sources
                for other in self._neighbours[word]:
                    reached[other] |= sources
            yield SEARCHING
        for bucket in self._buckets.values():
            once = twice = 0
            for word in bucket.entrances:
                twice |= once & front[word]
                once |= front[word]
            for other in bucket.words if once else ():
                if forks:
                    forked[other] |= (reached[other] & once) | twice
                reached[other] |= once
            yield SEARCHING
        return reached, forked

    def _number_neighbours(self) -> Work[None]:
        """Of the words that the last step met."""
        met = self.vertices[len(self._neighbours) :]
        yield from self._graph.prepare(set(met))
        for batch in batches(met, NEW_BATCH):
            for vertex in batch:
                groups = self._graph.keep(vertex)
                self._neighbours.append([] if groups else self._number(vertex.neighbours))
                for group in filter(None, groups):
                    if id(group) not in self._buckets:
                        words = self._number(self._graph.vertices(group))
                        self._buckets[id(group)] = Bucket(group, words, [])
                    self._buckets[id(group)].entrances.append(self._numbers[vertex])
            yield SEARCHING

    def _number(self, vertices: Collection[Vertex]) -> list[int]:
        for vertex in vertices:
            if vertex not in self._numbers:
                self._numbers[vertex] = len(self.vertices)
                self.vertices.append(vertex)
        return list(map(self._numbers.__getitem__, vertices))
