"""The base of every view."""

from solver.search.graph import graph_of
from solver.web.address import Address
from solver.web.library import Library
from solver.web.page import Action, Page, Screen
from solver.words.bundled import LISTS
from solver.words.dictionary import Dictionary
from solver.work import Progress, T, Work

SLICE = 0.03  # seconds of work between chances for the browser to paint and listen
COMMON_LENGTHS = range(3, 7)


class View:
    """Shows an address, and answers actions through its `on_NAME` methods.

    Either may be run again from its start, after a file that it lacked has been fetched.
    So they change state only after their last read of the dictionary.
    """

    def __init__(self, page: Page, library: Library) -> None:
        self.page = page
        self.library = library

    def arrive(self) -> None:
        """Forget passing state, because the address has changed."""

    async def render(self, address: Address) -> Screen:
        raise NotImplementedError

    async def act(self, address: Address, action: Action) -> Address | None:
        """Answer an action, perhaps with an address to go to."""
        handler = getattr(self, f"on_{action.name}", None)
        return await handler(address, action) if handler else None

    async def prepare(self, fields: Address) -> None:
        """Use idle time to get ready for what these fields are likely to ask."""

    async def index_ahead(self, length: int, key: str) -> None:
        """Index the bundled lists at a length, if it is one that people often ask for."""
        if "~" not in key and length in COMMON_LENGTHS:
            for name in LISTS:
                await self.run(graph_of(Dictionary.bundled(name)).completing(length), idle=True)

    async def run(self, work: Work[T], *, idle: bool = False) -> T:
        """Finish a job without freezing the page. An idle one shows nothing, and gives way more."""
        span = SLICE / 4 if idle else SLICE
        due = self.page.seconds() + span
        try:
            while True:
                progress: Progress = next(work)
                if self.page.seconds() > due:
                    if not idle:
                        self.page.busy(progress)
                    await self.page.pause()
                    due = self.page.seconds() + span
        except StopIteration as done:
            result: T = done.value
            return result
