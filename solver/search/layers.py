"""Breadth-first search, a layer at a time. A layer is the words at one distance."""

from collections.abc import Mapping, Set

from solver.search.graph import NOTHING, Graph
from solver.work import Work

Layers = list[set[str]]

BROAD = 60  # a layer this large promises an island that is worth indexing in bulk
WIDE = 5000  # a layer that takes long enough to need progress, even with its neighbours known


def layers_between(
    graph: Graph, start: str, target: str, avoid: Set[str] = NOTHING
) -> Work[Layers | None]:
    """One layer for each rung of a shortest ladder, or None if there is no ladder.

    Every shortest ladder passes through the layers in order, and every word in them has a
    neighbour in the next. Words past the middle may have none in the layer before.
    """
    known = graph.known
    near, far = {start}, {target}
    forward: Layers = []
    backward: Layers = []
    behind_near, behind_far = forward, backward
    while near.isdisjoint(far):
        if len(near) > len(far):  # grow the smaller end
            near, far = far, near
            behind_near, behind_far = behind_far, behind_near
        layer: set[str] = set()
        try:
            at_hand = known if len(near) < WIDE else {}
            for word in near:
                layer |= at_hand[word]
        except KeyError:  # the slower way finds neighbours, and reports progress
            layer = yield from graph.spreading(near)
        layer -= near
        if behind_near:
            layer -= behind_near[-1]
        if avoid:
            layer -= avoid
        if not layer:
            return None
        behind_near.append(near)
        near = layer

    # Words before the middle are only known to come from the start: keep those that go on.
    useful = near & far
    backward.append(useful)
    for layer in reversed(forward):
        useful = layer if len(layer) == 1 else next_to(graph, useful, layer)
        backward.append(useful)
    backward.reverse()
    return backward


def next_to(graph: Graph, words: Set[str], among: set[str]) -> set[str]:
    """Those of `among` that have a neighbour in `words`."""
    known = graph.known
    found: set[str] = set()
    for word in words:
        found |= among & (known.get(word) or graph.neighbours(word))
    return found


def layers_from(graph: Graph, start: str) -> Work[Layers]:
    """Every word that can be reached from the start, by its distance."""
    layers: Layers = []
    layer = {start}
    while layer:
        layers.append(layer)
        if len(layer) > BROAD:
            for length in set(map(len, layer)) if graph.rules else [len(start)]:
                yield from graph.completing(length)
        layer = yield from graph.spreading(layer)
        layer.difference_update(*layers[-2:])
    return layers


def island_of(graph: Graph, word: str) -> Work[Set[str]]:
    """Every word that a ladder joins to this one."""
    if word not in graph.islands:
        island = NOTHING.union(*(yield from layers_from(graph, word)))
        graph.islands.update(dict.fromkeys(island, island))
    return graph.islands[word]


def way_back(parents: Mapping[str, str | None], word: str) -> tuple[str, ...]:
    """From the start to this word, found by following parents."""
    way = [word]
    while parent := parents.get(way[-1]):
        way.append(parent)
    return tuple(reversed(way))
