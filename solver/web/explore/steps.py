"""A trace as numbered moments, which can be visited in any order."""

from typing import Literal, NamedTuple

from solver.search.trace import Trace

Phase = Literal["begin", "take", "add", "found", "walk", "exhausted"]


class Moment(NamedTuple):
    phase: Phase
    taken: int  # how many words have left the queue; the last is the current word
    seen: int  # how many have ever joined it
    walked: tuple[str, ...] = ()  # the end of the ladder, as far as parents have been followed


def last_step(trace: Trace) -> int:
    return 2 * len(trace.lengths) + (len(trace.ladder) or 1)


def moment(trace: Trace, step: int) -> Moment:
    """Each word has two steps: it is taken from the queue, then its neighbours are added."""
    words, everything = len(trace.lengths), len(trace.seen)
    taken, beyond = (step + 1) // 2, step - 2 * words
    if step == 0:
        return Moment("begin", 0, 1)
    if beyond > 0:
        phase: Phase = "walk" if trace.ladder else "exhausted"
        return Moment(phase, words, everything, trace.ladder[-beyond:])
    if step % 2:
        return Moment("take", taken, trace.lengths[taken - 1])
    if beyond == 0:
        return Moment("found" if trace.ladder else "add", taken, everything)
    return Moment("add", taken, trace.lengths[taken])


def moved(trace: Trace, step: int, direction: int, *, by_layer: bool) -> int:
    """The next step forward (1) or back (-1). By layer, it is where a layer has been finished."""
    last, searched = last_step(trace), 2 * len(trace.lengths)
    if not by_layer:
        return min(max(step + direction, 0), last)
    stops = {min(2 * start, searched) for start in trace.layer_starts} | {searched, last}
    ahead = [stop for stop in stops if (stop - step) * direction > 0]
    return min(ahead, key=lambda stop: abs(stop - step), default=step)
