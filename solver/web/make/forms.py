"""The forms that order puzzles and set up the worksheet."""

from htpy import Node, button, div, fieldset, form, h1, h2, legend, p, summary

from solver.game.puzzles import Order
from solver.web.address import Address
from solver.web.make.sheet import HELP, LONGEST_TEXT
from solver.web.markup.controls import (
    OwnLists,
    action_button,
    checkbox,
    choice,
    field,
    fold,
    length_choice,
    list_choice,
    word_field,
)
from solver.words.language import Language
from solver.words.spelling import USUAL_CASE

FOLDED_SETTINGS = ("start", "target", "unique", "detour", "beatable")
SETTINGS = ("length", "moves", "count", "words", *FOLDED_SETTINGS)
QUIET = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def order_from(fields: Address, seed: int) -> Order:
    start, target = fields["start"].strip(), fields["target"].strip()
    return Order(
        length=len(USUAL_CASE.normalise(start or target)) or fields.number("length", 4),
        moves=fields.number("moves", 5),
        count=fields.number("count", 10),
        seed=fields.number("seed", seed),
        start=start or None,
        target=target or None,
        unique=bool(fields["unique"]),
        detour=bool(fields["detour"]),
        fair=not fields["beatable"],
    )


def order_form(address: Address, own_lists: OwnLists, seed: str, outcome: Node) -> Node:
    return form("#order.card", QUIET, data_action="generate", data_prepare=True)[
        h1["Make a worksheet"],
        p(".quiet")["Fair puzzles to print or send, with an answer key."],
        div(".grid.narrow")[
            length_choice(address["length"], range(3, 7), has_own_lists=bool(own_lists)),
            field("Moves", "moves", address["moves"] or "5", inputmode="numeric"),
            field("Puzzles", "count", address["count"] or "10", inputmode="numeric"),
            list_choice(own_lists, address.list_key, "everyday"),
        ],
        fold(address, *FOLDED_SETTINGS, is_open=bool(seed))[
            summary["More choices"],
            div(".grid")[
                field("All start from", "start", address["start"], "Its length is used."),
                field("Or all end at", "target", address["target"]),
                field(
                    "Seed", "seed", seed, "One number always gives one set.", inputmode="numeric"
                ),
                fieldset[
                    legend["Conditions"],
                    checkbox("Only one shortest answer", "unique", bool(address["unique"])),
                    checkbox("Needs a detour", "detour", bool(address["detour"])),
                    checkbox("Rare words may beat par", "beatable", bool(address["beatable"])),
                ],
            ],
        ],
        button(".primary")["Make puzzles"],
        outcome,
    ]


def pair_form(language: Language, outcome: Node) -> Node:
    return form("#pair.card", QUIET, data_action="check", data_with="order")[
        h2["Or check a pair of your own"],
        div(".inline")[
            word_field("From", "from", "", language),
            word_field("To", "to", "", language),
            button["Is it fair?"],
        ],
        outcome,
    ]


def sheet_form(address: Address) -> Node:
    return div("#sheet-options.card")[
        div(".grid")[
            field("Title", "title", address["title"], data_action="edit", maxlength=LONGEST_TEXT),
            choice("Help", "help", HELP, address["help"], "edit"),
        ],
        div(".row")[
            button(".primary", type="button", data_print=True)["Print"],
            button(type="button", data_copy="{link}")["Copy link"],
            action_button("Export as CSV", "export"),
        ],
    ]
