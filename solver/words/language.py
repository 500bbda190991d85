"""Everything that depends on the language of a word list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from solver.words.bundled import (
    ENGLISH_SCREENING,
    ENGLISH_TIERS,
    NO_SCREENING,
    NO_TIERS,
    Screening,
    Tiers,
)
from solver.words.meanings import ENGLISH_MEANINGS, NO_MEANINGS, Meanings
from solver.words.spelling import TURKISH_CASE, USUAL_CASE, Case

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@dataclass(frozen=True, eq=False)
class Language:
    """The defaults suit a language of which nothing is known, and that has no bundled data."""

    code: str = ""  # as HTML's `lang` takes it
    letters: tuple[str, ...] = ()  # in the rows of its keyboard; a list may use more
    case: Case = USUAL_CASE
    direction: Literal["ltr", "rtl"] = "ltr"
    tiers: Tiers = NO_TIERS
    screening: Screening = NO_SCREENING
    meanings: Meanings = NO_MEANINGS

    def capitals(self, word: str) -> str:
        return self.case.capitals(word)

    def listed(self, words: Iterable[str], joiner: str = "and") -> str:
        """
        >>> ENGLISH.listed(["cold", "cord", "card"], "or")
        'COLD, CORD or CARD'
        """
        *others, last = map(self.capitals, words)
        return f"{', '.join(others)} {joiner} {last}" if others else last


ENGLISH = Language(
    "en", QWERTY, tiers=ENGLISH_TIERS, screening=ENGLISH_SCREENING, meanings=ENGLISH_MEANINGS
)
TURKISH = Language("tr", ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"), case=TURKISH_CASE)
