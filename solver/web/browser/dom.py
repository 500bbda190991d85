"""The page's elements, and its timers."""

from collections.abc import Callable
from typing import Any

from htpy import Node, fragment
from pyodide.ffi import create_once_callable
from pyodide.ffi.wrappers import clear_timeout, set_timeout
from pyscript import document, window

from solver.web.address import Address


def element(name: str) -> Any:
    return document.getElementById(name)


def morph(
    region: Any, markup: Node, *, keep_edits: bool = False, keep_typing: bool = False
) -> None:
    html = str(fragment[markup])
    window.wordLadder.morph(region, html, keepEdits=keep_edits, keepTyping=keep_typing)


def fields_of(form: Any) -> Address:
    """With those of its companion form. Where both have a field, its own counts."""
    if not form:
        return Address()
    entries = window.Array.from_(window.FormData.new(form)).to_py()
    own = Address((name, value) for name, value in entries if isinstance(value, str))
    companion = form.getAttribute("data-with")
    return fields_of(element(companion)).but(own.fields) if companion else own


def after_paint(callback: Callable[[], object]) -> None:
    """For a callback that only queues a task, which then runs once the frame has been drawn."""
    window.requestAnimationFrame(create_once_callable(lambda time: callback()))


class Timer:
    """It lets go of its callback at once when it is stopped, as asyncio's does not."""

    is_started = False  # from `start` until `stop`, whether or not it has fired
    _id: int | None = None

    def start(self, seconds: float, callback: Callable[[], object]) -> None:
        def fire() -> None:
            self._id = None  # Pyodide must not be told to clear the timeout that is running
            callback()

        self.stop()
        self.is_started, self._id = True, set_timeout(fire, round(seconds * 1000))

    def stop(self) -> None:
        if self._id is not None:
            clear_timeout(self._id)
        self.is_started, self._id = False, None
