"""What a view may do besides computing. The browser is one kind of page, and tests have another."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from solver.web.address import Address
from solver.web.stored.library import Library, ListStore
from solver.web.stored.texts import Texts, TextStore
from solver.web.view import Action, Screen
from solver.words.language import BUNDLED, ENGLISH
from solver.work import Progress, T, Work

if TYPE_CHECKING:
    from datetime import datetime

SLICE = 0.03  # seconds of work between chances for the browser to paint and listen
IDLE_SLICE = SLICE / 4  # shorter, because someone may be typing

# The first ladder waits for none of this code. Two large libraries come apart from the rest.
MORE_CODE = Path("later.zip")
LIBRARY_ARCHIVES = {"chardet": Path("chardet.zip"), "cattrs": Path("cattrs.zip")}
# Any language but English comes whole, so that it works offline once it has been used.
LANGUAGE_ARCHIVES = {
    language.tiers.folder: Path(f"{code}.zip")
    for code, language in BUNDLED.items()
    if language is not ENGLISH
}


class NotLoaded(Exception):
    """Part of the site did not arrive. Views leave it to the app, which offers to try again."""


class Page(Protocol):
    texts: Texts
    library: Library

    def __init__(self, texts: TextStore, lists: ListStore) -> None:
        self.texts = Texts(texts)
        self.library = Library(self, lists)

    async def run(self, work: Work[T], *, idle: bool = False) -> T:
        """Finish a job without freezing the page. An idle one shows no progress."""
        span = IDLE_SLICE if idle else SLICE
        due = self.seconds() + span
        try:
            while True:
                progress = next(work)
                if self.seconds() > due:
                    if not idle:
                        self.busy(progress)
                    await self.pause()
                    due = self.seconds() + span
        except StopIteration as done:
            result: T = done.value
            return result

    async def with_files(self, step: Callable[[], Awaitable[T]], *, idle: bool = False) -> T:
        """The one way in which words, meanings and code are loaded.

        A step reads and imports as if everything were here. If something is not, it is fetched
        and the step begins again. So a step must do its reading before it changes anything.
        """
        while True:
            try:
                return await step()
            except (FileNotFoundError, ImportError) as missing:
                if not await self.fetch(_file_that_brings(missing), idle=idle):
                    raise
                if isinstance(missing, ImportError) and missing.name in LIBRARY_ARCHIVES:
                    import_module(missing.name)  # along with the step, it would hold up the page
                    await self.pause()

    async def extra(self, step: Callable[[], Awaitable[T]], *, idle: bool = False) -> T | None:
        """A step that the screen can do without. None if its files will not load."""
        with suppress(NotLoaded):
            return await self.with_files(step, idle=idle)
        return None

    async def fetch(self, file: Path, *, idle: bool) -> bool:
        """Put a file of the site in Python's file system. False if it was there already."""

    def languages(self) -> list[str]:
        """The codes of those that the page has been translated into."""

    async def speak(self, language: str) -> None:
        """Have the frame and all messages in this one. It is empty for English."""

    async def pause(self) -> None: ...
    def busy(self, progress: Progress | None) -> None: ...
    def seconds(self) -> float: ...
    def now(self) -> "datetime": ...
    def seed(self) -> int: ...
    def address(self) -> Address: ...
    def site(self) -> str:
        """The page's full address, without any fields."""

    def go(self, address: Address, *, replace: bool = False) -> None: ...
    def show(self, view: str, screen: Screen, *, fresh: bool) -> None: ...
    def fill(self, fields: Mapping[str, str]) -> None: ...
    def toast(self, message: str) -> None: ...
    async def download(self, name: str, text: str) -> None: ...
    def take_early_actions(self, game: Address) -> list[Action]:
        """What was pressed in that game before Python had started."""

    def games_left_early(self) -> list[Address]:
        """Those in which moves were made then, other than the one at the page's address."""

    def keep_early_board(self, slot: str, board: Mapping[str, object]) -> None:
        """What to show of a game at the next visit, until Python has started."""

    def ask_to_keep_storage(self) -> None: ...
    async def keeps_storage(self) -> bool:
        """Whether the browser has promised not to delete games and lists."""


def _file_that_brings(missing: FileNotFoundError | ImportError) -> Path:
    if isinstance(missing, ImportError):
        return LIBRARY_ARCHIVES.get(missing.name or "", MORE_CODE)
    file = Path(missing.filename)
    return LANGUAGE_ARCHIVES.get(file.parent, file)
