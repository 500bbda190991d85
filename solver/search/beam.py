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


class Sweep(NamedTuple):
    found: list[Way]
    best_dropped: list[Way]  # one for each rung that overflowed
    steps: int


def best_ways(
    graph: Graph, choices: list[Rungs], limit: int, effort: int
) -> Work[tuple[list[Way], bool]]:
    """The best ladders through any of the choices, and whether they are proven the best."""
    unsettled = []
    for rungs in choices:
        unsettled.append((yield from _endings(graph, (yield from _narrowing(graph, rungs)))))
    best: list[Way] = []
    width, spent = FIRST_WIDTH, 0
    while unsettled and spent < effort:
        sweeps = []
        for endings in unsettled:
            progress = Progress("Filling in the blanks", min(spent / effort, 1))
            sweeps.append(sweep := (yield from _sweeping(graph, endings, width, progress)))
            best = sorted({*best, *sweep.found})[:limit]
            spent += sweep.steps
        unsettled = [
            endings
            for endings, sweep in zip(unsettled, sweeps, strict=True)
            if any(len(best) < limit or way < best[-1] for way in sweep.best_dropped)
        ]
        width *= 3
    return best, not unsettled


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


def _endings(graph: Graph, rungs: Rungs) -> Work[Endings]:
    endings = [dict.fromkeys(rungs[-1], 0)]
    for unclaimed in reversed(rungs[:-1]):
        after, here = endings[-1], {}
        for last in sorted(after, key=after.__getitem__):
            if not unclaimed:
                break
            reached = unclaimed & graph.neighbours(last)
            unclaimed -= reached
            for word in reached:
                here[word] = after[last] + OBSCURITY[graph.scores[word]]
            yield Progress("Filling in the blanks", 0)
        endings.append(here)
    return endings[::-1]


def _sweeping(graph: Graph, endings: Endings, width: int, progress: Progress) -> Work[Sweep]:
    ways: list[Way] = [(cost, (word,)) for word, cost in endings[0].items()]
    best_dropped, steps = [], 0
    for here, after in pairwise(endings):
        by_last: dict[str, list[Way]] = {}
        for total, words in ways:
            last = words[-1]
            spent = total - here[last] + OBSCURITY[graph.scores[last]]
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
