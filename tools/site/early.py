"""Renders what is shown before Python has started, with the views that will take over from it.

static/js/early puts these templates on screen, and writes a link's settings or a game's letters
into them.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from htpy import Attribute, Node, div, template

from solver.game.puzzles import Puzzle
from solver.game.schedule import DAYS, FIRST_DAY, MODES, SCHEDULE, daily
from solver.questions.fields import find_example
from solver.web.address import Address
from solver.web.app import FRONT_DOOR, VIEWS, view_for
from solver.web.page import LIBRARY_ARCHIVES, MORE_CODE
from solver.web.play import view as play
from solver.web.play.board import Board, Today
from solver.web.play.current import early_board
from solver.web.play.games import HOME, new_record
from solver.web.solve import view as solve
from solver.web.view import Screen
from solver.words.dictionary import Dictionary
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
READ_STORED_DATA = ("play", "make", "lists", "pupil")


def front_door() -> Screen:
    example = finish(find_example(Dictionary.bundled()))
    return solve.render(solve.SolveState(Address(), example=example))


def frames() -> Iterator[Node]:
    """The tabs and form of each page of each view."""
    for view_name in VIEWS:
        view = view_for(Address.of(view=view_name))
        for page in view.pages:
            name = f"{view_name}/{page}"
            needs = [file.relative_to(ROOT).as_posix() for file in DATA_FILES.get(name, [])]
            if view_name == FRONT_DOOR:
                screen = front_door()
            else:
                screen = view.render(view.state(Address.of(view=view_name, page=page)))
                needs.append(MORE_CODE.name)
            if view_name in READ_STORED_DATA:
                needs.append(LIBRARY_ARCHIVES["cattrs"].name)
            is_incomplete = name not in COMPLETE
            yield _template(name, screen, data_needs=" ".join(needs), data_incomplete=is_incomplete)


def boards() -> Iterator[Node]:
    """A board of each kind and size, with a sample game on it."""
    samples = {f"classic/{len(start)}": Puzzle(start, target, 0) for start, target in SAMPLE_PAIRS}
    for later in range(7):  # A week has every size of Clues.
        puzzle = daily(FIRST_DAY + timedelta(later), "clues")
        samples[f"clues/{len(puzzle.start)}"] = puzzle
    for name, sample in samples.items():
        state = play.PlayState(HOME.but(day=str(FIRST_DAY)), board=_new_board(sample, FIRST_DAY))
        yield _template(name, play.render(state))


def day_files() -> dict[str, bytes]:
    """What is written on each day's boards, in a file for each mode and year."""
    years: dict[str, dict[str, object]] = defaultdict(dict)
    for later in range(DAYS):
        day = FIRST_DAY + timedelta(later)
        for mode in MODES:
            board = early_board(_new_board(daily(day, mode), day))
            years[f"days/{mode}-{day.year}.json"][day.isoformat()] = board
    return {name: json.dumps(days, separators=(",", ":")).encode() for name, days in years.items()}


def _new_board(puzzle: Puzzle, day: date) -> Board:
    record, words = new_record(puzzle, day, is_daily=True), Dictionary.bundled("full")
    today = Today(day, list(MODES), is_yesterday_open=False)
    return Board(record, words, words.language, today, day, was_daily=True, is_newcomer=True)


def _template(name: str, screen: Screen, **attributes: Attribute) -> Node:
    element = template(id=f"early:{name}", title=screen.title, **attributes)
    return element[div[screen.body], div[screen.options]]
