"""Finds pairs of words that make a fair puzzle."""

from collections.abc import Iterator, Sequence
from random import Random

from solver.game.fairness import unfit
from solver.search.graph import graph_of
from solver.search.wave import Sources, Wave
from solver.words.dictionary import Dictionary
from solver.work import Work

Pair = tuple[str, str]


class FairPairs:
    """Pairs as close in the fit words of one list as they are in the judge's, a move at a time."""

    def __init__(
        self, starts: Sequence[str], words: Dictionary, judge: Dictionary, unique: bool = False
    ) -> None:
        self.moves = 0
        self.targets: dict[str, Sources] = {}  # each with the starts that it suits
        self._starts = starts
        self._judge_graph, fit_graph = graph_of(judge), graph_of(words)
        self._judge = Wave(
            self._judge_graph, list(map(self._judge_graph.vertex, starts)), forks=unique
        )
        avoid = fit_graph.vertices(unfit(words, len(starts[0])))
        if words is judge and not avoid:
            self._fit = self._judge
        else:
            self._fit = Wave(fit_graph, list(map(fit_graph.vertex, starts)), avoid)

    def advancing(self) -> Work[None]:
        """Once no target is left none will come, as each part of a fair ladder is fair."""
        yield from self._judge.advancing()
        if self._fit is not self._judge:
            yield from self._fit.advancing()
        self.moves += 1
        self.targets = {}
        for vertex, starts in self._fit.front.items():
            judged = self._judge_graph.vertex(vertex.word)
            as_near = self._judge.front.get(judged, 0) & ~self._judge.forked.get(judged, 0)
            if starts & as_near:
                self.targets[vertex.word] = starts & as_near

    def shuffled(self, rng: Random) -> Iterator[Pair]:
        """Every pair, in rounds in which no start and no target comes twice."""
        order = sorted(self.targets)
        rng.shuffle(order)
        left = {target: self.targets[target] for target in order}
        while left:
            yield from self._take_a_round(left)

    def _take_a_round(self, left: dict[str, Sources]) -> Iterator[Pair]:
        unused: Sources = (1 << len(self._starts)) - 1
        for target in list(left):
            suitable = left[target] & unused
            if not suitable:
                continue
            first = suitable & -suitable  # its lowest bit alone
            unused ^= first
            left[target] ^= first
            if not left[target]:
                del left[target]
            yield self._starts[first.bit_length() - 1], target
            if not unused:
                return
