"""A puzzle made around a teacher's word, which takes in as many of their others as it can."""

from collections import Counter
from collections.abc import Set
from random import Random

from solver.game.puzzles import Order
from solver.search.graph import graph_of
from solver.search.ladder import Words
from solver.search.vertex import Vertex, alphabetical
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences
from solver.work import Progress, Work


def finding_featured(
    word: str, wanted: Set[str], allowed: Set[str], judge: Dictionary, order: Order, rng: Random
) -> Work[Words | None]:
    """A ladder that ends at the word, of the ordered moves or, failing that, fewer.

    A ladder with another wanted word is preferred, even if it is shorter.
    """
    origin = graph_of(judge).vertex(word)
    ways: dict[Vertex, Words] = {origin: (word,)}  # the best to each allowed word of this layer
    counts: Counter[Vertex] = Counter([origin])  # of the shortest ladders to each word of it
    seen, candidates = {origin}, []
    for moves in range(1, order.moves + 1):
        counts = yield from _spreading(counts, seen, None if order.fair else allowed)
        ways = _extended(ways, counts.keys(), wanted, allowed)
        if not ways:
            break
        for vertex, way in ways.items():
            has_detour = len(differences(word, vertex.word)) < moves
            is_as_ordered = (has_detour or not order.detour) and (
                counts[vertex] == 1 or not order.unique
            )
            if is_as_ordered and moves >= min(2, order.moves):
                candidates.append(way[::-1])
    rng.shuffle(candidates)
    return max(candidates, key=lambda way: (len(wanted & set(way)), len(way)), default=None)


def _spreading(
    counts: Counter[Vertex], seen: set[Vertex], within: Set[str] | None
) -> Work[Counter[Vertex]]:
    """The next layer of a breadth-first search, with the number of ways to each of its words."""
    following: Counter[Vertex] = Counter()
    for vertex, count in counts.items():
        for neighbour in vertex.neighbours - seen:
            if within is None or neighbour.word in within:
                following[neighbour] += count
        yield Progress("Making puzzles")
    seen.update(following)
    return following


def _extended(
    ways: dict[Vertex, Words], layer: Set[Vertex], wanted: Set[str], allowed: Set[str]
) -> dict[Vertex, Words]:
    def merit(vertex: Vertex) -> tuple[int, int, str]:
        return -len(wanted & set(ways[vertex])), vertex.obscurity, vertex.word

    longer: dict[Vertex, Words] = {}
    for vertex in sorted(ways, key=merit):
        for neighbour in sorted(vertex.neighbours & layer, key=alphabetical):
            if neighbour.word in allowed:
                longer.setdefault(neighbour, (*ways[vertex], neighbour.word))
    return longer
