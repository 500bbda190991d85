"""The markup of an answer."""

from collections.abc import Iterator
from typing import NamedTuple

from htpy import Node, a, button, div, h2, li, ol, p, section, small, span, strong

from solver.search.ladder import Ladder
from solver.search.request import Request
from solver.search.vertex import words_of
from solver.web.address import Address
from solver.web.markup.controls import action_button
from solver.web.markup.words import in_a_line, prose, size_class, tiles, with_previous
from solver.web.solve.answer import Answer
from solver.web.solve.remedies import bans
from solver.words.phrases import counted

OTHER_LISTS = {
    "everyday": "Everyday words only",
    "standard": "With standard words",
    "full": "With rare words",
}


class Opened(NamedTuple):
    """The word whose meaning is showing."""

    word: str
    meaning: str


def result(address: Address, answer: Answer, ladder: Ladder, opened: Opened | None) -> Node:
    request, language = answer.request, answer.request.dictionary.language
    claim = "Found" if address["moves"].strip() else "Shortest"
    if request.via:
        claim += f" through {request.name(request.via)}"
    return section("#answer.answer")[
        div(".verdict", data_reveal=not address["all"])[
            h2[ladder.size], p[prose(claim, language), f" in {request.dictionary}"]
        ],
        _ladder(address, request, ladder, opened),
        div(".beside")[
            _other_lists(address, answer),
            bans(address, language),
            div(".row")[
                button(type="button", data_copy=f"{ladder} ({ladder.size})")["Copy as text"],
                button(type="button", data_copy="{link}")["Copy link"],
            ],
            div(".links")[_onward(address, answer)],
            small["Tap a word for its meaning, or × to do without it."],
        ],
    ]


def fillings(address: Address, answer: Answer, shown: Ladder) -> Node:
    """The other ladders that fit a printed puzzle."""
    language = answer.request.dictionary.language

    def line(number: int, ladder: Ladder) -> Node:
        href = address.but(pick=number or None).href
        return li[
            a(href=href, aria_current=ladder == shown and "true")[in_a_line(ladder, language)]
        ]

    caveat = p["The search stopped at its limit, so there may be more familiar ones."]
    return section(".card")[
        h2["Best fits, most familiar first"],
        ol(".lines")[(line(number, ladder) for number, ladder in enumerate(answer.ladders))],
        None if answer.proven else caveat,
    ]


def _ladder(address: Address, request: Request, ladder: Ladder, opened: Opened | None) -> Node:
    language = request.dictionary.language
    required = words_of(request.required)
    kinds = (None, *ladder.kinds)
    unchosen = address.but(through=None, pick=None)

    def rung(word: str, previous: str | None, kind: str | None) -> Node:
        name = language.capitals(word)
        meaning = opened.meaning if opened and opened.word == word else None
        state = "true" if meaning else "false"
        letters = tiles(word, language, previous)
        without = unchosen.but(avoid=[*address.words("avoid"), word])
        return li(id=f"rung-{word}")[
            small(".kind")[kind] if kind and request.graph.rules else None,
            action_button(letters, "meaning", word, aria_label=name, aria_expanded=state),
            None if word in required else a(".ban", href=without.href, aria_label=f"Avoid {name}"),
            p(".meaning")[meaning] if meaning else None,
        ]

    items = [
        rung(*pair, kind) for pair, kind in zip(with_previous(ladder.words), kinds, strict=True)
    ]
    return ol(class_=["ladder", size_class(ladder)], aria_label="Ladder")[items]


def _other_lists(address: Address, answer: Answer) -> Iterator[Node]:
    for other, ladder in answer.elsewhere:
        there = address.but(words=None if other.tier == "standard" else other.tier, through=None)
        extra_moves = ladder.moves - answer.ladders[0].moves
        can_offend = any(map(other.screening.can_offend, ladder))
        yield a(".other-list", href=there.href)[
            strong[f"{OTHER_LISTS[other.tier]}: {counted(ladder.moves, 'move')}"],
            span(".gain", aria_hidden="true")[f"{extra_moves:+}".replace("-", "−")],
            None if can_offend else small[in_a_line(ladder, other.language)],
        ]


def _onward(address: Address, answer: Answer) -> Iterator[Node]:
    if answer.every and answer.every.count > 1 and not address["all"]:
        yield a(href=address.but(all=True).href)[f"See all {answer.every.count:,} shortest ladders"]
    request = answer.request
    if not request.graph.rules and request.start is not request.target:
        pair = address.only("from", "to", "words")
        yield a(href=pair.but(view="explore").href)["See how this was found"]
        yield a(href=pair.but(view="play", words=address.list_key.if_own).href)["Play this pair"]
