"""Which bundled language some words are in, told without that language's lists."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from solver.words.bundled import DATA
from solver.words.language import BUNDLED, Language
from solver.work import Work, need

# Each line of a file is a language's code, and its standard words of that length.
SHORT_WORDS = {length: DATA / "short" / f"standard-{length}.txt" for length in range(2, 9)}


def guessing_languages(words: Sequence[str]) -> Work[list[Language]]:
    """The languages whose standard lists have all of these short words.

    >>> from solver.work import finish
    >>> [language.name for language in finish(guessing_languages(["Gato", "león"]))]
    ['Spanish']
    """
    languages = []
    for code, language in BUNDLED.items():
        kept = set(map(language.case.normalise, words))
        files = [SHORT_WORDS[len(word)] for word in kept if len(word) in SHORT_WORDS]
        yield need(files)
        if kept <= {word for file in files for word in _read(file)[code]}:
            languages.append(language)
    return languages


@cache
def _read(file: Path) -> dict[str, list[str]]:
    lines = map(str.split, file.read_text("utf-8").splitlines())
    return {code: words for code, *words in lines}
