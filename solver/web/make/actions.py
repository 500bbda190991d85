"""What each action does to the sheet on show, or to one in the list."""

from dataclasses import replace
from functools import partial
from typing import Any

from solver.errors import LadderError
from solver.game.puzzles import MOST_PUZZLES
from solver.messages import _, joined
from solver.questions.fields import LIST_FIELDS, Task
from solver.web.address import Address
from solver.web.make import forms, orders, sharing, writer
from solver.web.make.state import Edit, MakeState, edited, list_for, saved, with_sheet
from solver.web.page import Page
from solver.web.stored import kept_sheets
from solver.web.stored.sheets import LONGEST_TEXT, Item, Sheet
from solver.web.view import Action, Failure, Go


async def update(page: Page, state: MakeState, action: Action) -> MakeState | Go:
    state = with_sheet(state)  # which is not on screen if loading it was cut short
    sheet, at = state.sheet, state.sheet.place_of(action.value)
    match action.name:
        case "settings":
            return _with_settings(page, state, action)
        case "begin":
            return await _from_starting_point(page, state, action)
        case "generate":  # an offer's button holds the whole order that was tried, with its seed
            form = Address.parse(action.value) if action.value else action.form
            return await _with_new_puzzles(page, replace(state, seed=action.form["seed"]), form)
        case "add":
            return await _with_typed_ladder(page, state, action.form)
        case "edit":
            return _with_text(page, state, action.field, action.value)
        case "fill":
            page.fill({"field-writing": action.value})
            return saved(page, state, replace(sheet, writing=action.value))
        case "accents":
            return saved(page, state, replace(sheet, as_typed=action.value))
        case "replace" if at is not None:
            new, told = await _replacement(page, state, at)
            return edited(page, state, sheet.spliced(at, at + 1, new), told)
        case "remove" if at is not None:
            told = _("Removed puzzle {number}.", number=at + 1)
            return edited(page, state, sheet.spliced(at, at + 1), told)
        case "earlier" | "later" if at is not None:
            return _moved(page, state, at, at + 1 if action.name == "later" else at - 1)
        case "undo" if state.last_edit:
            return _undone(page, state, state.last_edit.before)
        case "dismiss":
            return replace(state, is_edit_news=False)
        case "answers":
            return replace(state, shows_answers=not state.shows_answers)
        case "export" if sheet.items:
            await page.download("word-ladders.csv", sharing.as_csv(sheet, state.language))
    return _update_list(page, state, action)


def _update_list(page: Page, state: MakeState, action: Action) -> MakeState | Go:
    kept = kept_sheets.kept_as(page.texts, action.value or state.renaming)
    match action.name:
        case "list_all":
            return replace(state, lists_all=True)
        case "ask_for_title":
            return replace(state, renaming=action.value)
        case "rename" if kept:
            renamed = replace(kept.sheet, title=action.form["title"][:LONGEST_TEXT])
            kept_sheets.save_sheet(page, kept.address, renamed, kept.address)
            return replace(state, renaming="")
        case "duplicate":
            sheet, address = kept or (state.sheet, state.address)
            return state.go(
                kept_sheets.save_sheet(page, address, kept_sheets.as_copy(sheet), address)
            )
        case "delete" if kept:
            page.texts.remove(kept.key)
            return replace(state, deleted=(*state.deleted, kept), is_edit_news=True)
        case "restore" if state.deleted:
            kept_sheets.keep(
                page.texts, kept_sheets.beside_others(state.deleted[-1], page.texts.read)
            )
            return replace(state, deleted=state.deleted[:-1])
    return state


def _with_settings(page: Page, state: MakeState, action: Action) -> MakeState:
    """The order form is kept as it is filled in."""
    form, failure = action.form, state.failure
    if action.field == "level" and action.value in orders.USUAL_ORDERS:
        form = form.but(orders.USUAL_ORDERS[action.value])
    if failure and failure.asked.without("seed", "fewer") != form.without("seed"):
        failure = None  # its offers would undo this change
    state = replace(state, order=form, seed=form["seed"], failure=failure)
    if _has_other_list(state, form):  # a sheet stays with its own
        form = form.but(words=state.address["words"])
    return saved(page, state, state.sheet, form)


async def _from_starting_point(page: Page, state: MakeState, action: Action) -> MakeState | Go:
    point = forms.STARTING_POINTS[action.value]
    form = action.form.only(*LIST_FIELDS, "spelling").but(point.order)
    if form.list_key.is_own:  # it may have no words of the usual length
        form = form.but(length=action.form["length"])
    sheet = replace(state.sheet, title=_(point.title), help=point.help)
    return await _with_new_puzzles(page, replace(state, sheet=sheet, seed=""), form)


