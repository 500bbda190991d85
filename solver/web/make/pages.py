"""Shares ladders out among printed pages. Sizes are in millimetres, as in static/css/paper.css.

Only a browser can measure text, so its size is guessed on the large side.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from math import ceil, inf
from textwrap import wrap
from typing import NamedTuple

from solver.web.markup.words import MOST_TILES
from solver.work import batches

WIDTH, HEIGHT = 182, 246  # what both A4 and Letter have inside their margins
BETWEEN = 4  # two ladders
HEADING = 10  # of a ladder, with the space above it
ACROSS, DOWN = 0.6, 1.6  # between two boxes
RAILS = 4
NARROWEST_TEXT = 28
MOST_COLUMNS = 4
LETTER_WIDTH, LINE_HEIGHT = 0.6, 1.2  # for each millimetre of a font's size


class Size(NamedTuple):
    least_box: int  # unless the words are too long for that
    boxes: tuple[int, ...]
    font: float


# A child can just write in a box of 9 mm, so a ladder that is too tall for that is cut in two.
SIZES = {"": Size(9, (9, 10, 11, 12), 3.4), "large": Size(12, (9, 12, 14, 16, 18, 20), 4.4)}


class Part(NamedTuple):
    """A ladder, or some rows of a tall one."""

    puzzle: int
    rows: range
    letters: int
    texts: tuple[str, ...]  # beside each of its rows


class Page(NamedTuple):
    parts: Sequence[Part]
    box: int
    columns: int


@lru_cache(maxsize=4096)
def height_of_text(text: str, font: float, width: float) -> float:
    lines = wrap(text, int(width / (font * LETTER_WIDTH))) if text else []
    return len(lines) * font * LINE_HEIGHT


def next_page(parts: Sequence[Part], size: Size, room: float) -> Page:
    """As many of the first parts as fit, in the largest boxes that hold so many."""

    def page(box: int, columns: int) -> Page:
        fitting, used = 0, 0.0
        for row in batches(parts, columns):
            used += max(HEADING + sum(_heights(part, size, box, columns)) for part in row)
            if used > room:
                break
            fitting += len(row)
        return Page(parts[:fitting], box, columns)

    pages = (page(*grid) for grid in product(size.boxes, range(1, MOST_COLUMNS + 1)))
    fitting = [each for each in pages if each.parts]
    return max(fitting, key=lambda each: (each.box >= size.least_box, len(each.parts), each.box))


def cut_to_fit(part: Part, size: Size, room: float) -> list[Part]:
    heights = accumulate(_heights(part, size, size.boxes[0], 1), initial=HEADING)
    fitting = sum(height <= room for height in heights) - 1
    if fitting == len(part.rows):
        return [part]
    top, rest = (
        part._replace(rows=part.rows[rows], texts=part.texts[rows])
        for rows in (slice(fitting), slice(fitting, None))
    )
    return [top, *cut_to_fit(rest, size, room)]


@lru_cache(maxsize=4096)
def _heights(part: Part, size: Size, box: int, columns: int) -> list[float]:
    """Of each row. They are endless if the ladder is too wide."""
    column = (WIDTH + BETWEEN) / columns - BETWEEN
    spare = column - min(part.letters, MOST_TILES) * (box + ACROSS) - RAILS
    if spare < (NARROWEST_TEXT if any(part.texts) else 0):
        return [inf]
    boxes = ceil(part.letters / MOST_TILES) * (box + DOWN)
    return [max(boxes, height_of_text(text, size.font, spare - 2) + DOWN) for text in part.texts]
