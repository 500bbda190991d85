"""Finding the page's elements."""

from typing import Any

from pyscript import document


def element(name: str) -> Any:
    return document.getElementById(name)
