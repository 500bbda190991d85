"""Breadth-first search, a layer at a time. A layer is the words at one distance."""

from collections.abc import Set

from solver.search.graph import NOBODY, Graph
from solver.search.vertex import Vertex
from solver.work import Work

Layers = list[set[Vertex]]

BROAD = 60  # a layer this large promises an island that is worth linking in bulk


def searching(
    graph: Graph, start: Vertex, target: Vertex, avoid: Set[Vertex] = NOBODY
) -> Work[Layers | None]:
    """Search from both ends until the two sides meet. None if there is no ladder.

    The result has a layer for each rung. Every shortest ladder passes through the layers in
    order, and every word in them has a neighbour in the next.
    """
    if start is target:
        return [{start}]
    from_start, from_target = [{start}], [{target}]
    near, far = from_start, from_target
    while near[-1]:
        if len(near[-1]) > len(far[-1]):  # growing the smaller side is less work
            near, far = far, near
        layer = yield from graph.expanding(near[-1])
        if meeting := layer & far[-1]:
            far.pop()
            return _join(from_start, meeting, from_target)
        layer -= near[-1]
        if len(near) > 1:
            layer -= near[-2]  # and no neighbour can be in a layer before that
        if avoid:
            layer -= avoid
        near.append(layer)
    return None


def _join(from_start: Layers, meeting: set[Vertex], from_target: Layers) -> Layers:
    """Lay the two sides end to end, without the words of the start's side that lead nowhere."""
    layers = [*from_target, meeting]
    for layer in reversed(from_start):
        layers.append(next_to(layers[-1], layer) if len(layer) > 1 else layer)
    layers.reverse()
    return layers


def next_to(layer: Set[Vertex], among: set[Vertex]) -> set[Vertex]:
    """Those of `among` that have a neighbour in the layer."""
    found: set[Vertex] = set()
    for vertex in layer:
        found |= among & vertex.neighbours
    return found


def spreading_from(graph: Graph, start: Vertex) -> Work[Layers]:
    """Every word that can be reached from the start, by its distance."""
    layers: Layers = []
    layer = {start}
    while layer:
        layers.append(layer)
        if len(layer) > BROAD:
            mixed = layer if graph.rules else [start]  # only another rule can change the length
            for length in {len(vertex.word) for vertex in mixed}:
                yield from graph.linking(length)
        layer = yield from graph.expanding(layer)
        layer.difference_update(*layers[-2:])
    return layers


def finding_island(graph: Graph, vertex: Vertex) -> Work[Set[Vertex]]:
    """Every word that a ladder joins to this one."""
    if vertex not in graph.islands:
        layers = yield from spreading_from(graph, vertex)
        island = NOBODY.union(*layers)
        graph.islands.update(dict.fromkeys(island, island))
    return graph.islands[vertex]


def finding_smaller_island(graph: Graph, one: Vertex, other: Vertex) -> Work[Set[Vertex]]:
    """Of two words that no ladder joins. The larger island can be most of the list."""
    sides = [({one}, {one}), ({other}, {other})]  # the words seen, and the latest layer
    while True:
        seen, layer = min(sides, key=lambda side: len(side[0]))
        if not layer:
            return seen
        found = yield from graph.expanding(layer)
        layer.clear()
        layer |= found - seen
        seen |= layer
