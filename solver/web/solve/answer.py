"""Works out everything that Solve shows for an address."""

from typing import NamedTuple

from solver.errors import BadOption
from solver.search.every import ShortestLadders
from solver.search.graph import graph_of
from solver.search.ladder import Ladder, most_familiar
from solver.search.layers import layers_between
from solver.search.request import Request, checking, layers_for
from solver.search.via import best_via, ladder_via
from solver.web.address import Address
from solver.words.bundled import LISTS
from solver.words.dictionary import Dictionary
from solver.work import Work


class Answer(NamedTuple):
    request: Request
    ladders: tuple[Ladder, ...]  # one, unless blanks were filled
    every: ShortestLadders | None = None
    proven: bool = True
    elsewhere: tuple[tuple[str, Ladder], ...] = ()  # other lists, where the length differs


def answering(address: Address, dictionary: Dictionary) -> Work[Answer]:
    avoid, rules = address.words("avoid"), address.words("rules")
    request = yield from checking(
        address["from"], address["to"], dictionary, avoid, address["via"], rules
    )
    if address["moves"].strip():
        from solver.search.blanks import filling

        moves = address.number("moves", 0)
        ladders, proven = yield from filling(request, moves, address["letters"])
        return Answer(request, ladders, proven=proven)
    if address["letters"].strip():
        raise BadOption("Known letters need the exact number of moves too.")

    layers = yield from layers_for(request)
    every = None if request.via else ShortestLadders(request.graph, layers)
    if request.via:
        ladder = yield from ladder_via(request, request.via)
    else:
        ladder = most_familiar(request.graph, layers)
    elsewhere = []
    for name in LISTS if dictionary.is_bundled else ():
        if name != dictionary.name:
            other = yield from _in_list(request, Dictionary.bundled(name))
            if other and other.moves != ladder.moves:
                elsewhere.append((name, other))
    return Answer(request, (ladder,), every, elsewhere=tuple(elsewhere))


def _in_list(request: Request, dictionary: Dictionary) -> Work[Ladder | None]:
    """The same request in another list, without spending time on why it may fail."""
    _, graph, start, target, avoid, via = request
    if any(word not in dictionary for word in (start, target, via or start)):
        return None
    graph = graph_of(dictionary, graph.rules)
    if via:
        return (yield from best_via(request._replace(dictionary=dictionary, graph=graph), via))
    layers = yield from layers_between(graph, start, target, avoid)
    return most_familiar(graph, layers) if layers else None
