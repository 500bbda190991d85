"""Data packed into one field of an address, to keep it short and its answers unreadable."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from solver.words.nested import parse_json

MOST_BYTES = 2**22  # the largest worksheet, with the longest clues, takes less than this


def packed(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(field: str) -> Any:
    """None if the field is damaged or cut short.

    >>> unpacked(packed(["cold", "warm"])), unpacked(packed(["cold", "warm"])[:-3])
    (['cold', 'warm'], None)
    """
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(f"{field}=="), MOST_BYTES).decode()
        data = parse_json(text)
        json.dumps(data, ensure_ascii=False).encode()  # JSON can hold half of a surrogate pair
    except (ValueError, zlib.error):
        return None
    return data if inflater.eof else None
