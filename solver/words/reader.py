"""Read a word list in whatever shape it comes. docs/word-lists.md is the manual."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Any

from solver.errors import BadWordList
from solver.words.dictionary import Dictionary
from solver.words.formats import job
from solver.words.formats.columns import AmbiguousColumn, Choice
from solver.words.formats.headings import heads_list
from solver.words.formats.job import How
from solver.words.formats.layouts import LAYOUTS
from solver.words.formats.source import (
    ENCODINGS,
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_WORDS,
    check_size,
    file_bytes,
)
from solver.words.formats.tally import Skipped
from solver.work import Work

__all__ = ["AmbiguousColumn", "Choice", "How", "WordList", "check_size", "file_bytes", "reading"]
__all__ += ["ENCODINGS", "LAYOUTS", "MAX_BYTES", "MAX_ENTRIES", "MAX_WORDS", "Skipped"]


@dataclass(frozen=True)
class WordList:
    """Words by length, packed as text, so that only the lengths in use are ever unpacked."""

    words: Mapping[int, str] = field(repr=False)  # with a space between them
    familiarity: Mapping[int, str] = field(repr=False)  # a digit a word; empty without frequencies
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    how: job.How | None = field(default=None, compare=False)

    @property
    def counts(self) -> dict[int, int]:
        return {length: (len(text) + 1) // (length + 1) for length, text in self.words.items()}

    def __len__(self) -> int:
        return sum(self.counts.values())

    def __iter__(self) -> Iterator[str]:
        for text in self.words.values():
            yield from text.split()

    def sample(self, size: int = 12) -> list[str]:
        """Words from all through the list. Accented ones come first, to show a wrong encoding."""
        words = list(self)
        accented = _spread(list(filterfalse(str.isascii, words)), (size + 1) // 2)
        return list(dict.fromkeys(accented + _spread(words, size)))[:size]

    def dictionary(self, name: str = "") -> Dictionary:
        return Dictionary.packed(self.words, self.familiarity, name)

    def export(self) -> str:
        """CSV that reads back to the same words and the same familiarity."""
        if self.familiarity:
            rows = map(",".join, zip(self, "".join(self.familiarity.values()), strict=True))
            return "\n".join(["word,familiarity", *rows, ""])
        return "\n".join(["word" if heads_list("word", next(iter(self))) else "Words", *self, ""])

    def to_data(self) -> dict[str, Any]:
        """Strings, numbers and lists, fit for JSON or the browser's storage."""
        lengths = [[n, text, self.familiarity.get(n, "")] for n, text in self.words.items()]
        skipped = [[each.reason, each.count, list(each.examples)] for each in self.skipped]
        return {"format": 1, "lengths": lengths, "skipped": skipped, "notes": list(self.notes)}

    @staticmethod
    def from_data(data: object) -> "WordList":
        """Reopen what `to_data` gave. Its shape is checked, but its words are not read again."""
        match data:
            case {"format": 1, "lengths": [*lengths], "skipped": [*skipped], "notes": [*notes]} if (
                lengths and all(map(_is_packed, lengths)) and all(map(_is_skipped, skipped))
            ):
                words = {length: text for length, text, _ in lengths}
                scores = {length: digits for length, _, digits in lengths if digits}
                left = (Skipped(why, count, tuple(map(str, some))) for why, count, some in skipped)
                return WordList(words, scores, tuple(left), tuple(map(str, notes)))
        raise BadWordList("This saved list is damaged or from another version. Add its file again.")


def _spread(words: list[str], size: int) -> list[str]:
    return [words[len(words) * each // size] for each in range(size) if words]


def _is_packed(entry: object) -> bool:
    match entry:
        case [int(length), str(text), str(digits)] if length > 0 and text.isprintable():
            count, rest = divmod(len(text) + 1, length + 1)
            is_spaced = text.count(" ") == text[length :: length + 1].count(" ") == count - 1
            is_scored = not digits or (len(digits) == count and digits.isdecimal())
            return not rest and is_spaced and is_scored
    return False


def _is_skipped(entry: object) -> bool:
    return isinstance(entry, list) and list(map(type, entry)) == [str, int, list]


def reading(
    data: bytes | str,
    column: str | None = None,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    affixes: bytes | None = None,
) -> Work[WordList]:
    """Read the bytes of a file, or pasted text. What is not chosen is worked out from the data."""
    fields = yield from job.reading(data, job.How(layout or "", column, (), encoding), affixes)
    return WordList(*fields)
