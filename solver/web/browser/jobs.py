"""Runs the app's jobs one at a time, in order. A new address cancels those before it."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from traceback import format_exc

from pyscript import document, window

from solver.web.address import Address
from solver.web.app import App
from solver.web.browser.page import Browser
from solver.web.browser.timer import Timer
from solver.web.page import Action

FAULT = "Something went wrong in Word Ladder. Nothing was lost."
RESERVE_BYTES = 2**20  # given up when memory runs out, so that there is some to say so with


class Jobs:
    def __init__(self) -> None:
        self.page = Browser()
        self.app = App(self.page)
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._latest: dict[str, Action] = {}
        self._ticker = Timer()
        self._interval: float | None = None  # of the tick that is on its way
        self._idle: asyncio.Task[None] | None = None
        self._likely: Address | None = None  # the latest fields that are not yet prepared for
        self._is_first = True
        self._reserve = bytes(RESERVE_BYTES)
        self.page.lists.when_changed_elsewhere(lambda: self.queue(self.app.refresh_lists))

    def open(self) -> None:
        self.cancel()
        self.queue(self.app.open)
        self.prepare(self.page.address())

    def prepare(self, fields: Address) -> None:
        self._likely = fields
        if not self._idle or self._idle.done():
            self._idle = asyncio.ensure_future(self._when_idle())

    async def _when_idle(self) -> None:
        while (fields := self._likely) is not None:
            if self._tasks:
                await asyncio.sleep(0.1)
            else:
                self._likely = None
                try:
                    await self.app.prepare(fields)
                except MemoryError:
                    self._stop_for_memory()

    def act(self, action: Action) -> None:
        self.queue(lambda: self.app.act(action))

    def act_on_latest(self, action: Action) -> None:
        """A drag or a moving pointer outruns the drawing, so only where it has got to counts."""
        is_queued = action.name in self._latest
        self._latest[action.name] = action
        if not is_queued:
            self.queue(lambda: self.app.act(self._latest.pop(action.name)))

    def cancel(self) -> None:
        self._latest.clear()
        self._ticker.stop()
        for task in self._tasks:
            task.cancel()

    def queue(self, job: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.ensure_future(self._in_turn(job))
        self._tasks.add(task)
        task.add_done_callback(self._done)
        document.documentElement.toggleAttribute("data-working", True)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        document.documentElement.toggleAttribute("data-working", bool(self._tasks))

    async def _in_turn(self, job: Callable[[], Awaitable[None]]) -> None:
        async with self._turn:
            try:
                await job()
            except MemoryError:
                self._stop_for_memory()
                return
            except Exception:
                window.console.error(format_exc())
                await self.app.show_problem(FAULT)
            finally:
                self.page.busy(None)
            self._keep_ticking()
            if self._is_first:
                self._is_first = False
                document.documentElement.dataset.ready = "true"
                window.wordLadder.repeatPress()
                gc.freeze()  # what start-up made is here to stay, and need never be scanned
                Timer().start(1, window.wordLadder.keepOffline)

    def _keep_ticking(self) -> None:
        """Other jobs do not put off a tick that is on its way."""
        if not self.page.tick:
            self._ticker.stop()
        elif self.page.tick != self._interval or not self._ticker.is_started:
            self._ticker.start(self.page.tick, lambda: self.queue(self._tick))
        self._interval = self.page.tick

    async def _tick(self) -> None:
        self._ticker.stop()  # so that the next is counted from the end of this one
        await self.app.act(Action("tick"))

    def _stop_for_memory(self) -> None:
        """What was being built is only half there, so no further answer could be trusted."""
        self._reserve, self._likely = b"", None
        window.wordLadder.outOfMemory()
        self.cancel()
