"""The forms that order puzzles and set up the worksheet."""

from typing import NamedTuple

import htpy
from htpy import Node, a, button, details, div, p, small, summary

from solver.messages import N_, _
from solver.web.address import Address
from solver.web.make.orders import USUAL_COUNT, USUAL_ORDERS
from solver.web.make.paper import Paper
from solver.web.markup import cached_markup, controls
from solver.web.markup.controls import checkbox, choice, field, translated
from solver.web.stored.sheets import FOLDED_SETTINGS, LONGEST_TEXT, SETTINGS, Help, Sheet
from solver.words.classroom import THEMES
from solver.words.keys import DEFAULT_LIST, OwnLists
from solver.words.language import Language
from solver.words.spelling import bare, split_words


class StartingPoint(NamedTuple):
    title: str
    about: str
    order: dict[str, str]
    help: Help = ""


STARTING_POINTS = {
    "phonics": StartingPoint(
        N_("First phonics"),
        N_("Age 5: CAT, PIG, BUS, with pictures"),
        {"level": "phonics", "count": "6", **USUAL_ORDERS["phonics"]},
    ),
    "blends": StartingPoint(
        N_("Digraphs and blends"),
        N_("Age 6: SHIP, CHOP, DUCK"),
        {"level": "blends", "count": "4", **USUAL_ORDERS["blends"]},
    ),
    "starter": StartingPoint(
        N_("Class starter"),
        N_("Ten minutes, with help for each word"),
        {"length": "4", "moves": "4", "count": "6"},
        "clues",
    ),
    "hard": StartingPoint(
        N_("A hard one"),
        N_("For adults: each needs a detour, and has no help"),
        {"length": "4", "moves": "6", "count": "8", "detour": "1"},
    ),
}
LEVELS = {
    "": N_("Any"),
    "phonics": N_("First phonics"),
    "blends": N_("Digraphs and blends"),
    "young": N_("Young readers"),
}
SPELLINGS = {"": N_("Either"), "american": N_("American"), "british": N_("British")}
CONDITIONS = {
    "unique": N_("Only one shortest answer"),
    "detour": N_("Needs a detour"),
    "beatable": N_("Rare words may give a shortcut"),
    "shared": N_("Allow a word twice"),
}
HELP = {
    "": N_("None"),
    "position": N_("Mark the letter that changes"),
    "letters": N_("Give some letters"),
    "clues": N_("A clue for each word"),
}
PER_PAGE = {
    "": N_("As many as fit"),
    "6": N_("At most 6"),
    "4": N_("At most 4"),
    "2": N_("At most 2"),
    "1": "1",
}
SHEET_OPTIONS = {  # each with its label and its choices
    "help": (N_("Help"), HELP),
    "size": (N_("Letters"), {"": N_("Usual, in capitals"), "large": N_("Large, in lower case")}),
    "per_page": (N_("To a page"), PER_PAGE),
    "rule": (N_("Instruction"), {"": N_("At the top only"), "each": N_("On every rung too")}),
    "code": (N_("QR code"), {"": N_("None"), "qr": N_("Opens the pupils' link")}),
}


def starting_points(address: Address) -> Node:
    def start(name: str, point: StartingPoint) -> Node:
        caption: Node = [_(point.title), small[_(point.about)]]
        is_left_out = "level" in point.order and not _has_levels(address)
        return None if is_left_out else controls.action_button(caption, "begin", name, form="order")

    english_only = p(".quiet")[
        _("Reading levels and themes are for the built-in English words only.")
    ]
    buttons = div(".starting-points")[(start(*each) for each in STARTING_POINTS.items())]
    return [buttons, None if _has_levels(address) else english_only]


def spellings_form(sheet: Sheet, language: Language, outcome: Node) -> Node:
    """Once there are puzzles it opens folded, since it holds their hidden words."""
    note = _("Each is hidden in a ladder if it can be, for pupils to write.")
    hidden = {bare(word) for item in sheet.items for word in item.hidden}
    typed = split_words(sheet.include)
    missing = [text for text in typed if bare(language.case.normalise(text)) not in hidden]
    if sheet.items and missing:
        note = _("Not hidden on this sheet: {words}.", words=", ".join(missing))
    words = controls.text_area(_("Your words"), "include", sheet.include, note, data_action="edit")
    frame = htpy.form("#spellings", controls.UNCORRECTED, data_action="generate", data_with="order")
    return details("#spellings-fold", open=bool(sheet.include and not sheet.items))[
        summary[_("This week's spellings")],
        frame[words, button(".primary")[_("Hide them in puzzles")], outcome],
    ]


