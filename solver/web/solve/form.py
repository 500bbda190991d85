"""The options that unfold under the Solve form, and the example that stands in for an answer."""

from htpy import (
    Node,
    a,
    button,
    code,
    div,
    h2,
    input,
    label,
    p,
    section,
    small,
    summary,
    textarea,
)

from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.markup.controls import OwnLists, field, folded, hidden, list_choice, rule_choices
from solver.web.markup.words import ladder_list
from solver.web.solve.boxes import MOST_ROWS, Boxes, grid
from solver.words.language import ENGLISH, Language

ABOUT_LETTERS = "Give the exact moves to get a row of boxes for each rung. Or paste rows like "


def options(address: Address, own_lists: OwnLists, language: Language) -> Node:
    # Once hints were asked for, only the Solve button gives the answer away.
    wants_hints = input(
        type="checkbox", name="hint", value=1, checked=bool(address["hint"]), hidden=True
    )
    return folded(address, "via", "rules", "moves", "letters", is_open=address.list_key.is_own)[
        summary["Options"],
        div(".grid")[
            list_choice(own_lists, address.list_key, default=""),
            field("Go through", "via", address["via"]),
            field("Words to avoid", "avoid", ", ".join(address.words("avoid"))),
            field("Exact moves", "moves", address["moves"], inputmode="numeric"),
            _known_letters(address, language),
            rule_choices(address),
        ],
        div(".row")[button["Apply"], a(href="?view=lists")["Use your own word list"]],
        hidden(address, "anyway"),
        wants_hints,
    ]


def invitation(news: str | None) -> Node:
    return p("#today", data_only=ENGLISH.code)[a(href="?view=play")[news or "Try today's puzzle"]]


def worked_example(ladder: Ladder, language: Language) -> Node:
    return section("#example.answer")[
        div(".verdict")[h2["Change one letter at a time"], p["Every step must be a word"]],
        ladder_list(ladder.words, language, "Worked example"),
    ]


def _known_letters(address: Address, language: Language) -> Node:
    return div(".field")[
        label(for_="field-letters")["Known letters"],
        div("#boxes", data_most_moves=MOST_ROWS + 1)[grid(Boxes.of(address), language.code)],
        textarea(
            "#field-letters", name="letters", rows=1, dir="auto", aria_describedby="about-letters"
        )[address["letters"]],
        small("#about-letters")[ABOUT_LETTERS, code["--r-"]],
    ]
