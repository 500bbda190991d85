"""What has been worked out for one address. It is kept while the search is stepped through."""

from markupsafe import Markup

from solver.search.request import Request
from solver.web.address import Address
from solver.web.explore.case import Case, reading_case
from solver.web.explore.forms import page_of
from solver.web.explore.race import Race, preparing_race
from solver.web.explore.searches import leading_lesson, making_request
from solver.web.explore.stepper import Lesson
from solver.web.explore.whole import Survey, surveying
from solver.web.library import Library
from solver.web.page import Page
from solver.web.running import run


class Study:
    way_on: Markup | None = None  # what is offered if there is no ladder, once that is known
    _request: Request | None = None
    _case: Case | None = None
    _lesson: Lesson | None = None
    _race: Race | None = None
    _survey: Survey | None = None

    def __init__(self, page: Page, library: Library, address: Address) -> None:
        self.address = address
        self._page = page
        self._library = library

    async def request(self) -> Request:
        """Only the first page follows Solve's bans and rules."""
        address = self.address
        if page_of(address) == "case":
            return (await self.case()).request
        if self._request is None:
            words = await self._library.dictionary(address.list_key)
            asked = address.but(avoid=None, rules=None) if page_of(address) else address
            self._request = await run(self._page, making_request(asked, words))
        return self._request

    async def case(self) -> Case:
        if self._case is None:
            self._case = await run(self._page, reading_case(self.address["case"]))
        return self._case

    async def lesson(self) -> Lesson:
        if self._lesson is None:
            self._lesson = await run(self._page, leading_lesson(self.address, await self.request()))
        return self._lesson

    async def race(self) -> Race:
        if self._race is None:
            self._race = await run(self._page, preparing_race(await self.request()))
        return self._race

    async def survey(self) -> Survey:
        if self._survey is None:
            words = await self._library.dictionary(self.address.list_key)
            self._survey = await run(self._page, surveying(self.address.number("length", 4), words))
        return self._survey
