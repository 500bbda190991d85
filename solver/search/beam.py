"""The most familiar ladders through given rungs, when a word may fit more than one rung.

Forbidding repeats makes this hard in general. A beam search keeps only the most promising
beginnings, and widens until none that it dropped could have mattered, or its effort is spent.
A way's obscurity here is the least that it can have once it is finished.
"""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from solver.search.graph import Graph
from solver.search.ladder import Words
from solver.search.ranking import Way
from solver.search.vertex import Vertex
from solver.work import Progress, Work, batches

Rungs = list[set[Vertex]]
Endings = dict[Vertex, int]  # the least obscurity from each word of a rung on, repeats allowed

FIRST_WIDTH = 64
WIDENING = 3
# No last word may have more than one in so many of the ways, or a dead end could take them all.
SHARES = 8
FILLING = "Filling in the blanks"


class Guide(NamedTuple):
    """The endings of each rung, for ways that are past `via` and for those that are not."""

    via: str | None
    past_via: list[Endings]
    before_via: list[Endings]

    def after(self, words: Words) -> Endings:
        """The words that may follow these."""
        endings = self.past_via if self.via in words else self.before_via
        return endings[len(words)]


class Sweep(NamedTuple):
    found: list[Way]
    best_dropped: list[Way]  # one for each rung that had too many ways
    steps: int


def finding_best_ways(
    graph: Graph, rungs: Rungs, via: Vertex | None, limit: int, effort: int
) -> Work[tuple[list[Words], bool]]:
    """The best ladders through the rungs and `via`, and whether they are proven the best."""
    rungs = yield from narrowing(graph, rungs)
    guide = yield from _making_guide(rungs, via)
    best: list[Way] = []
    width, spent, is_proven = FIRST_WIDTH, 0, False
    while spent < effort and not is_proven:
        sweep = yield from _sweeping(guide, width, Progress(FILLING, spent / effort))
        best = sorted({*best, *sweep.found})[:limit]
        is_proven = all(len(best) == limit and way >= best[-1] for way in sweep.best_dropped)
        width *= WIDENING
        spent += sweep.steps
    return [words for _, words, _ in best], is_proven


def narrowing(graph: Graph, rungs: Rungs) -> Work[Rungs]:
    """Drop words that lead nowhere, and words that another rung cannot do without."""
    rungs = [set(rung) for rung in rungs]
    places = range(len(rungs))
    settled: set[int] = set()
    while True:
        for source, at in (*pairwise(places), *pairwise(reversed(places))):
            rungs[at] &= yield from _reaching(graph, rungs[source], rungs[at])
        forced = [at for at in places if len(rungs[at]) == 1 and at not in settled]
        if not forced:
            return rungs
        settled.update(forced)
        for at in forced:
            for other in places:
                if other != at:
                    rungs[other] -= rungs[at]


def _reaching(graph: Graph, sources: set[Vertex], wanted: set[Vertex]) -> Work[set[Vertex]]:
    """Neighbours of the sources, among them every wanted one."""
    if len(wanted) < len(sources):  # then few of the sources matter
        sources = sources & (yield from graph.expanding(wanted))
    return (yield from graph.expanding(sources))


def _making_guide(rungs: Rungs, via: Vertex | None) -> Work[Guide]:
    """Work back from the target, a rung at a time."""
    past_via = [dict.fromkeys(rungs[-1], 0)]
    before_via: list[Endings] = [{}] if via else past_via
    for rung in reversed(rungs[:-1]):
        past_via.append((yield from _stepping_back(rung, past_via[-1])))
        if via:
            before_via.append((yield from _stepping_back(rung - {via}, before_via[-1])))
            if via in past_via[-1]:  # only a way that has yet to pass it may enter it
                before_via[-1][via] = past_via[-1].pop(via)
    return Guide(via.word if via else None, past_via[::-1], before_via[::-1])


def _stepping_back(rung: set[Vertex], following: Endings) -> Work[Endings]:
    """A rung's endings, from those of the next. The best are taken first, and claim their words."""
    unclaimed, endings = set(rung), {}
    for batch in batches(sorted(following, key=following.__getitem__), 64):
        for after in batch:
            claimed = unclaimed & after.neighbours
            unclaimed -= claimed
            for vertex in claimed:
                endings[vertex] = vertex.obscurity + following[after]
            if not unclaimed:
                return endings
        yield Progress(FILLING, 0)
    return endings


def _sweeping(guide: Guide, width: int, progress: Progress) -> Work[Sweep]:
    """Grow ways from the start to the target, keeping at most `width` at each rung."""
    ways: list[Way] = [(total, (start.word,), start) for start, total in guide.after(()).items()]
    best_dropped, steps = [], 0
    for _ in guide.past_via[1:]:
        by_last = yield from _extending(guide, ways, progress)
        steps += sum(map(len, by_last))
        ways, dropped = yield from _keeping_best(by_last, width, progress)
        if dropped:
            best_dropped.append(min(dropped))
    return Sweep(ways, best_dropped, steps)


def _extending(guide: Guide, ways: list[Way], progress: Progress) -> Work[list[list[Way]]]:
    """Every way that is one word longer, grouped by that word."""
    by_last: defaultdict[Vertex, list[Way]] = defaultdict(list)
    for total, words, last in ways:
        endings = guide.after(words)
        spent = total - guide.after(words[:-1])[last] + last.obscurity
        for vertex in last.neighbours:
            if vertex in endings and vertex.word not in words:
                by_last[vertex].append((spent + endings[vertex], (*words, vertex.word), vertex))
        yield progress
    return list(by_last.values())


def _keeping_best(
    by_last: list[list[Way]], width: int, progress: Progress
) -> Work[tuple[list[Way], list[Way]]]:
    """The ways to keep, and the best of each group that was dropped."""
    share = width // SHARES
    kept, dropped = [], []
    for group in by_last:
        group.sort()
        kept += group[:share]
        dropped += group[share : share + 1]
        yield progress
    kept.sort()
    return kept[:width], dropped + kept[width : width + 1]
