"""A list that has been read, in a form that is quick to store and to reopen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, filterfalse
from typing import Any, Literal, NamedTuple, TypedDict

from solver.errors import BadWordList
from solver.messages import _
from solver.words.decoder import decode
from solver.words.dictionary import Dictionary
from solver.words.reader.columns import Choice
from solver.words.spelling import gap


class How(NamedTuple):
    layout: str | None
    column: str | None
    encoding: str | None
    columns: tuple[Choice, ...] = ()  # that could be chosen


@dataclass(frozen=True)
class Skipped:
    reason: str
    count: int
    examples: tuple[str, ...]


class OneLength(NamedTuple):
    length: int
    words: str  # with a space between them
    familiarity: str  # a digit for each word, or none

    @property
    def is_sound(self) -> bool:
        """Its shape is checked, but its words are not read again."""
        length, text, digits = self
        size, rest = divmod(len(text) + 1, length + 1)
        is_spaced = text.count(" ") == text[length :: length + 1].count(" ") == size - 1
        is_scored = not digits or (len(digits) == size and digits.isdecimal())
        return length > 0 and text.isprintable() and not rest and is_spaced and is_scored


class StoredList(TypedDict):
    format: Literal[1]
    lengths: tuple[OneLength, ...]
    skipped: tuple[tuple[str, int, tuple[str, ...]], ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class WordList:
    """Words by length, packed as text, so that only the lengths in use are ever unpacked.

    >>> found = WordList({4: "cold warm"}, {4: "92"})
    >>> found.counts, found.dictionary().familiarity("warm")
    ({4: 2}, 2)
    """

    words: Mapping[int, str] = field(repr=False)  # with a space between them
    familiarity: Mapping[int, str] = field(repr=False)  # a digit a word; empty without frequencies
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    how: How | None = field(default=None, compare=False)  # not stored

    @property
    def counts(self) -> dict[int, int]:
        """How many words there are of each length."""
        return {length: (len(text) + 1) // (length + 1) for length, text in self.words.items()}

    def __len__(self) -> int:
        return sum(self.counts.values())

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(str.split, self.words.values()))

    def sample(self, size: int = 12) -> list[str]:
        """Words from all through the list. Accented ones come first, to show a wrong encoding."""
        words = list(self)
        accented = list(filterfalse(str.isascii, words))
        spread = accented[:: 2 * len(accented) // size + 1] + words[:: len(words) // size or 1]
        return list(dict.fromkeys(spread))[:size]

    def dictionary(self, name: str = "") -> Dictionary:
        return Dictionary.packed(self.words, self.familiarity, name)

    def export(self) -> str:
        r"""CSV that reads back to the same words and the same familiarity.

        >>> WordList({4: "cold warm"}, {4: "92"}).export()
        'word,familiarity\ncold,9\nwarm,2\n'
        """
        if self.familiarity:
            rows = map(",".join, zip(self, "".join(self.familiarity.values()), strict=True))
            return "\n".join(["word,familiarity", *rows, ""])
        heading = "word list" if gap("word", next(iter(self))) == 1 else "word"  # never a rung
        return "\n".join([heading, *self, ""])

    def to_data(self) -> dict[str, Any]:
        """Strings, numbers and lists, fit for JSON or the browser's storage."""
        return {
            "format": 1,
            "lengths": [[n, text, self.familiarity.get(n, "")] for n, text in self.words.items()],
            "skipped": [[each.reason, each.count, list(each.examples)] for each in self.skipped],
            "notes": list(self.notes),
        }

    @staticmethod
    def from_data(data: object) -> "WordList":
        stored = decode(data, StoredList)
        lengths = stored["lengths"] if stored else ()
        if not (stored and lengths and all(each.is_sound for each in lengths)):
            refusal = _("This saved list is damaged or from another version. Add its file again.")
            raise BadWordList(refusal)
        return WordList(
            {each.length: each.words for each in lengths},
            {each.length: each.familiarity for each in lengths if each.familiarity},
            tuple(Skipped(*each) for each in stored["skipped"]),
            stored["notes"],
        )
