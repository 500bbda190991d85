"""Dates in the page's language. tools/translations puts the calendar's names in the catalogues."""

from datetime import date

from solver.messages import N_, _

LONG = N_("{weekday} {day} {month}")
SHORT = N_("{short_weekday} {day} {short_month}")
MONTH = N_("{month} {year}")
WITH_TIME = N_("{day} {short_month} {year}, {time}")
NAMES = {"weekday": "%A", "short_weekday": "%a", "month": "%B", "short_month": "%b"}


def written(day: date, form: str) -> str:
    """
    >>> written(date(2027, 1, 2), SHORT)
    'Sat 2 Jan'
    """
    names = {field: _(day.strftime(code)) for field, code in NAMES.items()}
    return _(form, day=day.day, year=str(day.year), time=day.strftime("%H:%M"), **names)
