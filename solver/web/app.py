"""Holds each view's state, and takes it through `update`, `work_out` and `render`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from htpy import fragment
from markupsafe import Markup

from solver.errors import BadOption, LadderError
from solver.messages import _, quoted
from solver.questions.fields import Task
from solver.search.graph import graph_of
from solver.web.address import Address
from solver.web.markup.veil import subject_of
from solver.web.page import NotLoaded, Page
from solver.web.stored.library import MissingList
from solver.web.view import Action, Failure, Go, Later, Screen, State, View
from solver.words.language import BUNDLED, bundled_language

FRONT_DOOR = "solve"  # the only view whose code comes with the page
VIEWS = {
    FRONT_DOOR: "solve.view",
    "play": "play.view",
    "explore": "explore.view",
    "make": "make.view",
    "arrange": "arrange",
    "lists": "lists.view",
    "pupil": "pupil",
}
COMMON_LENGTHS = range(3, 7)


class App:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._states: dict[str, State] = {}  # as each view was last shown
        self._ends: dict[str, str] | None = None
        self._is_opening = False
        self._language: str | None = None  # of the page

    async def open(self, *, is_revisit: bool = False) -> None:
        """Show the page's address, which has just changed. A revisit is by Back or Forward."""
        address = self.page.address()
        ends = {name: address[name] for name in ("from", "to")}
        if self._ends not in (None, ends):  # otherwise they are left as they were typed
            self.page.fill(ends)
        self._ends, self._is_opening = ends, True
        try:
            await self._take_up_language(address if is_revisit else self._in_page_language(address))
            for game in self.page.games_left_early():
                await self.page.extra(partial(_catch_up, self.page, game))
            state = await self._work_out(await self.page.with_files(self._arrive))
            for action in self.page.take_early_actions(self.page.address()):
                state = await self._after(state, action) or state
            await self._show(state, fresh=True)
        except (LadderError, NotLoaded) as error:
            await self.show_failure(error)
        self._is_opening = False

    async def act(self, action: Action) -> None:
        """An action that fails leaves the view as it was."""
        address = self.page.address()
        if _view_name(address) not in self._states:
            return
        # An action that was cut short may have saved its work, and so moved the address on.
        state = replace(self._states[_view_name(address)], address=address)
        try:
            if after := await self._after(state, action):
                await self._show(after, fresh=False)
        except MissingList as error:  # its way on is a link, which a toast cannot hold
            await self._show(replace(state, failure=Failure(error, address)), fresh=False)
        except (LadderError, NotLoaded) as error:
            self.page.toast(str(error))

    async def prepare(self, form: Address) -> None:
        """Use idle time to build the bundled graphs that a form is likely to ask for."""

        async def link() -> None:
            likely_length = view_for(self.page.address()).likely_length
            if likely_length and likely_length(form) in COMMON_LENGTHS:
                for tier in (await self.page.library.dictionary(form.list_key.untiered)).tiers:
                    await self.page.run(graph_of(tier).link(likely_length(form)), idle=True)

        if _view_name(self.page.address()) in self._states and not form.list_key.is_own:
            with suppress(LadderError, NotLoaded):  # it will be reported if it is really asked for
                await self.page.with_files(link, idle=True)

    async def refresh_lists(self) -> None:
        """Another tab has added or removed a word list."""
        self.page.library.forget()
        await self.act(Action("refresh"))

    async def cancelled(self) -> None:
        """A cancelled action leaves the view as it was. A cancelled address has only its form."""
        if self._is_opening:
            await self.show_failure(LadderError(_("Cancelled.")))
        else:
            self.page.toast(_("Cancelled."))
            await self.act(Action("stop_offers"))
        self._is_opening = False

    async def show_failure(self, error: Exception) -> None:
        """With nothing worked out, and in the front door's form if the view has not loaded."""
        address = self.page.address()
        state = self._states.get(_view_name(address)) or view_for(Address()).state(address)
        await self._show(state.failed(Failure(error, address)), fresh=False)

    async def _take_up_language(self, address: Address) -> None:
        language = address.page_language
        if language and language not in self.page.languages():
            bundled_language(language)  # which refuses it
        self.page.go(address.but(lang=language), replace=True)
        if language != self._language:
            self._language = None  # in case this is cut short
            await self.page.speak(language)
            self._language = language

    def _in_page_language(self, address: Address) -> Address:
        """The page keeps its language wherever that cannot change what an address means."""
        asks_nothing = not address.without("view", "page").fields
        has_own_words = address.list_key.is_own or (
            address["mode"] == "clues" and not address["set"]
        )
        keeps_meaning = asks_nothing or has_own_words or self._language not in BUNDLED
        return address.but(lang=address["lang"] or self._language) if keeps_meaning else address

    async def _arrive(self) -> State:
        address = self.page.address()
        state = self._states.setdefault(_view_name(address), view_for(address).state(address))
        return state.moved_to(address)

    async def _after(self, state: State, action: Action) -> State | None:
        """None if the action has led to a new screen, and shown it."""
        match action.name, state.failure:
            case "unveil", _:
                return replace(state, unveiled=subject_of(state.address))
            case "find_offer", Failure() as failure:
                return replace(state, failure=await self._with_next_offer(failure))
            case "stop_offers", Failure() as failure:
                return replace(state, failure=failure._replace(is_settled=True))
            case "stop_offers", None:
                return state
        update = _view_of(state).update
        after = await self.page.with_files(lambda: update(self.page, state, action))
        if not isinstance(after, Go):
            return await self._work_out(after)
        self._states[_name_of(state)] = after.state
        self.page.go(after.state.address)
        self._ends = {}  # an action's pair takes the place of whatever was typed
        await self.open()
        return None

    async def _work_out(self, state: State) -> State:
        view, library = _view_of(state), self.page.library
        self.page.texts.retry()
        state = replace(
            state,
            is_saving=self.page.texts.is_saving,
            own_lists=await self.page.with_files(library.labels),
            language=await self.page.with_files(lambda: library.language(state.address.list_key)),
            failure=state.failure if state.failure and state.failure.is_partial else None,
        )
        try:
            worked_out: State = await self.page.with_files(lambda: view.work_out(self.page, state))
        except LadderError as error:
            return state.failed(Failure(error, state.address, view.task))
        return worked_out

    async def _with_next_offer(self, failure: Failure) -> Failure:
        error, asked, task = failure.error, failure.asked, failure.task

        async def search_on(error: LadderError, task: Task) -> Failure:
            from solver.questions.offers import OfferSearch, find_offer

            default = "everyday" if task.kind == "puzzles" else "standard"
            words = await self.page.library.dictionary(asked.list_key, default)
            search = failure.search or OfferSearch.after(error, task, asked, words)
            search = await self.page.run(find_offer(search, self.page.seconds))
            return failure._replace(search=search, is_settled=search.is_over)

        with suppress(LadderError, NotLoaded):
            if task and isinstance(error, LadderError):
                return await self.page.with_files(partial(search_on, error, task))
        return failure._replace(is_settled=True)

    async def _show(self, state: State, *, fresh: bool) -> None:
        async def render() -> Screen:
            return _rendered(state)

        screen, failure = await self.page.with_files(render), state.failure
        if failure and failure.task and not failure.is_settled:
            screen = screen._replace(later=Later("find_offer"))
        self._states[_name_of(state)] = state
        self.page.go(self._in_page_language(state.address), replace=True)
        self.page.show(_name_of(state), screen, fresh=fresh)


def view_for(address: Address) -> View[Any]:
    name = _view_name(address)
    if name not in VIEWS:
        raise BadOption(_("There is no view called {name}.", name=quoted(name)))
    view: View[Any] = import_module(f"solver.web.{VIEWS[name]}").VIEW
    return view


async def _catch_up(page: Page, game: Address) -> None:
    from solver.web.play.current import catch_up

    await catch_up(page, game)


def _rendered(state: State) -> Screen:
    """Markup is lazy. Writing it out here makes any file that it reads come to light here."""
    screen = _view_of(state).render(state)
    body, options = (Markup(fragment[part]) for part in (screen.body, screen.options))
    return screen._replace(body=body, options=options)


def _view_name(address: Address) -> str:
    return "pupil" if address["set"] else address["view"] or FRONT_DOOR


def _name_of(state: State) -> str:
    return type(state).__name__.removesuffix("State").lower()


def _view_of(state: State) -> View[Any]:
    return view_for(Address.of(view=_name_of(state)))
