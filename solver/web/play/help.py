"""The Help page."""

from htpy import Node, h1, h2, p, section

from solver.web.markup.words import ladder_list
from solver.words.language import ENGLISH

EXAMPLE = ("cold", "cord", "card", "ward", "warm")
SECTIONS = {
    "Par": (
        "Par is the fewest moves that the puzzle takes. Everyday words always reach a daily's par, "
        "and no word can beat it. Any word of the full list is accepted, once. Undo is free. "
        "For a pair of your own, par and hints leave aside a few words that can offend."
    ),
    "Hints": (
        "Each press of Hint tells a little more: the moves left, the letter to change, an "
        "English word's meaning, and then the word. It also says when undoing would give a "
        "shorter ladder."
    ),
    "Clues": (
        "In the second daily, each hidden word has a clue. Solve them in any order: each word is "
        "one letter away from the next. Hint gives a letter. A hint or a wrong word is a slip, "
        "but a word that could not fit is not."
    ),
    "Streaks": (
        "The dailies are in English. New ones come at your midnight, and get harder from Monday "
        "to Sunday. Each of the two has its own streak: the days in a row that you won it. A "
        "daily that you begin on its day counts until the end of the next. Hints do not break a "
        "streak. Missing a day or giving up does. The archive and practice leave it alone."
    ),
}


def help_card() -> Node:
    return section(".card")[
        h1["How to play"],
        p[
            "Reach the target one letter at a time, through real words. Type the next word and "
            "press Enter, or tap a letter to change just that one."
        ],
        ladder_list(EXAMPLE, ENGLISH, "Example", target=EXAMPLE[-1]),
        p["A green letter matches the target. A line marks the letter that changed."],
        [[h2[heading], p[text]] for heading, text in SECTIONS.items()],
    ]
