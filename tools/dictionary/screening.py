"""Which words can offend."""

import re
from functools import cache

from tools.dictionary import labels
from tools.dictionary.inflection import inflect


def entries(heading: str) -> list[str]:
    return labels.sections("screening.txt")[heading]


@cache
def _named() -> dict[str, str]:
    """Every entry and its inflections, with the first heading that covers it."""
    return {
        form: heading
        for heading in reversed(labels.sections("screening.txt"))
        for entry in entries(heading)
        for form in {entry}.union(*(inflect(entry, ending) for ending in ("s", "ed", "ing")))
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
