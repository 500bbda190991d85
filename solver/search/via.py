"""The shortest ladder through a given word, with no word repeated.

It is two ways out from that word, one to each end, that share nothing else. The best way to
one end can block the other, so the second search may take over part of the first way and
send the rest elsewhere. This is Suurballe's method, a minimum-cost flow of two units.
"""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from solver.errors import Impossible, NoRoute
from solver.search.bridges import bridging
from solver.search.failures import explaining_no_ladder
from solver.search.graph import NOBODY
from solver.search.ladder import Words, way_back
from solver.search.layers import searching
from solver.search.ranking import finding_best
from solver.search.request import Request
from solver.search.vertex import Vertex
from solver.work import Progress, Work

MOVE = 1 << 40  # one more move outweighs any amount of obscurity

Parents = dict[str, str]  # for each word of a way out from `via`, the word before it


class Step(NamedTuple):
    """A step of the second search. It moves a loose end, which must finish at the target."""

    loose_end: str
    cost: int
    entered: str = ""  # the word that gets the old loose end as its parent, if any


def routing_through(request: Request, via: Vertex) -> Work[Words | None]:
    graph, start, target, avoid = request.graph, request.start, request.target, request.avoid
    before = yield from finding_best(graph, start, via, avoid | {target})
    after = yield from finding_best(graph, via, target, avoid | {start})
    if start is target or not before or not after:
        return None
    if set(before).isdisjoint(after[1:]):
        return before + after[1:]
    return (yield from _rerouting(request, before))


def explaining_no_way_through(request: Request, via: Vertex) -> Work[NoRoute]:
    direct = yield from bridging(replace(request, via=None))
    if not (yield from searching(direct.graph, direct.start, direct.target, direct.avoid)):
        return (yield from explaining_no_ladder(direct))
    ladder, through = f"ladder from {request.ends} in {request.where}", request.name(via)
    if not (yield from searching(request.graph, request.start, via)):
        return Impossible(f"No {ladder} can reach {through}, the word to go through.", "via")
    if request.avoid and (yield from routing_through(replace(request, avoid=NOBODY), via)):
        return Impossible(f"The avoided words block every {ladder} through {through}.", "avoid")
    return Impossible(f"Every {ladder} through {through} repeats a word.", "via")


def _rerouting(request: Request, first_way: Words) -> Work[Words | None]:
    """The best pair of ways, given the best single way, which runs from the start to `via`."""
    via, target = first_way[-1], request.target.word
    parents: Parents = dict(pairwise(first_way))
    reached_by = yield from _finding_second_way(request, via, parents)
    if target not in reached_by:
        return None
    loose_end = target
    while loose_end != via:
        loose_end, step = reached_by[loose_end]
        if step.entered:
            parents[step.entered] = loose_end
    to_start, to_target = way_back(parents, request.start.word), way_back(parents, target)
    return to_start[::-1] + to_target[1:]


def _finding_second_way(
    request: Request, via: str, parents: Parents
) -> Work[dict[str, tuple[str, Step]]]:
    """Dijkstra's search, which gives the word and the step that lead to each word reached."""
    target = request.target.word
    # Giving up words of the first way has a negative cost, but can save no more than this.
    most_saved = sum(_weight(request.graph.vertex(word)) for word in parents)
    costs = {via: 0}
    reached_by: dict[str, tuple[str, Step]] = {}
    queue = [(0, via)]
    while queue:
        cost, word = heappop(queue)
        if target in costs and cost - most_saved >= costs[target]:
            break
        if cost > costs[word] or word == target:
            continue
        for step in sorted(_steps(request, word, via, parents)):  # the same on every machine
            if step.loose_end not in costs or cost + step.cost < costs[step.loose_end]:
                costs[step.loose_end] = cost + step.cost
                reached_by[step.loose_end] = word, step
                heappush(queue, (cost + step.cost, step.loose_end))
        yield Progress("Finding a way round")
    return reached_by


def _steps(request: Request, word: str, via: str, parents: Parents) -> Iterator[Step]:
    vertex = request.graph.vertex(word)
    if word in parents:  # give up this word of the first way
        yield Step(parents[word], -_weight(vertex))
    for other in vertex.neighbours - request.avoid:
        if other.word in parents:  # join the first way, which frees the word that led there
            yield Step(parents[other.word], 0, other.word)
        elif other.word != via:
            yield Step(other.word, _weight(other), other.word)


def _weight(vertex: Vertex) -> int:
    return MOVE + vertex.obscurity
