"""Around the answer: the options that unfold under the form, and examples to try."""

from typing import NamedTuple

import htpy
from htpy import Node, a, button, code, div, h2, p, section, small, summary

from solver.messages import N_, _
from solver.questions.fields import LIST_FIELDS
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.markup import cached_markup, controls
from solver.web.markup.controls import action_button, field, text_area
from solver.web.markup.words import in_a_line, ladder_list
from solver.web.solve.boxes import MOST_ROWS, Boxes, grid
from solver.words.keys import OwnLists
from solver.words.language import BUNDLED, ENGLISH, FRENCH, SPANISH, Language


class Classic(NamedTuple):
    """A famous ladder, and the length that its maker managed."""

    brief: str
    told: str
    moves: int


CARROLL = (
    N_("Carroll took {count}"),
    N_("Lewis Carroll, who invented the game, took {count} moves."),
)
NABOKOV = N_("Nabokov took {count}"), N_("Vladimir Nabokov, in Pale Fire, took {count} moves.")
CLASSICS = {
    ("head", "tail"): Classic(*CARROLL, 5),
    ("ape", "man"): Classic(*CARROLL, 6),
    ("black", "white"): Classic(*CARROLL, 7),
    ("live", "dead"): Classic(*NABOKOV, 5),
}
PAIRS = {
    ENGLISH: list(CLASSICS),
    FRENCH: [("jour", "nuit"), ("main", "pied"), ("chat", "lion")],
    SPANISH: [("amor", "odio"), ("sol", "mar"), ("gato", "puma")],
}


@cached_markup
def options(address: Address, own_lists: OwnLists, language: Language) -> Node:
    # Once hints were asked for, only the Solve button gives the answer away.
    wants_hints = htpy.input(
        type="checkbox", name="hint", value=1, checked=bool(address["hint"]), hidden=True
    )
    names, is_own = ("via", "rules", "moves", "letters"), address.list_key.is_own
    return controls.folded(address, *names, is_open=is_own)[
        summary[_("Options")],
        div(".grid")[
            controls.list_choice(own_lists, address.list_key, default=""),
            field(_("Go through"), "via", address["via"]),
            field(_("Words to avoid"), "avoid", ", ".join(address.words("avoid"))),
            field(_("Exact moves"), "moves", address["moves"], inputmode="numeric"),
            _known_letters(address, language),
            controls.rule_choices(address),
        ],
        div(".row")[button[_("Apply")], a(href="?view=lists")[_("Use your own word list")]],
        controls.hidden(address, "anyway"),
        wants_hints,
    ]


def front_page(address: Address, example: Ladder, today: str | None, language: Language) -> Node:
    playing = controls.carrying(Address.of(view="play"), address, *LIST_FIELDS)
    rule = h2[_("Change one letter at a time")], p[_("Every step must be a word")]
    return [
        p("#today")[a(playing)[today or _("Try today's puzzle")]],
        section("#example.answer")[
            div(".verdict")[rule],
            ladder_list(example.words, language, _("Worked example"), target=example.words[-1]),
        ],
    ]


@cached_markup
def examples(address: Address) -> Node:
    """The buttons belong to the form, so that they keep the list and rules chosen in it."""

    def classic(ends: tuple[str, str]) -> Node:
        known = CLASSICS.get(ends)
        # These have no accents to look up, which would fetch their language.
        text = in_a_line(ends, Language(language.code))
        record = known and small[_(known.brief, count=known.moves)]
        return action_button([text, record], "classic", ",".join(ends), form="solve")

    language = BUNDLED.get(address.words_language, ENGLISH)
    classics = [] if address.list_key.is_own else list(map(classic, PAIRS[language]))
    arranging = controls.carrying(Address.of(view="arrange"), address, *LIST_FIELDS)
    return section("#examples.examples")[
        h2[_("Try a classic")] if classics else None,
        div(".row")[classics, action_button(_("Random pair"), "random", id="random", form="solve")],
        div(".links")[a(arranging)[_("Have the words already? Put them in order")]],
    ]


def makers_record(ladder: Ladder) -> Node:
    classic = CLASSICS.get((ladder.words[0], ladder.words[-1]))
    if not classic or set(ladder.kinds) != {"change"}:
        return None
    return p(".quiet")[_(classic.told, count=classic.moves)]


def _known_letters(address: Address, language: Language) -> Node:
    boxes = div("#boxes", data_most_moves=MOST_ROWS + 1)[grid(Boxes.of(address), language.code)]
    about = _("Give the exact moves to get a row of boxes for each rung, or paste rows:")
    note = [about, " ", code["--r-"]]
    return text_area(_("Known letters"), "letters", address["letters"], note, boxes, rows=1)
