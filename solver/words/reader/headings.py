"""What people call their columns, and where a table's header is."""

import re

from solver.words.reader.frequency import is_number, look_like_counts, mostly_numbers
from solver.words.reader.table import Row, bare, cells
from solver.words.spelling import without_accents

TOP_ROWS = 30  # how far down a header may be

WORDS = re.compile(
    r"(head|key)?words?( ?list)?|lemmas?|ngram|mots?|palabras?|palavras?|wort(er)?|parola|woord"
    r"|слово|слова"
)
MAYBE_WORDS = re.compile(r"term|entry|token|spelling|answer|text|name|vocabulary|ortho|form")
FREQUENCY = re.compile(
    r"fre[qck]|^[nf]$|occur|zipf|familiarity|popular|per million|\bprob(a|\b)|\bweight|haufig"
    r"|частот|^((word|lemma|token|total|raw|corpus|usage) ?)?(counts?|cnt|anzahl)\b(?! of)"
)
RANK = re.compile(
    r"\bran[kg]|rank\b|\bcum|^#$"
    r"|\b(id|index|no|position|order|letters?|length|band|level|class|group|tier)\b"
)
OTHER = re.compile(
    r"(definition|meaning|translation|description|clue|hint|note|example|synonym|antonym)s?"
    r"|gloss|pos|part of speech|category|type|english|french|spanish|german|italian|portuguese"
)
MISSING = {"", "-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity"}


def plain(heading: str) -> str:
    return without_accents(bare(heading)).lower().replace("_", " ")


def names_words(heading: str) -> bool:
    return bool(WORDS.fullmatch(plain(heading)))


def word_hint(heading: str) -> int:
    """How surely a heading says that its column holds the words, from 0 to 2.

    >>> word_hint("Word"), word_hint("English word"), word_hint("Word class")
    (2, 1, 0)
    """
    name = plain(heading)
    if names_words(name):
        return 2
    return int(bool(MAYBE_WORDS.fullmatch(name)) or names_words(name.rpartition(" ")[2]))


def names_frequency(heading: str) -> bool:
    return bool(FREQUENCY.search(plain(heading))) and not RANK.search(plain(heading))


def header_of_list(rows: list[Row]) -> int | None:
    """The row that says "word" above a single column, below any titles."""
    for at, row in enumerate(rows[:-1][:TOP_ROWS]):
        if any(bare(cell).isalpha() for cell in row):
            return at if len(row) == 1 and names_words(row[0]) else None
    return None


def header_of_columns(rows: list[Row], is_grid: bool) -> int | None:
    """The row that names the columns, below any titles."""
    width = max(map(len, rows), default=0)
    numeric = [at for at in range(width) if mostly_numbers(cells(rows, at))]
    if 0 in numeric and _heads_an_index(rows):
        return 0
    top = {at: row for at, row in enumerate(rows[:TOP_ROWS]) if sum(map(bool, row)) > 1}
    named = {at: [cell for cell in row if is_known(cell)] for at, row in top.items()}
    if numeric:
        worded = [at for at, row in top.items() if _labels_numbers(row, numeric)]
        first_data = next((at for at in top if at not in worded), TOP_ROWS)
        known = [at for at in worded if len(named[at]) > (at > first_data)]
        above = [at for at in worded if at < first_data and not _lacks_numbers(top[at], numeric)]
        return max(known, key=lambda at: len(named[at]), default=above[-1] if above else None)
    for place, (at, row) in enumerate(top.items()):
        is_all_known = len(named[at]) == sum(map(bool, row)) and any(map(word_hint, row))
        is_brief = all(len(cell.split()) <= 3 for cell in row)
        if is_all_known or (place == 0 and named[at] and is_brief and not is_grid):
            return at
    return None


def _heads_an_index(rows: list[Row]) -> bool:
    """Whether the first row names every column but the row numbers, as pandas and R write it."""
    corner, *names = rows[0] or [""]
    if corner or not names or not all(names) or not is_number(cells(rows, 0)[1]):
        return False
    return any(map(is_known, names)) or not look_like_counts(cells(rows, 0), len(rows))


def is_known(heading: str) -> bool:
    name = plain(heading)
    patterns = (WORDS, MAYBE_WORDS, RANK, OTHER)
    return any(each.fullmatch(name) for each in patterns) or (
        names_frequency(name) or any(map(names_words, name.split()))
    )


def _labels_numbers(row: Row, numeric: list[int]) -> bool:
    return not any(is_number(row[at]) for at in numeric if at < len(row))


def _lacks_numbers(row: Row, numeric: list[int]) -> bool:
    """Whether this is a word whose number is missing or spoiled, and so no header."""
    found = (row[at].strip().lower() for at in numeric if at < len(row))
    return all(cell in MISSING or cell[0] == "#" or cell[-1].isdigit() for cell in found)
