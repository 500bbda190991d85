"""Find how plain text is laid out, and cut it into rows."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from solver.words.reader.frequency import is_number
from solver.words.reader.headings import is_known
from solver.words.reader.table import (
    COMMAS,
    SEMICOLONS,
    Row,
    Shape,
    Table,
    bare,
    holds_word,
    spread,
)
from solver.words.reader.tally import Reason, Tally
from solver.work import Progress, Work

CHUNK = 16_000  # characters read in one step
SAMPLED_LINES, SAMPLED_WIDTH = 120, 400
DELIMITERS = {
    "\t": "tabs",
    **dict.fromkeys(SEMICOLONS, "semicolons"),
    "|": "bars",
    **dict.fromkeys(COMMAS, "commas"),
}

# These start with the line break before them, which is far quicker to search for than "^".
COMMENT = re.compile(r"\n *(?:#(?![,;|\t])|//|```|;;; |\"?sep=).*")
LIST_MARKER = re.compile(r"\n *(?:[-*•–] +|\d{1,7}[.)](?: +|(?=[^\W\d]{2})))")
MARKS = COMMAS + SEMICOLONS
MARK = re.compile(f"[{MARKS}]")
BREAKS = (re.compile(r"[\r\n]"), re.compile(rf"[{MARKS}|\t]"))
ANY_BREAK = re.compile(rf"[\s{MARKS}|]")
LABEL = re.compile(rf"([^{MARKS}]{{1,40}}?)(?:[:：]|\s[-–—]\s)")

STEM = re.compile(r"^[^\s/][^/\t\n]*?(?=/|\t| \w\w:|$)", re.MULTILINE)
FLAGGED_STEM = re.compile(r"[^\s/]+/\S")
DEFINED = re.compile(r"\s(?:--?|=)\s|[–—=]|[:：](?!\s*$)")
HEADWORD = re.compile(r"\s*([^\W\d]+)(\s+)([^-–—=:|\d\s].*?)\s*$")
BESIDE_NUMBER = re.compile(r"(?<=\d)\s(?=\D)|(?<=\D)\s(?=\d)|(?<=\d) (?=\d)")
TITLE = re.compile(r"[^\W\d].*(?::|\d\D*\)| words| list)$")
FILLERS = {"a", "an", "the", "of", "or", "to", "in", "de", "un", "une", "la", "der", "ein", "eine"}

Cutter = Callable[[str], list[Row]]


class Layout(NamedTuple):
    shape: Shape
    cut: Cutter
    note: str


def text_table(text: str, tally: Tally) -> Work[Table]:
    chunks, done, size = [], 0, 0
    for chunk in _chunks(text):
        yield Progress("Finding the words", 0.2 * done / len(text))
        done += len(chunk)
        if tidied := _tidy(chunk, tally):
            chunks.append(tidied)
            size += tidied.count("\n") + 1
    if size == 1 and MARK.search(chunks[0]):  # typed like a sentence: "cold, warm."
        chunks[0] = re.sub(r"(?<=\w)[.。]$", "", chunks[0])
    shape, cut, note = _layout(_sample(chunks))
    return Table(shape, len(chunks), lambda part: cut(chunks[part]), size, (note,))


def _chunks(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = _next_break(text, start + CHUNK)
        for _ in range(20):  # a quoted cell may run over several lines
            if text.count('"', start, end) % 2 == 0 or end - start > 2 * CHUNK:
                break
            end = _next_break(text, end)
        yield text[start : min(end, start + 4 * CHUNK)]  # any more is one enormous entry
        start = end


def _next_break(text: str, start: int) -> int:
    """The end of the line or, if the line is enormous, of the entry."""
    if start + CHUNK >= len(text):
        return len(text)
    near = (pattern.search(text, start, start + CHUNK) for pattern in BREAKS)
    found = next(filter(None, near), None) or ANY_BREAK.search(text, start)
    return found.end() if found else len(text)


def _tidy(chunk: str, tally: Tally) -> str:
    """The chunk without comments, blank lines, bullets and numbering."""
    text = "\n" + "\n".join(filter(str.strip, chunk.splitlines()))
    for comment in COMMENT.findall(text):
        tally.skip(Reason.HEADING, comment.strip())
    return LIST_MARKER.sub("\n", COMMENT.sub("", text))[1:]


def _sample(chunks: list[str]) -> list[str]:
    parts = spread(len(chunks))
    return [line for part in parts for line in _head(chunks[part], SAMPLED_LINES // len(parts))]


def _head(chunk: str, count: int) -> list[str]:
    """The first lines, stopping outside a quoted cell if that can be done."""
    lines = [line[:SAMPLED_WIDTH] for line in chunk.split("\n", count)[:count]]
    quotes = list(accumulate(line.count('"') for line in lines))
    ends = (end for end in range(len(lines), len(lines) // 2, -1) if quotes[end - 1] % 2 == 0)
    return lines[: next(ends, count)]


def _layout(lines: list[str]) -> Layout:
    if _is_hunspell(lines):
        note = "This Hunspell dictionary gives stems only: plurals and other forms are missing."
        return Layout(Shape.LIST, _stems, note)
    if shape := _typed_shape(lines):
        return Layout(shape, _typed, "Entries are separated by commas or semicolons.")
    text = "\n".join(lines)
    layouts = [
        Layout(Shape.COLUMNS, partial(_delimited, mark), f"Entries are separated by {name}.")
        for mark, name in DELIMITERS.items()
        if mark in text
    ]
    layouts.append(Layout(Shape.KEYED, _defined, "Each line is a word, then something about it."))
    fit, best = max(((_fit(each.cut(text)), each) for each in layouts), key=lambda pair: pair[0])
    shape = _headword_shape(lines) if fit < 1 else None
    if shape is Shape.KEYED:
        return Layout(shape, _headwords, "Each line is a word, then its definition.")
    if shape is Shape.DOUBTFUL:
        return Layout(shape, partial(_loose, None), "Entries are separated by spaces.")
    if fit >= 0.5:
        return best
    rows = [line.split() for line in lines]
    if sum(len(row) > 1 for row in rows) > len(rows) / 2 and not _is_titled_list(rows):
        return Layout(Shape.SPACED, _spaced_cutter(lines), "Entries are separated by spaces.")
    return Layout(Shape.LIST, _lines, "Each line is an entry.")


def _fit(rows: list[Row]) -> float:
    """The share of rows that were cut so as to free a word. Cutting off a clean start helps."""
    rows = [filled for row in rows if (filled := list(filter(str.strip, row)))]
    cut = [row for row in rows if len(row) > 1 and any(map(holds_word, row))]
    clean = sum(holds_word(row[0]) or is_number(row[0]) for row in cut)
    return (0.9 * len(cut) + 0.2 * clean) / max(len(rows), 1)


def _is_hunspell(lines: list[str]) -> bool:
    flagged = sum(bool(FLAGGED_STEM.match(line)) for line in lines)
    return flagged > max(1, len(lines) / 2) or (flagged > 0 and lines[0].strip().isdecimal())


def _is_titled_list(rows: list[Row]) -> bool:
    """Whether all the lines with spaces come first, above several without."""
    first = next((at for at, row in enumerate(rows) if len(row) == 1), len(rows))
    return len(rows) - first > 1 and all(len(row) == 1 for row in rows[first:])


def _typed_shape(lines: list[str]) -> Shape | None:
    """The shape of words typed after labels, or with a mixture of commas and semicolons."""
    marked = [line for line in lines if MARK.search(line) or LABEL.match(line)]
    rows = [list(filter(str.strip, _typed_row(line))) or [""] for line in marked]
    entries = [cell for row in rows for cell in row if not cell.endswith(":")]
    is_table = (
        any("\t" in cell.strip() or "|" in cell or cell.count('"') % 2 for cell in entries)
        or any(len(row) > 1 and all(map(is_known, row)) for row in rows[:5])
        or sum(any(map(is_number, row)) for row in rows) > len(rows) / 2
    )
    if is_table or sum(map(holds_word, entries)) <= 0.6 * len(entries):
        return None
    labels = [found[1] for found in map(LABEL.match, marked) if found]
    if len(labels) >= len(marked) / 2:
        is_defined = len(labels) > 1 and sum(map(holds_word, labels)) > len(labels) / 2
        has_lists = len(entries) > len(marked) and any(row[0].endswith(":") for row in rows)
        return Shape.LIST if has_lists and not is_defined else None
    marks = [MARK.findall(line.rstrip(f"{MARKS} ")) or [""] for line in marked]
    usage = Counter(mark for line in marks for mark in set(line) if mark)
    if len(usage) < 2:
        return None
    starts = Counter((line[0], line.count(line[0])) for line in marks)
    if not 1 < max(starts.values()) >= 0.8 * len(marked):
        return Shape.LIST
    # The same mark first on every line, and as often, makes a table: perhaps of synonyms.
    return Shape.DOUBTFUL if sorted(usage.values())[-2] > len(marked) / 5 else None


def _headword_shape(lines: list[str]) -> Shape | None:
    """KEYED if mere space parts each word from its definition."""
    found = (match.groups() for match in map(HEADWORD.match, lines) if match)
    entries = {word: (gap, rest) for word, gap, rest in found}
    if len(entries) < max(2, 0.7 * len(lines)):
        return None
    if sum(_is_set_apart(word, *after) for word, after in entries.items()) > 0.7 * len(entries):
        return Shape.KEYED
    prose = sum(not FILLERS.isdisjoint(rest.split()) for _, rest in entries.values())
    words = " ".join(lines).lower().split()
    is_alphabetical = sum(a < b for a, b in pairwise(words)) > 0.8 * len(words)
    if prose <= max(2, len(entries) / 2) or is_alphabetical:
        return None
    # Definitions use the same small words again and again. A list has each of them once.
    fillers = [word for word in words if word in FILLERS]
    return Shape.KEYED if len(fillers) >= 2 * len(set(fillers)) else Shape.DOUBTFUL


def _is_set_apart(word: str, gap: str, rest: str) -> bool:
    """Whether capitals, a wide gap or punctuation mark the rest as a different kind of thing."""
    return (
        (word.isupper() and not rest.isupper())
        or (len(gap) > 1 and " " in rest and "  " not in rest)
        or rest.startswith("(")
        or rest.endswith((".", "]"))
    )


def _stems(chunk: str) -> list[Row]:
    return [[stem] for stem in STEM.findall(chunk) if not stem.isdecimal()]


def _lines(chunk: str) -> list[Row]:
    return [[line] if line.isalpha() else _several(line) for line in chunk.split("\n")]


def _several(line: str) -> Row:
    """A line that has several words among lines that have one. A phrase stays whole."""
    pieces = BREAKS[1].split(line)
    return pieces if len(pieces) > 1 and all(map(holds_word, pieces)) else [line]


def _delimited(delimiter: str, chunk: str) -> list[Row]:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    lines = chunk.splitlines(keepends=True)
    try:
        rows = list(read(lines, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines after it
        rows = [next(read([line.rstrip("\n")])) for line in lines]
    return list(filter(any, rows))


def _typed(chunk: str) -> list[Row]:
    return list(map(_typed_row, chunk.split("\n")))


def _typed_row(line: str) -> Row:
    """A label, as in "Week 1: cat hat", keeps a colon, so that it is skipped as a heading."""
    if label := LABEL.match(line):
        rest = line[label.end() :].rstrip(". ")
        if MARK.search(rest):
            return [f"{label[1]}:", *MARK.split(rest)]
        if any(map(str.isdigit, label[1])):
            return [f"{label[1]}:", *rest.split()]
    return MARK.split(line)


def _defined(chunk: str) -> list[Row]:
    return [DEFINED.split(line, 1) for line in chunk.split("\n")]


def _headwords(chunk: str) -> list[Row]:
    return [line.split(None, 1) for line in chunk.split("\n")]


def _spaced_cutter(lines: list[str]) -> Cutter:
    rows = [line.split() for line in lines]
    widths = Counter(len(row) for row in rows if any(map(is_number, row)))
    if widths.total() >= len(rows) / 2 and max(widths) < 12:
        return partial(_counted, min(widths, key=lambda width: (-widths[width], width)))
    return partial(_loose, _title(lines))


def _title(lines: list[str]) -> str | None:
    first, *rest = lines
    is_title = rest and (TITLE.match(first) or (first.istitle() and not rest[0].istitle()))
    return first if is_title else None


def _counted(width: int, chunk: str) -> list[Row]:
    """Words beside numbers. A line with too many pieces holds a phrase, which stays whole."""
    return [
        row if len(row := line.split()) <= width else BESIDE_NUMBER.split(" ".join(row))
        for line in chunk.split("\n")
    ]


def _loose(title: str | None, chunk: str) -> list[Row]:
    return [
        [line] if line == title else [bare(piece).rstrip(".!?") for piece in _pieces(line)]
        for line in chunk.split("\n")
    ]


def _pieces(line: str) -> Row:
    return MARK.sub(" ", line).split()
