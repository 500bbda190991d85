"""The options that unfold under the Solve form, and the examples that fill it."""

from htpy import Node, a, button, details, div, fieldset, h2, legend, p, section, summary

from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.web.address import Address
from solver.web.markup.controls import (
    OwnLists,
    action_button,
    checkbox,
    field,
    link_button,
    list_choice,
)
from solver.web.markup.words import in_a_line, ladder_list
from solver.words.language import ENGLISH

CLASSICS = (("head", "tail"), ("ape", "man"), ("tiny", "mend"), ("black", "white"))


def options(address: Address, own_lists: OwnLists) -> Node:
    rules = address.words("rules")
    is_used = any(address[name] for name in ("via", "rules", "moves", "letters"))
    return details(".options", open=is_used or address.list_key.is_own)[
        summary["Options"],
        div(".grid")[
            list_choice(own_lists, address.list_key),
            field("Go through", "via", address["via"]),
            field("Words to avoid", "avoid", ", ".join(address.words("avoid"))),
            field("Exact moves", "moves", address["moves"], inputmode="numeric"),
            field(
                "Known letters",
                "letters",
                address["letters"],
                "With exact moves: a pattern for each word between the ends, as in c??d, ?, w???",
            ),
            fieldset[
                legend["A move may also"],
                checkbox("Add or remove a letter", "rules", ADD_REMOVE in rules, ADD_REMOVE),
                checkbox("Rearrange the letters", "rules", REARRANGE in rules, REARRANGE),
            ],
        ],
        div(".row")[button["Apply"], a(href="?view=lists")["Use your own word list"]],
    ]


def examples() -> Node:
    classics = (
        link_button(in_a_line((start, target), ENGLISH), Address().but(from_=start, to=target))
        for start, target in CLASSICS
    )
    surprise = action_button("Random pair", "random", id="random")
    return section("#examples.examples")[h2["Try a classic"], div(".row")[classics, surprise]]


def worked_example(ladder: Ladder) -> Node:
    return section("#example.answer")[
        div(".verdict")[h2["Change one letter at a time"], p["Every step must be a word"]],
        ladder_list(ladder.words, ENGLISH, "Worked example"),
    ]
