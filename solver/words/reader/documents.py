"""Bring JSON, and the JavaScript and Python literals that resemble it, to a table."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from solver.errors import BadWordList
from solver.words.nested import DEEPEST, depth
from solver.words.reader.columns import ALL, AmbiguousColumn, Choice, examples
from solver.words.reader.headings import names_words
from solver.words.reader.table import Row, Shape, Table, holds_word, printable
from solver.work import Progress, Work

PART = 2_000  # items read in one step
PEEK = 50  # items looked at to tell what a container holds
HEAD = 10_000  # characters looked at to tell a document from plain text
TOO_DEEP = "This JSON is nested too deeply. Give an array of words."
KEYS = "keys"
METADATA = re.compile(  # keys that describe a list, and are not entries in it
    r"name|title|description|author|source|licen[cs]e|version|lang(uage)?|locale|date|id|tags"
    r"|meta(data)?|count|size|length|total|status|columns|index|schema|freq(uency)?",
    re.IGNORECASE,
)

COMMENT = r"(?://|\#|```)[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
GAP = rf"(?>\s|{COMMENT})*+"
ASSIGNMENT = r"(?:[\w .:*<>\[\]]{1,80}=|export default)[\w .]{0,30}"
FILLED = re.compile(rf"""[\[(]{GAP}["'\[({{]|\[\s*\d+\s*[,\]]\s*["\d]|\{{{GAP}(?:["']|\w+\s*:)""")
LITERAL = re.compile(rf"{GAP}(?:{FILLED.pattern}|\[{GAP}\]|\{{{GAP}\}})")
SOURCE = re.compile(  # an assignment comes first or, below other code, is plainly of a collection
    rf"\A{GAP}{ASSIGNMENT}{LITERAL.pattern}"
    rf"""|^\s{{0,16}}{ASSIGNMENT}(?:[\[({{]{GAP}){{1,3}}(?:["'][^"'\n]*["']\s*[,:]|\w+: ?["'\d])""",
    re.MULTILINE,
)
ASSIGNED = re.compile(  # the code before a bracket, with a space between its tokens
    r"(?:(\w+)[\[\]\d ]*(?::[\w .|<>\[\]]*)?\+?=|export default)"
    r"(?: ?new)?[\[\] ]*+[\w.!]*+[\[\] ]*$"
)
TOKEN = re.compile(
    rf"""{COMMENT}|(?P<text>"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
    r"""|(?P<open>[\[({])|(?P<close>[\])}])|(?P<colon>:)|(?P<stray>["'].*)"""
    r"""|(?P<bare>[^\s,:\[\](){}"']+)"""
)
CONSTANTS = {"null", "true", "false", "None", "True", "False", "undefined"}


def is_document(text: str) -> bool:
    return bool(LITERAL.match(text[:HEAD]) or SOURCE.search(text[:HEAD]))


def document_table(text: str, column: str | None) -> Work[tuple[Table, str | None]]:
    """The table, and `column` again unless it named the part of the document to read."""
    if depth(text) > DEEPEST:
        raise BadWordList(TOO_DEEP)
    yield Progress("Finding the words", 0)
    is_source = not LITERAL.match(text[:HEAD])
    notes = ["This is source code: only its lists are read."] if is_source else []
    try:
        # Numbers stay text, like the cells of any other table.
        value = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        value = yield from _literal(text, is_source, f"line {error.lineno}, column {error.colno}")
    yield Progress("Finding the words", 0.2)
    while (inner := _unwrap(value, column, notes)) is not value:
        is_joined = column == ALL and isinstance(inner, list)
        if isinstance(value, dict) and (is_joined or column in value):
            column = None
        value = inner
    table = _array_table(value) if isinstance(value, list) else _object_table(value)
    return replace(table, notes=(*notes, *table.notes)), column


def _literal(text: str, is_source: bool, fault: str) -> Work[Any]:
    """Nested brackets, with any quotes, comments and commas. In code, only those assigned."""
    broken = BadWordList(
        f"This JSON is broken or cut short: see {fault}. "
        "Check its brackets and quotes, or give a word on each line."
    )
    stack: list[list[Any]] = [[]]
    keyed: set[int] = set()  # the depths of the open brackets that hold a colon
    names: list[str] = []  # what each outermost bracket is assigned to
    code = ""
    for count, token in enumerate(TOKEN.finditer(text)):
        if count % PART == 0:
            yield Progress("Finding the words", 0.2 * token.start() / len(text))
        kind = token.lastgroup
        if is_source and kind and len(stack) == 1:
            opens = kind == "open" and FILLED.match(text, token.start())
            if not (opens and (assigned := ASSIGNED.search(code))):
                code = f"{code} {token[0]}"[-100:]
                continue
            names.append(assigned[1] or "default")
            code = ""
        if kind == "open":
            stack.append([])
            if len(stack) > DEEPEST:
                raise BadWordList(TOO_DEEP)
        elif len(stack) == 1:
            continue
        elif kind == "text":
            stack[-1].append(_unquote(token[0]))
        elif kind == "bare":
            stack[-1].append(None if token[0] in CONSTANTS else token[0])
        elif kind == "colon":
            keyed.add(len(stack))
        elif kind == "stray" or (kind and len(stack) in keyed and len(stack[-1]) % 2):
            raise broken
        elif kind == "close":
            is_object = len(stack) in keyed
            keyed.discard(len(stack))
            items = stack.pop()
            pairs = zip(map(_cell, items[::2]), items[1::2], strict=False)
            is_call = token[0] == ")" and len(items) == 1 and isinstance(items[0], list | dict)
            stack[-1].append(dict(pairs) if is_object else items[0] if is_call else items)
    if len(stack) > 1:
        raise broken
    return _variables(names, stack[0]) if is_source else list(filter(None, stack[0]))


def _variables(names: list[str], values: list[Any]) -> Any:
    """The literals by name. Beside longer ones, `require("fs")` and `{words: WORDS}` are code."""
    found: dict[str, Any] = {}
    for name, value in zip(names, values, strict=True):
        found[f"{name} {len(found)}" if name in found else name] = value
    found = {name: value for name, value in found.items() if len(value) > 1} or found
    return found if len(found) > 1 else list(found.values())


def _unquote(string: str) -> str:
    inside = string[1:-1]
    try:
        return str(json.loads(f'"{inside}"')) if "\\" in inside else inside
    except json.JSONDecodeError:
        return inside.replace("\\'", "'")


def _unwrap(value: Any, column: str | None, notes: list[str]) -> Any:
    """What a wrapper such as {"title": "Mine", "words": [...]} holds; anything else as it is."""
    if isinstance(value, list):
        only = value[0] if len(value) == 1 else None
        is_record = isinstance(only, dict) and any(
            names_words(key) and isinstance(item, str) for key, item in only.items()
        )
        return only if isinstance(only, list | dict) and not is_record else value
    some = dict(islice(value.items(), PEEK))
    if column == KEYS or _are_alike(list(some.values())):
        return value
    inner = {key: item for key, item in some.items() if _is_collection(item)}
    if column in inner:
        return inner[column]
    content = [key for key in some if not METADATA.fullmatch(key)] or list(some)
    lists = {key: inner[key] for key in content if key in inner}
    if len(value) >= PEEK:  # too many keys for a wrapper: a dictionary, or many groups
        lists = {key: item for key, item in lists.items() if isinstance(item, list)}
        if len(lists) <= len(some) / 2:
            return value
    if not lists:
        return value
    # Other keys that are words may be entries, and a short list the synonyms of one more.
    has_entries = any(holds_word(key) for key in content if key not in lists)
    first, *others = lists
    is_short = len(lists[first]) < PEEK and all(isinstance(item, str) for item in lists[first])
    if not others and not (has_entries and is_short and first.lower() != "words"):
        notes.append(f"Only what is under “{printable(first)}” is read.")
        return lists[first]
    are_named = sum(len(key) > 1 and not re.search(r"\d", key) for key in lists) > len(lists) / 2
    if column != ALL and (are_named or has_entries):
        raise AmbiguousColumn(_list_choices(lists, some))
    notes.append("Several lists are read as one, without their names.")
    groups = (item for key, item in value.items() if key in content or key not in some)
    return [entry for item in groups if isinstance(item, list | dict) for entry in item]


def _are_alike(items: list[Any]) -> bool:
    """Whether these are records with a field in common, each describing its key."""
    records = [set(item) for item in items if isinstance(item, dict)]
    return 1 < len(records) == len(items) and bool(set.intersection(*records))


def _is_collection(value: Any) -> bool:
    """Whether this holds entries, and not the definitions of one."""
    some = list(islice(value, PEEK)) if isinstance(value, list | dict) else []
    entries = sum(not isinstance(item, str) or holds_word(item) for item in some)
    return 0 < entries >= len(some) / 2


def _is_data_frame(items: list[Any]) -> bool:
    """Whether these are columns that map the same row numbers to cells, as pandas writes them."""
    if not all(isinstance(item, dict) and item for item in items):
        return False
    indexes = {tuple(islice(item, PEEK)) for item in items}
    firsts = (_cell(cell) for item in items for cell in islice(item.values(), PEEK))
    return len(indexes) == 1 and all(map(str.isdecimal, *indexes)) and any(map(holds_word, firsts))


def _array_table(items: list[Any]) -> Table:
    some = items[:PEEK]
    if fields := _fields(some):
        note = "This is a JSON array of objects."
        return _table(Shape.COLUMNS, items, lambda item: _record(item, fields), note, fields)
    if some and all(isinstance(item, list) for item in some):
        if max(map(len, some)) <= PEEK:
            return _table(Shape.COLUMNS, items, _row, "This is a JSON array of rows.", None)
        items = list(chain.from_iterable(item for item in items if isinstance(item, list)))
    return _table(Shape.LIST, items, lambda item: [_cell(item)], "This is an array of words.", [])


def _object_table(value: dict[str, Any]) -> Table:
    some = list(islice(value.values(), PEEK))
    if len(value) < PEEK and _is_data_frame(some):
        return _table(
            Shape.COLUMNS,
            list(some[0]),
            lambda index: [_cell(column.get(index)) for column in some],
            "This is a JSON object of columns.",
            list(value),
        )
    fields = _fields(some)

    def row(key: str) -> Row:
        return [key, *_record(value[key], fields)] if fields else [key, _cell(value[key])]

    header = [KEYS, *fields] if fields else [KEYS, ""]
    return _table(Shape.KEYED, list(value), row, "This is a JSON object.", header)


def _list_choices(lists: dict[str, Any], keys: Iterable[str]) -> list[Choice]:
    """The keys may be the words, or the names of lists of words."""
    each = [Choice(key, examples(map(_cell, islice(item, PEEK)))) for key, item in lists.items()]
    every = Choice(ALL, examples(word for choice in each for word in choice.examples[:1]))
    shown = each if len(each) == 1 else [*each, every] if len(each) <= 5 else [every]
    return [*shown, Choice(KEYS, examples(keys))]


def _table(
    shape: Shape, items: Sequence[Any], row: Callable[[Any], Row], note: str, header: Row | None
) -> Table:
    def rows(part: int) -> list[Row]:
        return list(map(row, items[part * PART : (part + 1) * PART]))

    return Table(shape, -(-len(items) // PART), rows, len(items), (note,), header)


def _fields(items: list[Any]) -> Row:
    records = [item for item in items if isinstance(item, dict)]
    keys = dict.fromkeys(key for record in records for key in islice(record, PEEK))
    return list(keys)[:PEEK] if len(records) > len(items) / 2 else []


def _record(item: Any, fields: Row) -> Row:
    return [_cell(item.get(field)) for field in fields] if isinstance(item, dict) else []


def _row(item: Any) -> Row:
    return list(map(_cell, item)) if isinstance(item, list) else [_cell(item)]


def _cell(value: Any) -> str:
    """Text as it is. Anything nested leaves a mark, so that it is counted as skipped."""
    if isinstance(value, str):
        return value
    return "{…}" if isinstance(value, list | dict) else ""
