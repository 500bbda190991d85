"""The page with as much stored as years of use would leave."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from playwright.sync_api import Page, Playwright

from solver import daily
from solver.game.clued import CluedGame
from solver.game.records import AnyRecord, Record
from solver.game.rules import Game
from solver.web.address import Address
from solver.web.stored.games import to_data
from solver.web.stored.sheets import Item, Sheet, address_of
from tools.bench.page import Timing, time_tours, visit

DAYS = 3653
SHEETS = 300
TYPE_IN_A_CLUE = """async () => {
  const [clue, before] = [document.querySelector(".clue-editor textarea"), location.href];
  const timing = await painted(() => {
    clue.value += "s";
    // The second event ends the pause for which typing waits.
    for (const type of ["input", "change"]) clue.dispatchEvent(new Event(type, { bubbles: true }));
  });
  if (location.href === before) throw new Error("The clue was not saved");
  return timing;
}"""


def measure(playwright: Playwright, address: str) -> None:
    time_tours(playwright, address, with_much_stored)


def with_much_stored(page: Page) -> Iterator[Timing]:
    """Both dailies won on every day for ten years, and then a teacher's sheets."""
    games = {f"game/{each.slot}/1": json.dumps(to_data(each)) for each in _wins()}
    _store(page, dict([games.popitem()]))
    visit(page, "?view=play&page=stats")  # so that the code is not part of the time
    _store(page, games)
    yield "Play, opening with ten years of games stored", visit(page, "?view=play")
    yield "Play, Stats with ten years of games stored", visit(page, "?view=play&page=stats")
    links = list(_sheets())
    _store(page, {f"sheet/{number}": link for number, link in enumerate(links)})
    yield f"Make, opening with {SHEETS} sheets stored", visit(page, "?view=make")
    visit(page, links[0])
    page.click("#answers")
    page.wait_for_selector(".clue-editor")
    for _ in range(5):
        yield f"Make, a key in a clue, with {SHEETS} sheets stored", page.evaluate(TYPE_IN_A_CLUE)


def _wins() -> Iterator[AnyRecord]:
    today = date.today()
    for ago in range(DAYS):
        day, scheduled = today - timedelta(ago), today + timedelta(ago)
        pair, clued = daily(scheduled), CluedGame.new(daily(scheduled, "clues"))
        yield Record(Game(pair, (pair.start,) * (pair.par - 1) + (pair.target,)), day, True)
        efforts = tuple(effort._replace(is_solved=True) for effort in clued.efforts)
        yield Record(replace(clued, efforts=efforts), day, True)


def _sheets() -> Iterator[str]:
    for number in range(SHEETS):
        days = (date.today() + timedelta(10 * number + later) for later in range(10))
        ladders = (daily(day, "clues").words for day in days)
        items = tuple(Item(words, (None,) * (len(words) - 2), "", ()) for words in ladders)
        yield address_of(Sheet(str(number), items=items, help="clues"), Address()).href


def _store(page: Page, entries: dict[str, str]) -> None:
    page.evaluate(
        """(entries) => {
          localStorage.clear();
          for (const key in entries) localStorage[`word-ladder/${key}`] = entries[key];
        }""",
        entries,
    )
