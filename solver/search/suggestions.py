"""Words that a mistyped one may have been meant for."""

from solver.search.graph import graph_of
from solver.search.rules import ADD_REMOVE
from solver.search.vertex import Vertex, words_of
from solver.words.dictionary import Dictionary
from solver.work import Work

MOST_SUGGESTIONS = 4


def suggesting(word: str, dictionary: Dictionary) -> Work[list[str]]:
    """The same letters with other accents come first, then swapped letters, then one letter off."""
    yield from dictionary.loading(range(len(word) - 1, len(word) + 2))
    graph = graph_of(dictionary, frozenset([ADD_REMOVE]))
    yield from graph.opening(len(word))
    accented = graph.vertices(dictionary.spellings_of(word))
    swapped = graph.vertices(dictionary.of_length(len(word)).keys() & _swaps(word))
    edited = graph.vertex(word).neighbours

    def unlikeliness(other: Vertex) -> tuple[bool, bool, bool, int, str]:
        is_resized = len(other.word) != len(word)
        return other not in accented, other not in swapped, is_resized, other.obscurity, other.word

    likely = words_of(sorted(accented | swapped | edited, key=unlikeliness))
    decent = [other for other in likely if not dictionary.screening.can_offend(other)]
    return decent[:MOST_SUGGESTIONS]


def _swaps(word: str) -> list[str]:
    """
    >>> _swaps("mned")
    ['nmed', 'mend', 'mnde']
    """
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]
