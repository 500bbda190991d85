"""The word lists that the page can use: the bundled ones, and those kept in this browser."""

from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from solver.errors import BadWordList, LadderError
from solver.messages import _, quoted
from solver.words.dictionary import Dictionary
from solver.words.keys import ListKey, OwnLists
from solver.words.language import ENGLISH, Language

if TYPE_CHECKING:
    from solver.web.page import Page
    from solver.web.stored.lists import ListFacts


class Unavailable(LadderError):
    """The browser would not read or keep something."""


class MissingList(BadWordList):
    """A list is not in this browser, or cannot be opened. The way on is to add it."""


class ListStore(Protocol):
    """IndexedDB. These raise `Unavailable`."""

    async def keys(self) -> list[str]: ...
    async def read(self, key: str) -> str | None: ...
    async def write(self, key: str, text: str) -> None: ...
    async def remove(self, key: str) -> None: ...


class Library:
    """It holds the own lists' texts. `lists` reads those, and is loaded only if there are any."""

    def __init__(self, page: "Page", store: ListStore) -> None:
        self._page = page
        self._store = store
        self._unsaved: dict[ListKey, str] = {}  # lists that storage would not take
        self._stored_keys: set[ListKey] | None = None  # remembered, as every form shows them
        self._open: dict[ListKey, Dictionary] = {}  # only the latest, because lists can be large
        self.facts: dict[ListKey, ListFacts] = {}

    async def dictionary(self, key: ListKey, default: str = "standard") -> Dictionary:
        if not key.is_own:
            if key.name and key.name not in ENGLISH.tiers.names:
                name = quoted(key.name)
                raise MissingList(_("There is no word list {name}. Choose another.", name=name))
            return Dictionary.bundled(key.name or default, key.language or ENGLISH.code)
        if key not in self._open:
            from solver.web.stored.lists import open_list

            self._open = {key: (await open_list(self._page, key)).dictionary(key.name)}
        return self._open[key]

    async def language(self, key: ListKey) -> Language:
        """English stands in for a list that cannot be opened, so that its form can be shown."""
        with suppress(LadderError):
            return (await self.dictionary(key)).language
        return ENGLISH

    async def labels(self) -> OwnLists:
        """The names of the own lists. Those that share one get their size and date too."""
        labels = {key: key.name for key in await self.keys()}
        namesakes = Counter(labels.values())
        for key in labels:
            if namesakes[key.name] > 1:
                from solver.web.stored.lists import facts_of

                name = f"\N{FIRST STRONG ISOLATE}{key.name}\N{POP DIRECTIONAL ISOLATE}"
                labels[key] = f"{name} ({(await facts_of(self._page, key)).details})"
        return tuple(labels.items())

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
        self._stored_keys = None
        self.facts.pop(key, None)

    async def remove(self, key: ListKey) -> None:
        if self._unsaved.pop(key, None) is None:
            await self._store.remove(str(key))
        self.forget()

    def forget(self) -> None:
        """Look at storage afresh, because another tab may have changed it."""
        self._stored_keys, self._open = None, {}
