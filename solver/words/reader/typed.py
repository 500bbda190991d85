"""Text that people type or export: entries on lines, words with definitions, and tables."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, repeat, takewhile, zip_longest

from solver.words.reader import cells
from solver.words.reader.cells import DELIMITERS, HEAD, STEP, Pieces, Reason, filled, most, words_in
from solver.words.reader.columns import ALL, MOST_COLUMNS, is_heading, is_number, names_words
from solver.words.spelling import gap
from solver.work import batches

Row = list[str]

COMMENT = re.compile(r'(\n *+(?:#(?![,;|\t]|\d++\W++\w++ *\n)|//|```|;;; |"?sep=).*)')
BULLET_OR_RULE = re.compile(r"\n *+(?:[-*•–] |\d{1,7}[.)](?!\d)|[-=|: ]++(?=\n))")
TITLE = re.compile(r"[^\W\da-z][\w ']{0,60} (?i:words|list)\b[^:,–-]*+(?:, \w+)?|.*:|\w+ \d+:?")
LETTER = "[a-zA-Zα-ωа-яא-ת]|[ivx]{2,6}|[IVX]{2,6}"  # that stands for a number
MARK = rf"\d{{1,7}}[ \xa0]?[-–—:.)．=_]++|(?:{LETTER})[.)]++"
NUMBER = rf"[(#]?(?:{MARK}) *+(?=[ \xa0\t\"“]*+[^\W\d])"
# Before a line's only word, a number or letter needs less of a mark: "#1 cold", "1cold", "a cold".
LOOSE_NUMBER = rf"(?:#\d++ ++|\d++(?=\w{{3}})|(?:{LETTER})[-–: ]++)(?=[^\W\d]++\.? *\n)"
NUMBERING = re.compile(rf"\n *+({NUMBER}|{LOOSE_NUMBER})")
LINE_LABEL = rf"[^\n:：{DELIMITERS}]{{1,40}}+(?::\B|：)|\w+ [\w ]{{1,30}} [-–] (?=\w+,)"
LABEL = re.compile(rf"(?m)(?<![^\n \xa0\t,;])(^(?:{LINE_LABEL})|(?!^){NUMBER})")
LAST_WORD = r"[ \xa0]\s*+\w++[. \xa0]*+$"
JOINER = re.compile(rf"(?m)([,;>→]\s++(?:\w++[ \xa0]++)?)(and|or|&|et|y|und)(?={LAST_WORD})")
DEFINES = re.compile(r" --?\s|[:：=–—](?!>)")
SPACE = re.compile(r"\s")
# A few thousand letters, ending with a line if that can be done, or else with an entry.
CHUNK = re.compile(rf"(?s).{{1,12000}}\n|.{{1,12000}}[ {DELIMITERS}]|[^\n]+")
SMALL_WORDS = {"a", "an", "the", "of", "or", "to", "in", "not", "de", "un", "une", "la", "der"}
BESIDE_NUMBER = re.compile(r"(?<=\d) ++|:? (?=[-+.]?\d)")
NUMBER_OR_CODE = re.compile(r"[^\s\d]*+\d(?:\S|\s[\d%])*+")  # such as 1 200, or A2
OTHER_SIGN = re.compile(rf"[{DELIMITERS}]|: | [-–] ")


def tidy(text: str) -> tuple[list[str], list[str], list[str]]:
    """The lines, their comments and their numbering. Unless most are numbered, "3-D" is whole."""
    text, comments = cells.split_off(COMMENT, f"\n{text}\n")
    is_numbered = most(NUMBERING.match(f"\n{line}\n") for line in filled(text[:HEAD].split("\n")))
    text, numbering = cells.split_off(NUMBERING, text) if is_numbered else (text, [])
    return list(filter(str.strip, BULLET_OR_RULE.sub("\n", text).split("\n"))), comments, numbering


def guess_layout(head: list[str]) -> tuple[str, bool]:
    """The likeliest layout of these first lines, and whether a person must confirm it."""
    head = [JOINER.sub(r"\1,", line) for line in head]
    body = [LABEL.sub("", line) for line in head[_count_titles(head) :]]
    delimiter = _delimiter_of(head)
    if delimiter and _is_table(head, delimiter):
        return "column", False
    if _are_definitions(head) or _may_be_definitions(body):
        return "first", not _are_definitions(head)
    return "words" if cells.are_running_words(body) else "list", False


def cut(text: str, layout: str, column: str) -> Pieces:
    lines, comments, numbering = tidy(text)
    titles = 0 if layout == "column" else _count_titles(lines)  # a table finds its own
    yield from ((Reason.HEADING, comments + lines[:titles]), (Reason.LABEL, numbering))
    if layout == "column":
        yield from _table(lines, _delimiter_of(tidy(text[:HEAD])[0]) or ",", column)
    elif layout == "first":  # two columns: what starts each line, and the rest
        sign = DEFINES if _parts_a_word(DEFINES, lines[titles:][:100]) else SPACE
        for batch in batches(lines[titles:], STEP):
            yield from zip(("1", "2"), _halves(sign, batch), strict=True)
    else:
        yield from _entries(lines[titles:], at_spaces=layout == "words")


def _count_titles(lines: list[str]) -> int:
    """How many lines at the top are titles, or a heading. WORD over WARD is a rung instead."""
    top = [line.strip() for line in lines[:30]]
    titles = len(list(takewhile(_is_title, top[:-1])))
    line, below = [*top[titles:], "", ""][:2]
    is_rung = len(line) == len(below) and gap(line.lower(), below.lower()) == 1
    return titles + (bool(below) and names_words(line) and not is_rung)


def _entries(lines: list[str], *, at_spaces: bool) -> Pieces:
    for chunk in CHUNK.findall("\n".join(lines) + "\n"):
        pieces = chunk.replace(",", "\n").split("\n")
        plain = list(filter(None, map(str.strip, pieces, repeat(cells.QUOTES))))
        if "".join(plain).isalpha():  # most lists are, and this is twice as quick
            yield "1", plain
            continue
        chunk, labels = cells.split_off(LABEL, chunk)
        chunk, remarks = cells.split_off(cells.REMARK, chunk)
        yield from ((Reason.LABEL, labels), (Reason.DEFINITION, remarks))
        yield Reason.JOINER, [joiner for _, joiner in JOINER.findall(chunk)]
        yield "1", cells.entries_in(JOINER.sub(r"\1,", chunk), at_spaces=at_spaces)


def _are_definitions(lines: list[str]) -> bool:
    """Whether a sign, or capitals, set the first word of most lines apart from the rest."""
    heads, rests = _halves(SPACE, lines)
    have_capitals = most(map(str.isupper, heads)) and not most(map(str.isupper, rests))
    return _parts_a_word(DEFINES, lines) or (_parts_a_word(SPACE, lines) and have_capitals)


def _may_be_definitions(lines: list[str]) -> bool:
    """Whether the rest of each line reads like a phrase. It may still be just more words."""
    are_phrases = (SMALL_WORDS.intersection(line.split()[1:]) for line in lines)
    words = " ".join(lines).split()
    is_repetitive = 2 * len(set(words)) < len(words)  # as a list never is
    return _parts_a_word(SPACE, lines) and (most(are_phrases, share=0.3) or is_repetitive)


def _is_title(line: str) -> bool:
    """LAST LIST is two rungs, and so are any three words of one length."""
    words = re.findall(r"\w+", line.lower())
    is_one_length = len(set(map(len, words))) == 1
    are_rungs = is_one_length and (len(words) > 2 or gap(words[0], words[-1]) == 1)
    return bool(TITLE.fullmatch(line)) and not are_rungs


def _parts_a_word(sign: re.Pattern[str], lines: list[str]) -> bool:
    heads, rests = _halves(sign, lines)
    are_words = most(len(words_in(head)) == 1 and "," not in head for head in heads)
    return len(lines) > 1 and most(rests) and are_words


def _halves(sign: re.Pattern[str], lines: list[str]) -> tuple[list[str], list[str]]:
    halves = [[*sign.split(line.strip(), 1), ""] for line in lines]
    return [half[0].rstrip() for half in halves], [half[1] for half in halves]


def _delimiter_of(head: list[str]) -> str | None:
    """The one that parts a header, or parts most lines before any other sign does."""
    for delimiter in DELIMITERS:
        rows = list(csv.reader(head, delimiter=delimiter, skipinitialspace=True))
        if most(map(_is_record, rows)) or any(map(_is_all_headings, rows)):
            return delimiter
    unlabelled = (LABEL.sub("", line).split() for line in head)
    return " " if most(any(map(is_number, line)) for line in unlabelled) else None


def _is_table(head: list[str], delimiter: str) -> bool:
    rows = [row for row in _rows(head, delimiter) if any(row[1:])]
    if len(rows) == 1:  # such as words with commas between them
        return len(rows[0]) == 2 and bool(is_number(rows[0][1]) or _is_all_headings(rows[0]))
    return any(map(_is_all_headings, rows)) or not _is_one_list(rows)


def _table(lines: list[str], delimiter: str, column: str) -> Pieces:
    parts = batches(_rows(lines, delimiter), STEP)
    rows: list[Row] = next(parts, [[]])
    header = _header(rows[:30], column)
    top = rows.index(header) + 1 if header else 0
    yield Reason.HEADING, [" ".join(filled(row)) for row in rows[:top]]
    width = min(max(map(len, rows)), MOST_COLUMNS)
    names = [name.strip() for name in header] + [""] * (width + 2)  # a blank is no name
    names = [names[at] if names.count(names[at]) == 1 else str(at + 1) for at in range(width)]
    for batch in chain([rows[top:]], parts):
        # The names make a first row, so that every column is as long as the others.
        for name, *below in zip_longest(names, *(row[:width] for row in batch), fillvalue=""):
            yield name, below
        yield Reason.COLUMN, [cell for row in batch for cell in row[width:]]


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    if delimiter == " ":  # only beside a number, so that a phrase stays whole
        yield from (filled(BESIDE_NUMBER.split(line)) for line in lines)
        return
    ended, done = (line + "\n" for line in lines), 0
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):  # a stray quote must not swallow the lines after it
        for row in reader:
            yield row
            done = reader.line_num
    yield from (line.split(delimiter) for line in lines[done:])


def _is_record(row: Row) -> bool:
    first, *others = filled(row) or [""]
    is_clean = is_number(first) or not OTHER_SIGN.search(first)
    return bool(others) and is_clean and any(map(words_in, row))


def _is_all_headings(row: Row) -> bool:
    return len(filled(row)) > 1 and all(map(is_heading, filled(row)))


def _header(rows: list[Row], asked_for: str) -> Row:
    """The row that names the columns, below any titles. It is empty if there is none."""
    named = [row for row in rows if not any(map(is_number, row)) and len(row) > 1]
    for row in named:
        if _is_all_headings(row) or asked_for in {*filled(map(str.lower, row))} - {ALL}:
            return row
    top = next((row for row in rows if any(row[1:])), [])
    is_brief = top in named and all(len(cell.split()) <= 3 for cell in top)  # unlike a definition
    below = rows[rows.index(top) + 1 :] if top else []
    return top if is_brief and (any(map(is_heading, top)) or _stands_out(top, below)) else []


def _stands_out(top: Row, below: list[Row]) -> bool:
    """A header in any language has a word over numbers or codes, or has the only capitals."""
    columns = zip(top, map(filled, zip_longest(*below, fillvalue="")), strict=False)
    over_digits = [name for name, under in columns if most(map(NUMBER_OR_CODE.fullmatch, under))]
    if any(map(words_in, over_digits)) or (over_digits and not top[0]):
        return True
    are_capitals = [[cell[0].isupper() for cell in filled(row)] for row in (top, *below)]
    return len(below) > 1 and all(are_capitals[0]) and not any(map(any, are_capitals[1:]))


def _is_one_list(rows: list[Row]) -> bool:
    """Whether these columns are only one list of different words, set out in rows."""
    in_cells = [words_in(cell) for row in rows for cell in filled(row)]
    words = [found[0].lower() for found in in_cells if found]
    is_uneven = not most((len(row) == len(rows[0]) for row in rows), share=0.9)
    is_wide = most(len(row) > 3 for row in rows)
    is_ordered = len(words) > 4 and words == sorted(words)
    is_one_length = len(set(map(len, words))) == 1
    are_different = len(set(words)) > 0.8 * len(in_cells)  # categories repeat themselves
    return are_different and (is_uneven or is_wide or is_ordered or is_one_length)