async def _with_new_puzzles(page: Page, state: MakeState, form: Address) -> MakeState | Go:
    form = form.but(seed=form["seed"] or page.seed())
    sheet, note = _sheet_for(state, form)
    others = [] if state.seed else await _other_sheets(page, sheet)  # one seed gives one set
    task = Task("puzzles", partial(orders.fill_order, sheet, others))
    try:
        words = await list_for(page, form)
        items, told = await page.run(orders.fill_order(sheet, others, form, words))
    except LadderError as error:
        return replace(state, failure=Failure(error, form, task, is_partial=True))
    after = replace(sheet, items=(*sheet.items, *items), include=form["include"] or sheet.include)
    if not sheet.items and (items[0].level or form["include"]):  # or any other ladder would do
        after = replace(after, help="clues", size="large" if items[0].level else after.size)
    return Go(edited(page, replace(state, sheet=sheet), after, joined([told, note]), form))


async def _with_typed_ladder(page: Page, state: MakeState, form: Address) -> MakeState:
    sheet, note = _sheet_for(state, form)
    item = writer.finished_item(sheet, await list_for(page, form))
    item = item._replace(made_by=_for_typed(form).href)
    after = replace(sheet, items=(*sheet.items, item), writing="", written_clues=())
    if item.hidden and writer.takes_clues(sheet):
        after = replace(after, help="clues")
    page.fill({"field-writing": ""})
    told = joined([_("Added it as puzzle {number}.", number=len(after.items)), note])
    settings = state.address
    if not sheet.items:
        settings = settings.but({name: form[name] for name in LIST_FIELDS})
    return edited(page, replace(state, sheet=sheet), after, told, settings)


def _with_text(page: Page, state: MakeState, field: str, text: str) -> MakeState:
    sheet = state.sheet
    match field.split("-"):
        case ["clue", *ladder, word] if (at := sheet.place_of("-".join(ladder))) is not None:
            after = sheet.spliced(at, at + 1, sheet.items[at].with_clue(word, text))
            told = _("Changed a clue of puzzle {number}.", number=at + 1)
            if state.last_edit and state.last_edit.told == told:  # more typing in the same edit
                sheet = state.last_edit.before
                state = replace(state, edits=state.edits[:-1])
            if after.items != sheet.items:
                edits = (*state.edits, Edit(told, replace(sheet, writing=""), after.items))
                state = replace(state, edits=edits, is_edit_news=True)
            return saved(page, state, after)
        case ["draft", word]:
            clues = dict(sheet.written_clues) | {word: text[:LONGEST_TEXT]}
            return saved(page, state, replace(sheet, written_clues=tuple(clues.items())))
        case [name] if name in ("title", "include", "writing", *forms.SHEET_OPTIONS):
            changes: dict[str, Any] = {name: text[:LONGEST_TEXT] if name == "title" else text}
            return saved(page, state, replace(sheet, **changes))
    return state


async def _replacement(page: Page, state: MakeState, at: int) -> tuple[Item, str]:
    sheet, made_by = state.sheet, state.sheet.items[at].made_by
    settings = Address.parse(made_by) if made_by else _for_typed(state.address)
    words, others = await list_for(page, settings), await _other_sheets(page, sheet)
    settings = settings.but(seed=page.seed())
    return await page.run(orders.find_replacement(at, settings, words, sheet, others))


def _for_typed(form: Address) -> Address:
    """The settings that a typed ladder goes by, for its clues and for its replacement."""
    return form.only("level", "spelling").but(form.list_key.untiered.fields)


async def _other_sheets(page: Page, sheet: Sheet) -> list[Sheet]:
    kept = await page.run(kept_sheets.kept_sheets(page.texts))
    return [each.sheet for each in kept if each.sheet.name != sheet.name]


def _moved(page: Page, state: MakeState, at: int, to: int) -> MakeState:
    sheet = state.sheet
    if not 0 <= to < len(sheet.items):
        return state
    told = _("Moved puzzle {number} to {place}.", number=at + 1, place=to + 1)
    return edited(page, state, sheet.spliced(at, at + 1).spliced(to, to, sheet.items[at]), told)


def _undone(page: Page, state: MakeState, before: Sheet) -> MakeState:
    """A typed ladder that was added goes back into its field, unless another is there."""
    after = replace(state.sheet, items=before.items)
    if before.writing and not after.writing.strip():
        after = replace(after, writing=before.writing, written_clues=before.written_clues)
    return saved(page, replace(state, edits=state.edits[:-1]), after)


def _has_other_list(state: MakeState, form: Address) -> bool:
    return bool(state.sheet.items) and state.address.list_key.untiered != form.list_key.untiered


def _sheet_for(state: MakeState, form: Address) -> tuple[Sheet, str]:
    """The sheet that new puzzles join, and what to say if it is a new one."""
    new = replace(state.sheet, name="", items=(), title="")
    if len(state.sheet.items) == MOST_PUZZLES:
        return new, _("This is a new worksheet, because the last one is full.")
    if _has_other_list(state, form):
        return new, _("This is a new worksheet, because the last one has another word list.")
    return state.sheet, ""
