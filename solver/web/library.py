"""The word lists that the page can use: the bundled ones, and those kept in this browser.

A kept list's key is its name, "~", and a fingerprint of its contents. Links hold the key, so
they can never be answered from a different list that happens to share the name.
"""

import json
from contextlib import suppress
from typing import TYPE_CHECKING
from zlib import adler32, crc32

from solver.errors import BadWordList
from solver.web.page import Page, Unavailable
from solver.words.bundled import LISTS
from solver.words.dictionary import Dictionary
from solver.words.phrases import quoted

if TYPE_CHECKING:
    from solver.words.reader import WordList


def name_of(key: str) -> str:
    return key.rpartition("~")[0]


def _fingerprint(key: str) -> str:
    return key.rpartition("~")[2]


class Library:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._unsaved: dict[str, str] = {}  # lists that storage would not take
        self._keys: list[str] | None = None
        self._open: dict[str, Dictionary] = {}  # only the latest, because lists can be large

    async def keys(self, *, again: bool = False) -> list[str]:
        if again or self._keys is None:
            self._keys = []
            with suppress(Unavailable):
                self._keys = await self._page.list_keys()
        return sorted({*self._keys, *self._unsaved}, key=str.casefold)

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    async def dictionary(self, key: str, default: str = "standard") -> Dictionary:
        if "~" not in key:
            name = key.strip().lower() or default
            if name not in LISTS:
                raise BadWordList(f"There is no word list {quoted(key)}. Choose another.")
            return Dictionary.bundled(name)
        if key not in self._open:
            self._open = {key: (await self.word_list(key)).dictionary(name_of(key))}
        return self._open[key]

    async def word_list(self, key: str) -> "WordList":
        from solver.words.nested import parse_json
        from solver.words.reader import WordList

        for held in await self.keys(again=True):
            if _fingerprint(held) == _fingerprint(key):
                text = self._unsaved.get(held) or await self._page.load_list(held)
                return WordList.from_data(parse_json(text or ""))
        raise BadWordList(
            f"The word list {quoted(name_of(key))} is missing from this browser. "
            "Lists stay on the device where they were added: add its file under Your word lists."
        )

    async def add(self, name: str, words: "WordList") -> str:
        """Keep a list, at least until the page closes, and give its key."""
        data = words.to_data()
        contents = json.dumps(data["lengths"], ensure_ascii=False).encode()
        key = f"{name}~{crc32(contents):08x}{adler32(contents):08x}"
        text = json.dumps(data, ensure_ascii=False)
        try:
            await self._page.save_list(key, text)
        except Unavailable:
            self._unsaved[key] = text
        self._keys = None
        return key

    async def remove(self, key: str) -> None:
        if self._unsaved.pop(key, None) is None:
            await self._page.remove_list(key)
        self._keys, self._open = None, {}
