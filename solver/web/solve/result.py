"""The markup of an answer, whole or a hint at a time."""

from collections.abc import Iterator, Mapping

from htpy import Node, a, b, button, div, h2, li, ol, p, section, small, span

from solver.messages import N_, _, joined, n_moves, ngettext
from solver.questions.fields import LIST_FIELDS, REQUEST_FIELDS
from solver.search.ladder import Ladder
from solver.search.request import Request
from solver.search.rules import ADD_REMOVE
from solver.search.vertex import words_of
from solver.web.address import Address
from solver.web.markup.controls import action_button, bans, link_button
from solver.web.markup.hints import Step, hint_text
from solver.web.markup.words import prose, size_class, tiles, with_previous
from solver.web.solve.answer import Answer
from solver.web.solve.form import makers_record
from solver.web.solve.lengths import length_choices, length_remark
from solver.words.language import Language
from solver.words.meanings import NONE_ON_FILE

KINDS = {
    "change": N_("change"),
    "add": N_("add"),
    "remove": N_("remove"),
    "rearrange": N_("rearrange"),
}
HINT_STEPS = (Step.LETTER, Step.MEANING, Step.WORD)  # for each rung, after the number of moves


def meanings_in(ladder: Ladder, opened: str, language: Language) -> dict[str, str]:
    """Rare words are always explained, and any other once it has been tapped."""
    explained = (*ladder.rare, opened) if language.meanings.lengths else ()
    return {
        word: language.meanings.meaning(word) or _(NONE_ON_FILE)
        for word in ladder
        if word in explained
    }


def result(
    address: Address,
    answer: Answer,
    ladder: Ladder,
    meanings: Mapping[str, str],
    language: Language,
) -> Node:
    request, as_shown = answer.request, ", ".join(map(language.capitals, ladder))
    tip = _("Tap × to do without a word.")
    if language.meanings.lengths:
        tip = _("Tap a word for its meaning, or × to do without it.")
    elif language.name:
        tip = joined([tip, _("Meanings are for English words only.")])
    return section("#answer.answer")[
        length_choices(address, answer, ladder),
        div(".verdict", data_reveal=not address["all"] and not address["listed"])[
            h2[ladder.size], _verdict(address, answer, ladder)
        ],
        _ladder(address, request, ladder, meanings, language),
        div(".beside")[
            makers_record(ladder),
            bans(address, request.dictionary.language, request.avoid),
            div(".row")[
                button(type="button", data_copy=f"{as_shown} ({ladder.size})")[_("Copy as text")],
                button(type="button", data_copy="{link}")[_("Copy link")],
            ],
            div(".links")[_onward(address, answer, ladder)],
            small[tip],
        ],
    ]


def hinted(
    address: Address, answer: Answer, ladder: Ladder, language: Language
) -> tuple[Node, str]:
    """The markup, and the hint in words. It never shows more than was asked for."""
    most = 1 + len(HINT_STEPS) * max(ladder.moves - 1, 0)
    taken = min(max(address.number("hint", 1), 1), most)
    told, text = 0, str(_("It takes {size}.", size=ladder.size))
    if taken > 1:
        rung, stage = divmod(taken - 2, len(HINT_STEPS))
        told = rung + (HINT_STEPS[stage] is Step.WORD)
        text = hint_text(Ladder(ladder.words[rung:]), HINT_STEPS[stage], language)
    another = a("#another.button.primary", href=address.but(hint=taken + 1).href)
    markup = section("#answer.answer.hinted")[
        length_choices(address, answer, ladder),
        div(".verdict", data_reveal=taken == 1)[
            h2[_("Just a hint")], _verdict(address, answer, ladder)
        ],
        div(".beside")[
            p("#hint")[prose(text, language)],
            div(".row")[
                another[_("Another hint")] if taken < most else None,
                link_button(_("Show the ladder"), address.without("hint")),
            ],
            bans(address, language, answer.request.avoid),
        ],
        _so_far(answer.request, ladder, told, language),
    ]
    return markup, text


