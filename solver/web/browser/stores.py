"""The browser's storage: games in localStorage, and word lists in IndexedDB."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import window

from solver.messages import _
from solver.web.browser.dom import Timer
from solver.web.stored.library import Unavailable
from solver.web.stored.texts import RETRY_SECONDS

PREFIX = "word-ladder/"  # other sites may share this origin's storage
# Blocked storage raises an exception in some browsers, and is null in others.
BLOCKED = (JsException, AttributeError)


class LocalStorage:
    def __init__(self) -> None:
        self._timer = Timer()

    def keys(self) -> list[str]:
        with suppress(*BLOCKED):
            keys = window.Object.keys(window.localStorage).to_py()
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
        return []

    def entries(self) -> dict[str, str]:
        """As one text, since thousands of calls to JavaScript would take a second."""
        with suppress(*BLOCKED):
            every = json.loads(window.JSON.stringify(window.localStorage)).items()
            return {key.removeprefix(PREFIX): text for key, text in every if key.startswith(PREFIX)}
        return {}

    def read(self, key: str) -> str | None:
        with suppress(*BLOCKED):
            text = window.localStorage.getItem(PREFIX + key)
            return text if isinstance(text, str) else None
        return None

    def write(self, key: str, text: str) -> bool:
        with suppress(*BLOCKED):
            window.localStorage.setItem(PREFIX + key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(*BLOCKED):
            window.localStorage.removeItem(PREFIX + key)

    def when_there_may_be_room(self, retry: Callable[[], None]) -> None:
        if not self._timer.is_started:
            window.addEventListener("pagehide", create_proxy(lambda event: retry()))
        self._timer.start(RETRY_SECONDS, retry)


class IndexedDb:
    """Unlike localStorage, it tells other tabs of no change. So this class does."""

    def __init__(self) -> None:
        self._other_tabs: Any = None
        with suppress(*BLOCKED):
            self._other_tabs = window.BroadcastChannel.new(f"{PREFIX}lists")

    def when_changed_elsewhere(self, callback: Callable[[], None]) -> None:
        if self._other_tabs:
            self._other_tabs.onmessage = create_proxy(lambda event: callback())

    async def keys(self) -> list[str]:
        return [key for key in await _ask("keys") if isinstance(key, str)]

    async def read(self, key: str) -> str | None:
        text = await _ask("get", key)
        return text if isinstance(text, str) else None

    async def write(self, key: str, text: str) -> None:
        # As a string, a long text would hold up the page while it crossed to JavaScript.
        await _ask("setUtf8", key, to_js(text.encode(errors="replace")))
        self._announce()

    async def remove(self, key: str) -> None:
        await _ask("del", key)
        self._announce()

    def _announce(self) -> None:
        if self._other_tabs:
            self._other_tabs.postMessage("changed")


async def _ask(operation: str, *arguments: object) -> Any:
    try:
        return await window.wordLadder.lists(operation, *arguments)
    except JsException:
        raise Unavailable(_("This browser's storage is full or blocked.")) from None
