"""The real `Page`, with its progress bar."""

import asyncio
import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from pyscript import document, window

from solver import messages
from solver.messages import N_, _
from solver.questions.fields import LIST_FIELDS
from solver.web.address import Address
from solver.web.browser.boxes import draw_boxes
from solver.web.browser.dom import Timer, element, morph
from solver.web.browser.history import History
from solver.web.browser.keyboard import listen_for_letters
from solver.web.browser.stores import BLOCKED, IndexedDb, LocalStorage
from solver.web.browser.transfers import copy_text, install, offer_to_share, save_file
from solver.web.page import Page
from solver.web.view import Action, Later, Screen
from solver.work import Progress

if TYPE_CHECKING:
    from datetime import datetime

QUIET = 0.2  # seconds of work before progress is shown
TIME_TO_NOTICE = 2  # seconds
LETTERS_A_SECOND = 15  # a slow reader


class ProgressBar:
    def __init__(self) -> None:
        self._progress = Progress("")
        self._timer = Timer()

    @property
    def is_started(self) -> bool:
        return self._timer.is_started

    def report(self, progress: Progress) -> None:
        self._progress = progress
        if not element("busy").hidden:
            self._draw()
        if not self._timer.is_started:
            self._timer.start(QUIET, self._draw)

    def hide(self) -> None:
        self._timer.stop()
        element("busy").hidden = True

    def _draw(self) -> None:
        box = element("busy")
        label, bar = box.firstElementChild.children
        label.textContent = _(self._progress.doing)
        bar.max = 1
        if self._progress.fraction is None:
            bar.removeAttribute("value")
        else:
            bar.value = self._progress.fraction
        cancel = box.lastElementChild
        box.hidden = cancel.hidden = False


