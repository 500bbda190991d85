"""What games and days are called."""

from datetime import date

from solver.game.records import CLASSIC, CLUES, AnyRecord
from solver.game.schedule import number_of

DAILY_NAMES = {CLASSIC: "Daily", CLUES: "Clues"}


def title_of(record: AnyRecord) -> str:
    if record.day:
        return f"{DAILY_NAMES[record.mode]} #{number_of(record.day)}"
    return "Practice" if record.mode == CLASSIC else "Clues"


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"
