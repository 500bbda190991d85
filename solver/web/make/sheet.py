"""A worksheet. It holds its ladders themselves, so that it outlives changes to the word lists."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from solver.search.ladder import Words
from solver.search.rules import OTHER_RULES, is_move

HELP = {
    "": "None",
    "position": "Mark the letter that changes",
    "letters": "Give some letters",
    "clues": "A clue for each word",
}
SIZES = {"": "Usual, in capitals", "large": "Large, in lower case"}
PER_PAGE = {"": "As many as fit", "6": "At most 6", "4": "At most 4", "2": "At most 2", "1": "1"}
INSTRUCTIONS = {"": "At the top only", "each": "On every rung too"}
CODES = {"": "None", "qr": "Opens the pupils' link"}
CHOICES = {"help": HELP, "size": SIZES, "per_page": PER_PAGE, "rule": INSTRUCTIONS, "code": CODES}
LONGEST_TEXT = 200  # a title or a clue
USUAL_TITLE = "Word ladders"
EVERY_RULE = frozenset(OTHER_RULES)


class Item(NamedTuple):
    """One puzzle of a sheet."""

    words: Words
    clues: tuple[str | None, ...]  # for the hidden words. None is the site's own, and "" is none
    made_by: str = ""  # the order's settings as a query, or empty if it was typed
    spellings: tuple[str, ...] = ()  # the teacher's, where they are not the usual ones

    @staticmethod
    def of(words: Words, made_by: str = "", spellings: tuple[str, ...] = ()) -> "Item":
        return Item(words, (None,) * (len(words) - 2), made_by, spellings)

    @property
    def hidden(self) -> Words:
        return self.words[1:-1]

    @property
    def key(self) -> str:
        """No sheet has one ladder twice, so this follows a puzzle wherever it is moved."""
        return "-".join(self.words)

    def with_clue(self, word: str, text: str) -> "Item":
        pairs = zip(self.hidden, self.clues, strict=True)
        clues = (text[:LONGEST_TEXT] if each == word else clue for each, clue in pairs)
        return self._replace(clues=tuple(clues))


@dataclass(frozen=True)
class Sheet:
    name: str = ""  # under which this browser keeps it
    items: tuple[Item, ...] = ()
    title: str = ""
    help: str = ""
    size: str = ""
    per_page: str = ""
    rule: str = ""
    code: str = ""
    include: str = ""  # the words that were asked for, which a readable address would give away
    writing: str = ""  # a ladder that is still being typed
    as_typed: str = ""  # if set, a word of it that has no accents is given none
    written_clues: tuple[tuple[str, str], ...] = ()  # its words, each with the clue typed for it

    @property
    def heading(self) -> str:
        return self.title.strip() or USUAL_TITLE

    @property
    def ladders(self) -> list[Words]:
        return [item.words for item in self.items]

    def place_of(self, key: str) -> int | None:
        return next((at for at, item in enumerate(self.items) if item.key == key), None)

    def spliced(self, start: int, stop: int, *items: Item) -> "Sheet":
        """With these items in place of those from `start` up to `stop`."""
        return replace(self, items=(*self.items[:start], *items, *self.items[stop:]))


def is_ladder(words: Words) -> bool:
    return len(words) > 1 and all(is_move(*step, EVERY_RULE) for step in pairwise(words))
