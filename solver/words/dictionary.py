"""The set of words that a ladder may use."""

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from solver.errors import BadWordList
from solver.words import bundled
from solver.words.spelling import MAX_LETTERS, is_word, normalise


class Dictionary:
    """Words in any alphabet, each with a familiarity from 0 (rare) to 9 (known to all).

    Entries that are not words are left out. A word has the familiarity that the bundled
    lists give it, or 0.

    >>> words = Dictionary(["Cold", "cord", "it's"])
    >>> len(words), "COLD" in words
    (2, True)
    """

    def __init__(self, words: Iterable[str], name: str = "") -> None:
        if isinstance(words, str | bytes):
            raise BadWordList("Give Dictionary a list of words, or give Dictionary.read a file.")
        self.name = name
        self.is_bundled = False
        self.indexes: dict[Hashable, Any] = {}  # what searches build, kept as long as the words
        self._scores: dict[int, dict[str, int]] = {}
        self._unscored: dict[int, list[str]] = {}
        for word in map(normalise, words):
            if is_word(word) and len(word) <= MAX_LETTERS:
                self._unscored.setdefault(len(word), []).append(word)
        self.lengths = sorted(self._unscored)

    @staticmethod
    def bundled(name: str = "standard") -> "Dictionary":
        """One of the English lists: "everyday", "standard" or "full"."""
        if name not in bundled.LISTS:
            raise BadWordList(f"There is no list “{name}”. Choose everyday, standard or full.")
        return _bundled(name)

    @staticmethod
    def read(source: str | os.PathLike[str] | bytes) -> "Dictionary":
        """The words in a word-list file, given its path or its bytes."""
        raise NotImplementedError

    def of_length(self, length: int) -> Mapping[str, int]:
        """The words of one length, each with its familiarity."""
        if length not in self._scores:
            if length not in self.lengths:
                return {}
            if self.is_bundled:
                self._scores[length] = bundled.scores(self.name, length)
            else:
                known = Dictionary.bundled("full").of_length(length)
                words = self._unscored.pop(length)
                self._scores[length] = {word: max(known.get(word, 0), 0) for word in words}
        return self._scores[length]

    def familiarity(self, word: str) -> int:
        """From 0 to 9, or -1 for a word of the full list that can offend."""
        word = normalise(word)
        return self.of_length(len(word))[word]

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

    def __str__(self) -> str:
        """How a message names this list."""
        if self.is_bundled:
            return f"the {self.name} list"
        return f"the list “{self.name}”" if self.name else "this word list"


@cache
def _bundled(name: str) -> Dictionary:
    dictionary = Dictionary((), name)
    dictionary.is_bundled = True
    dictionary.lengths = list(bundled.LENGTHS)
    return dictionary
