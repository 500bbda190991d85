"""Help with a ladder a step at a time, which never shows more than was asked for."""

from htpy import Node, a, div, h2, li, ol, p, section, span

from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE
from solver.web.address import Address
from solver.web.markup.constraints import bans
from solver.web.markup.hints import Step, hint_text
from solver.web.markup.words import prose, size_class, tiles, with_previous
from solver.web.solve.answer import Answer
from solver.web.solve.result import claim
from solver.words.language import Language
from solver.work import Work

STEPS = (Step.LETTER, Step.MEANING, Step.WORD)  # for each rung, after the number of moves


def hinting(address: Address, answer: Answer, language: Language) -> Work[tuple[Node, str]]:
    """The markup, and the hint in words."""
    ladder = answer.ladders[0]
    most = 1 + len(STEPS) * max(ladder.moves - 1, 0)
    taken = min(max(address.number("hint", 1), 1), most)
    if taken == 1:
        told, text = 0, f"It takes {ladder.size}."
    else:
        rung, stage = divmod(taken - 2, len(STEPS))
        way = Ladder(ladder.words[rung:])
        yield from language.meanings.loading(way.words[1:2])
        told, text = rung + (STEPS[stage] is Step.WORD), hint_text(way, STEPS[stage], language)
    another = a("#another.button.primary", href=address.but(hint=taken + 1).href)["Another hint"]
    markup = section("#answer.answer.hinted")[
        div(".verdict", data_reveal=taken == 1)[
            h2["Just a hint"], p[claim(address, answer, ladder)]
        ],
        div(".beside")[
            p("#hint")[prose(text, language)],
            div(".row")[
                another if taken < most else None,
                a(".button", href=address.but(hint=None).href)["Show the ladder"],
            ],
            bans(address, language, answer.request.avoid),
        ],
        _so_far(answer, told, language),
    ]
    return markup, text


def _so_far(answer: Answer, told: int, language: Language) -> Node:
    ladder = answer.ladders[0]
    lengths_vary = ADD_REMOVE in answer.request.graph.rules  # then a length would be a hint
    blank = tiles("?" if lengths_vary else "?" * len(ladder.words[0]), language)

    def rung(at: int, word: str, previous: str | None) -> Node:
        if at <= told:
            return li[tiles(word, language, previous)]
        if at == ladder.moves:
            return li[tiles(word, language)]
        return li(".untold")[span(role="img", aria_label="A word to find")[blank]]

    items = (rung(at, *pair) for at, pair in enumerate(with_previous(ladder.words)))
    return ol(class_=["ladder", "small", size_class(ladder)], aria_label="Hints so far")[items]
