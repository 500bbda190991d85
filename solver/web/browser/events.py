"""Turns the browser's events into addresses and actions. One listener serves each kind.

Markup asks for behaviour through attributes:

    href="?…", or a form       go to that address
    data-action="NAME"         call the view's on_NAME (on a button, form or file input)
    data-with="ID"             a form's action also gets the fields of that form
    data-keys                  while this is on the page, send keys as "key" actions
    data-copy, data-share      copy that text, in which {link} and {site} are addresses
    data-print                 print
    data-prepare               while this form is filled in, call the view's `prepare`
    data-watches-storage       send a "tick" when another tab saves, or this one comes back
"""

import asyncio
from collections import defaultdict
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from solver.web.address import Address
from solver.web.browser.jobs import Jobs
from solver.web.browser.page import element
from solver.web.browser.timer import Timer
from solver.web.page import Action, Unavailable, Upload
from solver.words.spelling import is_word


class Events:
    def __init__(self) -> None:
        self.jobs = Jobs()
        self.page = self.jobs.page
        self._typing: defaultdict[str, Timer] = defaultdict(Timer)

    def on_click(self, event: Any) -> None:
        control = event.target.closest("a, button")
        if tile := event.target.closest("#board li:last-child .tile"):  # as good as the slot below
            at = list(tile.parentElement.children).index(tile)
            control = document.querySelectorAll(".entry button")[at]
        if not control or event.ctrlKey or event.metaKey or event.shiftKey:
            return
        attribute = control.getAttribute
        if (href := attribute("href")) and href.startswith("?"):
            event.preventDefault()
            self.page.go(Address.parse(href))
            self.jobs.open()
        elif (name := attribute("data-action")) == "cancel":
            self.jobs.cancel()
            self.jobs.app.cancelled()
            element("view").focus(preventScroll=True)
        elif name:
            event.preventDefault()
            self.jobs.act(Action(name, control.value, _fields(control.form)))
        elif text := attribute("data-copy") or attribute("data-share"):
            asyncio.ensure_future(self.page.copy(text, share=control.hasAttribute("data-share")))  # noqa: RUF006
        elif control.hasAttribute("data-print"):
            self.jobs.queue(_print)  # after any edit that is still being shown

    def on_submit(self, event: Any) -> None:
        event.preventDefault()
        if name := event.target.getAttribute("data-action"):
            self.jobs.act(Action(name, form=_fields(event.target)))
        else:
            self.page.go(_fields(event.target))
            self.jobs.open()

    def on_change(self, event: Any) -> None:
        control = event.target
        if not (name := control.getAttribute("data-action")):
            return
        if control.type != "file":
            self.jobs.act(Action(name, control.value, field=control.name))
        elif control.files.length:
            self.jobs.act(
                Action(name, form=_fields(control.form), upload=_upload(control.files.item(0)))
            )
            control.value = ""  # so that the same file can be chosen again

    def on_input(self, event: Any) -> None:
        """Typed edits count after a pause, so that a reload while typing loses nothing."""
        if form := event.target.closest("[data-prepare]"):
            self.jobs.prepare(_fields(form))
        if event.target.matches("[data-action]:is(textarea, input:not([type]))"):
            self._typing[event.target.name].start(0.25, lambda: self.on_change(event))

    def on_dragover(self, event: Any) -> None:
        if event.dataTransfer.types.includes("Files") and document.querySelector("[type=file]"):
            event.preventDefault()

    def on_drop(self, event: Any) -> None:
        if event.dataTransfer.files.length and (control := document.querySelector("[type=file]")):
            event.preventDefault()
            upload = _upload(event.dataTransfer.files.item(0))
            self.jobs.act(Action(control.dataset.action, form=_fields(control.form), upload=upload))

    def on_keydown(self, event: Any) -> None:
        board = document.querySelector("[data-keys]")
        is_shortcut = event.metaKey or event.ctrlKey != event.altKey  # both at once are AltGr
        if not board or is_shortcut or event.target.closest("input, select, textarea"):
            return
        key = event.key
        is_letter = len(key) == 1 and is_word(f"a{key}")  # a vowel sign needs a letter before it
        is_enter = key == "Enter" and not event.target.closest("a, summary, button:not([tabindex])")
        if is_letter or is_enter or key == "Backspace":
            event.preventDefault()
            board.focus(preventScroll=True)  # so that Enter plays the word, not the last button
            self.jobs.act(Action("key", key))

    def on_popstate(self, _: Any) -> None:
        self.jobs.open()

    def on_storage(self, _: Any) -> None:
        """Another tab has saved something, or this one is being looked at again."""
        if document.querySelector("[data-watches-storage]"):
            self.jobs.act(Action("tick"))

    on_visibilitychange = on_storage


async def _print() -> None:
    window.print()


def _fields(form: Any) -> Address:
    forms = (form, element(form.getAttribute("data-with") or "")) if form else ()
    entries = (entry for each in forms if each for entry in window.FormData.new(each).entries())
    return Address((name, value) for name, value in entries if isinstance(value, str))


def _upload(file: Any) -> Upload:
    async def read() -> bytes:
        try:
            content: bytes = (await file.arrayBuffer()).to_bytes()
        except JsException:
            raise Unavailable("That could not be opened. Choose a file, not a folder.") from None
        return content

    return Upload(file.name, file.size, read)


def start() -> None:
    events = Events()
    for name in dir(events):
        if name.startswith("on_"):
            window.addEventListener(name.removeprefix("on_"), create_proxy(getattr(events, name)))
    events.jobs.open()
    window.wordLadder.ready()
