"""Runs the app's jobs one at a time, in order. A new address cancels those before it."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from functools import partial
from traceback import format_exc

from pyscript import document, window

from solver.messages import _
from solver.web.address import Address
from solver.web.app import App
from solver.web.browser.dom import Timer, after_paint
from solver.web.browser.page import Browser
from solver.web.view import Action, Later

RESERVE_BYTES = 2**20  # given up when memory runs out, so that there is some to say so with


class Jobs:
    def __init__(self) -> None:
        self.page = Browser()
        self.app = App(self.page)
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._latest: dict[str, Action] = {}
        self._timer = Timer()
        self._scheduled: Later | None = None  # what that timer is waiting to send
        self._idle: asyncio.Task[None] | None = None
        self._likely: Address | None = None  # the latest fields that are not yet prepared for
        self._is_first = True
        self._reserve = bytes(RESERVE_BYTES)
        self.page.lists.when_changed_elsewhere(lambda: self.queue(self.app.refresh_lists))

    def go(self, address: Address) -> None:
        """An edit that has just been queued gets its first step, in which it is saved."""

        def leave() -> None:
            self.page.go(address)
            self.open()

        if self._tasks:
            asyncio.get_event_loop().call_soon(leave)
        else:
            leave()

    def open(self, *, is_revisit: bool = False) -> None:
        self.cancel()
        self.queue(lambda: self.app.open(is_revisit=is_revisit))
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
        self._timer.stop()
        for task in self._tasks:
            task.cancel()

    def queue(self, job: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.ensure_future(self._in_turn(job))
        self._tasks.add(task)
        task.add_done_callback(self._done)
        document.documentElement.toggleAttribute("data-working", True)

    def _done(self, task: object) -> None:
        self._tasks -= {task}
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
                fault = _("Something went wrong in Word Ladder. Nothing was lost.")
                await self.app.show_failure(RuntimeError(fault))
            finally:
                self.page.busy(None)
            self._schedule()
            self._done(asyncio.current_task())  # its callback would come a frame later
            if self._is_first:
                self._is_first = False
                document.documentElement.dataset.ready = "true"
                window.wordLadder.repeatPress()
                gc.freeze()  # what start-up made is here to stay, and need never be scanned
                Timer().start(1, window.wordLadder.keepOffline)

    def _schedule(self) -> None:
        """Other jobs do not put off an action that is on its way."""
        later = self.page.later
        if not later:
            self._timer.stop()
        elif later != self._scheduled or not self._timer.is_started:
            send = partial(self.queue, partial(self._send, later))
            self._timer.start(later.seconds, partial(after_paint, send))
        self._scheduled = later

    async def _send(self, later: Later) -> None:
        """It is sent once. The screen that follows may ask for it again."""
        self._timer.stop()
        if later == self.page.later:
            self.page.later = None
            await self.app.act(Action(later.name))

    def _stop_for_memory(self) -> None:
        """What was being built is only half there, so no further answer could be trusted."""
        self._reserve, self._likely = b"", None
        window.wordLadder.outOfMemory()
        self.cancel()
