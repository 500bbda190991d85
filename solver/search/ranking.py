"""Of the shortest ladders, the most familiar."""

from collections.abc import Set

from solver.search.graph import NOBODY, Graph
from solver.search.ladder import Words
from solver.search.layers import Layers, searching
from solver.search.vertex import Vertex
from solver.work import Work

Way = tuple[int, Words, Vertex]  # the start of a ladder: its obscurity, its words, and its last


def finding_best(
    graph: Graph, start: Vertex, target: Vertex, avoid: Set[Vertex] = NOBODY
) -> Work[Words | None]:
    """The shortest ladder that is most familiar, or None if there is no ladder."""
    layers = yield from searching(graph, start, target, avoid)
    return most_familiar(layers) if layers else None


def most_familiar(layers: Layers) -> Words:
    """The ladder through the layers that is least obscure, then first alphabetically.

    The layers are used up.
    """
    (start,), (target,) = layers[0], layers[-1]
    if start is target:
        return (start.word,)
    ways: list[Way] = [(0, (start.word,), start)]  # the best to each word of a layer, best first
    for unclaimed in layers[1:-1]:
        longer = []
        for obscurity, words, last in ways:
            claimed = unclaimed & last.neighbours
            unclaimed -= claimed
            for vertex in claimed:
                extended = words + (vertex.word,)  # noqa: RUF005 (unpacking is slower)
                longer.append((obscurity + vertex.obscurity, extended, vertex))
            if not unclaimed:
                break
        longer.sort()
        ways = longer
    _, words, _ = ways[0]
    return (*words, target.word)
