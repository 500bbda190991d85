"""The most familiar ladders through given rungs, when a word may fit more than one rung.

Forbidding repeats makes this hard in general. A depth-first search tries every way that could
still beat the best ladders yet, and if it comes to its end they are proven the best.
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import groupby

from solver.search.exact.rungs import FILLING, Rung, Rungs, narrow
from solver.search.graph import Graph
from solver.search.ladder import Words
from solver.search.request import Request
from solver.search.vertex import Vertex
from solver.work import Work

Endings = dict[Vertex, int]  # the least obscurity from each word of a rung on, repeats allowed
Move = tuple[int, str, Vertex]  # how much it adds to the least that a way can cost, and its word

NO_MOVE = 0, "", None
STEPS_AT_ONCE = 1000


class Best:
    """The best ladders yet: the least obscure, then the first alphabetically."""

    def __init__(self, limit: int, *, any_will_do: bool = False) -> None:
        self.any_will_do = any_will_do  # so that a search may stop once this is full
        self._ranked: list[tuple[int, Words]] = []
        self._limit = limit

    @property
    def ladders(self) -> list[Words]:
        return [words for _, words in self._ranked]

    @property
    def is_full(self) -> bool:
        return len(self._ranked) == self._limit

    def add(self, total: int, words: Words) -> None:
        at = bisect_left(self._ranked, (total, words))
        if self._ranked[at : at + 1] != [(total, words)]:  # an earlier search may have found it
            self._ranked.insert(at, (total, words))
            del self._ranked[self._limit :]

    def all_beat(self, total: int, way: Iterable[str], word: str) -> bool:
        """Whether there is no place for a ladder that begins so, and costs at least the total."""
        if len(self._ranked) < self._limit:
            return False
        most, last = self._ranked[-1]
        return total > most or (total == most and (*way, word) > last)


class Guide:
    """It has the endings of each rung, for ways that have yet to pass `via` and for the rest.

    Rungs go by the moves that are left, so that one guide serves ladders of several lengths.
    """

    def __init__(self, before: list[Endings], past: list[Endings]) -> None:
        self.endings = {False: before, True: past}
        self.moves_listed = 0
        self._moves: dict[tuple[Vertex, int, bool], list[Move]] = {}

    def moves(self, last: Vertex, left: int, is_past_via: bool) -> list[Move]:
        """The moves from a word to this rung, best first. Some may repeat a word."""
        key = last, left, is_past_via
        if key not in self._moves:
            endings = self.endings[is_past_via][left]
            moves = sorted([(endings[to], to.word, to) for to in last.neighbours if to in endings])
            self._moves[key] = [(ending - moves[0][0], word, to) for ending, word, to in moves]
            self.moves_listed += len(moves)
        return self._moves[key]


def fit_ladders(request: Request, rungs: Rungs, best: Best, effort: int) -> Work[bool]:
    """Add ladders to `best`, and give whether the search came to its end.

    Each step, and each move that is listed, spends one of the effort.
    """
    rungs = yield from narrow(request.graph, rungs)
    guide = yield from _make_guide(request.graph, rungs, request.via)
    return (yield from _follow(guide, request, len(rungs) - 1, best, effort))


def fit_each_length(
    request: Request, rungs: Rungs, lengths: range, effort: int
) -> Work[list[Words]]:
    """The best ladder of each number of moves that has one, given the rungs of the longest."""
    rungs = [rung - rungs[-1] for rung in rungs[:-1]] + rungs[-1:]
    guide = yield from _make_guide(request.graph, rungs, request.via)
    ladders = []
    for moves in lengths:
        best, guide.moves_listed = Best(1), 0
        yield from _follow(guide, request, moves, best, effort)
        ladders += best.ladders
    return ladders


def _follow(guide: Guide, request: Request, length: int, best: Best, effort: int) -> Work[bool]:
    start, via = request.start, request.via.word if request.via else None
    least = guide.endings[False][length].get(start)
    if least is None:
        return True
    way: dict[str, None] = {}  # its words in order, and quick to look in
    stack = [(least, iter([(0, start.word, start)]))]  # each rung's cost so far, and untried moves
    steps = 0
    while stack:
        so_far, moves = stack[-1]
        extra, word, vertex = next(moves, NO_MOVE)
        if word in way:
            continue
        total = so_far + extra
        # Moves come best first, so once one cannot win, none of the rest can.
        if vertex is None or best.all_beat(total, way, word):
            stack.pop()
            if way:
                way.popitem()
        elif len(way) == length:
            best.add(total, (*way, word))
            if best.any_will_do and best.is_full:
                return False
        else:
            way[word] = None
            stack.append((total, iter(guide.moves(vertex, length - len(way), via in way))))
            steps += 2  # down, and later back up
            spent = steps + guide.moves_listed
            if spent > effort:
                return False
            if steps % STEPS_AT_ONCE == 0:
                yield FILLING._replace(fraction=spent / effort)
    return True


def _make_guide(graph: Graph, rungs: Rungs, via: Vertex | None) -> Work[Guide]:
    """Work back from the target, a rung at a time."""
    past = [dict.fromkeys(rungs[-1], 0)]
    before: list[Endings] = [{}] if via else past
    for rung in reversed(rungs[:-1]):
        past.append((yield from _find_endings(graph, rung, past[-1])))
        if via:
            before.append((yield from _find_endings(graph, rung - {via}, before[-1])))
            if via in past[-1]:  # only a way that has yet to pass it may enter it
                before[-1][via] = past[-1].pop(via)
    return Guide(before, past)


def _find_endings(graph: Graph, rung: Rung, following: Endings) -> Work[Endings]:
    """A rung's endings, from those of the next. The best are taken first, and claim their words."""
    unclaimed, endings = set(rung), {}
    best_first = sorted(following, key=following.__getitem__)
    for ending, alike in groupby(best_first, key=following.__getitem__):
        claimed = unclaimed & (yield from graph.expand(set(alike)))
        unclaimed -= claimed
        for vertex in claimed:
            endings[vertex] = vertex.obscurity + ending
        yield FILLING
        if not unclaimed:
            break
    return endings
