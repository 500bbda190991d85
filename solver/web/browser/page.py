"""The real `Page`: the DOM, the clock, the network and storage."""

import asyncio
import io
import os
import sys
import time
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from htpy import fragment
from pyodide.ffi import JsException, to_js
from pyscript import document, window

from solver.web.address import Address
from solver.web.browser.timer import Timer
from solver.web.page import Screen, Unavailable
from solver.work import Progress

PREFIX = "word-ladder/"  # other sites may share this origin's storage
QUIET = 0.2  # seconds of work before progress is shown


def element(name: str) -> Any:
    return document.getElementById(name)


class Browser:
    def __init__(self) -> None:
        self._installed: set[str] = set()
        self._view = ""
        self._said = ""
        self._toast_timer = Timer()
        self._progress = Progress("")
        self._busy_timer = Timer()
        self.tick: float | None = None

    def address(self) -> Address:
        return Address.parse(window.location.href)

    def go(self, address: Address, *, replace: bool = False) -> None:
        with suppress(JsException):  # browsers limit how often this may be done
            if replace or address == self.address():
                window.history.replaceState(0, "", address.href)
            else:
                window.history.replaceState(window.scrollY, "")  # where Back should return to
                window.history.pushState(0, "", address.href)

    def show(self, view: str, screen: Screen, *, fresh: bool) -> None:
        region, focused = element("view"), document.activeElement
        is_first = not self._view  # then the form is left as it was filled in during loading
        if self._view != view:
            self._enter(view)
        window.wordLadder.morph(region, str(fragment[screen.body]), fresh)
        if screen.options:
            options = str(fragment[screen.options])
            window.wordLadder.morph(element("options"), options, fresh and not is_first)
        document.title = screen.title
        self.tick = screen.tick
        if fresh or screen.say != self._said:
            element("announcer").textContent = self._said = screen.say
        if not focused.isConnected or focused.closest("[hidden]"):
            region.focus(preventScroll=True)
        if fresh and (left_at := window.history.state):
            window.scrollTo(0, left_at)
            return
        for wanted in region.querySelectorAll("[data-reveal]" if fresh else "[data-reveal=always]"):
            wanted.scrollIntoView(block="nearest")

    def _enter(self, view: str) -> None:
        if self._view:
            window.scrollTo(0, 0)
            element("toast").replaceChildren()
            element("view").replaceChildren()
            element("view").focus(preventScroll=True)
        if view != "solve":  # its fields have the same names as theirs
            element("options").replaceChildren()
        self._view = document.documentElement.dataset.view = view
        document.documentElement.classList.remove("waiting")
        for link in document.querySelectorAll(".masthead nav a"):
            link.setAttribute("aria-current", "page" if link.dataset.view == view else "false")

    def fill(self, fields: Mapping[str, str]) -> None:
        for name, value in fields.items():
            element(name).value = value

    def busy(self, progress: Progress | None) -> None:
        if progress:
            self._progress = progress
            if not element("busy").hidden:
                self._show_progress()
            if not self._busy_timer.is_started:
                self._busy_timer.start(QUIET, self._show_progress)
        else:
            self._busy_timer.stop()
            element("busy").hidden = True

    def _show_progress(self) -> None:
        label, bar = element("busy").firstElementChild.children
        label.textContent, bar.max = self._progress.doing, 1
        if self._progress.fraction is None:
            bar.removeAttribute("value")
        else:
            bar.value = self._progress.fraction
        element("busy").hidden = element("busy").lastElementChild.hidden = False

    def toast(self, message: str) -> None:
        element("toast").textContent = message
        self._toast_timer.start(2 + len(message) / 15, lambda: element("toast").replaceChildren())

    def download(self, name: str, text: str) -> None:
        mark = "\ufeff" if name.endswith(".csv") else ""  # Excel needs it to read UTF-8
        link = document.createElement("a")
        link.href = window.URL.createObjectURL(window.Blob.new(to_js([mark + text])))
        link.download = name
        link.click()
        Timer().start(60, lambda: window.URL.revokeObjectURL(link.href))

    async def copy(self, text: str, *, share: bool) -> None:
        text = text.replace("{link}", window.location.href)
        text = text.replace("{site}", window.location.href.partition("?")[0])
        try:
            if share and hasattr(window.navigator, "share") and window.navigator.maxTouchPoints:
                with suppress(JsException):  # closing the sheet counts as an error
                    await window.navigator.share(text=text)
                return
            await window.navigator.clipboard.writeText(text)
            self.toast("Copied")
        except (JsException, AttributeError):
            window.prompt("This browser will not copy for the page. Copy it from here:", text)

    def today(self) -> tuple[int, int, int]:
        now = window.Date.new()
        return now.getFullYear(), now.getMonth() + 1, now.getDate()

    def seed(self) -> int:
        return int.from_bytes(os.urandom(3))

    def seconds(self) -> float:
        return time.perf_counter()

    async def pause(self) -> None:
        await asyncio.sleep(0)

    async def install(self, missing: FileNotFoundError | ModuleNotFoundError) -> bool:
        if isinstance(missing, FileNotFoundError):
            name = os.path.relpath(missing.filename)
        else:
            name = "chardet.zip" if "later.zip" in self._installed else "later.zip"
        if name in self._installed or not window.wordLadder.has(name):
            return False
        try:
            content = (await (await window.fetch(f"./static/{name}")).arrayBuffer()).to_bytes()
        except JsException:
            raise Unavailable(
                "Part of Word Ladder could not load. Check your connection, then try again. "
                "If that does not help, reload the page."
            ) from None
        if name.endswith(".zip"):
            zipfile.ZipFile(io.BytesIO(content)).extractall()
            sys.path_importer_cache.clear()  # folders have gained modules
        else:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        self._installed.add(name)
        return True

    def kept(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = window.localStorage.getItem(PREFIX + key)
            return text if isinstance(text, str) else None
        return None

    def kept_keys(self) -> list[str]:
        with suppress(JsException):
            keys = window.Object.keys(window.localStorage)
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
        return []

    def keep(self, key: str, text: str) -> bool:
        with suppress(JsException, AttributeError):
            window.localStorage.setItem(PREFIX + key, text)
            return True
        return False

    async def list_keys(self) -> list[str]:
        return [key for key in await _lists("keys") if isinstance(key, str)]

    async def load_list(self, key: str) -> str | None:
        text = await _lists("get", key)
        return text if isinstance(text, str) else None

    async def save_list(self, key: str, text: str) -> None:
        await _lists("set", key, text)

    async def remove_list(self, key: str) -> None:
        await _lists("del", key)


async def _lists(operation: str, *arguments: str) -> Any:
    try:
        return await window.wordLadder.lists(operation, *arguments)
    except JsException:
        raise Unavailable("This browser's storage is full or blocked.") from None
