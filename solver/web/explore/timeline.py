"""Where an address is among the steps of a search, and where stepping and playing go next."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.search.trace import Trace
from solver.web.address import Address
from solver.web.explore.steps import last_step, sighting, steps_of_search

SPEEDS = {"": "Speeds up", "slow": "Slow", "fast": "Fast"}
FRAME = 0.06  # seconds between pictures, at the quickest
TIME_TO_READ = 1.0  # seconds
STEPS_TO_READ = 6  # the first ones, before playing speeds up
SHORT = 30  # a search of no more steps than this never speeds up
FAST_SECONDS = 5  # for a whole search
LAYER_SECONDS = {"slow": 2.5, "fast": 0.3}
WALK_SECONDS = 4  # for following the parents back


class Pace(NamedTuple):
    steps: int
    seconds: float


class Timeline(NamedTuple):
    address: Address
    last: int
    landmarks: Sequence[int]  # playing lingers on these
    layer_ends: Sequence[int] = ()  # if it goes by layer, the only steps that it stops at
    walk_from: int | None = None  # the step after which parents are followed back

    @property
    def step(self) -> int:
        return min(self.address.number("step", 0), self.last)

    @property
    def pace(self) -> Pace:
        """Unless it is slow, any search plays in well under a minute."""
        step, speed = self.step, self.address["speed"]
        if self.layer_ends:
            return Pace(1, LAYER_SECONDS.get(speed, TIME_TO_READ))
        if speed == "slow" or (step and step in self.landmarks):
            return Pace(1, TIME_TO_READ)
        if self.walk_from is not None and step > self.walk_from:
            return Pace(1, min(WALK_SECONDS / (self.last - self.walk_from), TIME_TO_READ))
        if speed == "fast":
            seconds = FAST_SECONDS / max(self.last, SHORT)  # for each step
            return Pace(max(round(FRAME / seconds), 1), max(seconds, FRAME))
        if step < STEPS_TO_READ or self.last <= SHORT:
            return Pace(1, TIME_TO_READ)
        return Pace(max(step // SHORT, 1), max((STEPS_TO_READ / step) ** 2, FRAME))

    def moved(self, direction: int) -> int:
        """The next step forward (1) or back (-1)."""
        step = self.step
        if not self.layer_ends:
            return min(max(step + direction, 0), self.last)
        ahead = [stop for stop in self.layer_ends if (stop - step) * direction > 0]
        return min(ahead, key=lambda stop: abs(stop - step), default=step)

    def played(self) -> int:
        """The step of the next picture."""
        if self.pace.steps == 1:
            return self.moved(1)
        ahead = [stop for stop in self.landmarks if stop > self.step]
        return min(self.step + self.pace.steps, *ahead, self.last)


def timeline_of(address: Address, trace: Trace) -> Timeline:
    searched, last = steps_of_search(trace), last_step(trace)
    finished = {min(2 * start, searched) for start in trace.layer_starts} | {searched, last}
    layer_ends = sorted(finished) if address["by"] == "layer" else []
    return Timeline(address, last, [sighting(trace) or 0, searched], layer_ends, searched)
