"""Facts about the whole graph of one word length."""

from collections.abc import Set
from heapq import nsmallest
from typing import NamedTuple

from solver.search.checks import check_has_length
from solver.search.graph import Graph, graph_of
from solver.search.ladder import Ladder
from solver.search.layers import Layers, island_of, layers_from
from solver.search.shortest import solving
from solver.words.dictionary import Dictionary, WordSource, as_dictionary
from solver.work import Progress, Work, finish

REMEMBERED = 8  # searches kept, since each can clear more suspects as the best grows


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


def longest_ladder(length: int, dictionary: WordSource = None) -> Ladder:
    """A shortest ladder between two words of this length that are as far apart as any.

    >>> longest_ladder(3, Dictionary(["hit", "hot", "dot", "dog", "cog", "ivy"])).moves
    4
    """
    return finish(finding_longest(length, as_dictionary(dictionary)))


def finding_longest(length: int, dictionary: Dictionary) -> Work[Ladder]:
    check_has_length(dictionary, length)
    graph = graph_of(dictionary)
    islands = yield from _islands(graph, length)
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

    Suspects are words that could still end a longer ladder. Searches from remote words raise
    the best, and those from central words clear the most suspects, so the two take turns.
    """
    suspects, searches = set(island), []
    remoteness = dict.fromkeys(sorted(island), 0)  # the farthest that a word has been from one
    word, is_central = min(island), False
    while True:
        layers = yield from layers_from(graph, word)
        searches.append(layers)
        suspects.discard(word)
        del remoteness[word]
        if len(layers) - 1 > best.moves:
            best = Span(len(layers) - 1, word, min(layers[-1]))
        for each in searches:
            _clear(suspects, each, best.moves)
        del searches[:-REMEMBERED]
        if len(suspects) < 2:
            return best
        if not is_central:
            distances = {other: at for at, layer in enumerate(layers) for other in layer}
            farthest = map(max, remoteness.values(), map(distances.__getitem__, remoteness))
            remoteness = dict(zip(remoteness, farthest, strict=True))
        yield Progress("Finding the longest ladder")
        if is_central := not is_central and len(searches) > 2:
            word = min(remoteness, key=remoteness.__getitem__)
        else:
            word = min(next(found for layer in reversed(layers) if (found := layer & suspects)))


def _clear(suspects: set[str], layers: Layers, best: int) -> None:
    """Two words are no farther apart than their distances from a third, added together."""
    outermost = max(
        (at for at, layer in enumerate(layers) if not layer.isdisjoint(suspects)), default=0
    )
    suspects.difference_update(*layers[: max(best - outermost + 1, 0)])


def _islands(graph: Graph, length: int) -> Work[list[Set[str]]]:
    """Largest first, in the same order on every machine."""
    index = graph.index(length)
    yield from graph.completing(length)
    islands: dict[int, Set[str]] = {}
    for done, word in enumerate(index.words):
        island = (yield from island_of(graph, word)) if graph.degree(word) else {word}
        islands[id(island)] = island
        if not done % 512:
            yield Progress("Finding islands", done / len(index.words))
    return sorted(islands.values(), key=len, reverse=True)
