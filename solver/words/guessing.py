"""Which bundled language a pair of words is in, told without that language's lists."""

from collections.abc import Sequence
from functools import cache

from solver.words.bundled import DATA
from solver.words.language import BUNDLED, Language
from solver.work import Work, need

# Each line is a language's code, and its standard words of these lengths.
SHORT_WORDS = DATA / "short-words.txt"
SHORT_LENGTHS = range(3, 7)


def guessing_languages(words: Sequence[str]) -> Work[list[Language]]:
    """The languages whose standard lists have all of these short words.

    >>> from solver.work import finish
    >>> [language.name for language in finish(guessing_languages(["Gato", "león"]))]
    ['Spanish']
    """
    yield need([SHORT_WORDS])
    return [
        language
        for code, language in BUNDLED.items()
        if all(f" {language.case.normalise(word)} " in _lines()[code] for word in words)
    ]


@cache
def _lines() -> dict[str, str]:
    lines = SHORT_WORDS.read_text("utf-8").splitlines()
    return {line.partition(" ")[0]: f"{line} " for line in lines}
