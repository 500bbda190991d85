"""What views need from the page, and what they give it. Tests supply a page with no browser."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple, Protocol

from htpy import Node

from solver.errors import LadderError
from solver.web.address import Address
from solver.work import Progress


class Unavailable(LadderError):
    """The browser would not fetch, read or keep something."""


class Upload(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


class Action(NamedTuple):
    """A click, key or submitted form that is not simply a new address."""

    name: str
    value: str = ""
    form: Address = Address()
    upload: Upload | None = None
    field: str = ""  # the name of a field that was changed


class Screen(NamedTuple):
    title: str
    body: Node
    options: Node = None  # the options of the Solve form
    say: str = ""  # for screen readers
    tick: float | None = None  # seconds until the view wants a "tick" action


class Page(Protocol):
    def address(self) -> Address: ...
    def go(self, address: Address, *, replace: bool = False) -> None: ...
    def show(self, view: str, screen: Screen, *, fresh: bool) -> None: ...
    def fill(self, fields: Mapping[str, str]) -> None: ...
    def busy(self, progress: Progress | None) -> None: ...
    def toast(self, message: str) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def today(self) -> tuple[int, int, int]: ...
    def seed(self) -> int: ...
    def seconds(self) -> float: ...
    async def pause(self) -> None: ...
    async def install(self, missing: FileNotFoundError | ModuleNotFoundError) -> bool: ...

    # Small texts, in localStorage. `keep` says whether it could.
    def kept(self, key: str) -> str | None: ...
    def kept_keys(self) -> list[str]: ...
    def keep(self, key: str, text: str) -> bool: ...

    # Word lists, in IndexedDB. These raise Unavailable.
    async def list_keys(self) -> list[str]: ...
    async def load_list(self, key: str) -> str | None: ...
    async def save_list(self, key: str, text: str) -> None: ...
    async def remove_list(self, key: str) -> None: ...
