"""Finding the page's elements."""

from typing import Any

from htpy import Node, fragment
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
    if not form:
        return Address()
    companion = element(form.getAttribute("data-with") or "")
    forms = [form, companion] if companion else [form]
    entries = (entry for each in forms for entry in window.FormData.new(each).entries())
    return Address((name, value) for name, value in entries if isinstance(value, str))
