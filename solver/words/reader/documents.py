"""Bring JSON, and the JavaScript and Python literals that resemble it, to a table."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import chain, islice
from typing import Any

from solver.errors import BadWordList
from solver.words.nested import DEEPEST, depth
from solver.words.reader.columns import ALL, AmbiguousColumn, Choice, examples
from solver.words.reader.headings import names_words
from solver.words.reader.table import Row, Shape, Table, holds_word
from solver.work import Progress, Work

PART = 2_000  # items read in one step
PEEK = 50  # items looked at to tell what a container holds
TOO_DEEP = "This JSON is nested too deeply. Give an array of words."
KEYS = "keys"
WRAPPERS = {"data", "items", "entries", "results", "rows", "list", "dictionary"}

COMMENT = r"(?://|\#|```)[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
GAP = rf"(?>\s|{COMMENT})*+"
ASSIGNMENT = r"(?:[\w .:<>\[\]]{1,80}=|export default)[\w .]{0,30}"
OPENING = re.compile(
    rf"""{GAP}(?:{ASSIGNMENT}{GAP})?(?:[\[(]{GAP}["'\[({{\]]|\[\s*\d+\s*[,\]]\s*["\d]"""
    rf"""|\{{{GAP}(?:["'}}]|\w+\s*:))"""
)
TOKEN = re.compile(
    rf"""{COMMENT}|(?P<text>"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
    r"""|(?P<open>[\[({])|(?P<close>[\])}])|(?P<colon>:)|(?P<stray>["'].*)"""
    r"""|(?P<bare>[^\s,:\[\](){}"']+)"""
)
CONSTANTS = {"null", "true", "false", "None", "True", "False", "undefined"}


def is_document(text: str) -> bool:
    return bool(OPENING.match(text[:10_000]))


def document_table(text: str, column: str | None) -> Work[tuple[Table, str | None]]:
    """The table, and `column` again unless it named the part of the document to read."""
    if depth(text) > DEEPEST:
        raise BadWordList(TOO_DEEP)
    yield Progress("Finding the words", 0)
    try:
        # Numbers stay text, like the cells of any other table.
        value = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        value = yield from _literal(text, f"line {error.lineno}, column {error.colno}")
    yield Progress("Finding the words", 0.2)
    while (inner := _unwrap(value, column)) is not value:
        if isinstance(value, dict) and (column == ALL or column in value):
            column = None
        value = inner
    return _array_table(value) if isinstance(value, list) else _object_table(value), column


def _literal(text: str, fault: str) -> Work[Any]:
    """Nested brackets, with any quotes, comments and commas. Code around them is ignored."""
    broken = BadWordList(
        f"This JSON is broken or cut short: see {fault}. "
        "Check its brackets and quotes, or give a word on each line."
    )
    stack: list[list[Any]] = [[]]
    keyed: set[int] = set()  # the depths of the open brackets that hold a colon
    for count, token in enumerate(TOKEN.finditer(text)):
        if count % PART == 0:
            yield Progress("Finding the words", 0.2 * token.start() / len(text))
        kind = token.lastgroup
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
            stack[-1].append(dict(pairs) if is_object else items)
    if len(stack) > 1:
        raise broken
    return list(filter(None, stack[0]))


def _unquote(string: str) -> str:
    inside = string[1:-1]
    try:
        return str(json.loads(f'"{inside}"')) if "\\" in inside else inside
    except json.JSONDecodeError:
        return inside.replace("\\'", "'")


def _unwrap(value: Any, column: str | None) -> Any:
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
    named = [key for key in inner if names_words(key) or key.lower() in WRAPPERS]
    lists = {key: item for key, item in inner.items() if isinstance(item, list)}
    only = named or [key for key in lists or inner if len(inner[key]) >= len(some)]
    if len(only) == 1 and len(value) < PEEK and (named or len(lists) < 2):
        return inner[only[0]]
    if len(lists) > sum(isinstance(item, list) and bool(item) for item in some.values()) / 2:
        return _joined(value, lists, column) if len(lists) > 1 else value
    return value


def _are_alike(items: list[Any]) -> bool:
    """Whether these are records with a field in common, each describing its key."""
    records = [set(item) for item in items if isinstance(item, dict)]
    return 1 < len(records) == len(items) and bool(set.intersection(*records))


def _is_collection(value: Any) -> bool:
    """Whether this holds entries, and not the definitions of one."""
    some = list(islice(value, PEEK)) if isinstance(value, list | dict) else []
    entries = sum(not isinstance(item, str) or holds_word(item) for item in some)
    return 0 < entries >= len(some) / 2


def _joined(value: dict[str, Any], lists: dict[str, list[Any]], column: str | None) -> list[Any]:
    """Lists grouped by length or initial, as one. Keys that are words may be what is wanted."""
    if column != ALL and all(len(key) > 1 and holds_word(key) for key in lists):
        raise AmbiguousColumn(_list_choices(lists))
    return [entry for item in value.values() if isinstance(item, list) for entry in item]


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
    fields = _fields(list(islice(value.values(), PEEK)))

    def row(key: str) -> Row:
        return [key, *_record(value[key], fields)] if fields else [key, _cell(value[key])]

    header = [KEYS, *fields] if fields else [KEYS, ""]
    return _table(Shape.KEYED, list(value), row, "This is a JSON object.", header)


def _list_choices(lists: dict[str, list[Any]]) -> list[Choice]:
    """The keys may be the words, or the names of lists of words."""
    each = [Choice(key, examples(map(_cell, items[:PEEK]))) for key, items in lists.items()]
    every = Choice(ALL, examples(word for choice in each for word in choice.examples[:1]))
    return [*(each if len(each) <= 5 else []), every, Choice(KEYS, examples(lists))]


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
