"""English inflection: which stems a word may be a form of."""

import re
from collections.abc import Iterator
from functools import cache

from tools.dictionary import labels, wordnet

# Each ending, with the parts of speech that take it. Only irregular participles have "en".
ENDINGS = {
    "s": ("n", "v"),
    "ed": ("v",),
    "en": ("v",),
    "ing": ("v",),
    "er": ("a",),
    "est": ("a",),
}


def inflect(stem: str, ending: str) -> set[str]:
    """The regular spellings of a stem with an ending.

    >>> inflect("tin", "ed"), inflect("tiny", "er"), inflect("box", "s")
    ({'tinned'}, {'tinier'}, {'boxes'})
    """
    if re.search("[^aeiou]y$", stem) and ending != "ing":
        return {stem[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending == "s":
        if stem.endswith(("o", "ch")):  # heroes but pianos, arches but epochs
            return {stem + "s", stem + "es"}
        if stem.endswith(("s", "z")):  # gases but quizzes
            return {stem + "es", stem + stem[-1] + "es"}
        return {stem + ("es" if stem.endswith(("x", "sh")) else "s")}
    if stem.endswith("ie") and ending == "ing":
        return {stem[:-2] + "ying"}
    if stem.endswith("e"):
        return {stem[:-1] + ending, stem + ending} if ending == "ing" else {stem[:-1] + ending}
    if re.fullmatch("([^aeiou]*|s?qu)[aeiouy][^aeiouwxy]", stem):  # one short syllable
        return {stem + stem[-1] + ending}
    return {stem + ending, stem + ("k" if stem.endswith("c") else stem[-1]) + ending}


def regular_stems(word: str) -> Iterator[tuple[str, str]]:
    """Each spelling that gives this word when inflected, real or not, with the ending."""
    for ending in ENDINGS:
        if ending != "en" and word.endswith(ending):
            cut = word.removesuffix(ending)
            guesses = (cut, cut + "e", cut[:-1], cut[:-2], cut[:-1] + "y", cut[:-2] + "y")
            for stem in dict.fromkeys((*guesses, cut[:-1] + "ie")):
                if len(stem) > 1 and word in inflect(stem, ending):
                    yield stem, ending


@cache
def irregulars() -> dict[str, tuple[str, str]]:
    """Each irregular form, with its stem and the ending that it stands in for."""
    return {
        form: (stem, ending)
        for ending, entries in labels.sections("irregulars.txt").items()
        for stem, *forms in (entry.split("/") for entry in entries)
        for form in forms
    }


@cache
def stems(word: str) -> list[tuple[str, str]]:
    """The words that this is a form of, each with the ending; the most used first."""
    if word in irregulars():
        return [irregulars()[word]]
    found = [
        (stem, ending)
        for stem, ending in regular_stems(word)
        if wordnet.can_be(stem, *ENDINGS[ending])
    ]
    return sorted(found, key=lambda pair: -wordnet.uses(pair[0]))


def possible_stems(word: str) -> set[str]:
    """The word's stems, with those that only spelling suggests, since WordNet lacks many.

    Spelling alone is no evidence for -ER or -EST: TAMPER and FOREST are not forms of anything.
    """
    spelled = {stem for stem, ending in regular_stems(word) if ending in ("s", "ed", "ing")}
    return spelled | {stem for stem, _ in stems(word)}