@cached_markup
def order_form(address: Address, own_lists: OwnLists, seed: str, outcome: Node) -> Node:
    level = choice(_("Reading level"), "level", translated(LEVELS), address["level"])
    count = field(
        _("Puzzles"), "count", address["count"], inputmode="numeric", placeholder=USUAL_COUNT
    )
    actions = {"data-action": "generate", "data-on-change": "settings"}
    form = htpy.form("#order", controls.UNCORRECTED | actions, data_prepare=True)[
        div(".grid.narrow")[
            controls.length_choice(address["length"], range(3, 7), has_own_lists=bool(own_lists)),
            field(_("Moves"), "moves", address["moves"] or "5", inputmode="numeric"),
            count,
            level if _has_levels(address) else None,
        ],
        _more_choices(address, own_lists, seed),
        button(".primary")[_("Make puzzles")],
        outcome,
    ]
    chosen = (name for name in SETTINGS if name != "lang")
    fold = controls.folded(address, *chosen, is_open=bool(outcome), id="order-fold")
    return fold[summary[_("Choose the puzzles yourself")], form]


def sheet_form(sheet: Sheet, paper: Paper) -> Node:
    help, *for_print = (
        choice(_(text), name, translated(choices), getattr(sheet, name), "edit")
        for name, (text, choices) in SHEET_OPTIONS.items()
    )
    title = field(
        _("Title"),
        "title",
        sheet.title,
        data_action="edit",
        maxlength=LONGEST_TEXT,
        placeholder=Sheet().heading,
    )
    link = paper.pupils.href if paper.pupils else None
    about_links = _(
        "The pupils' link plays these puzzles on screen, with the clues and no answers. "
        "The teacher's link opens this page."
    )
    no_code = _("This sheet is too long for a QR code. Try fewer puzzles or shorter clues.")
    return [
        div(".grid")[title, help],
        div(".row")[
            button(".primary", type="button", data_print=True)[_("Print")],
            link and button(type="button", data_copy=f"{{site}}{link}")[_("Copy pupils' link")],
        ],
        details[summary[_("Print options")], div(".grid")[for_print]],
        controls.notice(no_code) if paper.lacks_code else None,
        details[
            summary[_("Share and reuse")],
            div(".row")[
                link and a(".button", href=link)[_("See the pupils' page")],
                button(type="button", data_copy="{link}")[_("Copy teacher's link")],
                controls.action_button(_("Export as CSV"), "export"),
                controls.action_button(_("Duplicate"), "duplicate"),
            ],
            p(".quiet")[about_links],
        ],
    ]


def _has_levels(address: Address) -> bool:
    return address.list_key.untiered == DEFAULT_LIST


def _more_choices(address: Address, own_lists: OwnLists, seed: str) -> Node:
    spelling = choice(_("Spelling"), "spelling", translated(SPELLINGS), address["spelling"])
    conditions = (checkbox(_(text), name, bool(address[name])) for name, text in CONDITIONS.items())
    about_seeds = _("One number always gives one set.")
    themes = {"": _("None"), **{name: _(name).capitalize() for name in THEMES}}
    theme = choice(_("Theme"), "theme", themes, address["theme"])
    return controls.folded(address, *FOLDED_SETTINGS, "theme", "words", is_open=bool(seed))[
        summary[_("More choices")],
        div(".grid")[
            controls.list_choice(own_lists, address.list_key, "everyday"),
            [theme, spelling] if _has_levels(address) else None,
            field(_("All start from"), "start", address["start"], _("Its length is used.")),
            field(_("Or all end at"), "target", address["target"]),
            field(_("Seed"), "seed", seed, about_seeds, inputmode="numeric"),
            htpy.fieldset[htpy.legend[_("Conditions")], conditions],
        ],
    ]
