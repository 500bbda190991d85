"""Turns typing into actions, while the page has a field marked `data-letters`.

Plain keys are taken wherever the focus is. Dead keys and input methods compose a letter from
several presses, and do so only in a text field: that unseen one is there for them.
"""

from typing import Any

from pyscript import document

from solver.web.view import Action
from solver.words.spelling import is_word

FIELD = "[data-letters]"
COMPOSING = 229  # the key code of every press that an input method has taken


def listen_for_letters() -> None:
    if field := document.querySelector(FIELD):
        field.focus(preventScroll=True)


def button_for_key(event: Any) -> Any:
    """A field keeps every key, and a control keeps Space, unless it is one of a player's own."""
    own_keys = "input:not([type=range]), select:not([data-action]), textarea"
    if event.key == " " and not event.target.closest("section:has([data-key])"):
        own_keys += ", select, summary, button"
    if event.ctrlKey or event.metaKey or event.altKey or event.target.closest(own_keys):
        return None
    buttons = document.querySelectorAll("[data-key]")
    return next((button for button in buttons if button.dataset.key == event.key), None)


def action_for_key(event: Any) -> Action | None:
    is_shortcut = event.metaKey or event.ctrlKey != event.altKey  # both at once are AltGr
    key = event.key
    menus = "select:not(#language)" if len(key) == 1 else "select"  # or F would choose French
    is_in_other_field = event.target.closest(f"input:not({FIELD}), {menus}, textarea")
    if is_in_other_field or not document.querySelector(FIELD):
        return None
    if key == "Dead" or event.isComposing or event.keyCode == COMPOSING:
        listen_for_letters()
        return None
    is_letter = len(key) == 1 and is_word(f"a{key}")  # a vowel sign needs a letter before it
    is_enter = key == "Enter" and not event.target.closest("a, summary, button:not([tabindex])")
    is_wanted = key in document.querySelector(FIELD).dataset.letters.split()
    if is_shortcut or not (is_letter or is_enter or is_wanted):
        return None
    event.preventDefault()
    listen_for_letters()  # so that Enter plays the word, and does not press the last button
    return Action("letters", key) if is_letter else Action("key", key)


def action_for_text(event: Any) -> Action | None:
    """What an input method or a paste has put in the field."""
    field = event.target
    if not field.matches(FIELD) or not field.value or getattr(event, "isComposing", False):
        return None
    text, field.value = field.value, ""
    return Action("letters", text)
