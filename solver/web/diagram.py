"""A picture of words in layers, one layer to a row."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from htpy import Element, Node, a, div, svg

from solver.words.spelling import capitals

g, path, rect, text = map(Element, ("g", "path", "rect", "text"))

WIDTH, MARGIN, ROW, CHIP, GAP = 372, 22, 52, 30, 5


class Chip(NamedTuple):
    word: str
    style: str = ""
    href: str | None = None


class Row(NamedTuple):
    chips: Sequence[Chip]
    more: int = 0  # words folded into a count

    @property
    def slots(self) -> int:
        return len(self.chips) + bool(self.more)

    @property
    def pitch(self) -> int:
        return chip_width(max((len(chip.word) for chip in self.chips), default=0)) + GAP


def chip_width(letters: int) -> int:
    return 12 + 10 * max(letters, 3)


def folded(
    words: Sequence[str], must_show: Iterable[str], screens: int = 1
) -> tuple[list[str], int]:
    """The words that fit so many phone widths, in their order, and how many are left over."""
    fit = screens * max((WIDTH - MARGIN) // (chip_width(max(map(len, words))) + GAP), 2)
    if len(words) <= fit:
        return list(words), 0
    wanted = dict.fromkeys([*filter(set(words).__contains__, must_show), *words[:fit]])
    shown = set(list(wanted)[: fit - 1])
    return [word for word in words if word in shown], len(words) - len(shown)


def layered(rows: Sequence[Row], edges: Iterable[tuple[str, str, bool]], label: str) -> Node:
    """Edges join two words, and say whether to stress the line. Those not drawn are ignored."""
    places: dict[str, tuple[int, int]] = {}
    shapes: list[Node] = []
    width = max(WIDTH, *(MARGIN + row.slots * row.pitch for row in rows))
    for number, row in enumerate(rows):
        y = ROW * number + CHIP // 2 + 2
        step = min(row.pitch + 2 * GAP, (width - MARGIN) // max(row.slots, 1))
        across = [
            (width + MARGIN + step * (2 * at + 1 - row.slots)) // 2 for at in range(row.slots)
        ]
        shapes.append(text(".number", x=8, y=y)[number])
        for x, chip in zip(across, row.chips, strict=False):
            places[chip.word] = x, y
            shapes.append(_chip(chip, x, y))
        if row.more:
            shapes.append(text(".more", x=across[-1], y=y)[f"+{row.more:,}"])
    drawn = [edge for edge in edges if edge[0] in places and edge[1] in places]
    lines = [
        path(class_=style, d="".join(_segments(places, (e for e in drawn if e[2] == stressed))))
        for style, stressed in (("edge", False), ("edge stressed", True))
    ]
    is_picture = not any(chip.href for row in rows for chip in row.chips)
    frame = svg(
        ".diagram",
        width=width * 3 // 4 if width > WIDTH else None,  # any smaller is hard to read: scroll
        viewBox=f"0 0 {width} {ROW * len(rows) - ROW + CHIP + 4}",
        role="img" if is_picture else "group",
        aria_label=label,
    )
    return div(".scrolls")[frame[lines, shapes]]


def _chip(chip: Chip, x: int, y: int) -> Node:
    width = chip_width(len(chip.word))
    box = rect(x=x - width // 2, y=y - CHIP // 2, width=width, height=CHIP, rx=7)
    group = a(href=chip.href, id=f"chip-{chip.word}") if chip.href else g
    return g(class_=["chip", chip.style])[group[box, text(x=x, y=y)[capitals(chip.word)]]]


def _segments(
    places: dict[str, tuple[int, int]], edges: Iterable[tuple[str, str, bool]]
) -> Iterator[str]:
    for above, below, _ in edges:
        (x1, y1), (x2, y2) = places[above], places[below]
        yield f"M{x1} {y1 + CHIP // 2}L{x2} {y2 - CHIP // 2}"
