"""One visit to a game's address: it deals the game, saves its moves, and follows the date."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from htpy import Node, a

from solver.game.records import CLUES, AnyRecord, slot_of_day
from solver.game.schedule import MODES
from solver.game.stats import statistics
from solver.web.address import Address
from solver.web.games.links import day_in, today_in
from solver.web.games.saved import SavedGames
from solver.web.games.today import date_on
from solver.web.library import Library
from solver.web.page import Action, Page
from solver.web.play.clue_table import ClueTable
from solver.web.play.dealer import Dealer
from solver.web.play.ending import INVITATIONS, Afterwards, ending
from solver.web.play.ladder_table import LadderTable
from solver.web.play.table import Surroundings, Table
from solver.web.running import run

STREAK_WORTH_A_WARNING = 3


class Sitting:
    def __init__(self, page: Page, saved: SavedGames, dealt: AnyRecord, table: Table[Any]) -> None:
        self.table = table
        self._page = page
        self._saved = saved
        self._dealt = dealt
        self._is_newcomer = not saved.has_played(dealt.mode)
        self._follows = True
        self._stays_on = date_on(page)  # the last date on which it was dealt or played

    @staticmethod
    async def begin(page: Page, library: Library, saved: SavedGames, address: Address) -> "Sitting":
        dealer = Dealer(page, library, saved)
        record = await dealer.deal(address, date_on(page))
        table: Table[Any] = (
            ClueTable(page, address) if record.mode == CLUES else LadderTable(page, dealer)
        )
        sitting = Sitting(page, saved, record, table)
        await table.prepare(record)
        typing = page.take_early_typing(record.slot)
        if typing.fields and not record.game.is_over:
            sitting._keep(record, await table.catch_up(typing, record))
        return sitting

    @property
    def record(self) -> AnyRecord:
        """Storage has the last word on the moves, since another tab may have played."""
        record = self._saved.current(self._dealt.slot) or self._dealt
        if record.game.is_over:
            return record
        if not record.day:  # the dealer may have set a pair's par anew
            return replace(record, game=replace(record.game, puzzle=self._dealt.game.puzzle))
        counts = record.is_daily and not record.is_too_late(date_on(self._page))
        return replace(record, is_daily=counts)

    @property
    def is_stale(self) -> bool:
        """Whether a new day has come, and nobody is in the middle of this game."""
        is_stored = self._saved.current(self._dealt.slot) is not None
        is_in_play = self.table.is_typed_in or (is_stored and not self.record.game.is_over)
        days_later = (date_on(self._page) - self._stays_on).days
        is_fresh_result = is_stored and days_later == 1 and self._page.now().hour == 0
        return days_later != 0 and not (is_in_play or is_fresh_result)

    async def act(self, action: Action) -> None:
        self._follows = action.name != "tick"
        record = self.record
        if action.name == "tick" or record.game.is_over:
            return
        await self.table.prepare(record)
        self.table.is_confirming = action.name == "ask_to_give_up"
        after = await self.table.respond(action, record)
        self._keep(record, after)
        if action.name == "word" and after != record:
            self._page.fill({"field-word": ""})

    async def show(self, address: Address) -> tuple[Node, str]:
        """The markup, and what to announce."""
        record = self.record
        await self.table.prepare(record)
        if not record.game.is_over:
            would_end = self.table.is_confirming and await self._would_end_streak(record)
            around = Surroundings(
                self._is_newcomer, would_end, self._reminder(record), self._follows
            )
            return await self.table.show(record, around)
        verdict, now = await self.table.verdict(record), await self._afterwards(record)
        markup = ending(address, record, verdict, now, self.table.language)
        return markup, f"{verdict.cheer} {verdict.headline}"

    def _keep(self, before: AnyRecord, after: AnyRecord) -> None:
        if after != before:
            self._saved.save(after)
            self._stays_on = date_on(self._page)
            if after.game.is_over:
                self._page.ask_to_keep_storage()

    async def _streak(self, mode: str) -> int:
        records, _ = await run(self._page, self._saved.reading())
        return statistics(records, date_on(self._page), mode).streak

    async def _would_end_streak(self, record: AnyRecord) -> bool:
        if not (record.is_daily and record.day):
            return False
        records, _ = await run(self._page, self._saved.reading())
        earlier = [each for each in records if each.day and each.day < record.day]
        return statistics(earlier, record.day, record.mode).streak > 0

    async def _afterwards(self, record: AnyRecord) -> Afterwards:
        today = date_on(self._page)
        streak = await self._streak(record.mode) if record.is_daily else 0
        unplayed = [mode for mode in MODES if not self._is_finished(today, mode)]
        may_be_lost = streak >= STREAK_WORTH_A_WARNING and not await self._page.keeps_storage()
        reminder = self._reminder(record) if record.day == today else None
        return Afterwards(
            today, streak, unplayed, self._page.minutes_to_midnight(), may_be_lost, reminder
        )

    def _is_finished(self, day: date, mode: str) -> bool:
        record = self._saved.current(slot_of_day(day, mode))
        return bool(record and record.game.is_over)

    def _reminder(self, record: AnyRecord) -> Node:
        today, mode = date_on(self._page), record.mode
        if record.day == today:
            yesterday = today - timedelta(1)
            left = self._saved.current(slot_of_day(yesterday, mode))
            if left and left.is_daily and not left.game.is_over:
                return a(href=day_in(mode, yesterday).href)["Finish yesterday's"]
        elif self._dealt.is_daily and not self._is_finished(today, mode):
            return a(href=today_in(mode).href)[INVITATIONS[mode]]
        return None
