"""Turns the browser's events into addresses and actions. One listener serves each kind.

Markup asks for behaviour through attributes:

    href="?…", or a form       go to that address
    data-action="NAME"         send that action (on a button, form or field)
    data-on-change="NAME"      the action of every field of this form that has none of its own
    data-with="ID"             a form's action also gets the fields of that form
    data-box                   a box in the grid of known letters
    data-letters="KEYS"        while this field is on the page, letters and these keys act
    data-copy, data-share      copy that text, in which {link} and {site} are addresses
    data-key="KEY"             that key presses this button
    data-focus                 this control takes the focus from a form that was sent, or "now"
    data-pointer="NAME"        pointing at this picture sends the action "point"
    data-print                 print
    data-prepare               while this form is filled in, build the graphs that it may need
    data-veiled                a click shows the words that can offend
    data-watches-storage       send "refresh" when another tab saves, or this one comes back
"""

import asyncio
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from solver.messages import _
from solver.web.address import Address
from solver.web.browser import boxes, keyboard
from solver.web.browser.dom import Timer, element, fields_of
from solver.web.browser.jobs import Jobs
from solver.web.stored.library import Unavailable
from solver.web.view import Action, Upload

TYPING_PAUSE = 0.25  # seconds
TEXT_FIELD = "textarea, input:not([type])"


