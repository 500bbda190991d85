"""Make's state, and how a change to its sheet is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.errors import LadderError
from solver.web.address import Address
from solver.web.make.paper import Paper
from solver.web.make.writer import Draft
from solver.web.page import Page
from solver.web.stored.kept_sheets import Kept, save_sheet
from solver.web.stored.sheets import SETTINGS, Item, Sheet, address_of, sheet_in, spelled_out
from solver.web.view import State
from solver.words.dictionary import Dictionary


class Edit(NamedTuple):
    """A change to the puzzles, which can be undone."""

    told: str
    before: Sheet  # with a typed ladder only if this change took that away
    after: tuple[Item, ...]


@dataclass(frozen=True)
class MakeState(State):
    lasting = ("edits", "is_edit_news", "deleted", "seed")

    edits: tuple[Edit, ...] = ()
    is_edit_news: bool = False  # whether the latest floats over the page
    deleted: tuple[Kept, ...] = ()
    seed: str = ""  # as typed: the address holds the puzzles instead
    order: Address | None = None  # the form as it stands, whose list may not be the sheet's
    shows_answers: bool = False  # never at first, as a pupil may be at this computer
    renaming: str = ""  # the name of a sheet in the list
    lists_all: bool = False

    sheet: Sheet = Sheet()  # noqa: RUF009 (it is frozen)
    draft: Draft | LadderError | None = None
    paper: Paper | None = None
    kept: Sequence[Kept] = ()  # listed while there are no puzzles
    newest: Kept | None = None  # if this link's sheet has been changed since

    @property
    def last_edit(self) -> Edit | None:
        return self.edits[-1] if self.edits and self.edits[-1].after == self.sheet.items else None


def with_sheet(state: MakeState) -> MakeState:
    """No address is left with answers in it."""
    address = state.address
    if address["puzzles"] and not address["sheet"]:
        address = address_of(spelled_out(address, state.language.case), address)
    return replace(state, address=address, sheet=sheet_in(address["sheet"]))


async def list_for(page: Page, fields: Address) -> Dictionary:
    return await page.library.dictionary(fields.list_key, "everyday")


def edited(
    page: Page, state: MakeState, after: Sheet, told: str, settings: Address | None = None
) -> MakeState:
    """Saved, for Undo to take back."""
    before = replace(state.sheet, writing="") if after.writing else state.sheet
    edits = (*state.edits, Edit(told, before, after.items))
    return saved(page, replace(state, edits=edits, is_edit_news=True), after, settings)


def saved(page: Page, state: MakeState, sheet: Sheet, settings: Address | None = None) -> MakeState:
    """Back leads from a sheet's first puzzles to the screen that they were ordered on."""
    before, settings = sheet_in(state.address["sheet"]), settings or state.address
    if sheet == before:
        address = state.address.without(*SETTINGS).but(settings.only(*SETTINGS).fields)
    else:
        address = save_sheet(page, state.address, sheet, settings)
    page.go(address, replace=bool(before.items or not sheet.items))
    return replace(state, address=address)
