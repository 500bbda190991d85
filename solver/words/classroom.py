"""Which English words suit a primary classroom: reading levels, spellings, themes and clues.

The labels are model-labelled. A .txt file has sections of lower-case words, under headings such
as "[young]". A .tsv file has a word, a tab and its entry on each line. "#" starts a comment line.
"""

from functools import cache

from solver.messages import N_
from solver.words.bundled import DATA
from solver.words.meanings import ENGLISH_CLUES

FOLDER = DATA / "classroom"

THEMES: tuple[str, ...] = (
    N_("animals"),
    N_("the farm"),
    N_("the sea"),
    N_("space"),
    N_("weather"),
    N_("winter"),
    N_("spring"),
    N_("summer"),
    N_("food"),
    N_("the body"),
    N_("home"),
    N_("school"),
    N_("sport"),
)
PICTURED_LEVELS = ("phonics", "blends")
_LEVELS = ("phonics", "blends", "young")  # each holds the ones before it
_OTHER_SPELLING = {"american": "british", "british": "american"}


@cache
def level_words(level: str) -> frozenset[str]:
    """The words that a child reads at five ("phonics"), six ("blends") or seven ("young").

    >>> "cat" in level_words("phonics"), "car" in level_words("phonics")
    (True, False)
    """
    names = _LEVELS[: _LEVELS.index(level) + 1]
    return frozenset(word for name in names for word in _sections("levels.txt")[name])


def child_clue(word: str) -> str | None:
    """A clue for the youngest readers of the word, or else its usual written clue."""
    return _table("clues.tsv").get(word) or ENGLISH_CLUES.clue(word)


def picture(word: str) -> str | None:
    """The inside of an SVG with the viewBox "0 0 32 32", drawn in currentColor."""
    return _table("pictures.tsv").get(word)


@cache
def grown_up_words() -> frozenset[str]:
    """Words of 3 to 6 letters that a primary teacher would not want on a sheet."""
    return frozenset(_sections("levels.txt")["grown-up"])


@cache
def foreign_to(spelling: str) -> frozenset[str]:
    """The words that are misspelled in "american" or "british" English, but right in the other.

    >>> "grey" in foreign_to("american"), "tire" in foreign_to("british")
    (True, False)
    """
    return frozenset(_sections("spellings.txt")[_OTHER_SPELLING[spelling]])


def theme_words(name: str) -> tuple[str, ...]:
    """Young readers' words for one of `THEMES`. Each is a letter away from another young word."""
    return _sections("themes.txt")[name]


@cache
def _sections(file: str) -> dict[str, tuple[str, ...]]:
    parts = (part.partition("]") for part in " ".join(_lines(file)).split("[")[1:])
    return {name: tuple(words.split()) for name, _, words in parts}


@cache
def _table(file: str) -> dict[str, str]:
    return dict(line.split("\t") for line in _lines(file))


def _lines(file: str) -> list[str]:
    text = (FOLDER / file).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]
