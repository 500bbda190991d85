"""The pages around the game: practice, the archive and statistics."""

from datetime import date, timedelta

from htpy import Node, a, button, div, form, h1, h2, input, label, li, ol, p, section, small, span

from solver.errors import BadOption
from solver.game.rules import Game
from solver.game.schedule import FIRST_DAY
from solver.game.stats import Statistics, outcome
from solver.web.address import Address, link_to
from solver.web.markup.charts import bar_chart, figures
from solver.web.markup.controls import OwnLists, action_button, choice, length_choice, own_options
from solver.web.play.saved import SavedGames
from solver.words.phrases import counted, quoted

LEVELS = {"easy": 0, "medium": 1, "hard": 3}  # moves beyond one for each letter
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadOption(f"{quoted(text)} is not a date like 2026-10-01.") from None


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def practice(address: Address, own_lists: OwnLists) -> Node:
    chosen = address.list_key.if_own
    lists = {"": "English"} | own_options(own_lists, chosen)
    return form(".card", data_action="practise")[
        h1["Practice"],
        p["Play as many as you like. They leave your streak alone."],
        div(".grid")[
            length_choice(address["length"], range(3, 6), has_own_lists=len(lists) > 1),
            choice("Difficulty", "level", {key: key.title() for key in LEVELS}, address["level"]),
            choice("Word list", "words", lists, str(chosen)) if len(lists) > 1 else None,
        ],
        button(".primary")["Start a game"],
    ]


def archive(address: Address, today: date, saved: SavedGames) -> Node:
    asked = parse_day(f"{address['month']}-01") if address["month"] else today
    first = max(min(asked, today), FIRST_DAY).replace(day=1)
    longest_month = (first + timedelta(later) for later in range(31))
    days = [day for day in longest_month if day.month == first.month]

    def cell(day: date) -> Node:
        if day > today:
            return li[span[day.day]]
        record = saved.current(day.isoformat())
        state = _state_of(record.game) if record else ""
        link = a(
            href=link_to(view="play", day=day.isoformat()),
            class_={"done": bool(record and record.game.is_won)},
            aria_label=f"{long_date(day)} {state}".strip(),
        )
        return li[link[day.day, " ", small[state.removesuffix(" or more")]]]

    def turn(text: str, day: date) -> Node:
        there = address.but(month=day.isoformat()[:7]).href
        return a(".button", href=there)[text] if FIRST_DAY <= day <= today else span

    return section(".card")[
        h1[f"{first:%B %Y}"],
        ol(".calendar", aria_label="Past puzzles")[
            (li(aria_hidden="true")[small[name]] for name in WEEKDAYS),
            [li(aria_hidden="true")] * first.weekday(),
            map(cell, days),
        ],
        div(".row.spread", data_repeats=True)[
            turn("Earlier", first - timedelta(1)), turn("Later", days[-1] + timedelta(1))
        ],
    ]


def _state_of(game: Game) -> str:
    return outcome(game) if game.is_over else "Begun"


def fine_print() -> Node:
    return [
        p[
            "Par is the fewest moves possible. Any word in the full list is accepted, once. "
            "A daily's par can always be reached with everyday words, "
            "and no word can beat it."
        ],
        p[
            "Each press of Hint tells a little more: the moves left, the letter to change, "
            "the word's meaning, and then the word."
        ],
        p["A new daily comes at your midnight. They get harder from Monday to Sunday."],
    ]


def statistics_page(stats: Statistics, unreadable: int, message: Node) -> Node:
    kept = (
        f"{counted(unreadable, 'saved game')} could not be read: damaged, or from a newer version. "
        "Nothing was changed or deleted."
    )
    return [
        section(".card")[
            h1["Your dailies"],
            figures(
                {
                    "Played": stats.played,
                    "At par": stats.at_par,
                    "Streak": stats.streak,
                    "Best streak": stats.best_streak,
                }
            ),
            bar_chart("Moves against par", stats.distribution),
            p[
                f"Archive and practice: {stats.others_played:,} played, "
                f"{stats.others_at_par:,} at par."
            ],
            p(".notice")[kept] if unreadable else None,
        ],
        section(".card")[
            h2["Backup"],
            p["Games are kept only in this browser. An import adds to them, and removes nothing."],
            div(".row")[
                action_button("Export a backup", "export"),
                label(".button")[
                    "Import a backup", input(".unseen", type="file", data_action="import")
                ],
            ],
            message,
        ],
    ]
