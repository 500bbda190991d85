"""One-ended and two-ended searches side by side, each looking up one word at a step."""

from typing import NamedTuple

from htpy import Node, div, h2, p, section

from solver.search.meeting import Meeting, tracing_two_ended
from solver.search.request import Request
from solver.search.trace import Trace, tracing_breadth_first
from solver.web.explore import rings
from solver.web.markup.words import prose
from solver.words.language import Language
from solver.words.phrases import counted
from solver.work import Work


class Race(NamedTuple):
    one: Trace
    two: Meeting
    one_places: rings.Rings
    two_places: tuple[rings.Rings, rings.Rings]

    @property
    def last_step(self) -> int:
        return max(self.one.look_ups, len(self.two.visited))

    def reached_by_one(self, step: int) -> int:
        counts = [*self.one.lengths, len(self.one.seen)]
        return counts[min(step, self.one.look_ups)]

    def reached_by_two(self, step: int) -> tuple[int, int]:
        return self.two.reached[min(step, len(self.two.visited))]

    def word_at(self, picture: str, point: complex, step: int) -> str | None:
        if picture == "one":
            return self.one_places.nearest(point, self.one.seen[: self.reached_by_one(step)])
        for places, reached in zip(self.two_places, self.reached_by_two(step), strict=True):
            if word := places.nearest(point, list(places.points)[:reached]):
                return word
        return None


def preparing_race(request: Request) -> Work[Race]:
    """Both pictures have one scale, so that the saving can be seen."""
    ends = request.start.word, request.target.word
    one = yield from tracing_breadth_first(request.graph, *ends)
    two = yield from tracing_two_ended(request.graph, *ends)
    layers = one.layers([*one.lengths, len(one.seen)][one.look_ups])
    upper, lower = (side.layers for side in two.sides)
    above, below = len(upper) - 1, len(lower) - 1
    apart = above + below + (not two.ladder)  # rings between the two ends
    spacing = rings.RADIUS / max(len(layers) - 1, apart, 2)
    top = rings.CENTRE + rings.UP * spacing * (apart + below - above) / 2
    bottom = top + rings.DOWN * spacing * apart
    return Race(
        one,
        two,
        (yield from rings.placing(layers, rings.CENTRE, spacing, rings.DOWN, one.ladder)),
        (
            (yield from rings.placing(upper, top, spacing, rings.DOWN, two.ladder)),
            (yield from rings.placing(lower, bottom, spacing, rings.UP, two.ladder)),
        ),
    )


def race_screen(
    race: Race, step: int, controls: Node, pointed: str | None, language: Language
) -> tuple[Node, str]:
    told = _story(race, step)
    one = _runner(
        "one",
        "From one end",
        [race.one_places],
        [race.reached_by_one(step)],
        race,
        step,
        pointed,
        language,
    )
    two = _runner(
        "two",
        "From both ends",
        list(race.two_places),
        list(race.reached_by_two(step)),
        race,
        step,
        pointed,
        language,
    )
    return section("#race.race")[controls, p(".story")[prose(told, language)], one, two], told


def _story(race: Race, step: int) -> str:
    one, two = race.one.look_ups, len(race.two.visited)
    if step == 0:
        return "Each search looks up one word's neighbours at a step, and stops on seeing a ladder."
    if step < min(one, two):
        return "The rings grow quickly, so two small circles hold fewer words than one large one."
    outcome = "found a shortest ladder" if race.two.ladder else "showed that there is no ladder"
    if step < race.last_step:
        first = "both ends" if two < one else "one end"
        return f"The search from {first} {outcome} at step {min(one, two):,}. The other goes on."
    costs = f"From one end it took {counted(one, 'look-up')}, and from both ends {two:,}."
    return f"Each {outcome}. {costs}"


def _runner(
    name: str,
    heading: str,
    sides: list[rings.Rings],
    reached: list[int],
    race: Race,
    step: int,
    pointed: str | None,
    language: Language,
) -> Node:
    attempt = race.one.as_attempt() if name == "one" else race.two.as_attempt()
    done = min(step, len(attempt.visited))
    points = {word: point for side in sides for word, point in side.points.items()}
    ladder = attempt.words if done == len(attempt.visited) else ()
    named = [*(next(iter(side.points)) for side in sides), *ladder]
    shapes = [
        [side.circles() for side in sides],
        [
            side.dots(0, count, style)
            for side, count, style in zip(sides, reached, ("queued", "other"), strict=False)
        ],
        rings.line(map(points.__getitem__, ladder), "on"),
        rings.labels([(word, points[word]) for word in named], language),
        rings.labels(
            [(pointed, points[pointed])] if pointed in points else [], language, "pointed"
        ),
    ]
    counts = f"{done:,} looked up, {sum(reached):,} seen"
    picture = rings.picture(shapes, len(race.one_places.points), f"{heading}: {counts}", name)
    return div(".drawing")[div[h2[heading], p(".quiet")[counts]], picture]
