"""JSON. Each value goes in the column that its nearest key names."""

import json
from collections import defaultdict
from itertools import chain, groupby
from typing import Any

from solver.errors import BadWordList
from solver.words import nested
from solver.words.formats.cells import KEYS, VALUES, Pieces, Reason, batches, filled

MOST_FIELDS = 100  # an object with more keys than this is a list of words
DESCRIPTIONS = {"name", "title", "version", "language", "description", "author", "license", "size"}


def document(text: str) -> Pieces:
    if nested.depth(text) > nested.DEEPEST:
        raise BadWordList("This JSON is nested too deeply. Give a plain list of words.")
    # An object is the tuple of its pairs, so that a repeated key is not lost. A number stays text.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str)
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
        if not text[end:].isspace():  # JSON Lines
            value = decoder.decode("[" + ",\n".join(filled(text.split("\n"))) + "]")
    except json.JSONDecodeError as error:
        raise BadWordList(f"This JSON is broken at line {error.lineno}: {error.msg}.") from None
    yield from _value(value, "")


def _value(value: Any, name: str) -> Pieces:
    if not isinstance(value, tuple):
        yield from _items(value if isinstance(value, list) else [value], name or "1", are_rows=True)
        return
    keys, parts = [key for key, _ in value], [part for _, part in value]
    sizes = [len(part) for part in parts if isinstance(part, list | tuple)]
    fields = {part[0][0] if part and isinstance(part, tuple) else "0" for part in parts[:2]}
    are_records = len(parts) > 1 and len(fields) == 1 and not fields.pop().isdecimal()
    if all(map(str.isdecimal, keys)):  # row numbers or word lengths
        yield from _items(parts, name or "1")
    elif not sizes or len(keys) > MOST_FIELDS or are_records:
        yield name or KEYS, keys
        yield from _items(parts, VALUES)
    else:
        unexplained = len(set(keys) - DESCRIPTIONS)
        may_be_words = unexplained > 1 and unexplained >= max(sizes) / 2
        yield KEYS if may_be_words else Reason.LABEL, keys
        for key, part in value:
            yield from [(Reason.COLUMN, [part])] if isinstance(part, str) else _value(part, key)


def _items(items: list[Any], name: str, *, are_rows: bool = False) -> Pieces:
    runs = ((kind, some) for kind, alike in groupby(items, type) for some in batches(alike))
    for kind, some in runs:
        if kind is str:
            yield name, some
        elif kind is tuple:
            yield Reason.LABEL, [key for record in some for key, _ in record]
            yield from _records(some)
        elif kind is list and are_rows:
            yield from _records([[(str(at), cell) for at, cell in enumerate(r, 1)] for r in some])
        elif kind is list:
            yield from _items(list(chain.from_iterable(some)), name)
        else:  # true, false or null, whose blank keeps the column in step with the others
            yield name, [""] * len(some)
            yield Reason.CODE, list(map(json.dumps, some))


def _records(records: list[Any]) -> Pieces:
    """A column for each field, with a blank where a record lacks a usual one."""
    usual = dict(max(records, key=len)[:MOST_FIELDS])
    columns = defaultdict[str, list[Any]](list, {key: [] for key in usual})
    for record in records:
        for key, cell in record:
            columns[key].append(cell)
        if len(record) < len(usual):
            for key in usual.keys() - dict(record).keys():
                columns[key].append("")
    for key, cells in columns.items():
        yield from _items(cells, key)
