"""Renders what is shown before Python has started, with the views that will take over from it.

static/js/early puts these templates on screen, and writes a link's settings or a game's letters
into them.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache

from htpy import Attribute, Node, div, fragment, template

from solver.game.puzzles import Puzzle
from solver.game.records import CLASSIC, CLUES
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
from solver.words.language import BUNDLED, ENGLISH
from solver.work import finish
from tools.site.node import ROOT
from tools.translations.catalogues import compiled, frame_texts, speaking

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


def front_door(language: str = "") -> Screen:
    words = _words(language, "standard")
    address, example = Address.of(lang=language), finish(find_example(words))
    return solve.render(solve.SolveState(address, language=words.language, example=example))


def templates(language: str = "") -> str:
    with speaking(language):
        return str(fragment[list(_frames(language)), list(_boards(language))])


def files_of(language: str) -> dict[str, bytes]:
    """All that the page needs for a language. An English visit downloads none of it."""
    frame = {"texts": frame_texts(language), "templates": templates(language)}
    files = {f"locale/{language}.mo": compiled(language), f"locale/{language}.json": _json(frame)}
    return files | day_files(language)


def day_files(language: str = "") -> dict[str, bytes]:
    """What is written on each day's boards, in a file for each mode and year.

    Another language's file has only what differs from the English one.
    """
    years: dict[str, dict[str, object]] = defaultdict(dict)
    for (mode, day), board in _daily_boards(language).items():
        english = _daily_boards("")[mode, day] if language else {}
        name = "-".join(filter(None, (mode, str(day.year), language)))
        years[f"days/{name}.json"][str(day)] = {
            part: value for part, value in board.items() if value != english.get(part)
        }
    return {name: _json(days) for name, days in years.items()}


def _frames(language: str) -> Iterator[Node]:
    """The tabs and form of each page of each view."""
    words = _words(language, "standard").language
    for view_name in VIEWS:
        view = view_for(Address.of(view=view_name))
        for page in view.pages:
            name = f"{view_name}/{page}"
            files = DATA_FILES.get(name, []) if words is ENGLISH else []
            needs = [file.relative_to(ROOT).as_posix() for file in files]
            if view_name == FRONT_DOOR:
                screen = front_door(language)
            else:
                address = Address.of(view=view_name, page=page, lang=language)
                screen = view.render(view.state(address, language=words))
                needs.append(MORE_CODE.name)
            if view_name in READ_STORED_DATA:
                needs.append(LIBRARY_ARCHIVES["cattrs"].name)
            is_incomplete = name not in COMPLETE
            yield _template(name, screen, data_needs=" ".join(needs), data_incomplete=is_incomplete)


def _boards(language: str) -> Iterator[Node]:
    """A board of each kind and size, with a sample game on it."""
    samples = {f"classic/{len(start)}": Puzzle(start, target, 0) for start, target in SAMPLE_PAIRS}
    for later in range(7):  # A week has every size of Clues.
        puzzle = daily(FIRST_DAY + timedelta(later), "clues")
        samples[f"clues/{len(puzzle.start)}"] = puzzle
    for name, sample in samples.items():
        address = HOME.but(day=str(FIRST_DAY), lang=language)
        state = play.PlayState(address, board=_new_board(sample, FIRST_DAY, language))
        yield _template(name, play.render(state))


@cache
def _daily_boards(language: str) -> dict[tuple[str, date], dict[str, object]]:
    codes = {CLASSIC: _words(language, "full").language.code, CLUES: ENGLISH.code}
    days = (FIRST_DAY + timedelta(later) for later in range(DAYS))
    with speaking(language):
        return {
            (mode, day): early_board(_new_board(daily(day, mode, code), day, language))
            for day in days
            for mode, code in codes.items()
        }


def _new_board(puzzle: Puzzle, day: date, language: str) -> Board:
    code = Address.of(lang=language).words_language
    record = new_record(puzzle, day, code, is_daily=True)
    words = _words(record.word_list.language, "full")
    today = Today(day, code, list(MODES), is_yesterday_open=False)
    return Board(record, words, words.language, today, day, was_daily=True, is_newcomer=True)


def _words(language: str, tier: str) -> Dictionary:
    return Dictionary.bundled(tier, language if language in BUNDLED else ENGLISH.code)


def _json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def _template(name: str, screen: Screen, **attributes: Attribute) -> Node:
    element = template(id=f"early:{name}", title=screen.title, **attributes)
    return element[div[screen.body], div[screen.options]]
