"""The English word lists that come with the package, read one word length at a time."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")
LISTS = ("everyday", "standard", "full")  # each holds the one before it
LENGTHS = range(2, 16)
SENSITIVE = -1  # the familiarity of a word that can offend: below every other


@cache
def _sections(length: int) -> list[tuple[str, int, list[str]]]:
    """A data file is sections like "# everyday 9", each followed by its words."""
    if length not in LENGTHS:
        return []
    text = (DATA / "words" / f"{length}.txt").read_text("utf-8")
    sections = (section.split() for section in text.split("#")[1:])
    return [(group, int(score), words) for group, score, *words in sections]


def scores(name: str, length: int) -> dict[str, int]:
    """The words of one length in a bundled list, each with its familiarity."""
    groups = LISTS[: LISTS.index(name) + 1]
    found: dict[str, int] = {}
    for group, score, words in _sections(length):
        if group in groups:
            found.update(dict.fromkeys(words, score))
    return found


def awkward(length: int) -> frozenset[str]:
    """The listed words of one length that a teacher would rather not see in a puzzle."""
    return frozenset(
        word for group, _, words in _sections(length) if group == "awkward" for word in words
    )


def is_blocked(word: str) -> bool:
    """Whether this is a slur or obscenity, left out of every bundled list."""
    return any(group == "blocked" and word in words for group, _, words in _sections(len(word)))