class Events:
    def __init__(self) -> None:
        self.jobs = Jobs()
        self.page = self.jobs.page
        self._typing = Timer()
        self._unsent: Any = None  # the field whose latest typing that timer will send

    def on_click(self, event: Any) -> None:
        clicked = event.target  # once, since each such look is a call to JavaScript
        if clicked.closest("[data-veiled], .chip:has([data-veiled])"):
            event.preventDefault()
            self.jobs.act(Action("unveil"))
        elif tile := clicked.closest("#board:not(.clue-board) li:last-child .tile"):
            self.jobs.act(Action("position", str(list(tile.parentElement.children).index(tile))))
            keyboard.listen_for_letters()
        elif not (control := clicked.closest("a, button")):
            self.on_pointermove(event)
        elif not (event.ctrlKey or event.metaKey or event.shiftKey):
            is_by_pointer = event.detail > 0
            self._press(control, event)
            if is_by_pointer and control.closest("#game"):
                keyboard.listen_for_letters()

    def _press(self, control: Any, event: Any) -> None:
        href, name = control.getAttribute("href"), control.getAttribute("data-action")
        self._send_typing()
        if href and href.startswith("?"):
            event.preventDefault()
            self.jobs.go(Address.parse(href))
        elif name == "cancel":
            self._cancel()
        elif name:
            event.preventDefault()
            self.jobs.act(Action(name, control.value, fields_of(control.form)))
        elif control.getAttribute("data-copy") or control.getAttribute("data-share"):
            self.jobs.queue(lambda: self._copy(control))  # after any edit that is still being shown
        elif control.hasAttribute("data-print"):
            self.jobs.queue(_print)  # after any edit that is still being shown

    async def _copy(self, control: Any) -> None:
        text = control.getAttribute("data-copy") or control.getAttribute("data-share")
        # A share sheet stays open for as long as the person likes, and must hold up nothing.
        asyncio.ensure_future(self.page.copy(text, share=control.hasAttribute("data-share")))  # noqa: RUF006

    def _cancel(self) -> None:
        if element("busy").contains(document.activeElement):  # it is about to be hidden
            element("view").focus(preventScroll=True)
        self.jobs.cancel()
        self.jobs.queue(self.jobs.app.cancelled)

    def on_pointermove(self, event: Any) -> None:
        if picture := event.target.closest("[data-pointer]"):
            box = picture.getBoundingClientRect()
            across, down = (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height
            action = Action("point", f"{across} {down}", field=picture.dataset.pointer)
            self.jobs.act_on_latest(action)

    def on_submit(self, event: Any) -> None:
        event.preventDefault()
        if name := event.target.getAttribute("data-action"):
            self.jobs.act(Action(name, form=fields_of(event.target)))
        else:
            button = event.submitter
            pressed = {button.name: button.value} if button and button.name else {}
            self.jobs.go(fields_of(event.target).but(pressed))

    def on_change(self, event: Any) -> None:
        # Text that was sent already also "changes" when a new screen takes its field away.
        if not event.target.matches(TEXT_FIELD) or event.target == self._unsent:
            self._changed(event.target)

    def _changed(self, control: Any) -> None:
        name = _action_on_change(control)
        if control == self._unsent:
            self._unsent = None
        if control.name == "words":
            self.page.carry_list()
        if name and control.type == "file":
            if uploads := tuple(map(_upload, control.files)):
                self.jobs.act(Action(name, form=fields_of(control.form), uploads=uploads))
            control.value = ""  # so that the same file can be chosen again
        elif name and control.type != "range":
            self.jobs.act(Action(name, control.value, fields_of(control.form), field=control.name))

    def on_input(self, event: Any) -> None:
        """Typed edits count after a pause, so that a reload while typing loses nothing."""
        field = event.target
        if field.type == "range":
            self.jobs.act_on_latest(Action(field.dataset.action, field.value))
        elif field.matches("[data-box]"):
            if "Composition" not in getattr(event, "inputType", ""):  # that waits for its end
                boxes.write_in_box(field, getattr(event, "data", None) or field.value)
        elif form := field.closest("[data-prepare]"):
            boxes.draw_boxes()
            self.jobs.prepare(fields_of(form))
        if field.matches(TEXT_FIELD) and _action_on_change(field):
            if field != self._unsent:
                self._send_typing()
            self._unsent = field
            self._typing.start(TYPING_PAUSE, self._send_typing)
        self._send_letters(event)

    def _send_typing(self) -> None:
        if self._unsent is not None:
            self._changed(self._unsent)

    def on_compositionend(self, event: Any) -> None:
        if event.target.matches("[data-box]"):
            boxes.write_in_box(event.target, event.data)
        self._send_letters(event)

    def _send_letters(self, event: Any) -> None:
        if action := keyboard.action_for_text(event):
            self.jobs.act(action)

    def on_paste(self, event: Any) -> None:
        if event.target.matches("[data-box]"):  # left to itself, a box would lose the line breaks
            event.preventDefault()
            boxes.write_in_box(event.target, event.clipboardData.getData("text"))

    def on_keydown(self, event: Any) -> None:
        is_in_empty_box = event.target.matches("[data-box]") and not event.target.value
        if event.key == "Escape" and self.page.progress_bar.is_started:
            self._cancel()
        elif event.key == "Backspace" and is_in_empty_box:
            event.preventDefault()
            boxes.rub_out_box_before(event.target)
        elif button := keyboard.button_for_key(event):
            event.preventDefault()
            self._press(button, event)
        elif action := keyboard.action_for_key(event):
            self.jobs.act(action)

    def on_popstate(self, event: Any) -> None:
        self._unsent = None  # it would go to the screen that is returned to
        self.page.history.follow_browser()
        self.jobs.open(is_revisit=True)

    def on_storage(self, event: Any) -> None:
        """Another tab has saved something, or this one is being looked at again."""
        if document.querySelector("[data-watches-storage]"):
            self.jobs.act(Action("refresh"))

    on_visibilitychange = on_storage


def _action_on_change(control: Any) -> Any:
    form = control.closest("[data-on-change]")
    return control.getAttribute("data-action") or (form and form.dataset.onChange)


async def _print() -> None:
    window.print()


def _upload(file: Any) -> Upload:
    async def read() -> bytes:
        try:
            content: bytes = (await file.arrayBuffer()).to_bytes()
        except JsException:
            raise Unavailable(_("That could not be opened. Choose a file, not a folder.")) from None
        return content

    return Upload(file.name, file.size, read)


def start() -> None:
    events = Events()
    for name in dir(events):
        if name.startswith("on_"):
            window.addEventListener(name.removeprefix("on_"), create_proxy(getattr(events, name)))
    events.jobs.open()
    window.wordLadder.ready()
