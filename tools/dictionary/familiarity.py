"""How well known a word is, from 0 to 9."""

from functools import cache

from tools.dictionary import labels, wordnet
from tools.dictionary.inflection import stems
from tools.dictionary.sources import dale_chall, scowl

POINTS = {10: 6, 20: 5, 35: 3, 40: 3, 50: 1}  # by SCOWL level
COMMON_LEVEL = 40
UNLISTED = 99  # the level of a word that SCOWL lacks


def level(word: str) -> int:
    return scowl().get(word, UNLISTED)


@cache
def corrections() -> dict[str, int]:
    return {
        word: int(heading)
        for heading, words in labels.sections("familiarity.txt").items()
        if heading.isdigit()
        for word in words
    }


def computed(word: str) -> int:
    """The score from the sources alone. A word shares its stem's credit: TINS is as easy as TIN."""
    family = [word, *(stem for stem, _ in stems(word))]
    uses = max(map(wordnet.uses, family))
    score = POINTS.get(level(word), 0) + (uses > 0)
    if level(word) <= COMMON_LEVEL:
        score += 1 + 2 * any(member in dale_chall() for member in family)
        score += level(word) > 20 and (uses >= 5 or min(map(level, family)) <= 20)
    return min(score, 9)


def familiarity(word: str) -> int:
    """The corrected score of the word or else of its stem, or else the computed one."""
    if word in corrections():
        return corrections()[word]
    for stem, ending in stems(word)[:1]:
        if stem in corrections() and ending in ("s", "ed", "ing") and level(word) <= 50:
            was_lifted = corrections()[stem] >= computed(stem)
            return (max if was_lifted else min)(corrections()[stem], computed(word))
    return computed(word)
