"""The most familiar ladders through given rungs, when a word may fit more than one rung.

Forbidding repeats makes this hard in general, so two searches take turns. A beam search, wider
each time, finds good ladders. A depth-first search tries every way that could still beat them,
and if it comes to its end they are proven the best.
"""

from bisect import bisect_left
from math import inf

from solver.search.beam import sweeping
from solver.search.guide import Guide
from solver.search.ladder import Words
from solver.search.rungs import FILLING
from solver.work import Progress, Work

FIRST_WIDTH = 16
WIDENING = 3
# Effort is counted in steps of the depth-first search. This is how many other work is worth.
STEPS_FOR_A_BEAM_WAY = 5
STEPS_FOR_A_LISTED_MOVE = 1
STEPS_AT_ONCE = 2000


class Best:
    """The best ladders yet, each with its obscurity."""

    def __init__(self, limit: int) -> None:
        self.ladders: list[tuple[int, Words]] = []
        self.to_beat: tuple[float, Words] = inf, ()
        self._limit = limit

    @property
    def is_full(self) -> bool:
        return len(self.ladders) == self._limit

    @property
    def worst(self) -> Words:
        return self.ladders[-1][1]

    def add(self, total: int, words: Words) -> None:
        at = bisect_left(self.ladders, (total, words))
        if self.ladders[at : at + 1] != [(total, words)]:
            self.ladders.insert(at, (total, words))
            del self.ladders[self._limit :]
            if self.is_full:
                self.to_beat = self.ladders[-1]


class DepthFirst:
    """It can stop and go on later, while the ladders to beat get better."""

    def __init__(self, guide: Guide, best: Best) -> None:
        self._guide = guide
        self._best = best
        self._way: dict[str, None] = {}  # its words in order, and quick to look in
        self._stack = [(0, iter(guide.first_moves))]  # for each rung, its cost and untried moves

    @property
    def is_done(self) -> bool:
        return not self._stack

    def advance(self, steps: int) -> None:
        guide, best, way, stack = self._guide, self._best, self._way, self._stack
        most, last_words = best.to_beat
        while stack and steps > 0:
            so_far, moves = stack[-1]
            for extra, word, vertex in moves:
                total = so_far + extra
                if word in way:
                    continue
                # Moves come best first, so once one cannot win, none of the rest can.
                if total > most or (total == most and (*way, word) > last_words):
                    self._back_up()
                elif len(stack) == guide.size:
                    best.add(total, (*way, word))
                    most, last_words = best.to_beat
                else:
                    way[word] = None
                    stack.append((total, iter(guide.moves(vertex, len(way), guide.via in way))))
                    steps -= 1
                break
            else:
                self._back_up()

    def _back_up(self) -> None:
        self._stack.pop()
        if self._way:
            self._way.popitem()


def finding_best_ways(
    guide: Guide, best: Best, effort: int, *, any_will_do: bool = False
) -> Work[bool]:
    """Add the ladders that the guide leads to. Gives whether no better one can be left."""
    search = DepthFirst(guide, best)
    width, steps = FIRST_WIDTH, 0

    def spent() -> int:
        return steps + STEPS_FOR_A_LISTED_MOVE * guide.moves_listed

    def is_over() -> bool:
        return search.is_done or spent() >= effort or (any_will_do and bool(best.ladders))

    while not is_over():
        cost = STEPS_FOR_A_BEAM_WAY * width * guide.size
        if spent() + cost <= effort:
            for total, words, _ in (yield from sweeping(guide, width, Progress(FILLING))):
                best.add(total, words)
            steps += cost
        turn_ends = steps + cost
        while steps < turn_ends and not is_over():
            stride = min(STEPS_AT_ONCE, effort - spent())
            search.advance(stride)
            steps += stride
            yield Progress(FILLING, min(spent() / effort, 1))
        width *= WIDENING
    return search.is_done
