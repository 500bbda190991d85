"""The texts of a person's own lists: in the browser's storage or, failing that, in memory."""

from contextlib import suppress

from solver.errors import BadWordList
from solver.web.page import ListStore, Unavailable
from solver.words.keys import ListKey


class MissingList(BadWordList):
    """A list is not in this browser, or cannot be opened. The way on is to add it."""


class ListStorage:
    def __init__(self, store: ListStore) -> None:
        self._store = store
        self._stored_keys: set[ListKey] | None = None  # remembered, as every form shows them
        self._unsaved: dict[ListKey, str] = {}  # lists that storage would not take

    async def keys(self) -> list[ListKey]:
        if self._stored_keys is None:
            texts = []
            with suppress(Unavailable):
                texts = await self._store.keys()
            self._stored_keys = {key for key in map(ListKey.parse, texts) if key.is_own}
        return sorted(self._stored_keys | self._unsaved.keys(), key=lambda key: str(key).casefold())

    def is_saved(self, key: ListKey) -> bool:
        return key not in self._unsaved

    async def read(self, key: ListKey) -> str:
        return self._unsaved.get(key) or await self._store.read(str(key)) or ""

    async def write(self, key: ListKey, text: str) -> None:
        """Keep a list, at least until the page closes."""
        try:
            await self._store.write(str(key), text)
            self._unsaved.pop(key, None)
        except Unavailable:
            self._unsaved[key] = text
        self.forget()

    async def remove(self, key: ListKey) -> None:
        if self._unsaved.pop(key, None) is None:
            await self._store.remove(str(key))
        self.forget()

    def forget(self) -> None:
        self._stored_keys = None
