"""The shortest ladder between two words."""

from collections.abc import Iterable

from solver.search.bridges import bridging
from solver.search.failures import explaining_no_ladder
from solver.search.ladder import Ladder, Words
from solver.search.ranking import finding_best
from solver.search.request import Request, checking_request
from solver.search.via import explaining_no_way_through, routing_through
from solver.words.dictionary import WordSource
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
    "add-remove" and "rearrange" moves. With no `dictionary` it keeps to the standard list if it
    can, and otherwise uses the fewest rare words, then the fewest moves. Every failure is a
    `LadderError`.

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
    """`solve` as a job, which is how the page runs it."""
    request = yield from checking_request(start, target, dictionary, avoid, via, rules)
    words = yield from finding_ladder(request)
    if not words and request.may_bridge:
        request = yield from bridging(request)
        words = yield from finding_ladder(request)
    if words:
        return request.ladder(words)
    if request.via:
        raise (yield from explaining_no_way_through(request, request.via))
    raise (yield from explaining_no_ladder(request))


def finding_ladder(request: Request) -> Work[Words | None]:
    """The words of the answer, or None, with no time spent on why."""
    if request.via:
        return routing_through(request, request.via)
    return finding_best(request.graph, request.start, request.target, request.avoid)
