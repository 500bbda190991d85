"""Searches that record what they do, one word at a time, so that it can be shown."""

from bisect import bisect_left
from typing import NamedTuple

from solver.search.graph import Graph
from solver.search.ladder import most_familiar
from solver.search.layers import layers_between, way_back
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences
from solver.work import Progress, Work


class Attempt(NamedTuple):
    words: tuple[str, ...]  # the ladder, or as far as the search got
    arrived: bool
    visited: list[str]  # the words whose neighbours it looked up


class Trace(NamedTuple):
    """A breadth-first search. The queue is always a stretch of `seen`."""

    seen: list[str]  # in the order of joining the queue
    parents: dict[str, str | None]
    lengths: list[int]  # how many words had been seen when each word was taken from the queue
    layer_starts: list[int]  # where each layer begins in `seen`
    ladder: tuple[str, ...]  # empty if the queue ran out

    def layer_of(self, position: int) -> int:
        return bisect_left(self.layer_starts, position + 1) - 1

    def as_attempt(self) -> Attempt:
        visited = self.seen[: len(self.lengths) - bool(self.ladder)]
        return Attempt(self.ladder, bool(self.ladder), visited)


def breadth_first(graph: Graph, start: str, target: str) -> Work[Trace]:
    seen, lengths, layer_starts = [start], [], [0]
    parents: dict[str, str | None] = {start: None}
    layer_end = 1
    for position, word in enumerate(seen):  # the list grows while it is read: it is the queue
        if position == layer_end:
            layer_starts.append(position)
            layer_end = len(seen)
        lengths.append(len(seen))
        if word == target:
            break
        new = sorted(other for other in graph.neighbours(word) if other not in parents)
        parents.update(dict.fromkeys(new, word))
        seen += new
        yield Progress("Tracing the search")
    if layer_end < len(seen):
        layer_starts.append(layer_end)
    ladder = way_back(parents, target) if target in parents else ()
    return Trace(seen, parents, lengths, layer_starts, ladder)


def depth_first(graph: Graph, start: str, target: str) -> Work[Attempt]:
    """Always goes on to the first unseen neighbour, and backs up only at a dead end."""
    way, visited = [start], {start: None}
    while way and way[-1] != target:
        unseen = [word for word in graph.neighbours(way[-1]) if word not in visited]
        if unseen:
            way.append(target if target in unseen else min(unseen))
            visited[way[-1]] = None
        else:
            way.pop()
        yield Progress("Searching depth-first")
    return Attempt(tuple(way), bool(way), [word for word in visited if word != target])


def greedy(graph: Graph, start: str, target: str) -> Attempt:
    """Takes only moves that put a letter of the target in place, the most familiar first."""
    way = [start]
    while gap := len(differences(way[-1], target)):
        near = graph.neighbours(way[-1])
        closer = [word for word in near if len(differences(word, target)) < gap]
        if not closer:
            return Attempt(tuple(way), False, way)
        way.append(min(closer, key=lambda word: (-graph.scores[word], word)))
    return Attempt(tuple(way), True, way[:-1])


def two_ended(dictionary: Dictionary, start: str, target: str) -> Work[Attempt]:
    """The solver's own search, on a new graph, whose memory then shows what it looked up."""
    graph = Graph(dictionary.of_length)
    layers = yield from layers_between(graph, start, target)
    visited = sorted(graph.known)
    return Attempt(most_familiar(graph, layers).words if layers else (), bool(layers), visited)
