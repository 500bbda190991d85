"""The form that every reading gives: all the text's letters, cut into cells.

A reading drops only what has no letters. Each cell goes under the name of its column, or under
the reason why it is left out, and the tally visits them all. So no word is lost uncounted.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum

from solver.messages import N_
from solver.words.spelling import MAX_LETTERS, is_word

HEAD = 4000  # the characters by which a text is judged
STEP = 2000  # cells that take a few milliseconds
LONGEST_CELL = 4 * MAX_LETTERS  # room for accents that are not yet composed
KEYS, VALUES = "keys", "values"  # the columns of a JSON object

DELIMITERS = "\t;|؛；,،、，"  # the least likely to be inside a cell come first
SEPARATORS = (*DELIMITERS, "。", " - ", " – ", " — ")
SPACES = (".\n", ". ", "!", "?", ": ", "/", " ", "\xa0", "\u3000")  # also part running words
QUOTES = ' "“”„«»`[]*'
# Numbering, a footnote mark, an arrow, single quotes round a word, and the stop after a list.
TRIMMINGS = re.compile(
    r"(?<![^\s,;])\d{1,7}[.)](?!\d)|[*+†]\d*+(?![^\s,;])|<?[-=–]{0,3}>|[←-⇿➔-➿⟵-⟿]"
    r"|(?<!\w)['‘]([^\s'‘’]++)['’]|(?<=,)([^,.\n]++)\.(?=\n)"
)
REMARK = re.compile(r"( (?:(?:#|//).*|(?<=\w )[(\[][^][()\n]*+[)\]]))")
LOOSELY_TYPED = re.compile(r"^\w++(?: \w++){2,}$|,.*;|;.*,")  # spaces alone, or mixed separators


class Reason(Enum):
    HEADING = N_("a title, heading or comment")
    LABEL = N_("a label")
    JOINER = N_("joins the last word to a list")
    COLUMN = N_("in another column or list")
    DEFINITION = N_("a definition or remark")
    CODE = N_("code or flags")
    FLAGGED = N_("flagged as a misspelling or part of a word")
    PHRASE = N_("more than one word")
    DIGITS = N_("has digits")
    PUNCTUATION = N_("has punctuation or symbols")
    UNREADABLE = N_("has unreadable characters")
    TOO_LONG = N_("longer than 64 letters")
    REPEAT = N_("a repeat")


Pieces = Iterator[tuple[str | Reason, Sequence[str]]]


def split_off(pattern: re.Pattern[str], text: str) -> tuple[str, list[str]]:
    """The text with a line break for each match of a pattern's one group, and those matches."""
    parts = pattern.split(text)
    return "\n".join(parts[::2]), parts[1::2]


def entries_in(text: str, *, at_spaces: bool = False) -> list[str]:
    text = TRIMMINGS.sub(r"\n\1\2\n", text + "\n")
    for separator in SEPARATORS + SPACES if at_spaces else SEPARATORS:
        text = text.replace(separator, "\n")
    return filled(entry.strip(QUOTES) for entry in text.split("\n"))


def words_in(cell: str) -> list[str]:
    """The words of a cell that holds little else. A definition has none."""
    entries = entries_in(REMARK.sub("", cell[:LONGEST_CELL]))
    return list(filter(is_word, entries)) if most(map(is_word, entries)) else []


def are_running_words(cells: Iterable[str]) -> bool:
    """Whether spaces, slashes or stops part the words, and are not just inside a few phrases."""
    texts = [REMARK.sub("", cell[:LONGEST_CELL]) for cell in cells]
    entries = entries_in("\n".join(texts))
    are_parted = [entries_in(entry, at_spaces=True) != [entry] for entry in entries]
    lengths = list(map(len, entries_in("\n".join(texts), at_spaces=True)))
    is_usual = most(are_parted) or len(lengths) > 2 * len(entries)
    is_loose = most(map(LOOSELY_TYPED.search, texts), share=0.3)
    return any(are_parted) and (is_usual or is_loose or len(set(lengths)) == 1)


def filled(cells: Iterable[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    truths = list(map(bool, facts))
    return sum(truths) > share * len(truths)
