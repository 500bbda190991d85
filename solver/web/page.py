"""What views need from the page, and what they give it. Tests supply a page with no browser."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from htpy import Node

from solver.errors import LadderError
from solver.web.address import Address
from solver.words.language import BUNDLED, ENGLISH, Language
from solver.work import Progress

# Code that the first ladder does not wait for. `Page.load` takes these, and data files.
MORE_CODE = Path("later.zip")
ENCODING_DETECTOR = Path("chardet.zip")

AT_ONCE = 0.001  # a tick that comes as soon as the screen has been shown

# Any language but English comes whole, so that it works offline once it has been used.
LANGUAGE_ARCHIVES = {
    language.tiers.folder: Path(f"{code}.zip")
    for code, language in BUNDLED.items()
    if language is not ENGLISH
}


def delivered_as(file: Path) -> Path:
    """The file of the site that brings this one."""
    return LANGUAGE_ARCHIVES.get(file.parent, file)


class Unavailable(LadderError):
    """The browser would not read or keep something."""


class NotLoaded(Exception):
    """Part of the site did not arrive. Views leave it to the app, which offers to try again."""


class Upload(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


class Action(NamedTuple):
    """A click, key or submitted form that is not simply a new address."""

    name: str
    value: str = ""
    form: Address = Address()
    uploads: tuple[Upload, ...] = ()
    field: str = ""  # the name of a field that was changed


class Screen(NamedTuple):
    title: str
    body: Node
    options: Node = None  # the options of the Solve form
    say: str = ""  # for screen readers
    tick: float | None = None  # seconds until the view wants a "tick" action
    language: Language = ENGLISH  # of its words. Controls that are for another are hidden


class Now(NamedTuple):
    """The device's local time. A `datetime` would cost the first ladder its import."""

    year: int
    month: int
    day: int
    hour: int = 0
    minute: int = 0


class GameStore(Protocol):
    """Small texts, in localStorage."""

    def keys(self) -> list[str]: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> bool:
        """Whether it could be kept."""

    def when_there_may_be_room(self, retry: Callable[[], None]) -> None:
        """Call this in a little while, and before the page closes."""


class ListStore(Protocol):
    """Large texts, in IndexedDB. These raise `Unavailable`."""

    async def keys(self) -> list[str]: ...
    async def read(self, key: str) -> str | None: ...
    async def write(self, key: str, text: str) -> None: ...
    async def remove(self, key: str) -> None: ...


class Page(Protocol):
    @property
    def games(self) -> GameStore: ...
    @property
    def lists(self) -> ListStore: ...

    def address(self) -> Address: ...
    def site(self) -> str:
        """The page's full address, without any fields."""

    def go(self, address: Address, *, replace: bool = False) -> None: ...
    def show(self, view: str, screen: Screen, *, fresh: bool) -> None: ...
    def fill(self, fields: Mapping[str, str]) -> None: ...
    def take_early_typing(self, slot: str) -> Address:
        """What was `entered`, `typed` or chosen as `position` in a game before Python started."""

    def busy(self, progress: Progress | None) -> None: ...
    def toast(self, message: str) -> None: ...
    async def download(self, name: str, text: str) -> None: ...
    def now(self) -> Now: ...
    def minutes_to_midnight(self) -> int: ...
    def ask_to_keep_storage(self) -> None: ...
    async def keeps_storage(self) -> bool:
        """Whether the browser has promised not to delete games and lists."""

    def seed(self) -> int: ...
    def seconds(self) -> float: ...
    async def pause(self) -> None: ...
    async def load(self, files: Iterable[Path], *, quietly: bool = False) -> None:
        """Fetch those of the package's files that Python does not have yet."""
