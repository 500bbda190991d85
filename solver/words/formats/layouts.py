"""The named ways to read a text, and which of them a text seems to need."""

import re

from solver.errors import BadWordList
from solver.words.formats import code, documents, hunspell, lines, tables
from solver.words.formats.cells import Pieces, entries_in, most

LAYOUTS = {
    "list": "One entry on each line, or between commas",
    "words": "Every word",
    "column": "One column",
    "first": "The first word of each line",
    "json": "JSON",
    "code": "Quoted strings in code",
    "hunspell": "Hunspell",
}
SAMPLED = 1_500  # characters, from the start and again from the middle, past any preamble
JSON = re.compile(r'\s*+\[[\s\[]*+(?:["\]]|\d++,|\Z)|[\s\[]*+\{\s*+(?:\}|"[^"]*+"\s*+:)')
CODE = re.compile(
    rf"""(?m)(?:^|=|\bdefault){code.OPENING}[\s\[{{]{{0,40}}+(?:["'#/]|\w++: ?["'\d])"""
)
CODE_ENDING = re.compile(r"(?:,\s*+[\]}][\s\]}]*+|;\s*+)\Z")
FLAGGED_STEM = re.compile(r"[^\s/]*[a-z]/[A-Z][^\s/]*+\Z")


def sample_of(text: str) -> list[str]:
    middle = text.find("\n", max(len(text) // 2, SAMPLED)) + 1 or len(text)
    starts = [0] if text.count('"', 0, middle) % 2 else [0, middle]  # never inside a quoted cell
    some = (next(lines.chunks(text[at : at + SAMPLED] + "\n", SAMPLED)) for at in starts)
    return lines.tidy("\n".join(some))[1] or [" "]


def cut(text: str, layout: str, column: str, affixes: str) -> tuple[str, Pieces, bool]:
    """The layout asked for or else the likeliest, its pieces, and whether a person must choose."""
    sample = sample_of(text)
    body = sample[lines.count_titles(sample) :]
    is_guess = not layout and not column
    layout = layout or ("hunspell" if affixes else _guess(text, sample, body, column))
    must_ask = is_guess and layout == "first" and lines.are_definitions(body) is None
    splits_rest = must_ask or column in ("2", "all")
    readings = {
        "list": lambda: lines.listed(text, body),
        "words": lambda: lines.listed(text, body, *lines.WORD_ENDS),
        "column": lambda: tables.table(text, sample, column),
        "first": lambda: lines.first_words(text, body, splits_rest=splits_rest),
        "json": lambda: documents.document(text),
        "code": lambda: code.quoted_strings(text),
        "hunspell": lambda: hunspell.stems(text, affixes),
    }
    if layout not in readings:
        raise BadWordList(f"There is no layout “{layout}”. Choose from {', '.join(LAYOUTS)}.")
    return layout, readings[layout](), must_ask


def _guess(text: str, sample: list[str], body: list[str], column: str) -> str:
    if JSON.match(text) and not CODE_ENDING.search(text[-SAMPLED:]):
        return "json"
    if CODE.search(text[: 5 * SAMPLED]):
        return "code"
    has_count = sample[0].strip().isdecimal() and any("/" in line for line in sample)
    if has_count or most(map(FLAGGED_STEM.match, sample)):
        return "hunspell"
    if tables.is_table(sample):
        return "column"
    if lines.are_definitions(body) is not False:
        return "first"
    entries = entries_in(lines.LABEL.sub("\n", "\n" + "\n".join(body)))
    sizes = [len(entry.split()) for entry in entries]
    are_spaced = most(size > 1 for size in sizes) or most((size > 3 for size in sizes), 0.4)
    if column not in ("", "all"):
        return "column"
    return "words" if are_spaced else "list"
