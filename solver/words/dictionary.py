"""The set of words that a ladder may use."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from itertools import filterfalse
from typing import Any

from solver.errors import BadWordList, UnknownWord
from solver.messages import N_, Quoted, _, quoted
from solver.words.bundled import NO_SCREENING, SENSITIVE
from solver.words.identify import Packed, language_of
from solver.words.language import BUNDLED, ENGLISH, Language, bundled_language
from solver.words.spelling import MAX_LETTERS, bare, case_of, is_word
from solver.work import finish

RAREST = 0


class Dictionary:
    """Words in any alphabet, each with a familiarity from 0 (rare) to 9 (known to all).

    Entries that are not words are left out. In an English list, a word has the familiarity
    that the bundled lists give it. Any other word has 0.

    >>> words = Dictionary(["Cold", "cord", "it's"])
    >>> len(words), "COLD" in words
    (2, True)
    """

    tier = ""  # which of its language's bundled lists this is, if any
    screening = NO_SCREENING  # a person's own list is used as it is
    guests: frozenset[str] = frozenset()

    def __init__(self, words: Iterable[str], name: str = "") -> None:
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise BadWordList("Give Dictionary a list of words, or give Dictionary.read a file.")
        self.name = name
        self.graphs: dict[frozenset[str], Any] = {}  # by their rules, and kept as long as the words
        self._packed = _pack(words)
        self._digits: Mapping[int, str] = {}
        self._scores: dict[int, Mapping[str, int]] = {}
        self._accented: dict[int, dict[str, list[str]]] = {}  # by length, then by bare letters
        # A request comes back to its guests several times, and each set has a graph to build.
        self._hosting = lru_cache(maxsize=4)(partial(WithGuests, self))

    @staticmethod
    def bundled(name: str = "standard", language: str = "en") -> "Dictionary":
        """The "everyday", "standard" or "full" list of "en", "fr" or "es".

        >>> "Tête" in Dictionary.bundled("everyday", language="fr")
        True
        """
        if name not in ENGLISH.tiers.names:
            refusal = N_("There is no list {name}. Choose everyday, standard or full.")
            raise BadWordList(_(refusal, name=quoted(str(name))))
        return _TIERS[bundled_language(language), name]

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
        from solver.words.reader import file_bytes, file_name, reading  # seldom needed

        def bytes_of(file: object) -> bytes:
            if isinstance(file, bytes | bytearray | memoryview):
                return bytes(file)
            if isinstance(file, str | os.PathLike):
                return file_bytes(file)
            raise BadWordList("Give Dictionary.read a path or bytes, or give Dictionary the words.")

        rules = None if affixes is None else bytes_of(affixes)
        job = reading(bytes_of(source), column, layout=layout, encoding=encoding, affixes=rules)
        name = file_name(source) if isinstance(source, str | os.PathLike) else ""
        return finish(job).dictionary(name)

    @staticmethod
    def packed(words: Packed, digits: Mapping[int, str], name: str = "") -> "Dictionary":
        """Words that are already clean, by length, with a digit of familiarity each or none.

        >>> Dictionary.packed({4: "cold warm"}, {4: "92"}).of_length(4)
        {'cold': 9, 'warm': 2}
        """
        dictionary = Dictionary((), name)
        dictionary._packed, dictionary._digits = words, digits
        return dictionary

    @cached_property
    def language(self) -> Language:
        return language_of(self._packed)

    @property
    def lengths(self) -> list[int]:
        return sorted(self._packed)

    @property
    def tiers(self) -> list["Dictionary"]:
        """The nested lists of which this is one, smallest first. An own list stands alone."""
        return [self]

    @property
    def smallest(self) -> "Dictionary":
        """The tier that puzzles are set in, unless another is chosen."""
        return self.tiers[0]

    @property
    def largest(self) -> "Dictionary":
        """The tier whose words a player may use."""
        return self.tiers[-1]

    def larger(self) -> list["Dictionary"]:
        return self.tiers[self.tiers.index(self) + 1 :]

    def with_guests(self, words: Iterable[str]) -> "Dictionary":
        """This list with these words too, for one request. Messages still name this list."""
        guests = frozenset(word for word in words if word not in self.of_length(len(word)))
        return self._hosting(guests) if guests else self

    def of_length(self, length: int) -> Mapping[str, int]:
        """The words of one length, each with its familiarity."""
        if length not in self._scores:
            self._scores[length] = self._unpack(length)
        return self._scores[length]

    def familiarity(self, word: str) -> int:
        """From 0 to 9, or -1 for a word of the full list that can offend."""
        word = self.language.case.normalise(word)
        scores = self.of_length(len(word))
        if word not in scores:
            shown = self.language.capitals(word)
            raise UnknownWord(_("{word} is not in {list}.", word=shown, list=self), word)
        return SENSITIVE if scores[word] == SENSITIVE else max(scores[word], RAREST)

    def meant_by(self, word: str) -> str | None:
        """The word if it is listed, or else the only one that it could be with other accents.

        >>> Dictionary(["mère", "cafe"]).meant_by("mere"), Dictionary(["cafe"]).meant_by("café")
        ('mère', 'cafe')
        """
        if word in self.of_length(len(word)):
            return word
        spellings = self.spellings_of(word)
        return spellings[0] if len(spellings) == 1 else None

    def spellings_of(self, word: str) -> list[str]:
        """The listed words that differ from this one in their accents at most.

        >>> Dictionary(["pere", "père", "mère"]).spellings_of("pére")
        ['pere', 'père']
        """
        listed, plain = self.of_length(len(word)), bare(word)
        if len(word) not in self._accented:
            accented = defaultdict(list)
            for each in sorted(filterfalse(str.isascii, listed)):
                accented[bare(each)].append(each)
            self._accented[len(word)] = accented
        others = [each for each in self._accented[len(word)].get(plain, ()) if each != plain]
        return [plain, *others] if plain in listed else others

    def _unpack(self, length: int) -> Mapping[str, int]:
        words = self._packed.get(length, "").split()
        if length in self._digits:
            return dict(zip(words, map(int, self._digits[length]), strict=True))
        tiers = self.language.tiers
        known = tiers.scores(tiers.names[-1], length) if words and tiers.names else {}
        # An own list is not screened, so a word that can offend is merely rare in it.
        return {word: max(known.get(word, RAREST), RAREST) for word in words}

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = self.language.case.normalise(word)
        return word in self.of_length(len(word))

    def __iter__(self) -> Iterator[str]:
        for length in self.lengths:
            yield from sorted(self.of_length(length))

    def __len__(self) -> int:
        return sum(len(self.of_length(length)) for length in self.lengths)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has the words, and builds its own graphs."""
        return Dictionary.packed, (self._packed, self._digits, self.name)

    def __repr__(self) -> str:
        return f"<Dictionary: {self}>"

    def __str__(self) -> str:
        """How a message names this list."""
        return _("the list “{name}”", name=Quoted(self.name)) if self.name else _("this word list")


