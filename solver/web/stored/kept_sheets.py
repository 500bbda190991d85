"""The worksheets that this browser keeps, each as its teacher's link. None replaces newer work."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from solver.errors import BadOption
from solver.messages import N_, _
from solver.web.address import Address
from solver.web.page import Page
from solver.web.stored.sheets import LONGEST_TEXT, Sheet, address_of, sheet_in
from solver.web.stored.texts import Read, Texts
from solver.work import Progress, Work

FOLDER = "sheet/"


class Kept(NamedTuple):
    sheet: Sheet
    address: Address

    @property
    def key(self) -> str:
        return FOLDER + self.sheet.name

    @property
    def changed(self) -> str:
        """A name begins with the time at which its sheet was made."""
        return self.sheet.changed or self.sheet.name


@lru_cache(maxsize=512)
def kept_in(link: str | None) -> Kept | None:
    """None if it is damaged, or from a newer version."""
    address = Address.parse(link or "")
    with suppress(BadOption):
        sheet = sheet_in(address["sheet"])
        return Kept(sheet, address) if sheet.name else None
    return None


def kept_as(texts: Texts, name: str) -> Kept | None:
    return kept_in(texts.read(FOLDER + name))


def kept_links(texts: Texts) -> list[str]:
    return list(texts.entries(FOLDER).values())


def kept_sheets(texts: Texts) -> Work[list[Kept]]:
    """The latest to be changed comes first."""
    sheets = []
    for kept in map(kept_in, kept_links(texts)):
        if kept and not kept.sheet.is_blank:
            sheets.append(kept)
        yield Progress(N_("Loading"))
    return sorted(sheets, key=lambda kept: kept.changed, reverse=True)


def save_sheet(page: Page, before: Address, sheet: Sheet, settings: Address) -> Address:
    """An edit to an older link, or from a second tab, goes into a copy."""
    stored = page.texts.read(FOLDER + sheet.name)
    if stored is not None and Address.parse(stored)["sheet"] != before["sheet"]:
        sheet = as_copy(sheet) if sheet_in(before["sheet"]).items else replace(sheet, name="")
    now = page.now().isoformat(timespec="seconds")
    sheet = replace(sheet, name=sheet.name or f"{now}-{page.seed():x}", changed=now)
    kept = Kept(sheet, address_of(sheet, settings))
    if sheet.is_blank:
        page.texts.remove(kept.key)
    else:
        keep(page.texts, kept)
    return kept.address


def as_copy(sheet: Sheet) -> Sheet:
    return replace(sheet, name="", title=_("{title} (copy)", title=sheet.heading)[:LONGEST_TEXT])


def keep(texts: Texts, kept: Kept) -> bool:
    """Whether storage took it."""

    def reconcile(read: Read) -> tuple[str, str]:
        other = beside_others(kept, read)
        return other.key, other.address.href

    return texts.write(kept.key, kept.address.href, reconcile)


def beside_others(kept: Kept, read: Read) -> Kept:
    """Under a name that no different sheet has. Done twice, it gives the same name."""
    while read(kept.key) not in (None, kept.address.href):
        sheet = replace(kept.sheet, name=f"{kept.sheet.name}-{crc32(kept.address.href.encode()):x}")
        kept = Kept(sheet, address_of(sheet, kept.address))
    return kept
