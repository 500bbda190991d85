"""The shortest ladder between two words."""

from collections.abc import Iterable

from solver.search.graph import graph_of
from solver.search.ladder import Ladder, most_familiar
from solver.search.layers import layers_between
from solver.search.request import checking, layers_for
from solver.search.via import ladder_via
from solver.words.dictionary import WordSource, as_dictionary
from solver.work import Work, finish


def solve(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> Ladder:
    """A shortest ladder: of several, the most familiar, then the first alphabetically.

    It uses no word in `avoid`, passes through `via`, and repeats no word. `rules` may add
    "add-remove" and "rearrange" moves. Every failure is a `LadderError`.

    >>> solve("tiny", "mend").words
    ('tiny', 'tins', 'tens', 'tend', 'mend')
    """
    return finish(solving(start, target, dictionary, avoid, via, rules))


def solving(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> Work[Ladder]:
    dictionary = as_dictionary(dictionary)
    if not (avoid or via or rules) and type(start) is type(target) is str:
        # Words that the graph has already met need no checks, which cost as much as a search.
        graph = graph_of(dictionary)
        is_met = start in graph.known and target in graph.known and len(start) == len(target)
        if is_met and (found := (yield from layers_between(graph, start, target))):
            return most_familiar(graph, found)
    request = yield from checking(start, target, dictionary, avoid, via, rules)
    layers = yield from layers_for(request)
    if request.via:
        return (yield from ladder_via(request, request.via))
    return most_familiar(request.graph, layers)
