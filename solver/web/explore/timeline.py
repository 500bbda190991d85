"""A search as numbered steps, and the controls that move among them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from htpy import Node, a, div, input, p

from solver.messages import N_, _, pgettext
from solver.search.trace import Trace
from solver.web.address import Address
from solver.web.markup.controls import action_button, choice, translated

Phase = Literal["begin", "take", "add", "found", "walk", "exhausted"]
SPEEDS = {"": N_("Speeds up"), "slow": N_("Slow"), "fast": N_("Fast")}
FRAME = 0.06  # seconds between pictures, at the quickest
TIME_TO_READ = 1.0  # seconds
STEPS_TO_READ = 6  # the first ones, before playing speeds up
SHORT = 30  # a search of no more steps than this never speeds up
FAST_SECONDS = 5  # for a whole search
LAYER_SECONDS = {"slow": 2.5, "fast": 0.3}
WALK_SECONDS = 4  # for following the parents back


class Moment(NamedTuple):
    trace: Trace
    phase: Phase
    taken: int  # how many words have left the queue; the last is the current word
    seen: int  # how many have ever joined it
    walked: tuple[str, ...] = ()  # the end of the ladder, as far as parents have been followed

    @property
    def word(self) -> str:
        """The word last taken from the queue or, before any is, the start."""
        return self.trace.seen[max(self.taken - 1, 0)]

    @property
    def queue(self) -> list[str]:
        return self.trace.seen[self.taken : self.seen]

    @property
    def newest(self) -> list[str]:
        before = self.trace.lengths[self.taken - 1] if self.phase == "add" else self.seen
        return self.trace.seen[before : self.seen]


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
        return Moment(trace, "begin", 0, 1)
    if beyond > 0:
        phase: Phase = "walk" if trace.ladder else "exhausted"
        return Moment(trace, phase, words, everything, trace.ladder[-beyond:])
    if step % 2:
        return Moment(trace, "take", taken, trace.lengths[taken - 1])
    if beyond == 0:
        return Moment(trace, "found" if trace.ladder else "add", taken, everything)
    return Moment(trace, "add", taken, trace.lengths[taken])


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


def transport(timeline: Timeline, *, is_playing: bool) -> Node:
    step, last = timeline.step, timeline.last
    at_start = "true" if step == 0 else None
    at_end = "true" if step == last else None
    play = _("Pause") if is_playing else pgettext("an animation", "Play")

    def move(text: str, direction: int, key: str, disabled: str | None) -> Node:
        return action_button(
            text, "move", direction, aria_disabled=disabled, data_key=key, data_repeats=True
        )

    slider = {"type": "range", "data-action": "jump", "aria-label": _("Step")}
    return div(".transport")[
        div(".row")[
            action_button(_("Start"), "jump", 0, aria_disabled=at_start),
            move(_("Back"), -1, "ArrowLeft", at_start),
            action_button(play, "play", class_="primary", data_key=" ", data_focus=True),
            move(pgettext("to go on by one", "Step"), 1, "ArrowRight", at_end),
            action_button(_("End"), "jump", last, aria_disabled=at_end),
        ],
        input("#scrub", slider, max=last, value=step),
    ]


def settings(timeline: Timeline, *, has_layers: bool) -> Node:
    address, step, last = timeline.address, timeline.step, timeline.last
    switch = a(href=address.but(by="layer").href)[_("Go by layer")]
    if timeline.layer_ends:
        switch = a(href=address.without("by").href)[_("Go by word")]
    return div(".settings")[
        p[_("Step {step} of {last}", step=step, last=last)],
        switch if has_layers else None,
        choice(_("Speed"), "speed", translated(SPEEDS), address["speed"], "speed"),
    ]
