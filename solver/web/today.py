"""The front page's line about today's puzzle."""

from solver.game.records import slot_of_day, statistics
from solver.messages import _, joined, ngettext
from solver.web.page import Page
from solver.web.stored.games import current_game, read_games


def n_days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


async def today_line(page: Page) -> str:
    today, language = page.now().date(), page.address().words_language
    records = (await page.run(read_games(page.texts), idle=True)).records
    line, streak = _("Try today's puzzle"), statistics(records, today, language=language).streak
    if record := current_game(page.texts, slot_of_day(today, language=language)):
        line = _("Today's puzzle is done") if record.game.is_over else _("Finish today's puzzle")
    return joined([line, _("Streak: {days}", days=n_days(streak)) if streak else None], " · ")
