"""The quoted strings in source code, under the name that their list is assigned to."""

import re

from solver.words.formats.cells import Pieces, Reason

# Every closing mark is optional, so that no match fails after a long search.
COMMENT_OR_STRING = re.compile(
    r"""(?s)((?://|#|```)[^\n]*+|/\*.*?(?:\*/|\Z)|"{3}.*?(?:"{3}|\Z)|'{3}.*?(?:'{3}|\Z))"""
    r"""|(["'`])((?:[^"'`\\\n]++|(?!\2)["'`]|\\.)*)\2?|\Z"""
)
OPENING = r"\s*+(?:[\w. ]{1,30}+\()?[\[{(]"
LIST_START = re.compile(rf"(?:\A|\b(\w++)(?::[^=\n]{{1,40}}+| *+)=|\bdefault){OPENING}")
LIST_END = re.compile(r"[\])}]\s*+(?=[^,=\])}])")
KEY = re.compile(r"(?:\A|\b(\w++))\s*+:\s*+(\[?)\s*+\Z")
ESCAPE = re.compile(r"(?i)\\(?:u[\da-f]{2}|x)[\da-f]{2}")


def quoted_strings(text: str) -> Pieces:
    """A string after a key, as in {word: "cold"}, goes under that key."""
    name, string, done = "", "", 0
    for found in COMMENT_OR_STRING.finditer(text):
        code, done, key = text[done : found.start()], found.end(), None
        if code.strip() != ",":
            yield Reason.CODE, [code]
            *ended, code = LIST_END.split(code)
            name = "" if ended else name
            for start in LIST_START.finditer(code):
                name = start[1] or name or "1"
            key = KEY.search(code) if name else None
        column = (key[1] or string) if key else name
        name = column if key and key[2] else name
        string = found[3] or ""
        if "\\" in string:
            string = ESCAPE.sub(lambda escape: chr(int(escape[0][2:], 16)), string)
        yield (Reason.HEADING, [found[1]]) if found[1] else (column or Reason.CODE, [string])