class Browser(Page):
    def __init__(self) -> None:
        self._storage, self.lists = LocalStorage(), IndexedDb()
        super().__init__(self._storage, self.lists)
        self.history = History()
        self.later: Later | None = None
        self._installed: set[Path] = set()
        self.progress_bar = ProgressBar()
        self._toast_timer = Timer()
        self._view = ""
        self._said = ""
        self._has_asked_to_keep = self._has_new_language = False
        self._carried = Address()

    def address(self) -> Address:
        return self.history.address

    def site(self) -> str:
        return self.history.link().partition("?")[0]

    def go(self, address: Address, *, replace: bool = False) -> None:
        self.history.go(address, replace=replace)

    def show(self, view: str, screen: Screen, *, fresh: bool) -> None:
        region, focused = element("view"), document.activeElement
        takes_over = not self._view and document.documentElement.getAttribute("data-view") == view
        is_redrawn = takes_over or (self._view == view and self._has_new_language)
        restore_edits = window.wordLadder.rememberEdits(not takes_over) if is_redrawn else None
        self._has_new_language = False
        if self._view != view:
            self._enter(view)
        document.documentElement.classList.toggle("for-pupils", bool(self.address()["set"]))
        morph(region, screen.body, keep_edits=not fresh, keep_typing=not fresh)
        if screen.options:
            morph(element("options"), screen.options, keep_edits=True, keep_typing=not fresh)
            for name, example in zip(("from", "to"), screen.placeholders, strict=True):
                field = element(name)
                field.lang, field.placeholder = screen.language.code, example
        if restore_edits:
            restore_edits()
        draw_boxes()
        self.carry_list()
        document.title = screen.title
        self.later = screen.later
        if fresh or screen.say != self._said:
            element("announcer").textContent = self._said = screen.say
        if not focused.isConnected or focused.closest("[hidden]"):
            region.focus(preventScroll=True)
        was_form_sent = fresh and not takes_over and focused.closest("form")
        wanted = "[data-focus]" if was_form_sent else "[data-focus=now]"
        if control := region.querySelector(wanted):
            control.focus(preventScroll=True)
        if fresh and document.activeElement.matches("body, #view"):
            listen_for_letters()
        _scroll(self.history.left_at, fresh=fresh)

    def _enter(self, view: str) -> None:
        if self._view:
            window.scrollTo(0, 0)
            element("toast").replaceChildren()
            element("view").replaceChildren()
            element("view").focus(preventScroll=True)
        if view != "solve":  # its fields have the same names as theirs
            element("options").replaceChildren()
        self._view = document.documentElement.dataset.view = view
        document.documentElement.classList.remove("starting", "waiting")
        for link in document.querySelectorAll(".masthead nav a"):
            link.setAttribute("aria-current", "page" if link.dataset.view == view else "false")

    def carry_list(self) -> None:
        """The chosen word list lasts from one view to the next."""
        menu = document.querySelector("select[name=words]")
        chosen = self.address().only(*LIST_FIELDS)
        chosen = chosen.but(words=menu.value) if menu else chosen
        if chosen != self._carried:
            self._carried = chosen
            for link in document.querySelectorAll(".masthead a"):
                view = Address.parse(link.href).only("view")
                link.setAttribute("href", view.but(chosen.fields).href)

    def languages(self) -> list[str]:
        return [option.value for option in element("language").options]

    async def speak(self, language: str) -> None:
        file = Path(f"locale/{language}.mo")
        if language:
            await self.fetch(file, idle=False)
        messages.speak(
            GNUTranslations(BytesIO(file.read_bytes())) if language else NullTranslations()
        )
        await window.wordLadder.translateFrame(language)
        element("toast").replaceChildren()
        self._has_new_language = True

    def fill(self, fields: Mapping[str, str]) -> None:
        for name, value in fields.items():
            element(name).value = value

    def take_early_actions(self, game: Address) -> list[Action]:
        pressed = json.loads(window.wordLadder.takeActions(game.href))
        return [Action(name, value, is_early=True) for name, value in pressed]

    def games_left_early(self) -> list[Address]:
        hrefs = json.loads(window.wordLadder.gamesLeft(self.address().href))
        return list(map(Address.parse, hrefs))

    def keep_early_board(self, slot: str, board: Mapping[str, object]) -> None:
        self._storage.write(f"board/{slot}", json.dumps(board))

    def busy(self, progress: Progress | None) -> None:
        if progress:
            self.progress_bar.report(progress)
        else:
            self.progress_bar.hide()

    def toast(self, message: str) -> None:
        box = element("toast")
        box.textContent = message
        time_to_read = TIME_TO_NOTICE + len(message) / LETTERS_A_SECOND
        self._toast_timer.start(time_to_read, lambda: box.replaceChildren())

    async def download(self, name: str, text: str) -> None:
        await save_file(name, text)

    async def copy(self, text: str, *, share: bool) -> None:
        text = text.replace("{link}", self.history.link()).replace("{site}", self.site())
        if share and await offer_to_share(text):
            return
        if await copy_text(text):
            self.toast(_("Copied"))
        else:
            window.prompt(_("This browser will not copy for the page. Copy it from here:"), text)

    def now(self) -> "datetime":
        from datetime import datetime

        return datetime.now()

    def ask_to_keep_storage(self) -> None:
        """The answer is not awaited, because Firefox puts the question to the person."""
        if not self._has_asked_to_keep:
            self._has_asked_to_keep = True
            with suppress(*BLOCKED):
                window.navigator.storage.persist()

    async def keeps_storage(self) -> bool:
        with suppress(*BLOCKED):
            return bool(await window.navigator.storage.persisted())
        return False

    def seed(self) -> int:
        return int.from_bytes(os.urandom(3))

    def seconds(self) -> float:
        return time.perf_counter()

    async def pause(self) -> None:
        await asyncio.sleep(0)

    async def fetch(self, file: Path, *, idle: bool) -> bool:
        if file in self._installed:
            return False
        if not idle:
            self.busy(Progress(N_("Loading")))
        await install(file)
        self._installed.add(file)
        return True


def _scroll(left_at: float, *, fresh: bool) -> None:
    """To where Back left off, or else to whatever asks to be seen."""
    for picture in element("view").querySelectorAll("#every .scrolls") if fresh else ():
        picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2
    if fresh and left_at:
        window.scrollTo(0, left_at)
        return
    selector = "[data-reveal]" if fresh else "[data-reveal=always]"
    for wanted in element("view").querySelectorAll(selector):
        wanted.scrollIntoView(block="nearest")
