"""JSON from outside. In a browser, deep nesting overflows the stack and kills the interpreter."""

import json
from itertools import accumulate
from typing import Any

DEEPEST = 100
STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
NOT_STRUCTURE = bytes(byte for byte in range(128) if byte not in b'[{]}"')


def depth(text: str) -> int:
    r"""How deeply the brackets outside strings are nested.

    >>> depth(r'[{"a": "]\"]]", "b": []}]')
    3
    """
    unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return max(accumulate(map(STEPS.__getitem__, brackets)), default=0)


def parse_json(text: str) -> Any:
    """The value, or None if the text is not JSON of a sane depth."""
    try:
        return json.loads(text) if depth(text) <= DEEPEST else None
    except ValueError:
        return None
