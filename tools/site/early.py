"""Renders what is shown before Python has started, with the views that will take over from it.

static/js/early puts these templates on screen, and writes a link's settings or a game's letters
into them.
"""

import json
from collections import defaultdict
from collections.abc import Awaitable, Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import cast

from htpy import Attribute, Node, div, template

from solver.game.clued import CluedGame, CluedPuzzle
from solver.game.records import CLUES, Record
from solver.game.rules import Game
from solver.game.schedule import DAYS, FIRST_DAY, MODES, SCHEDULE, daily
from solver.web.address import Address
from solver.web.app import FRONT_DOOR, VIEWS, view_class
from solver.web.games.links import HOME, day_in
from solver.web.library import Library
from solver.web.page import MORE_CODE, Now, Page, Screen
from solver.web.play.board import progress_line
from solver.web.play.clue_board import clue_line
from solver.web.play.names import title_of
from solver.web.view import View
from solver.work import finish
from tools.site.node import ROOT

WORDS = ROOT / "solver/words/data/words"
# A pair for each size of board. Its ends share no letter, so no tile is marked as matching.
SAMPLE_PAIRS = [("cat", "dog"), ("cold", "warm"), ("black", "white"), ("butter", "wallow")]
# These are whole as soon as their frame is shown. The others say that more is on its way.
COMPLETE = {"solve/", "make/", "arrange/", "lists/", "play/practice", "play/help"}
# Every visit to these reads these files, so they are fetched while Python is.
DATA_FILES = {
    "solve/": [WORDS / "4.txt"],
    "play/": [WORDS / "4.txt", SCHEDULE],
    "explore/": [WORDS / "3.txt"],
}


class EmptyGames:
    def keys(self) -> list[str]:
        return []

    def read(self, key: str) -> None:
        return None


class EmptyLists:
    async def keys(self) -> list[str]:
        return []


class FirstVisit:
    """As much of a `Page` as rendering needs."""

    games, lists = EmptyGames(), EmptyLists()

    def __init__(self, address: Address) -> None:
        self._address = address

    def address(self) -> Address:
        return self._address

    def take_early_typing(self, slot: str) -> Address:
        return Address()

    def now(self) -> Now:
        return Now(FIRST_DAY.year + 1, FIRST_DAY.month, FIRST_DAY.day)

    def seconds(self) -> float:
        return 0

    async def load(self, files: Iterable[Path], *, quietly: bool = False) -> None:
        """Here, every file is on disk already."""


def front_door() -> Screen:
    return _result(_view_at(Address()).render(Address()))


def frames() -> Iterator[Node]:
    """The tabs and form of each page of each view."""
    for view in VIEWS:
        for page in view_class(view).page_names:
            name, address = f"{view}/{page}", Address().but(view=view, page=page)
            needs = [file.relative_to(ROOT).as_posix() for file in DATA_FILES.get(name, [])]
            if view == FRONT_DOOR:
                screen = front_door()
            else:
                screen = _result(_view_at(address).frame(address, None))
                needs.append(MORE_CODE.name)
            is_incomplete = name not in COMPLETE
            yield _template(name, screen, data_needs=" ".join(needs), data_incomplete=is_incomplete)


def boards() -> Iterator[Node]:
    """A board of each kind and size, with a sample game on it."""
    samples = {
        f"ladder/{len(start)}": HOME.but(from_=start, to=target) for start, target in SAMPLE_PAIRS
    }
    for later in range(7):  # A week has every size of Clues.
        day = FIRST_DAY + timedelta(later)
        samples[f"clues/{len(daily(day, CLUES).start)}"] = day_in(CLUES, day)
    for name, address in samples.items():
        yield _template(name, _result(_view_at(address).render(address)))


def day_files() -> dict[str, bytes]:
    """What is written on each day's boards, in a file for each mode and year."""
    years: dict[str, dict[str, list[object]]] = defaultdict(dict)
    for later in range(DAYS):
        day = FIRST_DAY + timedelta(later)
        for mode in MODES:
            years[f"days/{mode}-{day.year}.json"][day.isoformat()] = _on_the_board(day, mode)
    return {name: json.dumps(days, separators=(",", ":")).encode() for name, days in years.items()}


def _on_the_board(day: date, mode: str) -> list[object]:
    puzzle = daily(day, mode)
    if isinstance(puzzle, CluedPuzzle):
        clued = Record(CluedGame.new(puzzle), day)
        return [title_of(clued), clue_line(clued), puzzle.start, puzzle.target, puzzle.clues]
    record = Record(Game(puzzle), day)
    return [title_of(record), progress_line(record), puzzle.start, puzzle.target]


def _view_at(address: Address) -> View:
    page = cast(Page, FirstVisit(address))
    view = view_class(address["view"] or FRONT_DOOR)(page, Library(page))
    view.arrive()
    return view


def _result(screen: Awaitable[Screen]) -> Screen:
    """Nothing on a first visit's page really waits, so no event loop is needed."""
    return finish(screen.__await__())


def _template(name: str, screen: Screen, **attributes: Attribute) -> Node:
    element = template(id=f"early:{name}", title=screen.title, **attributes)
    return element[div[screen.body], div[screen.options]]
