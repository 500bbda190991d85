"""Runs a job in the page, without freezing it."""

from solver.web.page import Page
from solver.work import T, Work

SLICE = 0.03  # seconds of work between chances for the browser to paint and listen
IDLE_SLICE = SLICE / 4  # shorter, because someone may be typing


async def run(page: Page, work: Work[T], *, idle: bool = False) -> T:
    """Finish a job, fetching the files that it asks for. An idle one shows no progress."""
    span = IDLE_SLICE if idle else SLICE
    due = page.seconds() + span
    try:
        while True:
            progress = next(work)
            if progress.needs:
                await page.load(progress.needs, quietly=idle)
            elif page.seconds() > due:
                if not idle:
                    page.busy(progress)
                await page.pause()
                due = page.seconds() + span
    except StopIteration as done:
        result: T = done.value
        return result
