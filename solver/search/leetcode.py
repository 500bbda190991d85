"""LeetCode 127, which takes any strings as they are."""

from collections.abc import Iterable

from solver.search.graph import Graph
from solver.search.layers import searching
from solver.words.dictionary import RAREST
from solver.work import finish


def ladder_length(begin: str, end: str, word_list: Iterable[str]) -> int:
    """The number of words in a shortest ladder, or 0 if there is none.

    `end` must be in the list; `begin` need not be.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    length = len(begin)
    words = {word: RAREST for word in word_list if len(word) == length}
    if end not in words:
        return 0
    words[begin] = RAREST
    graph = Graph(lambda _: words)
    layers = finish(searching(graph, graph.vertex(begin), graph.vertex(end)))
    return len(layers) if layers else 0
