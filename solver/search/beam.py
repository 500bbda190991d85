"""The most familiar ladders through given rungs, when a word may fit more than one rung.

Forbidding repeats makes this hard in general. A beam search keeps only the most promising
beginnings, and widens until none that it dropped could have mattered, or its effort is spent.
"""

from itertools import pairwise
from typing import NamedTuple

from solver.search.graph import Graph
from solver.search.ladder import OBSCURITY
from solver.work import Progress, Work

Rungs = list[set[str]]
Way = tuple[int, tuple[str, ...]]  # the least that a beginning can cost once finished; its words
Endings = list[dict[str, int]]  # by rung: the least cost from each word on, repeats allowed

FIRST_WIDTH = 64


class Guide(NamedTuple):
    via: str | None
    free: Endings
    bound: Endings  # for ways that have still to pass through `via`

    def after(self, words: tuple[str, ...]) -> dict[str, int]:
        """The words that may follow these, each with the least cost from there on."""
        return (self.free if self.via in words else self.bound)[len(words)]


class Sweep(NamedTuple):
    found: list[Way]
    best_dropped: list[Way]  # one for each rung that overflowed
    steps: int


def best_ways(
    graph: Graph, rungs: Rungs, via: str | None, limit: int, effort: int
) -> Work[tuple[list[Way], bool]]:
    """The best ladders through the rungs and `via`, and whether they are proven the best."""
    guide = yield from _guiding(graph, (yield from _narrowing(graph, rungs)), via)
    best: list[Way] = []
    width, spent = FIRST_WIDTH, 0
    while spent < effort:
        progress = Progress("Filling in the blanks", spent / effort)
        sweep = yield from _sweeping(graph, guide, width, progress)
        best = sorted({*best, *sweep.found})[:limit]
        if not any(len(best) < limit or way < best[-1] for way in sweep.best_dropped):
            return best, True
        width, spent = 3 * width, spent + sweep.steps
    return best, False


def _narrowing(graph: Graph, rungs: Rungs) -> Work[Rungs]:
    """Drop words that lead nowhere, and words that another rung cannot do without."""
    rungs = [set(rung) for rung in rungs]
    taken: set[int] = set()
    while True:
        order = range(len(rungs))
        for source, at in (*pairwise(order), *pairwise(reversed(order))):
            if len(rungs[at]) < len(rungs[source]):  # look from the smaller side
                near = rungs[source] & (yield from graph.spreading(rungs[at]))
                rungs[at] &= yield from graph.spreading(near)
            else:
                rungs[at] &= yield from graph.spreading(rungs[source])
        forced = [at for at in order if len(rungs[at]) == 1 and at not in taken]
        if not forced:
            return rungs
        taken.update(forced)
        for at in forced:
            for other in order:
                if other != at:
                    rungs[other] -= rungs[at]


def _guiding(graph: Graph, rungs: Rungs, via: str | None) -> Work[Guide]:
    free = [dict.fromkeys(rungs[-1], 0)]
    bound: Endings = [{}] if via else free
    for rung in reversed(rungs[:-1]):
        free.append((yield from _a_rung_earlier(graph, rung, free[-1])))
        if via:
            bound.append((yield from _a_rung_earlier(graph, rung - {via}, bound[-1])))
            if via in free[-1]:
                bound[-1][via] = free[-1].pop(via)
    return Guide(via, free[::-1], bound[::-1])


def _a_rung_earlier(graph: Graph, rung: set[str], after: dict[str, int]) -> Work[dict[str, int]]:
    unclaimed, here = set(rung), {}
    for done, last in enumerate(sorted(after, key=after.__getitem__)):
        if not unclaimed:
            break
        reached = unclaimed & graph.neighbours(last)
        unclaimed -= reached
        for word in reached:
            here[word] = after[last] + OBSCURITY[graph.scores[word]]
        if not done % 64:
            yield Progress("Filling in the blanks", 0)
    return here


def _sweeping(graph: Graph, guide: Guide, width: int, progress: Progress) -> Work[Sweep]:
    ways: list[Way] = [(cost, (word,)) for word, cost in guide.after(()).items()]
    best_dropped, steps = [], 0
    for _ in guide.free[1:]:
        by_last: dict[str, list[Way]] = {}
        for total, words in ways:
            last, after = words[-1], guide.after(words)
            spent = total - guide.after(words[:-1])[last] + OBSCURITY[graph.scores[last]]
            for word in graph.neighbours(last):
                if word in after and word not in words:
                    by_last.setdefault(word, []).append((spent + after[word], (*words, word)))
                    steps += 1
            yield progress
        # A share for each last word keeps the beam from crowding into one dead end.
        share = width // 8
        ways, dropped = [], []
        for group in by_last.values():
            group.sort()
            ways += group[:share]
            dropped += group[share : share + 1]
            yield progress
        ways.sort()
        dropped += ways[width : width + 1]
        del ways[width:]
        if dropped:
            best_dropped.append(min(dropped))
    return Sweep(ways, best_dropped, steps)
