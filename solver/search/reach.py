"""Limits on how far apart words can be, from one search rather than one from every word."""

from solver.search.census import listing_islands
from solver.search.graph import graph_of
from solver.search.layers import spreading_from
from solver.search.vertex import words_of
from solver.words.dictionary import Dictionary
from solver.work import Progress, Work

SMALL_ISLAND = 3  # words: its size then says as much as a search would


def finding_reaches(length: int, dictionary: Dictionary) -> Work[dict[str, int]]:
    """A reach for each word. No two joined words are more moves apart than the greater of theirs.

    It is twice the distance from the centre of the word's island, since a ladder could go by way
    of that. Few words are far from a centre, so few can end a long ladder.
    """
    graph = graph_of(dictionary)
    reaches: dict[str, int] = {}
    for island in (yield from listing_islands(length, dictionary)):
        if len(island) <= SMALL_ISLAND:
            reaches.update(dict.fromkeys(words_of(island), len(island) - 1))
            continue
        centre = max(island, key=lambda vertex: (graph.degree(vertex), vertex.word))
        for distance, layer in enumerate((yield from spreading_from(graph, centre))):
            reaches.update(dict.fromkeys(words_of(layer), 2 * distance))
        yield Progress("Measuring the islands")
    return reaches
