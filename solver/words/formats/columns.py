"""Which column holds the words, and which their frequencies."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import BadWordList
from solver.words.formats.cells import KEYS, VALUES, filled, most, printable, words_in
from solver.words.formats.frequency import is_number, look_like_frequencies, numbers
from solver.words.formats.headings import FREQUENCY, WORDS, is_heading

ALL = "all"
SAMPLED_CELLS, MOST_CHOICES = 200, 30


class Choice(NamedTuple):
    label: str  # what to give as `column`
    examples: tuple[str, ...]


class AmbiguousColumn(BadWordList):
    """Only a person can tell which of the `choices` holds the words."""

    question = "It is not clear which column holds the words. Which is it?"

    def __init__(self, message: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(message)
        self.choices = tuple(choices)


class Column:
    """A column, with a sample from all through it: a sorted list starts with its oddities."""

    def __init__(self, name: str, cells: list[str]) -> None:
        self.name, self.cells = printable(name.strip()), cells
        self.sample = filled(cells[:: len(cells) // SAMPLED_CELLS + 1])
        self.words = [found[0] for found in map(words_in, dict.fromkeys(self.sample)) if found]


def choices(columns: list[Column]) -> tuple[Choice, ...]:
    offered = [Choice(each.name, tuple(each.words[:3])) for each in columns if each.words]
    lists = [each for each in offered if each.label != KEYS][:MOST_CHOICES]
    every = [Choice(ALL, tuple(each.examples[0] for each in lists[:3]))] if len(lists) > 1 else []
    return (*lists, *every, *(each for each in offered if each.label == KEYS))


def _described(columns: list[Column]) -> str:
    return ", ".join(f"“{label}” ({', '.join(some)})" for label, some in choices(columns))


def asked_columns(columns: list[Column], asked: str) -> list[Column]:
    """What a person means by a heading, a number from 1, or "all"."""
    named = [each for each in columns if each.name.lower() == asked]
    named += [each for number, each in enumerate(columns, 1) if str(number) == asked]
    if named:
        return named[:1]
    if asked == ALL:
        return [each for each in columns if each.words and each.name != KEYS] or columns
    raise BadWordList(f"There is no column “{asked}”. It has {_described(columns) or 'no words'}.")


def likely_column(columns: list[Column], must_ask: bool) -> Column:
    """The one column that the evidence points to."""
    worded = [each for each in columns if each.words]
    headed = [each for each in columns if is_heading(each.name, WORDS)]
    lists = [each for each in worded if each.name != VALUES] or worded
    # Categories repeat themselves, and a lone string beside a list describes it.
    full = [each for each in lists if len(each.words) >= max(len(each.sample) / 2, 2)]
    greatest = max((len(each.words) for each in full or lists), default=0)
    is_outnumbered = headed and 2 * len(headed[0].words) < greatest
    keys = [each for each in full if each.name == KEYS]
    rivals = headed + keys if headed else full or lists or columns
    if worded and (must_ask or len(rivals) > 1 or is_outnumbered):
        question = f"Which column holds the words: {_described(columns)}?"
        advice = "Choose with --column on the command line, or column= in Python."
        raise AmbiguousColumn(f"{question} {advice}", choices(columns))
    return rivals[0]


def frequency_column(columns: list[Column], words: Column) -> Column | None:
    in_step = (each for each in columns if len(each.cells) == len(words.cells))
    numeric = [each for each in in_step if most(map(is_number, each.sample))]
    headed = [each for each in numeric if is_heading(each.name, FREQUENCY)]
    if headed:
        return min(headed, key=lambda each: len(each.name))  # "Frequency", not "Bigram frequency"
    unheaded = numeric if words.name.isdecimal() else [e for e in numeric if e.name == VALUES]
    return next((each for each in unheaded if look_like_frequencies(each.sample)), None)


def ends_in_total(words: Column, counts: Column) -> bool:
    """Whether the last row is a sum, and not the word "total" with its own frequency."""
    *parts, last = (max(number, 0) for number in numbers(counts.cells[-100:], counts.sample))
    is_sum = len(parts) > 1 and last > 9 and last >= 0.99 * sum(parts)  # 9 may be a familiarity
    return is_sum and words.cells[-1].strip().lower() in ("total", "totals", "grand total", "sum")