def _verdict(address: Address, answer: Answer, ladder: Ladder) -> Node:
    """Where the ladder comes from, and whether there is a shorter one."""
    request, words = answer.request, answer.request.dictionary
    if answer.shortened(address):
        words = words.largest
    if ladder.rare and words.larger():
        text = ngettext(
            "With {count} rare word, as familiar ones cannot do it",
            "With {count} rare words, as familiar ones cannot do it",
            len(ladder.rare),
        )
    elif answer.fits or (not words.larger() and ladder.moves > answer.fewest):
        text = _("Found in {list}", list=words)
    else:
        text = _("Shortest in {list}", list=words)
    through = _("through {word}", word=request.name(request.via)) if request.via else None
    claim = prose(joined([text, through], ", "), words.language)
    return [p[claim], length_remark(address, answer, ladder)]


def _ladder(
    address: Address,
    request: Request,
    ladder: Ladder,
    meanings: Mapping[str, str],
    language: Language,
) -> Node:
    afresh, avoided = address.without("through", "pick"), address.words("avoid")

    def rung(word: str, previous: str | None, kind: str | None) -> Node:
        name, letters = language.capitals(word), tiles(word, language, previous, ladder.words[-1])
        meaning, is_rare = meanings.get(word), word in ladder.rare
        if language.meanings.lengths:
            state = "true" if meaning else "false"
            picture = action_button(letters, "meaning", word, aria_label=name, aria_expanded=state)
        else:
            picture = div(role="img", aria_label=name)[letters]
        without = afresh.but(avoid=[*avoided, word])
        ban = a(".ban", href=without.href, aria_label=_("Avoid {word}", word=name))
        rare = b[[_("Rare:"), " "] if meaning else _("Rare")] if is_rare else None
        return li(id=f"rung-{word}", class_={"rare": is_rare})[
            small(".kind")[_(KINDS[kind])] if kind and request.graph.rules else None,
            picture,
            None if word in words_of(request.required) else ban,
            p(".meaning")[rare, meaning] if meaning or is_rare else None,
        ]

    steps = zip(with_previous(ladder.words), (None, *ladder.kinds), strict=True)
    items = [rung(word, previous, kind) for (word, previous), kind in steps]
    return ol(class_=["ladder", size_class(ladder)], aria_label=_("Ladder"))[items]


def _so_far(request: Request, ladder: Ladder, told: int, language: Language) -> Node:
    lengths_vary = ADD_REMOVE in request.graph.rules  # then a length would be a hint
    blank = tiles("?" if lengths_vary else "?" * len(ladder.words[0]), Language(language.code))

    def rung(at: int, word: str, previous: str | None) -> Node:
        if at <= told:
            return li[tiles(word, language, previous)]
        if at == ladder.moves:
            return li[tiles(word, language)]
        return li(".untold")[span(role="img", aria_label=_("A word to find"))[blank]]

    items = (rung(at, *pair) for at, pair in enumerate(with_previous(ladder.words)))
    return ol(class_=["ladder", "small", size_class(ladder)], aria_label=_("Hints so far"))[items]


def _onward(address: Address, answer: Answer, ladder: Ladder) -> Iterator[Node]:
    request, every = answer.request, answer.every
    search = address.only(*REQUEST_FIELDS).but(view="explore", via=None)
    how = _("See how this was found")
    if answer.shortened(address):
        alike = address.only(*REQUEST_FIELDS).but(words="full", moves=ladder.moves)
        yield a(href=alike.href)[_("See all ladders of {moves}", moves=n_moves(ladder.moves))]
        search = search.but(words="full")
        how = how if ladder.moves == answer.fewest else _("See how the shortest is found")
    elif every and every.count > 1 and not address["all"]:
        text = _("See all {count} shortest ladders", count=every.count)
        yield a(href=address.but(all=True, shorter=None).href)[text]
    if every and ladder != answer.ladders[0]:
        search = search.but(through=ladder.words[1:-1])
    if every and ladder.moves:  # other answers come from searches that Explore does not show
        yield a(href=search.href)[how]
    if ladder.moves and not request.graph.rules and not address["anyway"]:
        game = address.only("from", "to", *LIST_FIELDS).but(view="play")
        yield a(href=game.href)[_("Play this pair")]
