"""The model-labelled files in labelled/, which correct what the sources say."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("labelled")


def lines(name: str) -> list[str]:
    """A file's lines, without blanks and # comments."""
    text = (FOLDER / name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@cache
def sections(name: str) -> dict[str, list[str]]:
    """A file of words under headings like "[blocked]"."""
    parts = (part.split("]") for part in " ".join(lines(name)).split("[")[1:])
    return {heading: words.split() for heading, words in parts}


@cache
def table(name: str) -> dict[str, str]:
    """A file of lines like "word: what is said of it"."""
    return dict(line.split(": ", 1) for line in lines(name))
