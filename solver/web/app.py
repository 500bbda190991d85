"""Routes addresses and actions to views, one at a time, and shows what they return."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import import_module

from htpy import a

from solver.errors import BadOption, LadderError
from solver.web.address import Address
from solver.web.library import Library
from solver.web.page import Action, Page, Screen
from solver.web.parts import problem
from solver.web.view import View
from solver.words.phrases import quoted
from solver.work import Progress, T

VIEWS = ("solve", "play", "explore", "make", "lists")


class App:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._library = Library(page)
        self._views: dict[str, View] = {}
        self._is_opening = False

    async def open(self) -> None:
        """Show the page's address, which has just changed."""
        address = self.page.address()
        if self._views:  # at the start, the ends are left as they were typed during loading
            self.page.fill({name: address[name] for name in ("from", "to")})
        self._is_opening = True
        await self._show(fresh=True)
        self._is_opening = False

    async def act(self, action: Action) -> None:
        address = self.page.address()
        try:
            destination = await self._supplied(lambda: self._view(address).act(address, action))
        except LadderError as error:
            self.page.toast(str(error))
            return
        if destination is None:
            await self._show(fresh=False)
        else:
            self.page.go(destination)
            await self.open()

    def cancelled(self) -> None:
        """A cancelled action leaves the view as it was. A cancelled address has nothing to show."""
        if self._is_opening:
            self.show_problem("Cancelled.")
        else:
            self.page.toast("Cancelled.")
        self._is_opening = False

    async def prepare(self, fields: Address) -> None:
        with suppress(LadderError):  # it will be reported if it is really asked for
            await self._supplied(lambda: self._view(self.page.address()).prepare(fields), idle=True)

    def show_problem(self, message: str) -> None:
        """In place of the view, with ways to carry on."""
        address = self.page.address()
        retry = a(".button", href=address.href)["Try again"]
        restart = a(".button", href=address.only("view").href)["Start afresh"]
        name = address["view"] if address["view"] in VIEWS else "solve"
        body = problem(message, retry, restart if name == address["view"] else None)
        self.page.show(name, Screen("Word Ladder", body), fresh=False)

    async def _show(self, *, fresh: bool) -> None:
        address = self.page.address()

        async def render() -> Screen:
            view = self._view(address)
            if fresh:
                view.arrive()
            return await view.render(address)

        try:
            self.page.show(address["view"] or "solve", await self._supplied(render), fresh=fresh)
        except LadderError as error:
            self.show_problem(str(error))

    def _view(self, address: Address) -> View:
        name = address["view"] or "solve"
        if name not in VIEWS:
            raise BadOption(f"There is no view called {quoted(name)}.")
        if name not in self._views:
            kind = getattr(import_module(f"solver.web.{name}.view"), f"{name.title()}View")
            self._views[name] = kind(self.page, self._library)
        return self._views[name]

    async def _supplied(self, attempt: Callable[[], Awaitable[T]], *, idle: bool = False) -> T:
        """Words, meanings and code arrive only when wanted: fetch what was lacking, and retry."""
        while True:
            try:
                return await attempt()
            except (FileNotFoundError, ModuleNotFoundError) as missing:
                if not idle:
                    self.page.busy(Progress("Loading"))
                if not await self.page.install(missing):
                    raise
