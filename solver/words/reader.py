"""Read a word list in whatever shape it comes. docs/word-lists.md is the manual."""

from solver.words.formats.columns import AmbiguousColumn
from solver.words.formats.layouts import LAYOUTS
from solver.words.formats.source import ENCODINGS, MAX_BYTES, MAX_ENTRIES, MAX_WORDS
from solver.words.formats.stages import How, finding_words
from solver.words.wordlist import WordList
from solver.work import Work

__all__ = ["AmbiguousColumn", "WordList", "reading"]
__all__ += ["ENCODINGS", "LAYOUTS", "MAX_BYTES", "MAX_ENTRIES", "MAX_WORDS"]


def reading(
    data: bytes | str,
    column: str | None = None,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    affixes: bytes | None = None,
) -> Work[WordList]:
    """Read the bytes of a file, or pasted text. What is not chosen is worked out from the data."""
    found = yield from finding_words(data, How(layout, column, encoding), affixes)
    return WordList(*found)
