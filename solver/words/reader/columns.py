"""Choose the column of words, and the column of frequencies."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from solver.errors import BadWordList
from solver.words.reader import frequency, headings
from solver.words.reader.table import Row, Shape, Table, bare, cells, holds_word, printable
from solver.words.spelling import is_word, normalise

ALL = "all"
WIDEST = 40  # columns looked at
TOTALS = {"total", "totals", "grand total", "sum"}


class Choice(NamedTuple):
    label: str  # what to give as `column`
    examples: tuple[str, ...]


class AmbiguousColumn(BadWordList):
    """More than one column could hold the words."""

    def __init__(self, choices: Iterable[Choice]) -> None:
        self.choices = tuple(choices)
        super().__init__(self.choices)

    def __str__(self) -> str:
        first = self.choices[0].label
        return (
            f"More than one column could hold the words: {_listed(self.choices)}. Choose one, "
            f'as with --column "{first}" on the command line or column="{first}" in Python.'
        )


@dataclass(frozen=True)
class Plan:
    top: int  # how many rows are titles and header
    words: int | None = None  # None for every column
    frequency: int | None = None
    decimal_mark: str = "."
    is_familiarity: bool = False  # whether the frequencies are 0 to 9 already
    has_total: bool = False
    notes: tuple[str, ...] = ()

    def entries(self, rows: list[Row]) -> list[str]:
        # A row too short to reach the column is read whole, so that it is not lost uncounted.
        at = self.words or 0
        return [row[at] if at < len(row) else " ".join(row) for row in rows]

    def frequencies(self, rows: list[Row]) -> list[float] | None:
        if self.frequency is None:
            return None
        return frequency.numbers(cells(rows, self.frequency), self.decimal_mark)


class Column(NamedTuple):
    at: int
    heading: str
    sample: list[str]

    @property
    def label(self) -> str:
        return self.heading or str(self.at + 1)

    @property
    def words(self) -> list[str]:
        return list(filter(is_word, self.sample))

    @property
    def is_all_words(self) -> bool:
        """Whether every cell that is filled holds a different word."""
        return 0 < len(set(self.words)) == sum(map(bool, self.sample))

    def __str__(self) -> str:
        return f"column “{self.heading}”" if self.heading else f"column {self.at + 1}"


def plan_for(table: Table, wanted: str | None) -> Plan:
    rows = [list(map(bare, row[:WIDEST])) for row in table.sample()]
    top, header = _header(table, rows)
    rows = rows[top:]
    width = max(map(len, [header, *rows]))
    header = [printable(heading).strip() for heading in header]
    names = header + [""] * (width - len(header))
    columns = [Column(at, name, cells(rows, at)) for at, name in enumerate(names)]
    if wanted is None:
        words = _word_column(table, columns, rows)
    else:
        words = _named_column(columns, str(wanted))
    if words is not None:
        return _plan_with_frequency(table, top, words, columns)
    notes = [f"“{name}” at the top is taken as a heading." for name in header if top and name]
    if table.shape is not Shape.LIST:
        notes.append("Words are taken from the whole of each line, not from one column.")
    return Plan(top, notes=tuple(notes))


def examples(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(islice(map(bare, filter(holds_word, entries)), 3))


def _header(table: Table, rows: list[Row]) -> tuple[int, Row]:
    """How many rows lie above the entries, and the headings."""
    if table.header is not None:
        return 0, table.header
    if table.shape is Shape.LIST:
        at = headings.header_of_list(rows)
    else:
        at = headings.header_of_columns(rows, table.shape is Shape.SPACED or _is_run_of_words(rows))
    return (0, []) if at is None else (at + 1, rows[at])


def _word_column(table: Table, columns: list[Column], rows: list[Row]) -> Column | None:
    """The column with the words, or None if they are in all of them."""
    variety = [len(set(column.words)) for column in columns]
    most = max(variety, default=0)
    if table.shape is Shape.LIST or not most:
        return None
    if table.shape is Shape.DOUBTFUL:
        raise AmbiguousColumn([_choices(columns)[0], Choice(ALL, examples(chain(*rows)))])
    if table.shape is Shape.KEYED and variety[0] >= most / 2:
        return columns[0]
    if not any(column.heading for column in columns) and _is_run_of_words(rows):
        return None
    hints = [headings.word_hint(each.heading) if each.words else 0 for each in columns]
    varied = [each for each in columns if variety[each.at] >= 0.6 * most or each.is_all_words]
    hinted = [each for each in columns if hints[each.at] == max(hints) > 0]
    # A heading settles it only among varied columns. If the two signs disagree, ask.
    likely = [each for each in hinted if each in varied] or sorted(hinted + varied)
    if len(likely) == 1:
        return likely[0]
    has_numbers = len(rows) > 1 and any(frequency.mostly_numbers(each.sample) for each in columns)
    is_loose = table.shape is Shape.SPACED and not has_numbers
    if not likely[0].heading and (is_loose or _is_grid(likely)):
        return None
    raise AmbiguousColumn(_choices(likely))


def _is_run_of_words(rows: list[Row]) -> bool:
    """Whether these are just words, broken into lines that make no columns."""
    rows = [row for row in rows if any(map(is_word, row))]
    entries = [cell for row in rows for cell in row if cell]
    words = list(filter(is_word, entries))
    if len(words) <= 0.7 * len(entries):
        return False
    is_ragged = max(Counter(map(len, rows)).values()) < 0.9 * len(rows)
    columns = ([cell for cell in cells(rows, at) if cell] for at in range(len(rows[0])))
    has_categories = any(len(set(column)) < 0.8 * len(column) for column in columns)
    return len(rows) == 1 or is_ragged or (len(set(map(len, words))) == 1 and not has_categories)


def _is_grid(columns: list[Column]) -> bool:
    """Whether one list fills these columns. If not, each may be a different language."""
    down = [word.lower() for column in columns for word in column.words]
    rows = zip(*(column.sample for column in columns), strict=True)
    across = [cell.lower() for row in rows for cell in row if is_word(cell)]
    is_sorted = len(down) > 5 and sorted(down) in (down, across)
    is_one_row = len(down) == len(columns)
    return len(columns) > 3 or is_sorted or is_one_row


def _named_column(columns: list[Column], wanted: str) -> Column | None:
    name = normalise(wanted)
    named = [column for column in columns if normalise(column.label) == name]
    numbered = [column for column in columns if str(column.at + 1) == name]
    if found := named or numbered:
        return found[0]
    if name == ALL:
        return None
    choices = _choices([column for column in columns if column.words])
    raise BadWordList(f"This list has no column “{wanted}”. Choose from {_listed(choices)}.")


def _choices(columns: list[Column]) -> list[Choice]:
    labels = Counter(normalise(column.label) for column in columns)
    each = [
        Choice(
            column.label if labels[normalise(column.label)] == 1 else str(column.at + 1),
            examples(column.sample),
        )
        for column in columns
    ]
    return [*each, Choice(ALL, examples(word for choice in each for word in choice.examples[:1]))]


def _listed(choices: Iterable[Choice]) -> str:
    return ", ".join(f"“{label}” ({', '.join(words)})" for label, words in choices)


def _plan_with_frequency(table: Table, top: int, words: Column, columns: list[Column]) -> Plan:
    notes = [f"The words are in {words}."]
    numeric = [each for each in columns if each != words and frequency.mostly_numbers(each.sample)]
    likely = [each for each in numeric if _is_frequency(each, words, table.size)]
    # The plainest heading wins: "Frequency" over "Bigram frequency".
    counts = min(likely, key=lambda each: len(each.heading.split()) or WIDEST, default=None)
    if counts is None:
        notes += [f"The numbers in {each} are not taken as frequencies." for each in numeric[:3]]
        return Plan(top, words.at, notes=tuple(notes))
    mark = frequency.decimal_mark(counts.sample)
    is_familiarity = headings.plain(counts.heading) == "familiarity" and all(
        len(cell) <= 1 for cell in counts.sample
    )
    notes.append(f"Familiarity comes from the frequencies in {counts}.")
    if mark == ",":
        notes.append("Numbers are read with a decimal comma, and points between thousands.")
    has_total = not is_familiarity and _ends_with_total(table, counts, mark)
    return Plan(top, words.at, counts.at, mark, is_familiarity, has_total, tuple(notes))


def _is_frequency(column: Column, words: Column, size: int) -> bool:
    if column.heading:
        return headings.names_frequency(column.heading)
    if column.at == 0 and words.heading:  # row numbers, in whatever order
        return False
    is_length = column.sample == [str(len(word)) for word in words.sample]
    return not is_length and frequency.look_like_counts(column.sample, size)


def _ends_with_total(table: Table, counts: Column, mark: str) -> bool:
    """Whether the last row is a sum. The word "total" would not outnumber all the others."""
    last = table.rows(table.parts - 1)[-1:]
    if not last or not any(headings.plain(cell) in TOTALS for cell in last[0]):
        return False
    total, *others = frequency.numbers(cells(last, counts.at) + counts.sample, mark)
    return len(others) > 2 and total >= max(others) > min(others)
