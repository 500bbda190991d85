"""Wildcard buckets and anagrams among the words of one length."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from sys import intern

from solver.work import Progress, Work

MOST_PROBES = 100  # with more letters than this, trying each one costs more than filing
BATCH = 5000


class Index:
    """The bucket T*NY holds TINY and TONY: words in one bucket are neighbours.

    Filing every word costs far more than one search, which opens few buckets. So a bucket
    is filled when first wanted, by trying each letter in its gap, until `filing` is called.
    """

    def __init__(self, words: Mapping[str, int], length: int) -> None:
        self.words = words
        self._buckets: list[dict[str, list[str]]] = [{} for _ in range(length)]
        self._anagrams: dict[str, list[str]] | None = None
        self.is_filed = False
        self.letters = _letters_in("".join(words))

    def bucket(self, before: str, after: str) -> Collection[str]:
        """The words that are `before`, any one letter, then `after`."""
        buckets = self._buckets[len(before)]
        key = before + after
        if key in buckets:
            return buckets[key]
        if self.is_filed:
            return ()
        probes = (before + f"{after}\0{before}".join(self.letters) + after).split("\0")
        # One string object for each word lets sets compare words by identity.
        found = buckets[key] = [*map(intern, self.words.keys() & probes)]
        return found

    def shared_buckets(self) -> list[list[str]]:
        """Every bucket that holds several words. Call `filing` first."""
        return [bucket for at in self._buckets for bucket in at.values() if len(bucket) > 1]

    def anagrams(self, word: str) -> Collection[str]:
        """The words with just these letters. Call `filing_anagrams` first."""
        assert self._anagrams is not None
        return self._anagrams.get(_sorted_letters(word), ())

    def opening(self) -> Work[None]:
        """Get ready for `bucket`: an alphabet that cannot be probed needs every word filed."""
        if len(self.letters) > MOST_PROBES or "\0" in self.letters:
            yield from self.filing()

    def filing(self) -> Work[None]:
        """Fill every bucket at once, for jobs that visit most words."""
        if not self.is_filed:
            for at in range(len(self._buckets)):
                self._buckets[at] = yield from self._grouping(_without_letter(at))
            self.is_filed = True

    def filing_anagrams(self) -> Work[None]:
        if self._anagrams is None:
            self._anagrams = yield from self._grouping(lambda words: map(_sorted_letters, words))

    def _grouping(self, keys: Callable[[list[str]], Iterable[str]]) -> Work[dict[str, list[str]]]:
        groups = defaultdict(list)
        words = iter(self.words)
        while batch := list(islice(words, BATCH)):
            for key, word in zip(keys(batch), batch, strict=True):
                groups[key].append(word)
            yield Progress("Indexing the words")
        return groups


def _letters_in(text: str) -> list[str]:
    if text.isascii():  # 128 quick scans beat hashing every letter
        return [letter for letter in map(chr, range(128)) if letter in text]
    return list(set(text))


def _without_letter(at: int) -> Callable[[list[str]], list[str]]:
    rest = at + 1
    return lambda words: [word[:at] + word[rest:] for word in words]


def _sorted_letters(word: str) -> str:
    return "".join(sorted(word))
