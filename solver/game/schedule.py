"""The daily puzzles."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Literal, overload

from solver.errors import BadOption
from solver.game.clued import CluedPuzzle
from solver.game.puzzles import Puzzle
from solver.messages import N_, _
from solver.search.ladder import Ladder
from solver.words.language import ENGLISH, bundled_language
from solver.words.meanings import ENGLISH_CLUES

FIRST_DAY = date(2026, 10, 1)
DAYS = 7 * 523  # of English: ten years, in whole weeks so that a second round keeps its weekdays
MODES = ("classic", "clues")
SCHEDULE = Path(__file__).with_name("data") / "schedule.txt"  # "cold warm 4", a line a day
LADDERS = SCHEDULE.with_name("ladders")  # for Clues: a file a year, and a whole ladder a line
NEXT_CLUE = "+"  # in a ladder, "bone" has that word's first clue and "bone+" its second
LAST_WITH_FIRST_CLUES = 125  # Dailies up to this number were published with first clues only.


def number_of(day: date) -> int:
    """
    >>> number_of(date(2026, 10, 1)), number_of(date(2027, 1, 1))
    (1, 93)
    """
    return day.toordinal() - FIRST_DAY.toordinal() + 1


@overload
def daily(day: date, mode: Literal["clues"], language: str = "en") -> CluedPuzzle: ...
@overload
def daily(day: date, mode: str = "classic", language: str = "en") -> Puzzle: ...
def daily(day: date, mode: str = "classic", language: str = "en") -> Puzzle:
    """The puzzle for a calendar date. The schedule is whole weeks, and begins again at its end.

    >>> daily(date(2027, 1, 4)).par  # a Monday
    4
    >>> len(daily(date(2027, 1, 4), mode="clues").clues)
    4
    """
    _check(day, mode, language)
    if mode == "classic":
        lines = _lines(schedule_file(language))
        start, target, par = lines[(number_of(day) - 1) % len(lines)].split()
        return Puzzle(start, target, int(par)).set_from(bundled_language(language))
    start, *marked, target = _ladder(day)
    rungs = tuple(rung.rstrip(NEXT_CLUE) for rung in marked)
    clues = tuple(map(clue_for, marked if number_of(day) > LAST_WITH_FIRST_CLUES else rungs))
    puzzle = CluedPuzzle(start, target, len(rungs) + 1, rungs, clues)
    return puzzle.set_from(Ladder(puzzle.words))


def clue_for(marked_rung: str) -> str:
    return ENGLISH_CLUES.clues(marked_rung.rstrip(NEXT_CLUE))[marked_rung.count(NEXT_CLUE)]


def schedule_file(language: str) -> Path:
    return SCHEDULE if language == ENGLISH.code else SCHEDULE.with_stem(f"schedule-{language}")


def ladders_file(day: date) -> Path:
    return LADDERS / f"{_in_first_round(day).year}.txt"


def _check(day: date, mode: str, language: str) -> None:
    if not isinstance(day, date):
        raise BadOption("Give the day as a datetime.date.")
    if mode not in MODES:
        raise BadOption(f'The mode of a daily puzzle is "classic" or "clues", not {mode!r}.')
    if bundled_language(language) is not ENGLISH and mode == "clues":
        raise BadOption(_("Clues is in English only."))
    if number_of(day) < 1:
        message = N_("The daily puzzle began on {first}, so there is none for {day}.")
        raise BadOption(_(message, first=FIRST_DAY, day=day))


def _in_first_round(day: date) -> date:
    return FIRST_DAY + timedelta((number_of(day) - 1) % DAYS)


def _ladder(day: date) -> list[str]:
    day = _in_first_round(day)
    first_in_file = max(FIRST_DAY, date(day.year, 1, 1))
    return _lines(ladders_file(day))[(day - first_in_file).days].split()


@cache
def _lines(file: Path) -> list[str]:
    return file.read_text("utf-8").splitlines()
