"""Diagrams: figures, bar charts, and words in layers with one layer to a row."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise, product
from typing import Any

from htpy import Element, Node, a, caption, dd, div, dl, dt, svg, table, tbody, td, th, tr

from solver.messages import _, numeral
from solver.search.graph import Graph
from solver.search.ladder import Words
from solver.web.markup.words import svg_marks
from solver.words.language import Language

circle, g, path, rect, text = map(Element, ("circle", "g", "path", "rect", "text"))

PHONE_WIDTH = 372
MARGIN = 22  # on the left, for the rows' numbers
ROW_HEIGHT = 52
CHIP_HEIGHT = 30
GAP = 5
STROKE = 2  # room above and below for a chip's outline
LEAST_SCALE = 0.75  # any smaller is hard to read, so a wider picture scrolls
MOST_SCREENS = 2  # of a phone, that a row may fill

Chip = Callable[[str], tuple[str, str]]  # gives a word's style, and where it links to


def figures(named: Mapping[Any, int]) -> Node:
    return dl(".figures")[(div[dt[name], dd[numeral(value)]] for name, value in named.items())]


def bar(value: int, most: int) -> Node:
    percent = max(100 * value / most, 1) if value else 0  # anything at all can be seen
    return svg(".bar", aria_hidden="true")[rect(width=f"{percent:.1f}%", height="100%", rx=3)]


def bar_chart(title: str, values: Mapping[Any, int]) -> Node:
    """A table with a bar in each row, so that it is its own text equivalent."""
    most = max(values.values(), default=0)
    rows = (
        tr[th(scope="row")[name], td[numeral(value)], td[bar(value, most)]]
        for name, value in values.items()
    )
    return table(".bars")[caption[title], tbody[rows]]


def layered(
    rungs: list[list[str]], shown: Words, graph: Graph, chip: Chip, language: Language
) -> Node:
    """Every shortest ladder, with the one that is shown stressed. Crowded rungs end in a count."""
    rows: list[list[str]] = []
    for rung, on_show in zip(rungs, shown, strict=True):
        rows.append(_row(rung, on_show, rows[-1] if rows else [], graph))
    slots = [len(row) + (len(row) < len(rung)) for row, rung in zip(rows, rungs, strict=True)]
    width = max(
        PHONE_WIDTH, *(MARGIN + n * _slot_width(row) for n, row in zip(slots, rows, strict=True))
    )

    places: dict[str, tuple[int, int]] = {}
    shapes: list[Node] = []
    for number, row in enumerate(rows):
        y = ROW_HEIGHT * number + CHIP_HEIGHT // 2 + STROKE
        centres = _centres(slots[number], _slot_width(row), width)
        shapes.append(text(".number", x=8, y=y)[number])
        for x, word in zip(centres, row, strict=False):
            places[word] = x, y
            shapes.append(_chip(word, *chip(word), x, y, language))
        if more := len(rungs[number]) - len(row):
            shapes.append(text(".more", x=centres[-1], y=y)[f"+{numeral(more)}"])

    edges = {"edge": "", "edge stressed": ""}
    for upper, lower in pairwise(rows):
        for above, below in product(upper, lower):
            if graph.vertex(below) in graph.vertex(above).neighbours:
                (x1, y1), (x2, y2) = places[above], places[below]
                style = "edge stressed" if above in shown and below in shown else "edge"
                edges[style] += f"M{x1} {y1 + CHIP_HEIGHT // 2}L{x2} {y2 - CHIP_HEIGHT // 2}"
    frame = svg(
        ".diagram",
        width=int(width * LEAST_SCALE) if width > PHONE_WIDTH else None,
        viewBox=f"0 0 {width} {ROW_HEIGHT * (len(rows) - 1) + CHIP_HEIGHT + 2 * STROKE}",
        role="group",
        aria_label=_("Every shortest ladder, one rung to a row"),
    )
    lines = [path(class_=style, d=segments) for style, segments in edges.items()]
    return div(".scrolls", translate="no")[frame[lines, shapes]]


def _row(rung: list[str], on_show: str, above: list[str], graph: Graph) -> list[str]:
    """Each word goes under the middle of those that lead to it, so that few lines cross."""

    def middle(word: str) -> tuple[float, str]:
        neighbours = graph.neighbours(word)
        places = [at for at, other in enumerate(above) if other in neighbours]
        return sum(places) / len(places) if places else len(above), word

    on_a_phone = max((PHONE_WIDTH - MARGIN) // _slot_width(rung), 2)
    others = [word for word in rung if word != on_show]
    if len(rung) > MOST_SCREENS * on_a_phone:
        others = others[: MOST_SCREENS * on_a_phone - 2]  # leaving slots for that and the count
    if len(others) + 1 < on_a_phone:
        return sorted([*others, on_show], key=middle)
    # A picture wider than a phone opens at its middle, so the word on show goes there.
    others.sort(key=middle)
    others.insert((len(others) + 1) // 2, on_show)
    return others


def _slot_width(words: Sequence[str]) -> int:
    return max(map(_chip_width, words)) + GAP


def _chip_width(word: str) -> int:
    return 12 + 10 * max(len(word), 3)


def _centres(slots: int, slot_width: int, width: int) -> list[int]:
    """Where a row's slots go: in the middle, and a little apart if there is room."""
    step = min(slot_width + 2 * GAP, (width - MARGIN) // slots)
    first = (width + MARGIN - step * (slots - 1)) // 2
    return [first + step * slot for slot in range(slots)]


def _chip(word: str, style: str, href: str, x: int, y: int, language: Language) -> Node:
    width = _chip_width(word)
    box = rect(x=x - width // 2, y=y - CHIP_HEIGHT // 2, width=width, height=CHIP_HEIGHT, rx=7)
    name = text(svg_marks(word, language), x=x, y=y)[language.capitals(word)]
    return g(class_=["chip", style])[a(href=href, id=f"chip-{word}")[box, name]]
