"""A trace as numbered moments, which can be visited in any order."""

from typing import Literal, NamedTuple

from solver.search.trace import Trace

Phase = Literal["begin", "take", "add", "found", "walk", "exhausted"]


class Moment(NamedTuple):
    phase: Phase
    taken: int  # how many words have left the queue; the last is the current word
    seen: int  # how many have ever joined it
    walked: tuple[str, ...] = ()  # the end of the ladder, as far as parents have been followed


def steps_of_search(trace: Trace) -> int:
    return 2 * len(trace.lengths)


def last_step(trace: Trace) -> int:
    return steps_of_search(trace) + (len(trace.ladder) or 1)


def sighting(trace: Trace) -> int | None:
    """The step at which the target joins the queue."""
    return 2 * trace.look_ups if len(trace.ladder) > 1 else None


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
