"""Facts about the whole graph of one word length."""

from collections.abc import Set
from heapq import nsmallest
from typing import NamedTuple

from solver.errors import NoRoute
from solver.search.graph import Graph, graph_of
from solver.search.ladder import Ladder
from solver.search.layers import island_of, layers_from
from solver.search.shortest import solving
from solver.words.dictionary import Dictionary
from solver.work import Progress, Work, finish


class Census(NamedTuple):
    words: int
    edges: int
    islands: list[int]  # their sizes, largest first; a word with no neighbour is one
    alone: list[str]  # words with no neighbour
    best_connected: list[tuple[str, int]]


def taking_census(length: int, dictionary: Dictionary) -> Work[Census]:
    graph = graph_of(dictionary)
    islands = yield from _islands(graph, length)
    index, scores = graph.index(length), graph.scores
    degrees: dict[str, int] = {}
    for done, word in enumerate(index.words):
        degrees[word] = graph.degree(word)
        if not done % 1024:
            yield Progress("Counting neighbours", done / len(index.words))
    decent = (word for word, degree in degrees.items() if degree and scores[word] >= 0)
    best = nsmallest(8, decent, key=lambda word: (-degrees[word], word))
    return Census(
        words=len(degrees),
        edges=sum(degrees.values()) // 2,
        islands=[len(island) for island in islands],
        alone=sorted(word for word, degree in degrees.items() if not degree),
        best_connected=[(word, degrees[word]) for word in best],
    )


def longest_ladder(length: int, dictionary: Dictionary | None = None) -> Ladder:
    """A shortest ladder between two words of this length that are as far apart as any.

    >>> longest_ladder(3, Dictionary(["hit", "hot", "dot", "dog", "cog", "ivy"])).moves
    4
    """
    words = Dictionary.bundled() if dictionary is None else dictionary
    return finish(finding_longest(length, words))


def finding_longest(length: int, dictionary: Dictionary) -> Work[Ladder]:
    graph = graph_of(dictionary)
    islands = yield from _islands(graph, length)
    if not islands:
        raise NoRoute(f"There are no words of {length} letters in {dictionary}.")
    best = Span(0, min(islands[0]), min(islands[0]))
    for island in islands:
        if len(island) - 1 <= best.moves:
            break
        best = yield from _widest(graph, island, best)
    start, target = sorted((best.start, best.end))
    return (yield from solving(start, target, dictionary))


class Span(NamedTuple):
    moves: int
    start: str
    end: str


def _widest(graph: Graph, island: Set[str], best: Span) -> Work[Span]:
    """Beat `best` if this island can, with a few searches rather than one from every word.

    A search from w that goes e deep shows that nothing is over e + d from a word at distance d.
    Searches from central words rule out the most; searches from remote ones raise the best.
    """
    at_most = dict.fromkeys(island, len(island))  # how far anything can be from each suspect
    at_least = dict.fromkeys(island, 0)  # the same from below, for words not yet searched from
    word, is_central = min(island), False
    while True:
        layers = yield from layers_from(graph, word)
        depth = len(layers) - 1
        if depth > best.moves:
            best = Span(depth, word, min(layers[-1]))
        del at_least[word]
        for distance, layer in enumerate(layers):
            low, high = max(distance, depth - distance), depth + distance
            for other in layer & at_least.keys():
                if at_least[other] < low:
                    at_least[other] = low
            for other in layer & at_most.keys():
                if at_most[other] > high:
                    at_most[other] = high
            yield Progress("Finding the longest ladder")
        at_most = {other: most for other, most in at_most.items() if most > best.moves}
        # A longer ladder needs both ends among the suspects, and no two are farther apart than
        # their distances from this word added together.
        remotest = max((d for d, layer in enumerate(layers) if layer & at_most.keys()), default=0)
        for layer in layers[: max(best.moves - remotest + 1, 0)]:
            for other in layer & at_most.keys():
                del at_most[other]
        if len(at_most) < 2:
            return best
        if is_central := not is_central and word != min(island):
            word = min(zip(at_least.values(), at_least, strict=True))[1]
        else:
            word = max(zip(at_most.values(), at_most, strict=True))[1]


def _islands(graph: Graph, length: int) -> Work[list[Set[str]]]:
    """Largest first, in the same order on every machine."""
    index = graph.index(length)
    yield from index.filing()
    yield from graph.spreading(index.words)
    islands: dict[int, Set[str]] = {}
    for done, word in enumerate(index.words):
        island = (yield from island_of(graph, word)) if graph.degree(word) else {word}
        islands[id(island)] = island
        if not done % 512:
            yield Progress("Finding islands", done / len(index.words))
    return sorted(islands.values(), key=len, reverse=True)
