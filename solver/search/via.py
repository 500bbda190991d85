"""The shortest ladder through a given word, with no word repeated."""

from dataclasses import replace

from solver.errors import Impossible, NoRoute
from solver.search.bridges import bridging
from solver.search.failures import explaining_no_ladder
from solver.search.graph import NOBODY
from solver.search.ladder import Words
from solver.search.layers import searching
from solver.search.ranking import finding_best
from solver.search.request import Request
from solver.search.reroute import rerouting
from solver.search.vertex import Vertex
from solver.work import Work


def routing_through(request: Request, via: Vertex) -> Work[Words | None]:
    graph, start, target, avoid = request.graph, request.start, request.target, request.avoid
    before = yield from finding_best(graph, start, via, avoid | {target})
    after = yield from finding_best(graph, via, target, avoid | {start})
    if start is target or not before or not after:
        return None
    if set(before).isdisjoint(after[1:]):
        return before + after[1:]
    return (yield from rerouting(request, before))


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
