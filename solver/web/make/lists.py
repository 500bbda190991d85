"""The two lists on screen: a sheet's puzzles with their tools, and the teacher's sheets."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import htpy
from htpy import Node, a, button, div, form, h2, label, li, ol, p, section, small, span, ul

from solver.messages import N_, _, joined, n_moves, ngettext, quoted
from solver.web import dates
from solver.web.address import Address
from solver.web.make.sharing import clues_of
from solver.web.markup import cached_markup
from solver.web.markup.controls import action_button, field
from solver.web.markup.words import in_a_line, word_text
from solver.web.stored.kept_sheets import Kept
from solver.web.stored.sheets import LONGEST_TEXT, Item, Sheet
from solver.words.language import Language

FIRST_LISTED = 8
BACKUP = Address.of(view="play", page="stats")


def puzzle_list(sheet: Sheet, language: Language, *, shows_answers: bool) -> Node:
    text = _("Hide answers") if shows_answers else _("Show answers and clues")
    lines = (
        _puzzle_line(at, item, language, shows_answers=shows_answers)
        for at, item in enumerate(sheet.items)
    )
    return section("#puzzle-list.card")[
        div(".row.spread")[h2[_("Puzzles")], action_button(text, "answers", id="answers")],
        ol(".listing")[lines],
    ]


def sheet_list(sheets: Sequence[Kept], renaming: str, *, lists_all: bool) -> Node:
    if not sheets:
        return None
    shown = sheets if lists_all else sheets[:FIRST_LISTED]
    lines = (
        _title_form(each) if each.sheet.name == renaming else _sheet_line(each) for each in shown
    )
    more = action_button(_("Show all {count}", count=len(sheets)), "list_all")
    return section("#sheets.card")[
        h2[_("Your worksheets")],
        ul(".listing")[lines],
        more if len(shown) < len(sheets) else None,
        p(".quiet")[
            _("They are kept only in this browser."), " ", a(href=BACKUP.href)[_("Back up")]
        ],
    ]


def last_change(kept: Kept) -> str:
    with suppress(ValueError):
        return dates.written(
            datetime.fromisoformat(kept.changed[: len("2027-01-04T09:30")]), dates.WITH_TIME
        )
    return ""


@cached_markup
def _puzzle_line(at: int, item: Item, language: Language, *, shows_answers: bool) -> Node:
    """Ids let the focus follow a puzzle that moves."""
    words, key, spelt = item.words, item.key, language.preferring(item.spellings)

    def tool(text: str, action: str, purpose: str) -> Node:
        name = _(purpose, number=at + 1)
        return action_button(text, action, key, aria_label=name, id=f"{action}-{key}")

    def editor(word: str, clue: str) -> Node:
        area = htpy.textarea(
            name=f"clue-{key}-{word}",
            data_action="edit",
            aria_label=_("Clue for {word}", word=spelt.capitals(word)),
            placeholder=_("No clue"),
            maxlength=LONGEST_TEXT,
            rows=2,
            dir="auto",
        )
        return label(".clue-editor")[word_text(word, spelt), area[clue]]

    tools = [
        tool(_("Replace"), "replace", N_("Replace puzzle {number}")),
        tool("↑", "earlier", N_("Move puzzle {number} earlier")),
        tool("↓", "later", N_("Move puzzle {number} later")),
        tool("×", "remove", N_("Remove puzzle {number}")),
    ]
    ends = in_a_line((words[0], words[-1]), spelt)
    return li(id=f"puzzle-{key}")[
        span[f"{at + 1}. ", ends, small[n_moves(len(words) - 1)]],
        div(".tools")[tools],
        map(editor, item.hidden, clues_of(item, language)) if shows_answers else None,
    ]


def _sheet_line(kept: Kept) -> Node:
    sheet, title = kept.sheet, quoted(kept.sheet.heading)

    def tool(text: str, action: str) -> Node:
        return action_button(text, action, sheet.name, aria_label=joined([text, title]))

    size = ngettext("{count} puzzle", "{count} puzzles", len(sheet.items))
    details = joined([size if sheet.items else _("A draft"), last_change(kept)], " · ")
    return li[
        span[a(href=kept.address.href, dir="auto")[sheet.heading], small[details]],
        div(".tools")[
            tool(_("Duplicate"), "duplicate"),
            tool(_("Rename"), "ask_for_title"),
            tool(_("Delete"), "delete"),
        ],
    ]


def _title_form(kept: Kept) -> Node:
    title = field(_("Title"), "title", kept.sheet.heading, maxlength=LONGEST_TEXT, data_focus="now")
    buttons = [button(".primary")[_("Save")], action_button(_("Cancel"), "ask_for_title")]
    return li[form(".inline", data_action="rename")[title, buttons]]
