"""Wildcard buckets and anagrams among the words of one length."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import compress, count, permutations
from operator import is_not
from string import ascii_lowercase

from solver.messages import N_
from solver.words.spelling import with_inner_sigma
from solver.work import Progress, Work, batches, finish

Groups = list[Collection[str]]
Filed = dict[str, list[str]]  # by something that their words have in common
Gap = tuple[str, str]  # what is on either side of the place for a letter

MOST_PROBES = 100  # with more letters than this, trying each one costs more than filing
MOST_SHUFFLED = 5  # nor is it worth trying every order of a longer word's letters
# Probing for a word's neighbours costs several times as much as filing it, and a search that has
# come far will go further. So the words are filed once this share is wanted, if that is many.
SHARE_WORTH_FILING = 1 / 8
FEWEST_WORTH_FILING = 200
BATCH = 5000
INDEXING = Progress(N_("Indexing the words"))


class Index:
    """The bucket T*NY holds TINY and TONY: words in one bucket are neighbours.

    Filing every word in its buckets costs far more than one search, which opens few. So it probes
    instead, by trying each letter in each gap, until `file_buckets` is called. Filing leaves out
    the buckets that lead from no listed word to another, so only probing serves an unlisted word.
    """

    def __init__(self, words: Mapping[str, object], shorter: Mapping[str, object]) -> None:
        """`shorter` has the words that may gain a letter to come here."""
        self.words, self.shorter = words.keys(), shorter.keys()
        self.letters = _letters_in("".join(words))
        self.is_slow_to_probe = len(self.letters) > MOST_PROBES
        self._length = len(next(iter(words), ""))
        self._between = next(sign for sign in map(chr, count()) if sign not in self.letters)
        self._wanted = 0  # words whose neighbours were to be found
        self._buckets: Mapping[str, Groups] | None = None  # of each word
        self._grown: Filed = {}  # by the shorter word that they come from
        self._anagrams: tuple[dict[str, str], Filed] | None = None

    def changed(self, word: str) -> Groups:
        """The words that differ from this in one letter at most."""
        if self.is_slow_to_probe:
            finish(self.file_buckets())
        if self._buckets is not None and word in self.words:
            return self._buckets.get(word, [])
        return [self._probe([(word[:at], word[at + 1 :]) for at in range(len(word))])]

    def expand(self, layer: Collection[str]) -> Work[set[str]]:
        """`changed` for many listed words, opening each bucket once."""
        yield from self.expect(0)
        if self._buckets is None:
            gaps = {(word[:at], word[at + 1 :]) for word in layer for at in range(len(word))}
            return set().union(*map(self._probe, batches(gaps, BATCH)))
        buckets = {id(bucket): bucket for word in layer for bucket in self.changed(word)}
        return set().union(*buckets.values())

    def grown(self, word: str) -> Groups:
        """The words that are this shorter one with a letter added."""
        if self.is_slow_to_probe:
            finish(self.file_buckets())
        inner = with_inner_sigma(word)  # for a letter that is added after it
        if self._buckets is not None and word in self.shorter:
            return [self._grown[key] for key in {word, inner} if key in self._grown]
        return [self._probe([*((word[:at], word[at:]) for at in range(len(word))), (inner, "")])]

    def rearranged(self, word: str) -> Groups:
        """The words with just these letters."""
        if not self._anagrams and len(word) <= MOST_SHUFFLED and word.isascii():
            return [self.words & map("".join, permutations(word))]
        firsts, shared = self._anagrams or finish(self.file_anagrams())
        (key,) = self._sorted_letters([word])
        return [shared.get(key) or [firsts[key]]] if key in firsts else []

    def expect(self, wanted: int, *, anagrams: bool = False) -> Work[None]:
        """Get ready to be asked about so many more words."""
        self._wanted += wanted
        worth_filing = max(SHARE_WORTH_FILING * len(self.words), FEWEST_WORTH_FILING)
        is_wanted = self.is_slow_to_probe or self._wanted > worth_filing
        if is_wanted:
            yield from self.file_buckets()
        if anagrams and (is_wanted or self._length > MOST_SHUFFLED):
            yield from self.file_anagrams()

    def file_buckets(self) -> Work[Mapping[str, Groups]]:
        """The buckets of each word that has a neighbour."""
        if self._buckets is not None:
            return self._buckets
        entrances = {*self.shorter, *map(with_inner_sigma, self.shorter)}
        buckets: defaultdict[str, Groups] = defaultdict(list)
        grown: Filed = defaultdict(list)
        for at in range(self._length):
            firsts, shared = yield from self._file(partial(self._without_letter, at))
            for batch in batches(shared.values(), BATCH):
                for bucket in batch:
                    for word in bucket:
                        buckets[word].append(bucket)
                yield INDEXING
            for key in entrances.intersection(firsts):
                grown[key] += shared.get(key) or [firsts[key]]
        self._grown, self._buckets = grown, buckets
        return buckets

    def file_anagrams(self) -> Work[tuple[dict[str, str], Filed]]:
        self._anagrams = self._anagrams or (yield from self._file(self._sorted_letters))
        return self._anagrams

    def _file(
        self, keys_of: Callable[[list[str]], list[str]]
    ) -> Work[tuple[dict[str, str], Filed]]:
        """The first word with each key; and for the few keys that several have, all of them."""
        firsts: dict[str, str] = {}
        shared: Filed = {}
        for words in batches(self.words, BATCH):
            keys = keys_of(words)
            are_later = map(is_not, map(firsts.setdefault, keys, words), words)
            for key, word in compress(zip(keys, words, strict=True), are_later):
                shared.setdefault(key, [firsts[key]]).append(word)
            yield INDEXING
        return firsts, shared

    # These three work on many words as one string, which is far quicker than a loop.
    def _probe(self, gaps: Iterable[Gap]) -> set[str]:
        between, letters = self._between, self.letters
        tried = [left + f"{right}{between}{left}".join(letters) + right for left, right in gaps]
        return self.words & between.join(tried).split(between)

    def _without_letter(self, at: int, words: list[str]) -> list[str]:
        codes = array("I", self._between.join(words).encode("utf-32", "surrogatepass"))
        del codes[1 + at :: self._length + 1]  # a byte-order mark comes first
        return codes.tobytes().decode("utf-32", "surrogatepass").split(self._between)

    def _sorted_letters(self, words: list[str]) -> list[str]:
        plain = self._between.join(words).replace("ς", "σ").split(self._between)
        return list(map("".join, map(sorted, plain)))


def _letters_in(text: str) -> list[str]:
    """Hashing every letter would be slow, so the usual ones are looked for and taken out first."""
    others = text.encode(errors="surrogatepass").translate(None, ascii_lowercase.encode())
    usual = [letter for letter in ascii_lowercase if letter in text]
    return [*usual, *set(others.decode(errors="surrogatepass"))]
