"""The base of every view."""

from solver.web.address import Address
from solver.web.library import Library
from solver.web.page import Action, Page, Screen
from solver.work import Progress, T, Work

SLICE = 0.03  # seconds of work between chances for the browser to paint and listen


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

    async def run(self, work: Work[T]) -> T:
        """Finish a job without freezing the page."""
        due = self.page.seconds() + SLICE
        try:
            while True:
                progress: Progress = next(work)
                if self.page.seconds() > due:
                    self.page.busy(progress)
                    await self.page.pause()
                    due = self.page.seconds() + SLICE
        except StopIteration as done:
            result: T = done.value
            return result
