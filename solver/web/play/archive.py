"""The Archive page: a calendar of past puzzles."""

from datetime import date, timedelta

from htpy import Node, a, div, h1, li, nav, ol, p, section, small, span

from solver.game.records import CLASSIC, CLUES, AnyRecord, slot_of_day
from solver.game.schedule import FIRST_DAY
from solver.game.stats import GAVE_UP, outcome
from solver.web.address import Address
from solver.web.games.links import day_in, mode_of, parse_day, today_in
from solver.web.games.saved import SavedGames
from solver.web.play.names import long_date

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
CALENDARS = {CLASSIC: "Daily ladders", CLUES: "Daily clues"}
WINS = {"done": "won as the daily", "later": "won from the archive"}


def archive(address: Address, today: date, saved: SavedGames) -> Node:
    mode = mode_of(address)
    asked = parse_day(f"{address['month']}-01") if address["month"] else today
    first = max(min(asked, today), FIRST_DAY).replace(day=1)
    longest_month = (first + timedelta(later) for later in range(31))
    days = [day for day in longest_month if day.month == first.month]

    def cell(day: date) -> Node:
        if day > today:
            return li[span[day.day]]
        return li[_link(day, mode, saved.current(slot_of_day(day, mode)))]

    def turn(text: str, day: date) -> Node:
        there = address.but(month=day.isoformat()[:7]).href
        return a(".button", href=there)[text] if FIRST_DAY <= day <= today else span

    def switch(other: str) -> Node:
        there = address.but(mode=today_in(other)["mode"]).href
        return a(href=there, aria_current="page" if other == mode else None)[CALENDARS[other]]

    return section(".card")[
        h1[f"{first:%B %Y}"],
        nav(".tabs", aria_label="Calendars")[map(switch, CALENDARS)],
        ol(".calendar", aria_label="Past puzzles")[
            (li(aria_hidden="true")[small[name]] for name in WEEKDAYS),
            [li(aria_hidden="true")] * first.weekday(),
            map(cell, days),
        ],
        p(".legend")[(small[span(class_=kind), text.capitalize()] for kind, text in WINS.items())],
        div(".row.spread", data_repeats=True)[
            turn("Earlier", first - timedelta(1)), turn("Later", days[-1] + timedelta(1))
        ],
    ]


def _link(day: date, mode: str, record: AnyRecord | None) -> Node:
    state, kind = "", ""
    if record:
        state = outcome(record) if record.game.is_over else "Begun"
    if record and record.game.is_over and state != GAVE_UP:
        kind = "done" if record.is_daily else "later"
    label = ", ".join(filter(None, (long_date(day), state, WINS.get(kind))))
    link = a(href=day_in(mode, day).href, class_=kind or None, aria_label=label)
    return link[day.day, " ", small[state.replace("4 or more", "4+").replace("+4+", "+4")]]