class Tier(Dictionary):
    """One of a language's bundled lists, which are nested and screened."""

    def __init__(self, language: Language, name: str) -> None:
        super().__init__((), name)
        self.language = language
        self.tier = name
        self.screening = language.screening

    @property
    def lengths(self) -> list[int]:
        return list(self.language.tiers.lengths)

    @property
    def tiers(self) -> list[Dictionary]:
        return [_TIERS[self.language, name] for name in self.language.tiers.names]

    def _unpack(self, length: int) -> Mapping[str, int]:
        return self.language.tiers.scores(self.tier, length)

    def __reduce__(self) -> tuple[Any, ...]:
        return Dictionary.bundled, (self.tier, self.language.code)

    def __str__(self) -> str:
        return _(self.language.list_names[self.language.tiers.names.index(self.tier)])


class WithGuests(Dictionary):
    def __init__(self, host: Dictionary, guests: frozenset[str]) -> None:
        super().__init__((), host.name)
        self.language, self.tier, self.screening = host.language, host.tier, host.screening
        self.guests = guests
        self.host = host

    @property
    def lengths(self) -> list[int]:
        return sorted({*self.host.lengths, *map(len, self.guests)})

    @property
    def tiers(self) -> list[Dictionary]:
        return self.host.tiers if self.tier else [self]

    def larger(self) -> list[Dictionary]:
        return self.host.larger()

    def with_guests(self, words: Iterable[str]) -> Dictionary:
        return self.host.with_guests([*self.guests, *words])

    def _unpack(self, length: int) -> Mapping[str, int]:
        known = self.host.largest.of_length(length)
        guests = {word: known.get(word, RAREST) for word in self.guests if len(word) == length}
        listed = self.host.of_length(length)
        return {**listed, **guests} if guests else listed

    def __reduce__(self) -> tuple[Any, ...]:
        return Dictionary.with_guests, (self.host, self.guests)

    def __str__(self) -> str:
        return str(self.host)


WordSource = Dictionary | Language | str | Iterable[str] | None


def names_no_list(source: WordSource) -> bool:
    """Whether it gives at most a language, which leaves rare words free to bridge."""
    return source is None or isinstance(source, Language)


def as_dictionary(source: WordSource, default: str = "standard") -> Dictionary:
    """What public functions accept as a dictionary: one, a list's name, a language, or words."""
    if isinstance(source, Dictionary):
        return source
    if isinstance(source, Language):
        return Dictionary.bundled(default, source.code)
    if source is None or isinstance(source, str):
        return Dictionary.bundled(source or default)
    return Dictionary(source)


def _pack(entries: Iterable[object]) -> Packed:
    texts = [entry for entry in entries if isinstance(entry, str)]
    by_length = defaultdict(list)
    for word in map(case_of("".join(texts)).normalise, texts):
        if is_word(word) and len(word) <= MAX_LETTERS:
            by_length[len(word)].append(word)
    return {length: " ".join(words) for length, words in by_length.items()}


# Made at once, so that two threads cannot each make one. A list reads no file until it is used.
_TIERS = {
    (language, name): Tier(language, name)
    for language in BUNDLED.values()
    for name in language.tiers.names
}
