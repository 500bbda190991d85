"""Finds pairs of words that make a fair puzzle."""

from collections.abc import Iterator, Sequence
from random import Random

from solver.game.fairness import unfit
from solver.search.graph import graph_of
from solver.search.wave import Wave
from solver.words.dictionary import Dictionary
from solver.work import Work

Pair = tuple[str, str]


class FairPairs:
    """Pairs as close in the fit words of one list as they are in the judge's, a move at a time."""

    def __init__(
        self, starts: Sequence[str], words: Dictionary, judge: Dictionary, unique: bool = False
    ) -> None:
        self.moves = 0
        self.targets: dict[str, int] = {}  # each with a bit for every start that it suits
        self._starts = starts
        avoid = unfit(words, len(starts[0]))
        self._judge = Wave(graph_of(judge), starts, forks=unique)
        is_same = words is judge and not avoid
        self._fit = self._judge if is_same else Wave(graph_of(words), starts, avoid)

    def advancing(self) -> Work[None]:
        """Once no target is left none will come, as each part of a fair ladder is fair."""
        for wave in dict.fromkeys((self._fit, self._judge)):
            yield from wave.advancing()
        front, forked = self._judge.front, self._judge.forked
        self.moves += 1
        self.targets = {
            word: fair
            for word, starts in self._fit.front.items()
            if (fair := starts & front.get(word, 0) & ~forked.get(word, 0))
        }

    def shuffled(self, rng: Random) -> Iterator[Pair]:
        """Every pair, in rounds in which no start and no target comes twice."""
        order = sorted(self.targets)
        rng.shuffle(order)
        left = {target: self.targets[target] for target in order}
        while left:
            unused = (1 << len(self._starts)) - 1
            for target in list(left):
                if suits := left[target] & unused:
                    bit = suits & -suits
                    unused ^= bit
                    left[target] ^= bit
                    if not left[target]:
                        del left[target]
                    yield self._starts[bit.bit_length() - 1], target
                    if not unused:
                        break
