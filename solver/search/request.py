"""A checked request for a ladder, and the reason when there is none."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.errors import BadOption, Impossible, NoRoute
from solver.search.checks import check_lengths, checking_known, several, spelled
from solver.search.graph import Graph, graph_of
from solver.search.layers import Layers, island_of, layers_between
from solver.search.rules import ADD_REMOVE, checked_rules
from solver.words.dictionary import Dictionary, WordSource, as_dictionary
from solver.words.phrases import counted, listed
from solver.words.spelling import capitals
from solver.work import Work

MOST_AVOIDED = 10_000


class Request(NamedTuple):
    dictionary: Dictionary
    graph: Graph
    start: str
    target: str
    avoid: frozenset[str] = frozenset()
    via: str | None = None


def checking(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> Work[Request]:
    dictionary = as_dictionary(dictionary)
    graph = graph_of(dictionary, checked_rules(several(rules, "the rules")))
    any_lengths = ADD_REMOVE in graph.rules
    start, target = spelled(start, "start word"), spelled(target, "target word")
    if not any_lengths:
        check_lengths(start, target)
    start = yield from checking_known(start, dictionary)
    target = yield from checking_known(target, dictionary)
    graph.index(len(start))
    typed = several(avoid, "the words to avoid")
    banned = frozenset(spelled(word, "word to avoid") for word in typed if word.strip())
    if len(banned) > MOST_AVOIDED:
        raise BadOption(f"At most {MOST_AVOIDED:,} words can be avoided.")
    via = spelled(via, "word to go through") if via and str(via).strip() else None
    if via:
        if not any_lengths:
            check_lengths(start, via)
        via = yield from checking_known(via, dictionary)
    for word in (start, target, via):
        if word in banned:
            raise Impossible(f"{capitals(word)} cannot be both used and avoided.", "avoid")
    return Request(
        dictionary, graph, start, target, banned, None if via in (start, target) else via
    )


def layers_for(request: Request) -> Work[Layers]:
    """The layers of the shortest ladders, leaving `via` aside."""
    layers = yield from layers_between(request.graph, request.start, request.target, request.avoid)
    if layers is None:
        raise (yield from why_no_ladder(request))
    return layers


def why_no_ladder(request: Request) -> Work[NoRoute]:
    dictionary, graph, start, target, avoid, _ = request
    ends = f"{capitals(start)} to {capitals(target)}"
    if avoid and (yield from layers_between(graph, start, target)):
        culprits = yield from _bans_that_block(request)
        named = listed(culprits) if len(culprits) <= 8 else counted(len(culprits), "word")
        return Impossible(f"Avoiding {named} leaves no ladder from {ends}.", "avoid")

    message = f"No ladder joins {ends} in {dictionary}. {(yield from _apart(graph, start, target))}"
    for larger in dictionary.larger():
        if layers := (
            yield from layers_between(graph_of(larger, graph.rules), start, target, avoid)
        ):
            moves = counted(len(layers) - 1, "move")
            return NoRoute(f"{message} The {larger.name} list joins them in {moves}.", larger.name)
    if dictionary.larger():
        message += " No larger list joins them either."
    return NoRoute(message)


def _apart(graph: Graph, start: str, target: str) -> Work[str]:
    if alone := [word for word in (start, target) if not graph.neighbours(word)]:
        return f"{listed(alone)} {'has' if len(alone) == 1 else 'have'} no neighbours."
    here = len((yield from island_of(graph, start)))
    there = len((yield from island_of(graph, target)))
    return (
        f"{capitals(start)} is on an island of {counted(here, 'word')}, "
        f"and {capitals(target)} on another of {there:,}."
    )


def _bans_that_block(request: Request) -> Work[list[str]]:
    """Bans that are enough to cut the ends apart, leaving out those that play no part."""
    _, graph, start, target, avoid, _ = request
    needed = set(avoid)
    for word in sorted(avoid)[:20]:  # past that many, the message gives only a count
        if not (yield from layers_between(graph, start, target, needed - {word})):
            needed.remove(word)
    return sorted(needed)
