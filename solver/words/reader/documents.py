"""JSON and source code. Each string goes in the column that its nearest key or name gives."""

import json
import re
from itertools import groupby
from typing import Any

from solver.errors import BadWordList
from solver.messages import _
from solver.words import decoder
from solver.words.reader.cells import KEYS, STEP, VALUES, Pieces, Reason, filled
from solver.work import batches

MOST_FIELDS = 50  # an object with more keys than this is a list of words
ABOUT = {"name", "title", "version", "language", "description", "author", "data", "meta", "size"}
JSON = re.compile(r'\s*+\[[\s\[]*+(?:["\]]|\d++,|\Z)|[\s\[]*+\{\s*+(?:\}|"[^"]*+"\s*+:)')
NOT_JSON = re.compile(r"(?:,\s*+[\]}][\s\]}]*+|;\s*+)\Z")  # a trailing comma, or a semicolon

# Every closing mark is optional, so that no match fails after a long search.
COMMENT_OR_STRING = re.compile(
    r"""(?s)((?://|#|```)[^\n]*|/\*.*?(?:\*/|\Z)|"{3}.*?(?:"{3}|\Z))"""
    r"""|(?P<quote>["'`])(?P<string>(?:(?!(?P=quote))[^\\\n]|\\.)*+)(?P=quote)?|\Z"""
)
OPENING = r"\s*+(?:[\w. ]{1,30}+\()?[\[{(]"  # as in `[`, or `new Set([`
CODE = re.compile(rf"""(?m)(?:^|=|default){OPENING}[\s\[{{]{{0,40}}+(?:["'#/]|\w++: ?\[?["'])""")
LIST_START = re.compile(rf"(?:^|\b(\w++)(?::[^=\n]{{1,40}}+| *+)=|\bdefault){OPENING}")
LIST_END = re.compile(r"[\])}]\s*+(?=[^,=\])}])")
KEY = re.compile(r"(\w*+)\s*+:\s*+(\[\s*+)?\Z")
ESCAPE = re.compile(r"(?i)\\(?:u[\da-f]{2}|x)[\da-f]{2}")


def json_values(text: str) -> Pieces:
    if decoder.depth(text) > decoder.DEEPEST:
        raise BadWordList(_("This JSON is nested too deeply. Give a plain list of words."))
    lines = filled(text.split("\n"))
    if len(lines) > 1 and all(line[0] + line[-1] in ("{}", "[]") for line in lines):  # JSON Lines
        text = "[" + ",\n".join(lines) + "]"
    try:
        value = json.loads(text, object_pairs_hook=_keep_repeats, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        broken = _("This JSON is broken at line {line}: {why}.", line=error.lineno, why=error.msg)
        raise BadWordList(broken) from None
    return _value(value, "")


def _keep_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key gets a number, or it would take the place of the first."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        fields[f"{key} {len(fields)}" if key in fields else key] = value
    return fields


def _value(value: Any, name: str) -> Pieces:
    if not isinstance(value, dict):
        for _kind, alike in groupby(value if isinstance(value, list) else [value], type):
            for batch in batches(alike, STEP):
                yield from _items(batch, name or "1")
    elif all(map(str.isdecimal, value)):  # row numbers, or word lengths
        yield from _value(list(value.values()), name)
    elif len(value) > MOST_FIELDS or _describes_its_keys(list(value.values())):
        yield name or KEYS, list(value)
        yield from _value(list(value.values()), VALUES)
    else:  # it names its lists, unless these keys are the words after all
        for key, part in value.items():
            yield Reason.LABEL if key in ABOUT else KEYS, [key]
            yield from [(Reason.COLUMN, [part])] if isinstance(part, str) else _value(part, key)


def _describes_its_keys(parts: list[Any]) -> bool:
    """Whether an object's values are all definitions or numbers, or all records of one kind."""
    kinds = {next(iter(part), "") if isinstance(part, dict) else type(part) for part in parts}
    are_records = len(parts) > 1 and len(kinds) == 1 and str(*kinds).isalpha()
    return are_records or not any(isinstance(part, list | dict) for part in parts)


def _items(items: list[Any], name: str) -> Pieces:
    """Items of one type. A blank keeps a column in step with the others."""
    if isinstance(items[0], str):
        yield name, items
    elif isinstance(items[0], list):
        yield from _value([item for inner in items for item in inner], name)
    elif isinstance(items[0], dict):
        fields = [field for record in items for field in record]
        yield Reason.LABEL, fields
        for field in dict.fromkeys(fields):
            yield from _value([record.get(field, "") for record in items], field)
    else:
        yield from ((name, [""] * len(items)), (Reason.CODE, list(map(json.dumps, items))))


def quoted_strings(text: str) -> Pieces:
    """A string after a key, as in {word: "cold"} or {words: ["cold"]}, goes under that key."""
    list_name, keyed_list, string, done = "", "", "", 0
    for found in COMMENT_OR_STRING.finditer(text):
        code, done, column = text[done : found.start()], found.end(), keyed_list or list_name
        if code.strip() != ",":
            yield Reason.CODE, [code]
            *ended, code = LIST_END.split(code)
            list_name = "" if ended else list_name
            for start in LIST_START.finditer(code):
                list_name = start[1] or list_name or "1"
            key = KEY.search(code[-50:]) if list_name else None
            column = (key[1] or string) if key else list_name
            keyed_list = column if key and key[2] else ""
        string = found["string"] or ""
        if "\\" in string:
            string = ESCAPE.sub(lambda escape: chr(int(escape[0][2:], 16)), string)
        yield (Reason.HEADING, [found[0]]) if found[1] else (column or Reason.CODE, [string])
