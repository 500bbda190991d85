"""A pasted test case of LeetCode 126 or 127."""

import json
import re
from itertools import chain, islice
from typing import NamedTuple

from htpy import Node, code, div, h2, p, pre, section

from solver.errors import BadOption
from solver.messages import N_, _, n_moves, n_words, ngettext
from solver.search.checks import as_word, check_same_length
from solver.search.every import ShortestLadders, find_every
from solver.search.request import Request
from solver.search.rules import NO_RULES
from solver.words.dictionary import Dictionary
from solver.words.language import ENGLISH
from solver.work import Work

EXAMPLE = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]'
QUOTED = re.compile(r"""["'“‘](\w++)["'”’]""")
GIVEN = r"""["']?\s*+(?:=\s*+["'“‘]?|:\s*+["'“‘])(\w++)["'”’]?"""  # after a label
BEGIN = re.compile(rf"(?i)\b(?:begin|start)(?:_?word)?{GIVEN}")
END = re.compile(rf"(?i)\b(?:end|target)(?:_?word)?{GIVEN}")
LISTS = (  # the likeliest first, as the problem's statement has brackets of its own
    r"""(?i)\b(?:word_?list|words|dict)["']?\s*+(?:=\s*+[\w.]*+|:\s*+)[\[{(]([^][{}()]*+)[\]})]""",
    r"""\[(\s*+["'“‘][^][]*+)\]""",
    r"\[([^][]*+)\]",
)
MOST_WORDS = 50_000  # LeetCode's own limit is 5,000
MOST_LISTED = 500


class Case(NamedTuple):
    request: Request
    every: ShortestLadders | None
    is_end_listed: bool
    notes: list[str]  # on what was left out


def read_case(text: str) -> Work[Case]:
    begin, end, listed = _parts(text)
    check_same_length(begin, end, ENGLISH)
    usable = [word for word in listed if len(word) == len(begin)]
    notes: list[str] = []
    if others := len(listed) - len(usable):
        notes.append(_("Left out: {words} of another length.", words=n_words(others)))
    if len(BEGIN.findall(text)) > 1:
        notes.append(_("Only the first case was read."))
    request = Request.of(Dictionary([begin, *usable], "wordList"), begin, end, NO_RULES)
    every = (yield from find_every(request)) if end in listed else None
    return Case(request, every, end in listed, notes)


def answers(case: Case) -> Node:
    every = case.every
    listed = islice(every or (), MOST_LISTED)
    ladders = [json.dumps(ladder.words, ensure_ascii=False) for ladder in listed]
    why, how_many = _("No ladder joins the two words."), _("no ladder")
    if every:
        why = _("That counts words. The ladder has {moves}.", moves=n_moves(every.moves))
        how_many = ngettext("{count} shortest ladder", "{count} shortest ladders", every.count)
    elif not case.is_end_listed:
        why = _("endWord is not in wordList.")
    is_cut = every and every.count > MOST_LISTED
    return div(".columns")[
        section(".card")[
            h2[_("Answer to 127: {answer}", answer=every.moves + 1 if every else 0)],
            p[why],
            p(".quiet")[" ".join(case.notes)],
        ],
        section(".card")[
            h2[_("Answer to 126: {answer}", answer=how_many)],
            p[_("These are the first {count}.", count=MOST_LISTED)] if is_cut else None,
            pre(".answer-list", translate="no", tabindex=0)[code["[" + ",\n ".join(ladders) + "]"]],
        ],
    ]


def _parts(text: str) -> tuple[str, str, list[str]]:
    """An end goes by its label. One that has none is the next quoted word outside the list."""
    found = next(filter(None, (re.search(pattern, text) for pattern in LISTS)), None)
    outside = f"{text[: found.start()]} {text[found.end() :]}" if found else ""
    unlabelled = iter(QUOTED.findall(END.sub("", BEGIN.sub("", outside))))
    ends = [next(chain(label.findall(outside), unlabelled), "") for label in (BEGIN, END)]
    if not (found and all(ends)):
        message = N_("A case needs two words in quotes, and a list in brackets: {example}")
        raise BadOption(_(message, example=EXAMPLE))
    texts = [*ends, *re.findall(r"\w+", found[1])]
    if len(texts) > MOST_WORDS:
        raise BadOption(_("A case may have at most {count} words.", count=MOST_WORDS))
    begin, end, *listed = (as_word(each, "word", ENGLISH) for each in texts)
    return begin, end, listed
