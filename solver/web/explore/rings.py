"""Words as dots, in rings by their distance from a centre.

A point is a complex number. All the dots of one colour are a single path, so that a picture of
twenty thousand words is quick to redraw.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise, product, starmap
from unicodedata import east_asian_width

from htpy import Node, div, p, span, svg

from solver.messages import N_, _
from solver.web.markup.diagram import circle, g, path, text
from solver.web.markup.words import svg_marks
from solver.words.language import Language
from solver.work import Progress, Work, batches

SIDE = 1000  # of the square picture
CENTRE = complex(SIDE / 2, SIDE / 2)
RADIUS = 460
DOWN, UP = 1j, -1j
DOT_SIZES = {200: "few", 1500: "some", 6000: "many"}  # by the most words that each suits
ROOM_FOR_A_DOT = 7
WIDEST_TURN = math.tau / 8  # from one word to the next, so that a few stay near each other
REACH = 60  # how far from a dot a finger may land
MARK = 10  # the radius of the circle on a word that is named, or is a rung
FONT_SIZES = {"fine": 36, "coarse": 68}  # rings.css shows the labels that suit a picture's width
LETTER_WIDTH = 0.62  # as a share of the font size
BATCH = 1000

Points = Mapping[str, complex]
Groups = Sequence[Sequence[str]]


class Rings:
    """The places of some words. They keep their order, which is that of joining the queue."""

    def __init__(self) -> None:
        self.points: dict[str, complex] = {}
        self.guides: list[tuple[complex, float]] = []  # a centre and a radius for each ring
        self._dots: list[str] = []

    def add_ring(
        self, words: Sequence[str], centre: complex, arm: complex, width: float, lead: int = 0
    ) -> Work[None]:
        """Word number `lead` lies at the end of `arm`. A crowded ring spreads into lanes."""
        radius, angle = cmath.polar(arm)
        turn = min(math.tau / max(len(words), 1), WIDEST_TURN)
        room = max(math.tau * radius / ROOM_FOR_A_DOT, 1)
        lanes = math.ceil(len(words) / room)
        lane_width = min(ROOM_FOR_A_DOT, width / max(lanes, 1))
        self.guides.append((centre, radius))
        for batch in batches(enumerate(words, -lead), BATCH):
            for at, word in batch:
                distance = radius - at % lanes * lane_width
                point = centre + cmath.rect(distance, angle + at * turn)
                self.points[word] = point
                self._dots.append(f"M{round(point.real)} {round(point.imag)}h0")
            yield Progress(N_("Drawing the words"))

    def dots(self, start: int, stop: int, style: str) -> Node:
        return path(class_=["dots", style], d="".join(self._dots[start:stop]))

    def first(self, count: int) -> Points:
        return dict(islice(self.points.items(), count))

    def circles(self) -> Node:
        return g(".guides")[[_circle(centre, radius) for centre, radius in self.guides]]


def place_in_rings(
    layers: Groups,
    spacing: float,
    ladder: Sequence[str] = (),
    centre: complex = CENTRE,
    towards: complex = DOWN,
) -> Work[Rings]:
    """Each ring is turned so that its word of the ladder lies in one direction from the centre."""
    rings = Rings()
    for distance, layer in enumerate(layers):
        lead = next((at for at, word in enumerate(layer) if word in ladder), 0)
        yield from rings.add_ring(layer, centre, towards * distance * spacing, 0.7 * spacing, lead)
    return rings


def lines(pairs: Iterable[tuple[complex, complex]]) -> list[str]:
    return [f"M{_spelled(start)}L{_spelled(end)}" for start, end in pairs]


def trail(words: Sequence[str], points: Points, style: str) -> Node:
    """A line through these words, with a mark on each. Marks shrink so as to stay apart."""
    corners = [points[word] for word in words]
    radius = min([MARK, *(0.4 * abs(end - start) for start, end in pairwise(corners))])
    line = path(d="".join(lines(pairwise(corners))))
    return g(class_=["trail", style])[line, [_circle(corner, radius) for corner in corners]]


def labels(groups: Groups, pointed: str, points: Points, language: Language) -> Node:
    """The word that is pointed at goes over the others. Any that `points` lacks is passed over."""

    def named(groups: Groups) -> Iterator[Node]:
        groups = [[word for word in group if word in points] for group in groups]
        width = max((_width(word) for group in groups for word in group), default=1)
        for style, most in FONT_SIZES.items():
            size = min(most, int(RADIUS / width))  # so that any word fits on one side of its dot
            placed = _place_labels(groups, points, size * width, size)
            yield g(class_=style, font_size=size)[list(starmap(label, placed.items()))]

    def label(word: str, middle: complex) -> Node:
        name = text(svg_marks(word, language), x=round(middle.real), y=round(middle.imag))
        return [_circle(points[word], MARK), name[language.capitals(word)]]

    return [named(groups), g(".pointed")[named([[pointed]])] if pointed in points else None]


def key(names: Mapping[str, str]) -> Node:
    """What each style of dot means."""
    return p(".key")[(span(class_=style)[_(name)] for style, name in names.items())]


def picture(shapes: Node, words: int, description: str, pointer: str) -> Node:
    """Pointing at it sends the action "point", with `pointer` as its field."""
    size = next((name for most, name in DOT_SIZES.items() if words <= most), "most")
    frame = svg(
        class_=["rings", size],
        viewBox=f"0 0 {SIDE} {SIDE}",
        role="img",
        aria_label=description,
        data_pointer=pointer,
    )
    return div(".picture", translate="no")[frame[shapes]]


def word_at(fractions: str, points: Points) -> str:
    """The word, if any, at those fractions of a picture's width and height."""
    point = SIDE * complex(*map(float, fractions.split()))
    word = min(points, key=lambda each: abs(points[each] - point), default="")
    return word if word and abs(points[word] - point) < REACH else ""


def _spelled(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def _circle(point: complex, radius: float) -> Node:
    return circle(cx=round(point.real), cy=round(point.imag), r=f"{radius:.1f}")


def _width(word: str) -> float:
    return sum(1 if east_asian_width(letter) == "W" else LETTER_WIDTH for letter in word)


def _place_labels(groups: Groups, points: Points, width: float, height: float) -> Points:
    """The middle of each label, on whichever side of its dot has the room.

    Earlier groups win. Each is named whole or not at all, so no ladder reads as a shorter one.
    """
    placed: dict[str, complex] = {}
    for group in groups:
        tried = dict(placed)
        for word, side in product(group, (1, -1)):
            middle = points[word] + side * (width / 2 + 2 * MARK)
            gaps = (middle - other for other in tried.values())
            is_clear = all(abs(gap.real) > width + MARK or abs(gap.imag) >= height for gap in gaps)
            if is_clear and width / 2 <= middle.real <= SIDE - width / 2:
                tried.setdefault(word, middle)
        if tried.keys() >= set(group):
            placed = tried
    return placed
