"""Words to offer in place of one that is mistyped, or out of reach."""

from solver.search.graph import Graph, graph_of
from solver.search.layers import finding_island
from solver.search.rules import ADD_REMOVE
from solver.search.vertex import Vertex, words_of
from solver.words.dictionary import Dictionary
from solver.words.spelling import gap
from solver.work import Work

MOST_SUGGESTIONS = 4


def suggesting(word: str, dictionary: Dictionary, likely_length: int | None) -> Work[list[str]]:
    """Other accents come first, then swapped letters, then a missed letter, then other slips.

    If any has the likely length, only those do.
    """
    yield from dictionary.loading(range(len(word) - 1, len(word) + 2))
    graph = graph_of(dictionary, frozenset([ADD_REMOVE]))
    yield from graph.opening(len(word))
    accented = graph.vertices(dictionary.spellings_of(word))
    swapped = graph.vertices(dictionary.of_length(len(word)).keys() & _swaps(word))
    edited = graph.vertex(word).neighbours

    def unlikeliness(other: Vertex) -> tuple[list[bool], int, str]:
        kinds = other in accented, other in swapped, len(other.word) > len(word)
        return [not is_of_kind for is_of_kind in kinds], other.obscurity, other.word

    decent = [other for other in accented | swapped | edited if not other.can_offend]
    fitting = [other for other in decent if len(other.word) == likely_length]
    return words_of(sorted(fitting or decent, key=unlikeliness)[:MOST_SUGGESTIONS])


def finding_nearest(graph: Graph, start: Vertex, goal: Vertex) -> Work[Vertex | None]:
    """Of the words that moves from `start` lead to, the one that is spelt most like `goal`."""
    island = yield from finding_island(graph, start)
    decent = (other for other in island if other is not start and not other.can_offend)
    return min(
        decent,
        key=lambda other: (gap(other.word, goal.word), other.obscurity, other.word),
        default=None,
    )


def _swaps(word: str) -> list[str]:
    """
    >>> _swaps("mned")
    ['nmed', 'mend', 'mnde']
    """
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]
