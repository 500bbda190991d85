"""The front page's line about today's puzzle, for someone who has played before."""

from solver.game.records import slot_of_day
from solver.game.stats import statistics
from solver.web.page import Page
from solver.web.play.saved import SavedGames
from solver.web.play.sitting import date_on
from solver.web.running import run
from solver.words.phrases import counted


async def today_line(page: Page) -> str:
    saved, today = SavedGames(page.games), date_on(page)
    records, _ = await run(page, saved.reading(), idle=True)
    record = saved.current(slot_of_day(today))
    if not record:
        line = "Play today's puzzle"
    else:
        line = "Today's puzzle is done" if record.game.is_over else "Finish today's puzzle"
    streak = statistics(records, today).streak
    return f"{line} · Streak: {counted(streak, 'day')}" if streak else line
