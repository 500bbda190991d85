"""Which words can offend."""

import re
from functools import cache

from tools.dictionary import labels
from tools.dictionary.inflection import inflect

SUFFIXES = ("ings", "ish", "ism", "isms", "dom", "doms", "hood", "hoods")
ADJECTIVE_SUFFIXES = ("er", "est", "ly", "ness", "nesses")  # after a Y: other -er words are chance


def entries(heading: str) -> list[str]:
    return labels.sections("screening.txt")[heading]


def _inflections(entry: str) -> set[str]:
    """The entry and its forms, with the plain S that a player or a word list may add."""
    return {entry, entry + "s"}.union(*(inflect(entry, ending) for ending in ("s", "ed", "ing")))


def _derivatives(entry: str) -> set[str]:
    """The words made from an entry with a suffix. Most are no word at all, which does no harm."""
    suffixes = SUFFIXES + (ADJECTIVE_SUFFIXES if re.search("[^aeiou]y$", entry) else ())
    return {form for suffix in suffixes for form in (entry + suffix, *inflect(entry, suffix))}


@cache
def _named() -> dict[str, str]:
    """Every form of an entry, with the first heading that covers it. Derivatives come second."""
    return {
        form: heading
        for forms in (_derivatives, _inflections)
        for heading in reversed(labels.sections("screening.txt"))
        for entry in entries(heading)
        for form in forms(entry)
    }


@cache
def _patterns() -> re.Pattern[str]:
    """The entries with a *, in one group for each heading."""
    groups = (
        f"(?P<{heading}>{'|'.join(entry for entry in entries(heading) if '*' in entry)})"
        for heading in ("blocked", "sensitive")
    )
    return re.compile("|".join(groups).replace("*", ".*"))


@cache
def verdict(word: str) -> str:
    """One of "blocked", "sensitive", "awkward" and "ordinary"."""
    if word in _named():
        return _named()[word]
    match = _patterns().fullmatch(word)
    return str(match.lastgroup) if match else "ordinary"


def can_offend(word: str) -> bool:
    return verdict(word) in ("blocked", "sensitive")
