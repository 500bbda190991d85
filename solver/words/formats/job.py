"""Read a list in short steps: decode it, cut it into columns, choose one, and tally its words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from solver.words.formats import columns, hunspell, layouts, source
from solver.words.formats.cells import STEP, VALUES, Pieces, Reason, batches
from solver.words.formats.columns import Choice, Column, asked_columns, likely_column
from solver.words.formats.frequency import numbers
from solver.words.formats.tally import Skipped, Tally
from solver.work import Progress, Work


class How(NamedTuple):
    layout: str
    column: str | None
    columns: tuple[Choice, ...]  # that could be chosen instead
    encoding: str | None


def reading(
    data: bytes | str, asked: How, affixes: bytes | None
) -> Work[tuple[dict[int, str], dict[int, str], tuple[Skipped, ...], tuple[str, ...], How]]:
    """The fields of a WordList. What `asked` leaves empty is worked out from the data."""
    source.check_size(max(len(data), len(affixes or b"")))
    yield Progress("Opening the list", 0)
    declared = None if affixes is None else hunspell.declared_encoding(affixes)
    text, encoding = source.decode(data, asked.encoding or declared)
    yield Progress("Opening the list", 0)
    rules = (affixes or b"").decode(encoding or "utf-8", "replace")
    column = str(asked.column or "").strip().lower()
    layout, pieces, must_ask = layouts.cut(text, asked.layout, column, rules)
    tally = Tally()
    found = yield from _gathering(pieces, tally)
    column = column or ("1" if layout == "first" and not must_ask else "")
    chosen = asked_columns(found, column) if column else [likely_column(found, must_ask)]
    counts = columns.frequency_column(found, chosen[0]) if len(chosen) == 1 else None
    yield from _counting(found, chosen, counts, tally, layout)
    yield Progress("Sorting words", 1)
    words = tally.packed()
    digits = (yield from tally.scoring(counts.name.lower() == "familiarity")) if counts else {}
    how = How(layout, None, (), encoding)
    if len(found) > 1:
        how = How(layout, "all" if chosen[1:] else chosen[0].name, columns.choices(found), encoding)
    return words, digits, tally.skipped(), tuple(_notes(how, counts, bool(rules))), how


def _gathering(pieces: Pieces, tally: Tally) -> Work[list[Column]]:
    gathered: defaultdict[str, list[str]] = defaultdict(list)
    seen = paused_at = 0
    for name, cells in pieces:
        if isinstance(name, Reason):
            tally.leave_out(name, cells)
        else:
            gathered[name] += cells
            source.check_limit(len(gathered[name]), source.MAX_ENTRIES, "entries")
        seen += len(cells)
        if seen > paused_at + STEP:
            source.check_limit(seen, source.MAX_CELLS, "cells")
            paused_at = seen
            yield Progress("Finding the words", 0)
    found = []
    for name, cells in gathered.items() or [("1", [])]:
        found.append(Column(name, cells))
        yield Progress("Finding the words", 0)
    return found


def _counting(
    found: list[Column], chosen: list[Column], counts: Column | None, tally: Tally, layout: str
) -> Work[None]:
    """Every cell is either tried as a word or left out."""
    if counts and columns.ends_in_total(chosen[0], counts):
        tally.leave_out(Reason.HEADING, [chosen[0].cells.pop()])
    wanted = set(chosen)
    for other in (each for each in found if each not in wanted):
        defines = other.name == ("2" if layout == "first" else VALUES)
        for cells in batches(other.cells):
            tally.leave_out(Reason.DEFINITION if defines else Reason.COLUMN, cells)
            yield Progress("Finding the words", 0)
    lists = [each.cells for each in chosen]
    are_in_rows = len(lists) > 1 and layout in ("column", "first")
    entries = list(chain.from_iterable(zip(*lists, strict=True) if are_in_rows else lists))
    yield from tally.adding(entries, numbers(counts.cells, counts.sample) if counts else repeat(0))


def _notes(how: How, counts: Column | None, has_affixes: bool) -> Iterator[str]:
    yield f"The reading is “{layouts.LAYOUTS[how.layout]}”."
    if how.encoding and how.encoding not in ("ascii", *source.UNICODE):
        yield f"The encoding is {source.ENCODINGS[how.encoding]}. If letters look wrong, change it."
    if how.column:
        yield f"The words are in column “{how.column}”."
    if counts:
        yield f"Familiarity comes from the frequencies in column “{counts.name}”."
    elif how.column and how.layout != "first":
        yield "No column is taken as frequencies."
    if how.layout == "hunspell":
        yield "It gives stems only: plurals and other forms are missing."
    if how.layout == "hunspell" and not has_affixes:
        yield "Without its .aff file, any misspellings and parts of words that it flags are kept."
