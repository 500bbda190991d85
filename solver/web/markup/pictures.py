"""Pictures that stand for the clues of the youngest children."""

import htpy
from htpy import Node
from markupsafe import Markup

from solver.words import classroom


def picture_for(word: str, clue: str, level: str) -> Node:
    """None where the word has no picture, or the teacher has given it a clue of her own."""
    is_pictured = level in classroom.PICTURED_LEVELS and clue == classroom.child_clue(word)
    drawing = is_pictured and classroom.picture(word)
    frame = htpy.svg(".pictured", viewBox="0 0 32 32", role="img", aria_label=clue)
    return frame[Markup(drawing)] if drawing else None
