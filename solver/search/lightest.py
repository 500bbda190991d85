"""Dijkstra's search from both ends, for ways whose steps differ in weight."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from solver.search.ladder import Words, way_back
from solver.search.request import Request
from solver.search.vertex import Vertex
from solver.work import Progress, Work

# The words one step from a word, each with the step's weight, which is never negative.
Steps = Callable[[str], Iterable[tuple[str, int]]]
Weigh = Callable[[Vertex], int]  # the weight of a step into a word

MOVE = 1 << 32  # one more move outweighs any amount of obscurity


def usual_weight(vertex: Vertex) -> int:
    return MOVE + vertex.obscurity


class Side:
    """One end's half of the search. The target's half takes each step backwards."""

    def __init__(self, end: str, steps: Steps) -> None:
        self.weights = {end: 0}  # of the lightest way yet to each word
        self.parents: dict[str, str] = {}
        self.queue = [(0, end)]
        self._steps = steps

    @property
    def radius(self) -> int:
        """Every word that is nearer than this has been taken from the queue."""
        weight, _ = self.queue[0]
        return weight

    def advance(self) -> list[str]:
        """Take the nearest word from the queue, and give those that it is a lighter way to."""
        weights, improved = self.weights, []
        weight, word = heappop(self.queue)
        if weight > weights[word]:  # a lighter way to it was found while this one waited
            return []
        for other, step in self._steps(word):
            total = weight + step
            if other not in weights or total < weights[other]:
                weights[other], self.parents[other] = total, word
                heappush(self.queue, (total, other))
                improved.append(other)
        return improved


class Lightest(NamedTuple):
    """A finished search."""

    weight: int
    meeting: str  # a word of the way that both sides reached
    from_start: Side
    from_target: Side

    @property
    def words(self) -> Words:
        first = way_back(self.from_start.parents, self.meeting)
        second = way_back(self.from_target.parents, self.meeting)[::-1]
        # Where steps weigh nothing, the halves can cross before they meet.
        crossing = next(word for word in first if word in second)
        return first[: first.index(crossing)] + second[second.index(crossing) :]

    def height(self, word: str) -> int:
        """It rises from 0 at the start to `weight` at the target, never faster than a step weighs.

        So no way from one word to another is lighter than the height that it gains. Each side
        knows the heights near its end, and the words that neither has reached are level.
        """
        level = min(self.from_start.radius, self.weight) if self.from_start.queue else self.weight
        climbed = min(self.from_start.weights.get(word, level), level)
        left = self.from_target.weights.get(word, self.weight)
        return climbed + max(self.weight - level - left, 0)


def sides_of(leg: Request, weigh: Weigh) -> tuple[Side, Side]:
    """The two halves of a search between a request's ends."""

    def onward(word: str) -> Iterable[tuple[str, int]]:
        return [(to.word, weigh(to)) for to in leg.graph.vertex(word).neighbours - leg.avoid]

    def backward(word: str) -> Iterable[tuple[str, int]]:
        vertex = leg.graph.vertex(word)
        weight = weigh(vertex)
        return [(at.word, weight) for at in vertex.neighbours - leg.avoid]

    return Side(leg.start.word, onward), Side(leg.target.word, backward)


def find_lightest(
    from_start: Side, from_target: Side, progress: Progress, least_step: int = 0
) -> Work[Lightest | None]:
    """The lightest way between two different ends. Ties break alike on every machine.

    Knowing that no step weighs less than `least_step` lets it stop a whole step sooner.
    """
    best: Lightest | None = None
    while from_start.queue and from_target.queue:
        if best and from_start.radius + least_step + from_target.radius >= best.weight:
            break  # any way that has yet to be seen is at least as heavy
        near, far = from_start, from_target
        if len(near.queue) > len(far.queue):  # growing the smaller side is less work
            near, far = far, near
        for word in far.weights.keys() & near.advance():
            weight = near.weights[word] + far.weights[word]
            if best is None or (weight, word) < (best.weight, best.meeting):
                best = Lightest(weight, word, from_start, from_target)
        yield progress
    return best
