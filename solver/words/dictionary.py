"""The set of words that a ladder may use."""

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from solver.errors import BadWordList, UnknownWord
from solver.words import bundled
from solver.words.spelling import MAX_LETTERS, capitals, is_word, normalise
from solver.work import finish


class Dictionary:
    """Words in any alphabet, each with a familiarity from 0 (rare) to 9 (known to all).

    Entries that are not words are left out. A word has the familiarity that the bundled
    lists give it, or 0.

    >>> words = Dictionary(["Cold", "cord", "it's"])
    >>> len(words), "COLD" in words
    (2, True)
    """

    def __init__(self, words: Iterable[str], name: str = "") -> None:
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise BadWordList("Give Dictionary a list of words, or give Dictionary.read a file.")
        self.name = name
        self.is_bundled = False
        self.indexes: dict[Hashable, Any] = {}  # what searches build, kept as long as the words
        self._scores: dict[int, dict[str, int]] = {}
        self._digits: Mapping[int, str] = {}
        by_length: dict[int, list[str]] = {}
        for word in (normalise(entry) for entry in words if isinstance(entry, str)):
            if is_word(word) and len(word) <= MAX_LETTERS:
                by_length.setdefault(len(word), []).append(word)
        self._packed: Mapping[int, str] = {n: " ".join(group) for n, group in by_length.items()}
        self.lengths = sorted(by_length)

    @staticmethod
    def bundled(name: str = "standard") -> "Dictionary":
        """One of the English lists: "everyday", "standard" or "full"."""
        if name not in bundled.LISTS:
            raise BadWordList(f"There is no list “{name}”. Choose everyday, standard or full.")
        return _bundled(name)

    @staticmethod
    def read(
        source: str | os.PathLike[str] | bytes,
        column: str | None = None,
        *,
        layout: str | None = None,
        encoding: str | None = None,
        affixes: str | os.PathLike[str] | bytes | None = None,
    ) -> "Dictionary":
        """The words in a word-list file, given its path or its bytes.

        `column` is the heading or number of the column with the words, or "all". `layout` and
        `encoding` overrule the reader's guesses, and `affixes` is a Hunspell list's .aff file.

        >>> list(Dictionary.read(b"cold, cord, card"))
        ['card', 'cold', 'cord']
        """
        from solver.words.formats.job import How, reading  # most visits never open a file
        from solver.words.formats.source import file_bytes

        def bytes_of(file: object) -> bytes:
            if isinstance(file, bytes | bytearray | memoryview):
                return bytes(file)
            if isinstance(file, str | os.PathLike):
                return file_bytes(file)
            raise BadWordList("Give Dictionary.read a path or bytes, or give Dictionary the words.")

        rules = None if affixes is None else bytes_of(affixes)
        asked = How(layout or "", column, (), encoding)
        words, digits, *_ = finish(reading(bytes_of(source), asked, rules))
        name = Path(source).name if isinstance(source, str | os.PathLike) else ""
        return Dictionary.packed(words, digits, name)

    @staticmethod
    def packed(words: Mapping[int, str], digits: Mapping[int, str], name: str = "") -> "Dictionary":
        """Words that are already clean, by length, with a digit of familiarity each or none.

        >>> Dictionary.packed({4: "cold warm"}, {4: "92"}).of_length(4)
        {'cold': 9, 'warm': 2}
        """
        dictionary = Dictionary((), name)
        dictionary._packed, dictionary._digits = words, digits
        dictionary.lengths = sorted(words)
        return dictionary

    def of_length(self, length: int) -> Mapping[str, int]:
        """The words of one length, each with its familiarity."""
        if length not in self._scores:
            if length not in self.lengths:
                return {}
            if self.is_bundled:
                self._scores[length] = bundled.scores(self.name, length)
            elif length in self._digits:
                words, scores = self._packed[length].split(), map(int, self._digits[length])
                self._scores[length] = dict(zip(words, scores, strict=True))
            else:
                known = Dictionary.bundled("full").of_length(length)
                words = self._packed[length].split()
                self._scores[length] = {word: max(known.get(word, 0), 0) for word in words}
        return self._scores[length]

    def familiarity(self, word: str) -> int:
        """From 0 to 9, or -1 for a word of the full list that can offend."""
        word = normalise(word)
        if word not in (scores := self.of_length(len(word))):
            raise UnknownWord(f"{capitals(word)} is not in {self}.", word)
        return scores[word]

    def is_english(self, length: int) -> bool:
        """Whether English meanings suit these words: French MARE is not a horse."""
        words = self.of_length(length).keys()
        sample = list(islice(words, 0, None, len(words) // 200 + 1))
        english = _bundled("full").of_length(length)
        return sum(word in english for word in sample) >= 0.7 * len(sample)

    def larger(self) -> list["Dictionary"]:
        """The bundled lists that hold this one, smallest first."""
        names = bundled.LISTS[bundled.LISTS.index(self.name) + 1 :] if self.is_bundled else ()
        return [_bundled(name) for name in names]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and (word := normalise(word)) in self.of_length(len(word))

    def __iter__(self) -> Iterator[str]:
        for length in self.lengths:
            yield from sorted(self.of_length(length))

    def __len__(self) -> int:
        return sum(len(self.of_length(length)) for length in self.lengths)

    def __repr__(self) -> str:
        return f"<Dictionary: {self}>"

    def __str__(self) -> str:
        """How a message names this list."""
        if self.is_bundled:
            return f"the {self.name} list"
        return f"the list “{self.name}”" if self.name else "this word list"


WordSource = Dictionary | str | Iterable[str] | None


def as_dictionary(source: WordSource, default: str = "standard") -> Dictionary:
    """What public functions accept as a dictionary: one, a bundled list's name, or words."""
    if isinstance(source, Dictionary):
        return source
    if source is None or isinstance(source, str):
        return Dictionary.bundled(source or default)
    return Dictionary(source)


@cache
def _bundled(name: str) -> Dictionary:
    dictionary = Dictionary((), name)
    dictionary.is_bundled = True
    dictionary.lengths = list(bundled.LENGTHS)
    return dictionary
