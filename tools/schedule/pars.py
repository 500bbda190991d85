"""The par of each pair whose shortest ladder in the full list can be matched in chosen words."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from solver.search.every import shortest_ladders
from solver.search.graph import graph_of
from solver.search.wave import Wave
from solver.words.dictionary import Dictionary
from solver.work import finish
from tools.schedule.themes import related_pairs, themed_words
from tools.schedule.words import Pair, has_added_s, touchy

MOST_MOVES = 7
SPARES = 20_000  # unrelated pairs kept for each par: far more than ten years can use


class Pars:
    def __init__(self, words: Iterable[str], language: str = "en") -> None:
        starts = sorted(words)
        self._words = Dictionary(starts)
        self._bits = {word: 1 << at for at, word in enumerate(starts)}
        self._targets: dict[int, dict[str, int]] = {}
        self.spares: dict[int, list[Pair]] = {}
        index = graph_of(Dictionary.bundled("full", language)).index(len(starts[0]))
        fair = Wave(finish(index.file_buckets()), starts, set(starts), unique=False)
        while fair.moves < MOST_MOVES:
            finish(fair.advance())
            self._targets[fair.moves] = fair.targets
            self.spares[fair.moves] = list(islice(_in_rounds(starts, fair.targets), SPARES))

    def of(self, pair: Pair) -> int | None:
        """None if the pair is unfair, or too far apart."""
        start, target = pair
        for moves, targets in self._targets.items():
            if targets.get(target, 0) & self._bits.get(start, 0):
                return moves
        return None

    def english_pairs(self, par: int) -> list[Pair]:
        """Related pairs first, and those with plurals or colourless words last."""
        related = [pair for pair in related_pairs() if self.of(pair) == par]
        spares = [pair for pair in self.spares[par] if touchy().isdisjoint(pair)]
        return related + sorted(spares, key=lambda pair: sum(map(_is_dull, pair)))

    def ladders(self, pair: Pair) -> list[tuple[str, ...]]:
        return [ladder.words for ladder in shortest_ladders(*pair, dictionary=self._words)]


def _in_rounds(starts: list[str], targets: dict[str, int]) -> Iterator[Pair]:
    """Every pair, in rounds in which no start and no target comes twice.

    Each target has a bit for each of the starts that it suits.
    """
    order = sorted(targets)
    Random(0).shuffle(order)
    left = {target: targets[target] for target in order}
    while left:
        used = 0
        for target, suited in list(left.items()):
            if free := suited & ~used:
                first = free & -free  # its lowest bit alone
                used |= first
                left[target] ^= first
                yield starts[first.bit_length() - 1], target
        left = {target: suited for target, suited in left.items() if suited}


def _is_dull(word: str) -> bool:
    return has_added_s(word) or word not in themed_words()
