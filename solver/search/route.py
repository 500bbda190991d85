"""The best ladder for a request, within its own list."""

from solver.search.ladder import Words
from solver.search.layers import end_to_end, most_familiar
from solver.search.request import Request
from solver.work import Work


def best_words(request: Request) -> Work[Words | None]:
    """The words of the answer, or None, with no time spent on why."""
    if not request.via:
        halves = yield from request.search()
        return most_familiar(end_to_end(halves)) if halves else None
    to_via, from_via = request.legs
    before = yield from best_words(to_via)
    after = before and (yield from best_words(from_via))
    if not before or not after or request.start is request.target:
        return None
    if set(before).isdisjoint(after[1:]):
        return before + after[1:]

    from solver.search.via import find_way_through

    return (yield from find_way_through(request))
