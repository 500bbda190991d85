"""The worksheets that this browser keeps. Each is stored as the teacher's link to it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from solver.errors import LadderError
from solver.web.address import Address
from solver.web.make.sheet import Sheet
from solver.web.make.stored import address_of, sheet_at
from solver.web.page import Page, Unavailable
from solver.words.spelling import USUAL_CASE

LATEST = "latest-sheet"
NOT_SAVED = "This browser's storage is full or blocked. Copy the teacher's link to keep this sheet."


class Draft(NamedTuple):
    sheet: Sheet
    address: Address


class Drafts:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.is_saving = True

    def latest(self) -> Draft | None:
        return self._read(f"sheet/{self._page.games.read(LATEST)}")

    def others(self, sheet: Sheet) -> list[Draft]:
        """Those with puzzles, the newest first."""
        stored = self._page.games.keys()
        keys = sorted((key for key in stored if key.startswith("sheet/")), reverse=True)
        drafts = filter(None, map(self._read, keys))
        distinct = {
            (each.sheet.items, each.sheet.title): each for each in drafts if each.sheet.items
        }
        distinct.pop((sheet.items, sheet.title), None)
        return list(distinct.values())

    def save(self, before: Sheet, after: Sheet, settings: Address) -> Draft:
        """An edit to an older link, or from a second tab, goes into a copy."""
        kept = self._read(f"sheet/{before.name}")
        if not after.name or (kept and kept.sheet != before):
            year, month, day, hour, minute = self._page.now()
            made = f"{year}-{month:02}-{day:02}T{hour:02}:{minute:02}"
            after = replace(after, name=f"{made}-{self._page.seed():x}")
        address, store = address_of(after, settings), self._page.games
        self.is_saving = store.write(f"sheet/{after.name}", address.href) and store.write(
            LATEST, after.name
        )
        return Draft(after, address)

    def set_aside(self, sheet: Sheet, settings: Address) -> None:
        """Make sure that a sheet is kept, before another takes its place on screen."""
        self.save(sheet, sheet, settings)
        if not self.is_saving:
            raise Unavailable(NOT_SAVED)

    def _read(self, key: str) -> Draft | None:
        address = Address.parse(self._page.games.read(key) or "")
        if address["sheet"]:
            with suppress(LadderError):
                return Draft(sheet_at(address, USUAL_CASE), address)
        return None
