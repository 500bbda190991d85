"""Breadth-first search, and the best ladder through its layers.

A layer is the words at one distance.
"""

from collections.abc import Callable, Set

from solver.search.graph import NOBODY, Graph
from solver.search.ladder import Words
from solver.search.vertex import Vertex
from solver.work import T, Work

Layers = list[set[Vertex]]
Halves = tuple[list[set[T]], list[set[T]]]  # the layers from each end. Their last is the same
Way = tuple[int, str, Vertex]  # the start of a ladder: its obscurity, its words, and its last


def search(
    expand: Callable[[set[T]], Work[set[T]]], start: T, target: T, avoid: Set[T] = frozenset()
) -> Work[Halves[T] | None]:
    """Search from both ends until the two sides meet. None if there is no ladder."""
    near, far = halves = [{start}], [{target}]
    if start == target:
        return halves
    while near[-1]:
        if len(near[-1]) > len(far[-1]):  # growing the smaller side is less work
            near, far = far, near
        layer = yield from expand(near[-1])
        if meeting := layer & far[-1]:
            far[-1] = meeting
            near.append(meeting)
            return halves
        layer -= near[-1]
        if len(near) > 1:
            layer -= near[-2]  # and no neighbour can be in a layer before that
        if avoid:
            layer -= avoid
        near.append(layer)
    return None


def moves_in(halves: Halves[T]) -> int:
    return sum(len(layers) - 1 for layers in halves)


def end_to_end(halves: Halves[Vertex]) -> Layers:
    """A layer for each rung, without the words of the start's side that lead nowhere.

    Every shortest ladder passes through them in order, and every word has a neighbour in the next.
    """
    from_start, from_target = halves
    layers = from_target[::-1]
    for layer in from_start[-2::-1]:
        leading = layer
        if len(layer) > 1:
            leading = set()
            for vertex in layers[0]:
                leading |= layer & vertex.neighbours
        layers.insert(0, leading)
    return layers


def most_familiar(layers: Layers) -> Words:
    """The ladder through the layers that is least obscure, then first alphabetically.

    The layers are used up.
    """
    (start,) = layers[0]
    ways: list[Way] = [(0, start.word, start)]  # the best to each word of a layer
    for unclaimed in layers[1:]:
        longer = []
        ways.sort()
        for obscurity, words, last in ways:
            for vertex in unclaimed & last.neighbours:
                unclaimed.remove(vertex)
                longer.append((obscurity + vertex.obscurity, f"{words} {vertex.word}", vertex))
            if not unclaimed:
                break
        ways = longer
    ((_, words, _),) = ways
    return tuple(words.split())


def spread_from(graph: Graph, start: Vertex) -> Work[Layers]:
    """Every word that can be reached from the start, by its distance."""
    layers: Layers = []
    layer = {start}
    while layer:
        layers.append(layer)
        layer = yield from graph.expand(layer)
        layer.difference_update(*layers[-2:])
    return layers


def find_island(graph: Graph, vertex: Vertex) -> Work[Set[Vertex]]:
    """Every word that a ladder joins to this one."""
    return NOBODY.union(*(yield from spread_from(graph, vertex)))


def find_smaller_island(graph: Graph, one: Vertex, other: Vertex) -> Work[Set[Vertex]]:
    """Of two words that no ladder joins. The larger island can be most of the list."""
    sides = [({one}, {one}), ({other}, {other})]  # the words seen, and the latest layer
    while True:
        seen, layer = min(sides, key=lambda side: len(side[0]))
        if not layer:
            return seen
        found = yield from graph.expand(layer)
        layer.clear()
        layer |= found - seen
        seen |= layer
