"""Make: puzzles to order, on a worksheet that can be edited, printed and sent."""

from dataclasses import replace

from htpy import Node, a, div, h1, h2, p, section

from solver.errors import LadderError
from solver.messages import _, ngettext, quoted
from solver.questions.fields import LIST_FIELDS
from solver.web.address import Address
from solver.web.make import forms, lists, orders, paper, writer
from solver.web.make.actions import update
from solver.web.make.state import MakeState, list_for, with_sheet
from solver.web.markup.controls import action_button, notice
from solver.web.markup.problems import failure_note
from solver.web.markup.words import prose
from solver.web.page import Page
from solver.web.stored.kept_sheets import kept_as, kept_sheets
from solver.web.stored.library import MissingList
from solver.web.stored.sheets import SETTINGS, Sheet
from solver.web.stored.texts import RETRY_SECONDS
from solver.web.view import Failure, Later, Screen, View, page_title

LONGEST_BESIDE_UNDO = 60  # characters. On a phone, a longer message needs the whole width


async def work_out(page: Page, state: MakeState) -> MakeState:
    state = with_sheet(state)
    address, sheet = state.address, state.sheet
    draft = await _draft(page, sheet, state.order or address) if sheet.writing.strip() else None
    state = replace(state, draft=draft)
    try:
        words = await list_for(page, address)
    except MissingList as error:  # the sheet can be shown and printed without it
        words = None
        state = replace(state, failure=state.failure or Failure(error, address))
    if not sheet.items:
        kept = [each for each in await page.run(kept_sheets(page.texts)) if each.sheet != sheet]
        return replace(state, paper=None, kept=kept)
    newest = kept_as(page.texts, sheet.name)
    printed = await page.run(
        paper.lay_out(sheet, address, state.language, words, page.site(), state.paper)
    )
    is_outdated = newest and newest.sheet != sheet
    return replace(state, paper=printed, newest=newest if is_outdated else None)


def render(state: MakeState) -> Screen:
    sheet, printed = state.sheet, state.paper
    unsaved = _(
        "Your work is not being saved: this browser's storage is full or blocked. "
        "Copy the teacher's link to keep a sheet."
    )
    warning = None if state.is_saving else notice(unsaved)
    later = None if state.is_saving else Later("refresh", RETRY_SECONDS)
    if not printed:
        intro = [
            h1[_("Make a worksheet")],
            p(".quiet")[_("Puzzles to print or send, with an answer key.")],
            forms.starting_points(state.address),
        ]
        sheets = lists.sheet_list(state.kept, state.renaming, lists_all=state.lists_all)
        body = div("#desk", data_watches_storage=True)[_adding(state, intro), sheets]
        return Screen(page_title(_("Make")), [warning, body, _undo_bar(state)], later=later)
    home = state.address.only("view", *LIST_FIELDS)
    desk = div("#desk", class_=["has-sheet", {"shows-answers": state.shows_answers}])[
        section("#sheet-options.card", data_reveal=True)[
            div(".row.spread")[h1[_("Worksheet")], a(href=home.href)[_("All worksheets")]],
            _about_other_version(state),
            forms.sheet_form(sheet, printed),
        ],
        section("#worksheet", aria_label=_("The pages, as they print"))[printed.pages],
        lists.puzzle_list(sheet, state.language, shows_answers=state.shows_answers),
        _adding(state, h2[_("Add puzzles")]),
    ]
    size = len(sheet.items)
    said = ngettext("The worksheet has {count} puzzle.", "The worksheet has {count} puzzles.", size)
    parts = [warning, desk, _undo_bar(state)]
    return Screen(page_title(sheet.heading), parts, say=said, later=later)


def _adding(state: MakeState, heading: Node) -> Node:
    """A refusal stands in the form that it answers."""

    def offer(label: Node, order: Address) -> Node:
        return action_button(label, "generate", order.href)

    refusal = failure_note(state, button=offer)
    is_of_spellings = bool(state.failure and state.failure.asked["include"])
    of_spellings, of_order = (refusal, None) if is_of_spellings else (None, refusal)
    return section("#adding.card")[
        heading,
        forms.spellings_form(state.sheet, state.language, of_spellings),
        forms.order_form(state.address.only(*SETTINGS), state.own_lists, state.seed, of_order),
        writer.writer_form(state.sheet, state.draft, state.language, state.placeholders),
    ]


def _about_other_version(state: MakeState) -> Node:
    if not state.newest:
        return None
    told = _(
        "This browser has another version of this sheet, changed on {date}. "
        "An edit here goes into a copy.",
        date=lists.last_change(state.newest),
    )
    return notice([told, " ", a(href=state.newest.address.href)[_("Open that version")]])


def _undo_bar(state: MakeState) -> Node:
    told: str
    if state.deleted and not state.paper:
        told, undo = _("Deleted {title}.", title=quoted(state.deleted[-1].sheet.heading)), "restore"
    elif state.last_edit:
        told, undo = state.last_edit.told, "undo"
    else:
        return None
    close = action_button("×", "dismiss", class_="icon", aria_label=_("Dismiss"))
    kinds = {"floats": state.is_edit_news, "long": len(told) > LONGEST_BESIDE_UNDO}
    return div(id="last-change", class_=kinds)[
        p(role="status")[prose(told, state.language)],
        action_button(_("Undo"), undo, id="undo"),
        close if state.is_edit_news else None,
    ]


async def _draft(page: Page, sheet: Sheet, settings: Address) -> writer.Draft | LadderError:
    try:
        vocabulary = orders.vocabulary_of(settings, await list_for(page, settings), sheet)
        return await page.run(writer.check_draft(sheet, vocabulary))
    except LadderError as error:
        return error


def _likely_length(form: Address) -> int:
    return form.number("length", 4)


VIEW = View(MakeState, update, work_out, render, likely_length=_likely_length)
