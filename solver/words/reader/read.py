"""Read a word list in whatever shape it comes. docs/word-lists.md is the manual."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import repeat

from solver.errors import BadWordList
from solver.messages import N_, Quoted, _
from solver.words.reader import columns, documents, hunspell, source, typed
from solver.words.reader.cells import HEAD, STEP, VALUES, Pieces, Reason, most
from solver.words.reader.columns import MOST_COLUMNS, Column
from solver.words.reader.tally import Tally
from solver.words.reader.wordlist import How, WordList
from solver.work import Progress, Work, batches

FINDING = Progress(N_("Finding the words"), 0)
LAYOUTS = {
    "list": N_("One entry on each line, or between commas"),
    "words": N_("Every word"),
    "column": N_("One column"),
    "first": N_("The first word of each line"),
    "json": N_("JSON"),
    "code": N_("Quoted strings in code"),
    "hunspell": N_("Hunspell"),
}
FLAGGED_STEM = re.compile(r"[^\s/]*[a-z]/[A-Z][^\s/]*+\Z")


def reading(
    data: bytes | str,
    column: str | None = None,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    affixes: bytes | None = None,
) -> Work[WordList]:
    """Read the bytes of a file, or pasted text. What is not chosen is worked out from the data."""
    source.check_size(max(len(data), len(affixes or b"")))
    yield FINDING
    declared = hunspell.declared_encoding(affixes) if affixes else None
    text, encoding = source.decode(data, encoding or declared)
    rules = affixes.decode(encoding or "utf-8", "replace") if affixes else ""
    yield FINDING

    column = str(column or ("1" if layout == "first" else "")).strip().lower()
    layout, is_doubtful = (layout, False) if layout else _guess_layout(text, rules)
    tally = Tally()
    found = yield from _gather(_cut(text, layout, column, rules), tally)

    chosen = columns.choose(found, column) if column else [columns.likeliest(found, is_doubtful)]
    counts = columns.frequency_column(found, chosen[0]) if len(chosen) == 1 else None
    yield from _leave_out([each for each in found if each not in chosen], layout, tally)
    yield from _take(chosen, counts, layout, tally)
    words = tally.pack()
    familiarity = (yield from tally.score(counts.name.lower() == "familiarity")) if counts else {}

    choices = columns.choices_among(found) if len(found) > 1 else ()
    name = columns.ALL if len(chosen) > 1 else chosen[0].name
    how = How(layout, name if choices else None, encoding, choices)
    notes = tuple(_notes(how, counts, has_affixes=bool(affixes)))
    return WordList(words, familiarity, tally.report(), notes, how)


def _guess_layout(text: str, affixes: str) -> tuple[str, bool]:
    """The likeliest layout, and whether it is so doubtful that a person must choose."""
    head = typed.tidy(text[:HEAD])[0]
    has_count_and_flags = "".join(head[:1]).strip().isdecimal() and "/" in text
    if affixes or has_count_and_flags or most(map(FLAGGED_STEM.match, head)):
        return "hunspell", False
    if documents.JSON.match(text) and not documents.NOT_JSON.search(text[-HEAD:]):
        return "json", False
    if documents.CODE.search(text[:HEAD]):
        return "code", False
    return typed.guess_layout(head)


def _cut(text: str, layout: str, column: str, affixes: str) -> Pieces:
    if layout not in LAYOUTS:
        raise BadWordList(f"There is no layout “{layout}”. Choose from {', '.join(LAYOUTS)}.")
    if layout == "json":
        return documents.json_values(text)
    if layout == "code":
        return documents.quoted_strings(text)
    if layout == "hunspell":
        return hunspell.stems(text, affixes)
    return typed.cut(text, layout, column)


def _gather(pieces: Pieces, tally: Tally) -> Work[list[Column]]:
    """Put each column's pieces together. Those that belong to none go straight to the tally."""
    gathered: defaultdict[str, list[str]] = defaultdict(list)
    for name, cells in pieces:
        if isinstance(name, Reason):
            tally.leave_out(name, cells)
        else:
            column = gathered[name if name in gathered or len(gathered) < MOST_COLUMNS else VALUES]
            column += cells
            source.check_limit(len(column), source.MAX_ENTRIES, source.TOO_MANY_ENTRIES)
        yield FINDING
    return [Column(name, cells) for name, cells in gathered.items()] or [Column("1", [])]


def _leave_out(others: list[Column], layout: str, tally: Tally) -> Work[None]:
    for column in others:
        defines = column.name == VALUES or (layout == "first" and column.name == "2")
        for batch in batches(column.cells, STEP):
            tally.leave_out(Reason.DEFINITION if defines else Reason.COLUMN, batch)
            yield FINDING


def _take(chosen: list[Column], counts: Column | None, layout: str, tally: Tally) -> Work[None]:
    cells = [cell for column in chosen for cell in column.cells]
    if counts and columns.ends_in_total(cells, counts.cells):
        tally.leave_out(Reason.HEADING, [cells.pop()])
    frequencies = columns.numbers(counts.cells, counts.sample) if counts else repeat(0.0)
    at_spaces = layout != "list" and any(column.has_running_words for column in chosen)
    return tally.add(cells, frequencies, at_spaces=at_spaces)


def _notes(how: How, counts: Column | None, *, has_affixes: bool) -> Iterator[str]:
    yield _("The reading is “{layout}”.", layout=_(LAYOUTS[how.layout or ""]))
    if how.encoding and how.encoding not in source.UNICODE:
        yield _("The encoding is {name}. If letters look wrong, change it.", name=how.encoding)
    if how.column:
        yield _("The words are in column “{name}”.", name=Quoted(how.column))
    if counts:
        name = Quoted(counts.name)
        yield _("Familiarity comes from the frequencies in column “{name}”.", name=name)
    if how.layout == "hunspell":
        yield _("It gives stems only: plurals and other forms are missing.")
        if not has_affixes:
            yield _("Without its .aff file, misspellings and word parts that it flags are kept.")
