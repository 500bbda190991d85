"""The par of each pair whose shortest ladder in the full list can be matched in chosen words."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from solver.game.pairs import FairPairs, Pair
from solver.search.every import shortest_ladders
from solver.words.dictionary import Dictionary
from solver.work import finish

MOST_MOVES = 7
SPARES = 20_000  # for each par: far more than ten years can use


class Pars:
    def __init__(self, words: Iterable[str]) -> None:
        starts = sorted(words)
        self._words = Dictionary(starts)
        self._bits = {word: 1 << at for at, word in enumerate(starts)}
        self._targets: dict[int, dict[str, int]] = {}
        self._spares: dict[int, list[Pair]] = {}
        fair = FairPairs(starts, self._words, Dictionary.bundled("full"))
        while fair.moves < MOST_MOVES:
            finish(fair.advancing())
            self._targets[fair.moves] = fair.targets
            self._spares[fair.moves] = list(islice(fair.shuffled(Random(0)), SPARES))

    def of(self, pair: Pair) -> int | None:
        """None if the pair is unfair, or too far apart."""
        start, target = pair
        for moves, targets in self._targets.items():
            if targets.get(target, 0) & self._bits.get(start, 0):
                return moves
        return None

    def spares(self, par: int) -> list[Pair]:
        """Pairs in no order, for days when no related pair will do."""
        return self._spares[par]

    def ladders(self, pair: Pair) -> list[tuple[str, ...]]:
        return [ladder.words for ladder in shortest_ladders(*pair, dictionary=self._words)]
