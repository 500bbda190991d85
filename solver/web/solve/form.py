"""The options that unfold under the Solve form, and the examples that fill it."""

from collections.abc import Iterable

from htpy import Node, a, button, details, div, fieldset, h2, legend, section, summary

from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.web.address import Address, link_to
from solver.web.parts import checkbox, field, in_a_line, list_choice

CLASSICS = (("head", "tail"), ("ape", "man"), ("tiny", "mend"), ("black", "white"))


def options(address: Address, own_lists: Iterable[str]) -> Node:
    rules = address.words("rules")
    is_used = any(address[name] for name in ("via", "rules", "moves", "letters"))
    return details(".options", open=is_used or "~" in address["words"])[
        summary["Options"],
        div(".grid")[
            list_choice(own_lists, address["words"]),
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
    links = (a(".button", href=link_to(from_=x, to=y))[in_a_line((x, y))] for x, y in CLASSICS)
    surprise = button("#random", type="button", data_action="random")["Random pair"]
    return section("#examples.examples")[h2["Try a classic"], div(".row")[links, surprise]]
