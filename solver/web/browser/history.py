"""The page's address, and its copy in the browser's history.

Browsers refuse history calls that come too fast: Safari after 100 in 10 seconds, and Chromium,
silently, after 200 in 10. So the address is kept here, and the browser's copy catches up.
"""

import time
from collections import deque
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from solver.web.address import Address
from solver.web.browser.dom import Timer

# After a burst, replacements are spaced out. The two together stay under Safari's limit.
BURST_CALLS, BURST_SECONDS = 50, 10
SPACING = 0.25  # seconds


class History:
    def __init__(self) -> None:
        self._calls: deque[float] = deque(maxlen=BURST_CALLS)  # when the latest were made
        self._timer = Timer()
        self.follow_browser()

    def follow_browser(self) -> None:
        """Take the address that Back, Forward or the address bar has led to."""
        self.address = _in_browser()
        self.left_at = window.history.state or 0  # how far the page was scrolled
        self._needs_new_entry = False
        self._timer.stop()

    def go(self, address: Address, *, replace: bool) -> None:
        if replace and address == self.address:
            return
        if not replace and address != self.address:
            self._catch_up()  # so that Back returns to what was last on screen
            self._needs_new_entry = True
        self.address, self.left_at = address, 0
        if self._needs_new_entry or not self._is_hurried():
            self._catch_up()
        elif not self._timer.is_started:
            self._timer.start(SPACING, self._catch_up)

    def link(self) -> str:
        link: str = window.URL.new(self.address.href, window.location.href).href
        return link

    def _is_hurried(self) -> bool:
        return len(self._calls) == BURST_CALLS and time.monotonic() - self._calls[0] < BURST_SECONDS

    def _catch_up(self) -> None:
        self._timer.stop()
        if self.address != _in_browser():
            with suppress(JsException):
                self._write()
            if self.address != _in_browser():
                self._timer.start(SPACING, self._catch_up)
                return
        self._needs_new_entry = False

    def _write(self) -> None:
        self._calls.append(time.monotonic())
        if self._needs_new_entry:
            self._calls.append(time.monotonic())
            window.history.replaceState(window.scrollY, "")  # where Back should return to
            window.history.pushState(0, "", self.address.href)
        else:
            window.history.replaceState(0, "", self.address.href)


def _in_browser() -> Address:
    return Address.parse(window.location.href)
