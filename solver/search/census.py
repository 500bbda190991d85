"""Facts about the whole graph of one word length: its counts, islands, reaches and edges."""

from collections.abc import Iterator, Set
from heapq import nsmallest
from typing import NamedTuple

from solver.errors import BadOption
from solver.messages import N_, _
from solver.search.checks import check_length
from solver.search.graph import graph_of
from solver.search.layers import find_island, spread_from
from solver.search.rules import NO_RULES
from solver.search.vertex import Vertex, words_of
from solver.words.dictionary import Dictionary
from solver.work import Progress, Work, batches

MOST_CONNECTED = 8
BATCH = 512
EDGES_AT_ONCE = 2000
MOST_EDGES = 1_000_000  # in a download. The largest bundled graph has a twentieth of this.
SMALL_ISLAND = 3  # words: its size then says as much as a search would


class Census(NamedTuple):
    words: int
    edges: int
    islands: list[int]  # their sizes, largest first; a word with no neighbour is one
    alone: list[str]  # words with no neighbour
    best_connected: list[tuple[str, int]]


def take_census(length: int, dictionary: Dictionary) -> Work[Census]:
    graph, words = graph_of(dictionary), dictionary.of_length(length)
    islands = yield from list_islands(length, dictionary)
    degrees: dict[str, int] = {}
    for batch in batches(words, BATCH):
        degrees |= {word: graph.degree(graph.met[word]) for word in batch}
        yield Progress(N_("Counting neighbours"), len(degrees) / len(words))
    alone = {word for word, degree in degrees.items() if not degree}
    showable = degrees.keys() - alone - dictionary.screening.sensitive(length)
    best = nsmallest(MOST_CONNECTED, showable, key=lambda word: (-degrees[word], word))
    return Census(
        words=len(degrees),
        edges=sum(degrees.values()) // 2,
        islands=[len(island) for island in islands],
        alone=sorted(alone),
        best_connected=[(word, degrees[word]) for word in best],
    )


def list_islands(length: int, dictionary: Dictionary) -> Work[list[Set[Vertex]]]:
    """Largest first, in the same order on every machine."""
    graph, words = graph_of(dictionary), dictionary.of_length(length)
    if length in graph.islands:
        return graph.islands[length]
    yield from graph.link(length)
    islands: list[Set[Vertex]] = []
    placed: set[Vertex] = set()
    for batch in batches(words, BATCH):
        for vertex in map(graph.vertex, batch):
            if vertex not in placed:
                is_alone = graph.degree(vertex) == 0
                islands.append({vertex} if is_alone else (yield from find_island(graph, vertex)))
                placed.update(islands[-1])
        yield Progress(N_("Finding islands"), len(placed) / len(words))
    return graph.islands.setdefault(length, sorted(islands, key=len, reverse=True))


def find_reaches(length: int, dictionary: Dictionary) -> Work[dict[str, int]]:
    """A reach for each word. No two joined words are more moves apart than the greater of theirs.

    It is twice the distance from the centre of the word's island, since a ladder could go by way
    of that. Few words are far from a centre, so few can end a long ladder.
    """
    graph = graph_of(dictionary)
    if length in graph.reaches:
        return graph.reaches[length]
    reaches: dict[str, int] = {}
    for island in (yield from list_islands(length, dictionary)):
        if len(island) <= SMALL_ISLAND:
            reaches.update(dict.fromkeys(words_of(island), len(island) - 1))
            continue
        centre = max(island, key=lambda vertex: (graph.degree(vertex), vertex.word))
        for distance, layer in enumerate((yield from spread_from(graph, centre))):
            reaches.update(dict.fromkeys(words_of(layer), 2 * distance))
        yield Progress(N_("Measuring the islands"))
    return graph.reaches.setdefault(length, reaches)


def list_edges(
    length: int, dictionary: Dictionary, rules: frozenset[str] = NO_RULES
) -> Iterator[tuple[str, str]]:
    """Each move from a word of this length, once."""
    for word in sorted(dictionary.of_length(length)):
        others = graph_of(dictionary, rules).neighbours(word)
        yield from ((word, other) for other in others if word < other or len(other) != length)


def write_edges(length: int, dictionary: Dictionary) -> Work[str]:
    """A line for each pair of neighbours, in alphabetical order."""
    check_length(length, dictionary)
    yield from graph_of(dictionary).link(length)
    lines: list[str] = []
    for batch in batches(list_edges(length, dictionary), EDGES_AT_ONCE):
        lines += [f"{word} {other}\n" for word, other in batch]
        if len(lines) > MOST_EDGES:
            message = N_("An edge list holds at most {most} edges, and this has more.")
            raise BadOption(_(message, most=MOST_EDGES))
        yield Progress(N_("Listing the edges"))
    return "".join(lines)
