"""Finds the messages in the sources, and reads each language's catalogue."""

import calendar
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from solver.messages import speak

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "solver/web/locale"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
NOT_OF_THE_PAGE = ROOT / "solver/command"
FRAME = ("index.html", "static/", "tools/")  # scripts translate the messages from these


class PageTexts(HTMLParser):
    """What static/js/language.js translates: each run of text, and each `aria-label`."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value for name, value in attrs if name == "aria-label" and value]

    def handle_data(self, data: str) -> None:
        if any(map(str.isalpha, data)) and self.lasttag not in ("script", "title"):
            self.texts.append(data.strip())


def languages() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


@cache
def template() -> Catalog:
    """Every message, with the files that it is in."""
    catalogue = Catalog(project="Word Ladder", charset="utf-8")
    page, parser = (ROOT / "index.html").read_text("utf-8"), PageTexts()
    before, _, rest = page.partition("<!--build:view-->")  # which holds a note for developers
    parser.feed(before + rest.partition("<!--/build:view-->")[2])
    for text in parser.texts:
        catalogue.add(text, locations=[("index.html", 0)])
    for names in (calendar.day_name, calendar.day_abbr, calendar.month_name, calendar.month_abbr):
        for name in filter(None, names):
            catalogue.add(name, locations=[("solver/web/dates.py", 0)])
    for method, file in _sources():
        for _, message, comments, context in extract_from_file(
            method, file, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            place = [(file.relative_to(ROOT).as_posix(), 0)]
            catalogue.add(message, locations=place, auto_comments=comments, context=context)
    return catalogue


def read(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file)


@cache
def compiled(language: str) -> bytes:
    content = BytesIO()
    write_mo(content, read(language))
    return content.getvalue()


def translations(language: str) -> NullTranslations:
    return GNUTranslations(BytesIO(compiled(language))) if language else NullTranslations()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    speak(translations(language))
    try:
        yield
    finally:
        speak(translations(""))


def frame_texts(language: str) -> dict[str, str]:
    """The translations that the page's scripts need."""
    catalogue = translations(language)
    in_frame = (
        str(message.id)
        for message in template()
        if any(file.startswith(FRAME) for file, _ in message.locations)
    )
    return {text: catalogue.gettext(text) for text in in_frame}


def _sources() -> Iterator[tuple[str, Path]]:
    for file in sorted([*(ROOT / "solver").rglob("*.py"), *(ROOT / "tools/site").glob("*.py")]):
        if not str(file).startswith(str(NOT_OF_THE_PAGE)):
            yield "python", file
    for file in sorted((ROOT / "static/js").rglob("*.js")):
        yield "javascript", file
