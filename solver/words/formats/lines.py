"""The layouts of typed text: a list of entries, every word, and the first word of each line."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from solver.words.formats import cells
from solver.words.formats.cells import CHUNK, MARKS, REMARK, Pieces, Reason, most, separated
from solver.words.formats.headings import heads_list
from solver.words.spelling import is_word

# A chunk ends with a line outside quotes, or else with any line, or else with an entry.
CHUNK_END = re.compile(rf'(?s)(?=.*\n)[^"]*(?:"[^"]*+"[^"]*)*\n|.*\n|.*[\s{MARKS}]')
# These start with the line break before them, which is far quicker to search for than "^".
COMMENT = re.compile(r'(\n *+(?:#(?![,;|\t])|//|```|;;; |"?sep=).*)')
LABEL = re.compile(rf"(\n(?:[^\n:：{MARKS}]{{1,40}}+(?::\B|：)|\w++ [\w ]{{1,30}} [-–] (?=\w++,)))")
BULLET_OR_RULE = re.compile(r"\n *+(?:[-*•–] +|[-=|: ]++(?=\n))")
NUMBERING = re.compile(r"\d(?<![^\s,;]\d)\d{0,6}+[.)][ \t]*+(?=[^\W\d]|[\"'“])")
TITLE = re.compile(r"[^\Wa-z][^:–,-]{0,60} (?i:words|list)\b[^:–-]*+|.*:|\w++ \d++")
DEFINES, SPACE = re.compile(r" --?\s|:|：|=|–|—"), re.compile(r"\s")
WORD_ENDS = (". ", ".\n", ": ", "!", "?", " ", "\xa0", "\u3000")
FILLERS = {"a", "an", "the", "of", "or", "to", "in", "not", "de", "un", "une", "la", "der", "ein"}


def chunks(text: str, size: int = CHUNK) -> Iterator[str]:
    """Pieces of at most this size, or else the rest of a line that cannot be broken."""
    start = 0
    while start < len(text):
        found = CHUNK_END.match(text, start, start + size)
        end = found.end() if found else text.index("\n", start)
        yield text[start:end]
        start = end


def tidy(chunk: str) -> tuple[list[str], list[str]]:
    """The comments, and the other lines without their bullets and numbering."""
    parts = COMMENT.split("\n" + chunk)
    text = BULLET_OR_RULE.sub("\n", "".join(parts[::2]))
    text = NUMBERING.sub("", text) if "." in text or ")" in text else text
    return parts[1::2], list(filter(str.strip, text.split("\n")))


def count_titles(lines: list[str]) -> int:
    """How many lines at the top are titles, or the heading of a single column."""
    count = len(list(takewhile(TITLE.fullmatch, lines[:-1])))
    return count + (len(lines) > count + 1 and heads_list(lines[count], lines[count + 1]))


def cut_lines(text: str, cut: Callable[[list[str]], Pieces], *, has_titles: bool = True) -> Pieces:
    for chunk in chunks(text):
        is_one_entry = len(chunk) > CHUNK
        comments, lines = tidy("" if is_one_entry else chunk)
        titles = count_titles(lines) if has_titles else 0
        has_titles = has_titles and not lines
        yield Reason.HEADING, comments + lines[:titles]
        yield from [(Reason.TOO_LONG, [chunk])] if is_one_entry else cut(lines[titles:])


def listed(text: str, sample: list[str], *separators: str) -> Pieces:
    """Entries on lines, between commas, or between these other separators."""
    # A slash or a stop may belong to an entry ("km/h", "etc."), unless lines have them as a rule.
    if most("/" in line for line in sample):
        separators += ("/",)
    if most(line.endswith(".") or "," in line for line in sample):
        separators += (".\n",)

    def cut(lines: list[str]) -> Pieces:
        body = "\n".join(["", *lines, ""])
        for reason, pattern in ((Reason.LABEL, LABEL), (Reason.DEFINITION, REMARK)):
            parts = pattern.split(body)
            yield reason, parts[1::2]
            body = "\n".join(parts[::2])
        yield "1", separated(body, *separators)

    return cut_lines(text, cut)


def _halves(lines: list[str], gap: re.Pattern[str]) -> tuple[list[str], list[str]]:
    heads, rests = [], []
    for line in map(str.strip, lines):
        found = gap.search(line)
        heads.append(line[: found.start()].rstrip() if found else line)
        rests.append(line[found.end() :] if found else "")
    return heads, rests


def _is_one_word(text: str) -> bool:
    return len(cells.words_in(text)) == 1


def _gap(lines: list[str]) -> re.Pattern[str]:
    heads, rests = _halves(lines, DEFINES)
    return DEFINES if most(rests) and most(map(_is_one_word, heads)) else SPACE


def are_definitions(lines: list[str]) -> bool | None:
    """Whether each line is a word and something about it, or None if only a person can tell."""
    heads, rests = _halves(lines, _gap(lines))
    if not most(rests) or not most(map(_is_one_word, heads)):
        return False
    if most(len(cells.words_in(line)) > 2 and "," not in line for line in lines):
        return False  # cold - cord - card
    words = separated("\n".join(rests), *WORD_ENDS)
    repeat_words = len(set(words)) < len(words) / 2
    are_prose = repeat_words or most((FILLERS.intersection(rest.split()) for rest in rests), 0.3)
    have_capitals = most(map(str.isupper, heads)) and not most(map(str.isupper, rests))
    doubt = None if len(lines) > 1 else False
    if _gap(lines) is SPACE and not have_capitals and not most(map(REMARK.search, rests)):
        return doubt if are_prose else False
    are_lists = most(len(cells.words_in(rest)) > 1 or len(rest.split()) > 2 for rest in rests)
    are_rungs = len(set(map(len, heads + words))) == 1
    may_be_words = (are_lists or are_rungs) and not are_prose and most(map(is_word, words), 0.9)
    repeat_heads = len(set(heads)) <= len(heads) / 2
    return doubt if may_be_words or repeat_heads else True


def first_words(text: str, sample: list[str], *, splits_rest: bool) -> Pieces:
    """Two columns: the word that starts each line, and the rest of the line."""
    gap = _gap(sample)

    def cut(lines: list[str]) -> Pieces:
        heads, rests = _halves(lines, gap)
        if splits_rest:
            rests = [", ".join(separated(rest + "\n", *WORD_ENDS)) for rest in rests]
        yield from [("1", heads), ("2", rests)]

    return cut_lines(text, cut)
