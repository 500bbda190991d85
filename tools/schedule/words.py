"""Which words a daily may use, and which of them are relatives."""

import re
from functools import cache

from solver.game.vocabulary import fit_words
from solver.words.dictionary import Dictionary
from solver.words.meanings import ENGLISH_MEANINGS
from tools.schedule.labels import lines_of, words_of

ENDINGS = ("s", "es", "d", "ed", "r", "er", "n", "en", "y", "ing")
SHORTEST_ROOT = 3

Pair = tuple[str, str]


@cache
def grim() -> frozenset[str]:
    return words_of("grim.txt")


@cache
def touchy() -> frozenset[str]:
    return words_of("touchy.txt")


@cache
def well_known(length: int, language: str = "en") -> frozenset[str]:
    everyday = Dictionary.bundled("everyday", language)
    return fit_words(everyday, length)


@cache
def has_added_s(word: str) -> bool:
    """Whether it is a plural, or a verb such as RUNS.

    >>> has_added_s("cats"), has_added_s("boss")
    (True, False)
    """
    return word.endswith("s") and not word.endswith("ss") and len(roots(word)) > 1


@cache
def roots(word: str) -> frozenset[str]:
    """The word, and any that it may come from. Words that share a root are taken for relatives.

    >>> sorted(roots("sang") & roots("song")), sorted(roots("baker") & roots("baked"))
    (['sing'], ['bake'])
    """
    everyday = Dictionary.bundled("everyday")
    bare = (word.removesuffix(ending) for ending in ENDINGS)
    found = {word, ENGLISH_MEANINGS.stem(word)}
    found |= {root for root in bare if len(root) >= SHORTEST_ROOT and root in everyday}
    return frozenset(found).union(*(_heads().get(root, ()) for root in found))


@cache
def roots_in(text: str) -> frozenset[str]:
    return frozenset().union(*map(roots, re.findall("[a-z]+", text.lower())))


@cache
def _heads() -> dict[str, set[str]]:
    """For each word of a listed family, the first word of that family."""
    families = [line.split() for line in lines_of("relatives.txt")]
    for line in lines_of("../dictionary/labelled/irregulars.txt"):
        families += [entry.split("/") for entry in line.split() if "/" in entry]
    heads: dict[str, set[str]] = {}
    for family in families:
        for word in family:
            heads.setdefault(word, set()).add(family[0])
    return heads
