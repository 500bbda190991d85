"""Ladders, and which of them is the most familiar."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solver.search.graph import Graph
from solver.search.layers import Layers
from solver.search.rules import Kind, kind_of_move
from solver.words.phrases import counted
from solver.words.spelling import capitals

# What a word costs, by familiarity. Squares make one rare word worse than two middling ones.
# The last entry is for familiarity -1: a word that can offend is used only if nothing else will do.
OBSCURITY = (*((9 - score) ** 2 for score in range(10)), 10_000)


@dataclass(frozen=True, slots=True)
class Ladder:
    """
    >>> ladder = Ladder(("cold", "cord", "card"))
    >>> print(ladder, ladder.size, sep="; ")
    COLD, CORD, CARD; 2 moves, 3 words
    """

    words: tuple[str, ...]

    @property
    def moves(self) -> int:
        return len(self.words) - 1

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The kind of each move: "change", "add", "remove" or "rearrange"."""
        return tuple(kind_of_move(*move) for move in pairwise(self.words))

    @property
    def size(self) -> str:
        return f"{counted(self.moves, 'move')}, {counted(len(self.words), 'word')}"

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __str__(self) -> str:
        return ", ".join(map(capitals, self.words))


def most_familiar(graph: Graph, layers: Layers) -> Ladder:
    """The ladder through the layers that costs least, then comes first alphabetically.

    The layers are used up.
    """
    known, scores = graph.known, graph.scores
    rungs = iter(layers)
    ways: list[tuple[int, tuple[str, ...], str]]  # the best way to each word of a rung
    ways = [(0, (word,), word) for word in next(rungs)]
    for unclaimed in rungs:
        longer = []
        for cost, way, last in ways:  # best first, so the first to reach a word keeps it
            if reached := unclaimed & (known.get(last) or graph.neighbours(last)):
                for word in reached:
                    longer.append((cost + OBSCURITY[scores[word]], way + (word,), word))  # noqa: RUF005
                unclaimed -= reached
                if not unclaimed:
                    break
        longer.sort()
        ways = longer
    return Ladder(ways[0][1])
