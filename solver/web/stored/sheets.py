"""A worksheet, which travels inside the teacher's link.

It holds its ladders themselves, so that it needs no word list and outlives changes to them.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from solver.errors import BadOption
from solver.game.puzzles import MOST_PUZZLES
from solver.messages import _
from solver.questions.fields import LIST_FIELDS
from solver.search.exact.blanks import MOST_MOVES
from solver.search.ladder import Words
from solver.web.address import Address
from solver.web.stored.games import is_ladder
from solver.words.decoder import Word, decode, packed, unpacked, version_of
from solver.words.spelling import Case

SHEET_VERSION = 2  # version 1 had no `changed`
LONGEST_TEXT = 200  # a title or a clue
# The fields of the order form, which a sheet's link holds beside the sheet.
FOLDED_SETTINGS = ("spelling", "start", "target", "unique", "detour", "beatable", "shared")
SETTINGS = ("length", "moves", "count", *LIST_FIELDS, "level", "theme", *FOLDED_SETTINGS)

Help = Literal["", "position", "letters", "clues"]


class Item(NamedTuple):
    """One puzzle of a sheet."""

    words: tuple[Word, ...]
    clues: tuple[str | None, ...]  # for the hidden words. None is the site's own, and "" is none
    made_by: str  # the order's settings, as a query
    spellings: tuple[Word, ...]  # the teacher's, where they are not the usual ones

    @property
    def hidden(self) -> Words:
        return self.words[1:-1]

    @property
    def level(self) -> str:
        return Address.parse(self.made_by)["level"]

    @property
    def key(self) -> str:
        """No sheet has one ladder twice, so this follows a puzzle wherever it is moved."""
        return "-".join(self.words)

    @property
    def is_sound(self) -> bool:
        has_clues = len(self.clues) == len(self.hidden)
        return has_clues and len(self.words) <= MOST_MOVES + 1 and is_ladder(self.words)

    def with_clue(self, word: str, text: str) -> "Item":
        pairs = zip(self.hidden, self.clues, strict=True)
        clues = (text[:LONGEST_TEXT] if each == word else clue for each, clue in pairs)
        return self._replace(clues=tuple(clues))


@dataclass(frozen=True)
class Sheet:
    name: str = ""  # under which this browser keeps it
    changed: str = ""  # the local time, as in 2027-01-04T09:30:00
    items: tuple[Item, ...] = ()
    title: str = ""
    help: Help = ""
    size: Literal["", "large"] = ""
    per_page: Literal["", "6", "4", "2", "1"] = ""
    rule: Literal["", "each"] = ""
    code: Literal["", "qr"] = ""
    include: str = ""  # the words that were asked for, which a readable address would give away
    writing: str = ""  # a ladder that is still being typed
    as_typed: str = ""  # if set, a word of it that has no accents is given none
    written_clues: tuple[tuple[str, str], ...] = ()  # its words, each with the clue typed for it

    @property
    def heading(self) -> str:
        return self.title.strip() or _("Word ladders")

    @property
    def is_blank(self) -> bool:
        return not (self.items or f"{self.title}{self.include}{self.writing}".strip())

    @property
    def ladders(self) -> list[Words]:
        return [item.words for item in self.items]

    def place_of(self, key: str) -> int | None:
        return next((at for at, item in enumerate(self.items) if item.key == key), None)

    def spliced(self, start: int, stop: int, *items: Item) -> "Sheet":
        """With these items in place of those from `start` up to `stop`."""
        return replace(self, items=(*self.items[:start], *items, *self.items[stop:]))


_just_packed: dict[str, Sheet] = {}  # so that an edit never waits for the decoder


def address_of(sheet: Sheet, settings: Address) -> Address:
    data = {name: value for name, value in vars(sheet).items() if value}
    field = packed({"version": SHEET_VERSION, **data})
    _just_packed.clear()
    _just_packed[field] = sheet
    return Address.of(view="make").but(settings.only(*SETTINGS).fields, sheet=field)


@lru_cache(maxsize=512)
def sheet_in(field: str) -> Sheet:
    if not field:
        return Sheet()
    return _just_packed.get(field) or _checked(unpacked(field))


def spelled_out(address: Address, case: Case) -> Sheet:
    """A link may also give its ladders as `puzzles=cat-cot-dot`, with `clue-cot=…`."""
    made_by, items = address.only(*SETTINGS).href, []
    for text in address.words("puzzles"):
        words = case.normalise(text).split("-")
        clues = [address[f"clue-{word}"][:LONGEST_TEXT] or None for word in words[1:-1]]
        items.append([words, clues, made_by, []])
    title, help = (
        address["title"][:LONGEST_TEXT],
        address["help"] if address["help"] in get_args(Help) else "",
    )
    return _checked({"version": SHEET_VERSION, "items": items, "title": title, "help": help})


def _checked(data: object) -> Sheet:
    if version_of(data) > SHEET_VERSION:
        raise BadOption(_("This worksheet is from a newer version. Reload, and try again."))
    sheet = decode(data, Sheet) if version_of(data) else None
    if not sheet or not all(item.is_sound for item in sheet.items):
        raise BadOption(_("This worksheet's link is damaged or cut short."))
    if len(sheet.items) > MOST_PUZZLES:
        raise BadOption(_("A worksheet holds at most {count} puzzles.", count=MOST_PUZZLES))
    return replace(sheet, items=tuple({item.key: item for item in sheet.items}.values()))
