"""One-ended and two-ended searches side by side, each looking up one word at a step."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, b, div, h2, p, section

from solver.messages import N_, _, joined, n_moves
from solver.search.request import Request
from solver.search.trace import Attempt, trace_breadth_first, trace_two_ended
from solver.search.vertex import words_of
from solver.web.explore import rings
from solver.web.explore.story import whole_ladder
from solver.web.explore.timeline import Timeline, settings
from solver.web.markup.words import prose
from solver.words.language import Language
from solver.work import Work

KEY = {"queued": N_("seen from the start"), "other": N_("from the target"), "on": N_("ladder")}


class Runner(NamedTuple):
    """One of the two searches. It has a side for each end that it starts from."""

    heading: str
    attempt: Attempt
    sides: Sequence[rings.Rings]
    reached: Sequence[tuple[int, ...]]  # how many words each side has seen, at each step

    @property
    def steps(self) -> int:
        return len(self.attempt.visited)

    def sides_at(self, step: int) -> list[tuple[rings.Rings, int]]:
        return list(zip(self.sides, self.reached[min(step, self.steps)], strict=True))

    def seen_at(self, step: int) -> int:
        return sum(self.reached[min(step, self.steps)])

    def points_at(self, step: int) -> rings.Points:
        """Only of the words that it has seen."""
        sides = (side.first(seen) for side, seen in self.sides_at(step))
        return {word: point for side in sides for word, point in side.items()}


class Race(NamedTuple):
    request: Request
    one: Runner
    two: Runner

    @property
    def last_step(self) -> int:
        return max(self.one.steps, self.two.steps)


def prepare_race(request: Request) -> Work[Race]:
    """Both pictures have one scale, so that the saving can be seen."""
    ends = request.start.word, request.target.word
    one = yield from trace_breadth_first(request.graph, *ends)
    two = yield from trace_two_ended(request.graph, *ends)
    seen_at_step = [*one.lengths, len(one.seen)]
    layers = one.layers(seen_at_step[one.look_ups])
    upper, lower = (side.layers for side in two.sides)
    above, below = len(upper) - 1, len(lower) - 1
    apart = above + below + (not two.ladder)  # rings between the two ends
    spacing = rings.RADIUS / max(len(layers) - 1, apart, 2)
    top = rings.CENTRE + rings.UP * spacing * (apart + below - above) / 2
    bottom = top + rings.DOWN * spacing * apart
    whole = yield from rings.place_in_rings(layers, spacing, one.ladder)
    from_start = yield from rings.place_in_rings(upper, spacing, two.ladder, top)
    from_target = yield from rings.place_in_rings(lower, spacing, two.ladder, bottom, rings.UP)
    reached = [(seen,) for seen in seen_at_step]
    return Race(
        request,
        Runner(N_("From one end"), one.as_attempt(), [whole], reached),
        Runner(N_("From both ends"), two.as_attempt(), [from_start, from_target], two.reached),
    )


def race_screen(
    race: Race, timeline: Timeline, controls: Node, pointed: str, language: Language
) -> tuple[Node, str]:
    step, runners = timeline.step, {"one": race.one, "two": race.two}
    words = len(race.one.sides[0].points)  # sets the size of the dots, in both pictures alike

    def lane(name: str, runner: Runner) -> Node:
        heading, done, seen = _(runner.heading), min(step, runner.steps), runner.seen_at(step)
        counts = [_("{done} looked up", done=done), _("{seen} seen", seen=seen)]
        shapes = _shapes(race.request, runner, step, pointed, language)
        picture = rings.picture(shapes, words, joined([heading, *counts], ", "), name)
        return div[h2[heading], [p(".quiet")[count] for count in counts], picture]

    told = _story(race, step)
    ladders = (
        p(".way")[b[_(runner.heading)], " · ", prose(whole_ladder(ladder, language), language)]
        for runner in (race.two, race.one)
        if step >= runner.steps and (ladder := runner.attempt.words)
    )
    return section("#race.stepper.race")[
        div(".drawing")[[lane(*each) for each in runners.items()], rings.key(KEY)],
        div(".panel")[controls, p(".story")[told], settings(timeline, has_layers=False), ladders],
    ], told


def _story(race: Race, step: int) -> str:
    """Every claim comes from the figures above the pictures."""
    one, two, ladder = race.one.steps, race.two.steps, race.two.attempt.words
    seen_by_one, seen_by_two = race.one.seen_at(step), race.two.seen_at(step)
    if step == 0 < race.last_step:
        return _("At each step, both look up one word's neighbours. Each stops on seeing a ladder.")
    if step < min(one, two):
        told = N_("So far, both searches have seen {one} words.")
        if seen_by_two < seen_by_one:
            told = N_("So far, searching from both ends has seen fewer words: {two} against {one}.")
        elif seen_by_two > seen_by_one:
            told = N_("So far, searching from both ends has seen more words: {two} against {one}.")
        return _(told, one=seen_by_one, two=seen_by_two)
    if step == race.last_step:
        costs = N_("Look-ups from one end: {one}. From both ends: {two}.")
    elif two < one:
        costs = N_("The search from both ends finished at step {two}. The other goes on.")
    else:
        costs = N_("The search from one end finished at step {one}. The other goes on.")
    found = _("A ladder of {moves} is found.", moves=n_moves(len(ladder) - 1))
    told = _(costs, one=one, two=two)
    if ladder and step == race.last_step and seen_by_two < seen_by_one:
        return joined([told, _("Two small circles hold fewer words than one large one.")])
    return joined([found if ladder else _("There is no ladder."), told])


def _shapes(request: Request, runner: Runner, step: int, pointed: str, language: Language) -> Node:
    points, ladder = runner.points_at(step), runner.attempt.words if step >= runner.steps else ()
    styled = zip(runner.sides_at(step), ("queued", "other"), strict=False)
    return [
        [side.circles() for side in runner.sides],
        [side.dots(0, seen, style) for (side, seen), style in styled],
        rings.trail(ladder, points, "on"),
        rings.labels([ladder, words_of(request.required)], pointed, points, language),
    ]
