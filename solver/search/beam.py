"""A beam search, which finds good ladders through given rungs but cannot tell if they are best.

A way's obscurity here is the least that it can have once it is finished.
"""

from collections import defaultdict

from solver.search.guide import Guide
from solver.search.ranking import Way
from solver.search.vertex import Vertex
from solver.work import Progress, Work, batches

# No last word may have more than one in so many of the ways, or a dead end could take them all.
SHARES = 8


def sweeping(guide: Guide, width: int, progress: Progress) -> Work[list[Way]]:
    """Grow ways from the start to the target, keeping at most `width` at each rung."""
    ways: list[Way] = [(total, (word,), start) for total, word, start in guide.first_moves]
    for rung in range(1, guide.size):
        is_last = rung == guide.size - 1  # where every way has the same last word
        share = width if is_last else width // SHARES
        ways = yield from _extending(guide, ways, width, share, progress)
    return ways


def _extending(
    guide: Guide, ways: list[Way], width: int, share: int, progress: Progress
) -> Work[list[Way]]:
    """The best ways that are one word longer, best first. Few of the others are even made."""
    longer: list[Way] = []
    worst: Way | None = None  # of those that would be kept, once there are enough
    sort_at = 2 * width
    for batch in batches(ways, 64):
        for total, words, last in batch:
            for extra, word, vertex in guide.moves(last, len(words), guide.via in words):
                if worst and total + extra >= worst[0]:
                    break
                if word not in words:
                    longer.append((total + extra, (*words, word), vertex))
            if len(longer) >= sort_at:
                longer = _best_of(longer, width, share)
                worst = longer[-1] if len(longer) == width else None
        yield progress
    return _best_of(longer, width, share)


def _best_of(ways: list[Way], width: int, share: int) -> list[Way]:
    kept: list[Way] = []
    counts: defaultdict[Vertex, int] = defaultdict(int)
    for way in sorted(ways):
        counts[way[2]] += 1
        if counts[way[2]] <= share:
            kept.append(way)
            if len(kept) == width:
                break
    return kept
