"""Games and worksheets, as small texts. What storage will not take waits in memory for room."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

RETRY_SECONDS = 5  # between looks for room, while storage is full

Read = Callable[[str], str | None]
Reconcile = Callable[[Read], tuple[str, str]]  # gives a key and a text, from what is stored now


class TextStore(Protocol):
    """localStorage."""

    def keys(self) -> list[str]: ...
    def entries(self) -> dict[str, str]: ...
    def read(self, key: str) -> str | None: ...
    def remove(self, key: str) -> None: ...
    def write(self, key: str, text: str) -> bool:
        """Whether it could be kept."""

    def when_there_may_be_room(self, retry: Callable[[], None]) -> None:
        """Call this in a little while, and before the page closes."""


class Waiting(NamedTuple):
    text: str
    found: str | None  # what storage had under its key when it began to wait
    reconcile: Reconcile


class Texts:
    """Storage is read afresh each time, so tabs always see each other's work."""

    def __init__(self, store: TextStore) -> None:
        self._store = store
        self._waiting: dict[str, Waiting] = {}

    @property
    def is_saving(self) -> bool:
        return not self._waiting

    def is_waiting(self, text: str) -> bool:
        return any(each.text == text for each in self._waiting.values())

    def keys(self, prefix: str) -> list[str]:
        return [key for key in (*self._store.keys(), *self._waiting) if key.startswith(prefix)]

    def entries(self, prefix: str) -> dict[str, str]:
        """In the order of their keys, with 9 before 10."""
        every = self._store.entries() | {key: each.text for key, each in self._waiting.items()}
        keys = sorted(key for key in every if key.startswith(prefix))
        return {key: every[key] for key in sorted(keys, key=len)}

    def read(self, key: str) -> str | None:
        return self._waiting[key].text if key in self._waiting else self._store.read(key)

    def write(self, key: str, text: str, reconcile: Reconcile) -> bool:
        """Whether storage took it. `reconcile` is asked if another tab takes the key meanwhile."""
        found = self._waiting[key].found if key in self._waiting else self._store.read(key)
        self._waiting[key] = Waiting(text, found, reconcile)
        self.retry()
        return self.is_saving

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)
        self._store.remove(key)

    def retry(self) -> None:
        for key, (text, found, reconcile) in list(self._waiting.items()):
            entry = (key, text) if self._store.read(key) == found else reconcile(self._store.read)
            if not self._store.write(*entry):
                self._store.when_there_may_be_room(self.retry)
                return
            del self._waiting[key]
