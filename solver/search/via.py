"""The shortest ladder through a given word, with no word repeated.

It is two ways out from that word, one to each end, that share nothing else. The best way to
one end can block the other, so the second search may take over part of the first way and
send the rest elsewhere. This is Suurballe's method, a minimum-cost flow of two units.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from solver.errors import Impossible
from solver.search.ladder import OBSCURITY, Ladder, most_familiar
from solver.search.layers import layers_between, way_back
from solver.search.request import Request
from solver.words.spelling import capitals
from solver.work import Progress, Work

MOVE = 1 << 40  # one more move outweighs any amount of obscurity


def ladder_via(request: Request, via: str) -> Work[Ladder]:
    ladder = yield from best_via(request, via)
    if not ladder:
        raise (yield from _why_not(request, via))
    return ladder


def best_via(request: Request, via: str) -> Work[Ladder | None]:
    _, graph, start, target, avoid, _ = request
    before = yield from layers_between(graph, start, via, avoid | {target})
    after = yield from layers_between(graph, via, target, avoid | {start})
    if start == target or not (before and after):
        return None
    first, second = most_familiar(graph, before).words, most_familiar(graph, after).words
    if set(first).isdisjoint(second[1:]):
        return Ladder(first + second[1:])
    return (yield from _rerouting(request, first[::-1]))


def _rerouting(request: Request, first: tuple[str, ...]) -> Work[Ladder | None]:
    """The best pair of ways, given the best single way, which runs from via to the start."""
    _, graph, start, target, avoid, _ = request
    via = first[0]
    before = dict(zip(first[1:], first, strict=False))

    def weight(word: str) -> int:
        return MOVE + OBSCURITY[graph.scores[word]]

    def steps(word: str) -> Iterator[tuple[str, int, str | None]]:
        """Where the loose end can go next: its new word, the cost, and the word entered."""
        if word in before:  # give up this word of the first way
            yield before[word], -weight(word), None
        for other in graph.neighbours(word) - avoid:
            if other in before:  # join the first way, which frees the word that led there
                yield before[other], 0, other
            elif other != via:
                yield other, weight(other), other

    refund = sum(map(weight, before))  # the most that giving up words can save
    costs = {via: 0}
    came: dict[str, tuple[str, str | None]] = {}
    queue = [(0, via)]
    while queue:
        cost, word = heappop(queue)
        if target in costs and cost - refund >= costs[target]:
            break
        if cost == costs[word] and word != target:
            # Of two ways to free one word, the order must not rest on the hash seed.
            for other, extra, entered in sorted(steps(word), key=lambda step: step[:2]):
                if other not in costs or cost + extra < costs[other]:
                    costs[other], came[other] = cost + extra, (word, entered)
                    heappush(queue, (cost + extra, other))
            yield Progress("Finding a way round")
    if target not in costs:
        return None

    word = target
    while word != via:
        word, entered = came[word]
        if entered:
            before[entered] = word

    return Ladder((*way_back(before, start)[::-1], *way_back(before, target)[1:]))


def _why_not(request: Request, via: str) -> Work[Impossible]:
    _, graph, start, target, avoid, _ = request
    ladder = f"from {capitals(start)} to {capitals(target)}"
    if not (yield from layers_between(graph, start, via)):
        return Impossible(f"No ladder {ladder} can reach {capitals(via)} on the way.", "via")
    if avoid and (yield from best_via(request._replace(avoid=frozenset()), via)):
        return Impossible(f"The avoided words block every ladder through {capitals(via)}.", "avoid")
    return Impossible(f"Every ladder {ladder} through {capitals(via)} repeats a word.", "via")
