"""Wildcard buckets and anagrams among the words of one length."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial

from solver.search.vertex import Vertex
from solver.words.spelling import with_inner_sigma
from solver.work import Progress, Work, batches

Filed = dict[str, list[Vertex]]  # by something that their words have in common
Keys = Callable[[list[str]], Iterable[str]]  # gives the key to file each word under

MOST_PROBES = 100  # with more letters than this, trying each one costs more than filing
BATCH = 5000
BETWEEN = "\0"  # parts the probes while they are one string


class Index:
    """The bucket T*NY holds TINY and TONY: words in one bucket are neighbours.

    Filing every word costs far more than one search, which opens few buckets. So a bucket
    is filled when first wanted, by trying each letter in its gap, until `filing` is called.
    """

    def __init__(
        self, words: Mapping[str, int], length: int, vertex_of: Callable[[str], Vertex]
    ) -> None:
        self.letters = _letters_in("".join(words))
        self._words = words
        self._vertex_of = vertex_of
        self._buckets: list[Filed] = [{} for _ in range(length)]  # for each place of the gap
        self._anagrams: Filed = {}
        self._is_filed = False

    def among(self, candidates: Iterable[str]) -> list[Vertex]:
        """Those of the candidates that are words."""
        return list(map(self._vertex_of, self._words.keys() & candidates))

    def bucket(self, before: str, after: str) -> Collection[Vertex]:
        """The words that are `before`, any one letter, then `after`."""
        buckets = self._buckets[len(before)]
        key = before + after
        if key in buckets:
            return buckets[key]
        if self._is_filed:
            return ()
        # One join and one split make all the probes, far more quickly than a loop would.
        probes = before + f"{after}{BETWEEN}{before}".join(self.letters) + after
        buckets[key] = self.among(probes.split(BETWEEN))
        return buckets[key]

    def shared_buckets(self) -> list[list[Vertex]]:
        """Every bucket that holds several words. Call `filing` first."""
        return [bucket for at in self._buckets for bucket in at.values() if len(bucket) > 1]

    def anagrams(self, word: str) -> Collection[Vertex]:
        """The words with just these letters. Call `filing_anagrams` first."""
        return self._anagrams.get(_sorted_letters(word), ())

    def opening(self) -> Work[None]:
        """Get ready for `bucket`: an alphabet that cannot be probed needs every word filed."""
        if len(self.letters) > MOST_PROBES or BETWEEN in self.letters:
            yield from self.filing()

    def filing(self) -> Work[None]:
        """Fill every bucket at once, for jobs that visit most words."""
        if not self._is_filed:
            gaps = [partial(_without_letter, at) for at in range(len(self._buckets))]
            self._buckets = yield from self._grouping(gaps)
            self._is_filed = True

    def filing_anagrams(self) -> Work[None]:
        if not self._anagrams:
            (self._anagrams,) = yield from self._grouping([partial(map, _sorted_letters)])

    def _grouping(self, ways: Sequence[Keys]) -> Work[list[Filed]]:
        """The words, filed in each of several ways."""
        files: list[Filed] = [defaultdict(list) for _ in ways]
        for words in batches(self._words, BATCH):
            vertices = list(map(self._vertex_of, words))
            for keys_of, filed in zip(ways, files, strict=True):
                for key, vertex in zip(keys_of(words), vertices, strict=True):
                    filed[key].append(vertex)
                yield Progress("Indexing the words")
        return files


def _letters_in(text: str) -> list[str]:
    if text.isascii():  # 128 quick scans beat hashing every letter
        return [letter for letter in map(chr, range(128)) if letter in text]
    return list(set(text))


def _without_letter(at: int, words: list[str]) -> list[str]:
    rest = at + 1
    return [word[:at] + word[rest:] for word in words]


def _sorted_letters(word: str) -> str:
    return "".join(sorted(with_inner_sigma(word)))
