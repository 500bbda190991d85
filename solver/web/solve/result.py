"""The markup of an answer, or of the reason why there is none."""

from collections.abc import Iterator

from htpy import Node, a, button, div, h2, li, ol, p, section, small, span, strong

from solver.errors import (
    BadOption,
    BadWordList,
    GaveUp,
    Impossible,
    LadderError,
    LengthMismatch,
    UnknownWord,
)
from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE
from solver.web.address import Address
from solver.web.parts import (
    in_a_line,
    larger_list_offer,
    link_button,
    problem,
    rungs,
    size_class,
    tiles,
)
from solver.web.solve.answer import Answer
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted
from solver.words.spelling import capitals, normalise

OTHER_LISTS = {
    "everyday": "Everyday words only",
    "standard": "With standard words",
    "full": "With rare words",
}
CONSTRAINTS = {
    "avoid": ("Lift all bans", ("avoid",)),
    "via": ("Drop the word to go through", ("via",)),
    "moves": ("Show the shortest ladder", ("moves", "letters")),
    "patterns": ("Drop the known letters", ("letters",)),
}


def result(
    address: Address, answer: Answer, ladder: Ladder, opened: tuple[str, str] | None
) -> Node:
    """`opened` is a word whose meaning is showing, and that meaning."""
    dictionary = answer.request.dictionary
    claim = "Shortest" if not address["moves"].strip() else "Found"
    if answer.request.via:
        claim += f" through {capitals(answer.request.via)}"
    return section("#answer.answer")[
        div(".verdict", data_reveal=not address["all"])[
            h2[ladder.size], p[f"{claim} in {dictionary}"]
        ],
        _ladder(address, answer, ladder, opened),
        div(".beside")[
            _other_lists(address, answer),
            bans(address),
            div(".row")[
                button(type="button", data_copy=f"{ladder} ({ladder.size})")["Copy as text"],
                button(type="button", data_copy="{link}")["Copy link"],
            ],
            div(".links")[_onward(address, answer)],
            small["Tap a word for its meaning, or × to do without it."],
        ],
    ]


def _ladder(
    address: Address, answer: Answer, ladder: Ladder, opened: tuple[str, str] | None
) -> Node:
    request = answer.request
    fixed = (request.start, request.target, request.via)
    kinds = (None, *ladder.kinds)
    plain = address.but(through=None, pick=None)

    def rung(word: str, previous: str | None, kind: str | None) -> Node:
        name, is_open = capitals(word), bool(opened and opened[0] == word)
        show = button(
            type="button",
            data_action="meaning",
            value=word,
            aria_label=name,
            aria_expanded="true" if is_open else "false",
        )
        banned = plain.but(avoid=[*address.words("avoid"), word])
        return li(id=f"rung-{word}")[
            small(".kind")[kind] if kind and request.graph.rules else None,
            show[tiles(word, previous)],
            word not in fixed and a(".ban", href=banned.href, aria_label=f"Avoid {name}"),
            p(".meaning")[opened[1]] if opened and is_open else None,
        ]

    items = [rung(*pair, kind) for pair, kind in zip(rungs(ladder.words), kinds, strict=True)]
    return ol(class_=["ladder", size_class(ladder)], aria_label="Ladder")[items]


def _other_lists(address: Address, answer: Answer) -> Iterator[Node]:
    for name, ladder in answer.elsewhere:
        there = address.but(words=None if name == "standard" else name, through=None)
        gain = ladder.moves - answer.ladders[0].moves
        can_offend = min(map(Dictionary.bundled(name).familiarity, ladder)) < 0
        yield a(".other-list", href=there.href)[
            strong[f"{OTHER_LISTS[name]}: {counted(ladder.moves, 'move')}"],
            span(".gain", aria_hidden="true")[f"+{gain}" if gain > 0 else f"−{-gain}"],
            None if can_offend else small[in_a_line(ladder)],
        ]


def _onward(address: Address, answer: Answer) -> Iterator[Node]:
    if answer.every and answer.every.count > 1 and not address["all"]:
        yield a(href=address.but(all=True).href)[f"See all {answer.every.count:,} shortest ladders"]
    request = answer.request
    if not request.graph.rules and request.start != request.target:
        pair = address.only("from", "to", "words")
        own = None if request.dictionary.is_bundled else address["words"]
        yield a(href=pair.but(view="explore").href)["See how this was found"]
        yield a(href=pair.but(view="play", words=own).href)["Play this pair"]


def bans(address: Address) -> Node:
    words = address.words("avoid")

    def lift(word: str) -> Node:
        without = address.but(avoid=[other for other in words if other != word])
        name = capitals(word)
        return a(".button.lift", href=without.href, aria_label=f"Allow {name} again")[name]

    more = small[f"and {len(words) - 30:,} more, under Options"] if words[30:] else None
    return div(".row")[span["Avoiding"], map(lift, words[:30]), more] if words else None


def failure(address: Address, error: LadderError) -> Node:
    return [problem(str(error), *_remedies(address, error)), bans(address)]


def _remedies(address: Address, error: LadderError) -> Iterator[Node]:
    yield larger_list_offer(address, error)
    match error:
        case UnknownWord():
            wrong = [name for name, text in address.fields.items() if normalise(text) == error.word]
            for word in error.suggestions:
                yield link_button(capitals(word), address.but(dict.fromkeys(wrong, word)))
        case LengthMismatch():
            wider = address.but(rules=[*address.words("rules"), ADD_REMOVE])
            yield link_button("Allow adding or removing a letter", wider)
        case Impossible():
            text, names = CONSTRAINTS[error.constraint]
            yield link_button(text, address.but(dict.fromkeys(names)))
        case BadOption() | GaveUp():
            yield link_button("Clear the options", address.only("from", "to", "words"))
        case BadWordList():
            yield link_button("Your word lists", Address().but(view="lists"))


def fillings(address: Address, answer: Answer, shown: Ladder) -> Node:
    """The other ladders that fit a printed puzzle."""
    links = (
        li[a(href=address.but(pick=at or None).href, aria_current=ladder == shown and "true")[
            in_a_line(ladder)
        ]]
        for at, ladder in enumerate(answer.ladders)
    )  # fmt: skip
    caveat = "The search stopped at its limit, so there may be more familiar ones."
    return section(".card")[
        h2["Best fits, most familiar first"], ol(".lines")[links], not answer.proven and p[caveat]
    ]
