"""What the reader understood, in a form that is quick to store and to reopen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from solver.errors import BadWordList
from solver.words.dictionary import Dictionary

FORMAT = 1  # of `to_data`


@dataclass(frozen=True)
class Skipped:
    reason: str
    count: int
    examples: tuple[str, ...]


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

    @property
    def counts(self) -> dict[int, int]:
        """How many words there are of each length."""
        return {length: (len(text) + 1) // (length + 1) for length, text in self.words.items()}

    def __len__(self) -> int:
        return sum(self.counts.values())

    def __iter__(self) -> Iterator[str]:
        for text in self.words.values():
            yield from text.split()

    def sample(self, size: int = 12) -> list[str]:
        """Words from all through the list, found without unpacking it."""
        total = len(self)
        places = sorted({total * each // size for each in range(size)})
        found, before = [], 0
        for length, count in self.counts.items():
            starts = ((at - before) * (length + 1) for at in places if 0 <= at - before < count)
            found += [self.words[length][start : start + length] for start in starts]
            before += count
        return found

    def dictionary(self, name: str = "") -> Dictionary:
        return Dictionary.packed(self.words, self.familiarity, name)

    def export(self) -> str:
        r"""CSV that reads back to the same words and the same familiarity.

        >>> WordList({4: "cold warm"}, {4: "92"}).export()
        'word,familiarity\ncold,9\nwarm,2\n'
        """
        if not self.familiarity:
            return "word\n" + " ".join(self.words.values()).replace(" ", "\n") + "\n"
        rows = map(",".join, zip(self, "".join(self.familiarity.values()), strict=True))
        return "word,familiarity\n" + "\n".join(rows) + "\n"

    def to_data(self) -> dict[str, Any]:
        """Strings, numbers and lists, fit for JSON or the browser's storage."""
        return {
            "format": FORMAT,
            "lengths": [[n, text, self.familiarity.get(n, "")] for n, text in self.words.items()],
            "skipped": [[each.reason, each.count, list(each.examples)] for each in self.skipped],
            "notes": list(self.notes),
        }

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "WordList":
        """Reopen what `to_data` gave. The words are trusted, not read again."""
        try:
            if data["format"] == FORMAT:
                return WordList(
                    {length: text for length, text, _ in data["lengths"]},
                    {length: digits for length, _, digits in data["lengths"] if digits},
                    tuple(Skipped(why, count, tuple(some)) for why, count, some in data["skipped"]),
                    tuple(data["notes"]),
                )
        except (KeyError, TypeError, ValueError):
            pass
        raise BadWordList("This saved list is damaged or from another version. Add its file again.")
