"""The pages of past results: the Archive's calendar, and Stats with the backup."""

from collections.abc import Mapping
from datetime import date, timedelta

import htpy
from htpy import Element, Node, a, div, h1, h2, label, li, nav, ol, p, section, small, span

from solver.game.records import CLASSIC, CLUES, AnyRecord, Statistics, outcome, statistics
from solver.game.schedule import FIRST_DAY
from solver.messages import N_, _, joined, ngettext
from solver.web import dates
from solver.web.address import Address
from solver.web.markup.controls import action_button
from solver.web.markup.diagram import bar_chart, figures
from solver.web.play.games import day_in, mode_of, parse_day
from solver.web.stored.games import Games

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
CALENDARS = {CLASSIC: N_("Daily Ladder"), CLUES: N_("Daily Clues")}
WINS = {"done": N_("Won as the daily"), "later": N_("Won from the archive")}
IN_BRIEF = {"+4 or more": "+4", "4 or more": "4+"}  # for a day's small cell


def days_of_month(address: Address, today: date) -> list[date]:
    asked = parse_day(f"{address['month']}-01") if address["month"] else today
    first = max(min(asked, today), FIRST_DAY).replace(day=1)
    longest_month = (first + timedelta(later) for later in range(31))
    return [day for day in longest_month if day.month == first.month]


def archive(address: Address, today: date, month: Mapping[date, AnyRecord | None]) -> Node:
    mode, first, last = mode_of(address), min(month), max(month)

    def cell(day: date) -> Node:
        return li[span[day.day] if day > today else _day_link(day, address, month[day])]

    def turn(text: str, day: date) -> Node:
        there = address.but(month=day.isoformat()[:7]).href
        return a(".button", href=there)[text] if FIRST_DAY <= day <= today else span

    def switch(other: str) -> Node:
        there = address.but(mode=None if other == CLASSIC else other).href
        return a(href=there, aria_current="page" if other == mode else None)[_(CALENDARS[other])]

    return section(".card")[
        h1[dates.written(first, dates.MONTH).capitalize()],
        nav(".tabs", aria_label=_("Calendars"))[map(switch, CALENDARS)],
        ol(".calendar", aria_label=_("Past puzzles"))[
            (li(aria_hidden="true")[small[_(name)]] for name in WEEKDAYS),
            [li(aria_hidden="true")] * first.weekday(),
            map(cell, month),
        ],
        p(".legend")[(small[span(class_=kind), _(text)] for kind, text in WINS.items())],
        div(".row.spread", data_repeats=True)[
            turn(_("Earlier"), first - timedelta(1)), turn(_("Later"), last + timedelta(1))
        ],
    ]


def statistics_cards(games: Games, today: date, language: str) -> Node:
    classic, clues = (statistics(games.records, today, mode, language) for mode in (CLASSIC, CLUES))
    kept = ngettext(
        "{count} saved game could not be read: damaged, or from a newer version.",
        "{count} saved games could not be read: damaged, or from a newer version.",
        len(games.unreadable),
    )
    warning = p(".notice")[kept, " ", _("Nothing was changed or deleted.")]
    at_par = N_("Archive and practice: {played} played, {best} at par.")
    perfect = N_("Archive and practice: {played} played, {best} perfect.")
    cards = [
        _card(h1[_("Daily Ladder")], classic, _("At par"), _("Moves against par"), at_par),
        _card(
            h2[_("Daily Clues")], clues, _("Perfect"), _("Slips: wrong words and hints"), perfect
        ),
    ]
    return [warning if games.unreadable else None, div(".columns")[cards]]


def backup_card(report: Node, *, may_be_lost: bool) -> Node:
    picker = htpy.input(".unseen", type="file", data_action="import")
    not_promised = _(
        "This browser has not promised to keep them. Safari, for one, deletes a site's data after "
        "seven days of use without a visit. Export a backup now and then. On an iPhone or iPad, "
        "you can instead choose Share, Add to Home Screen, and import the backup there."
    )
    merging = _("An import adds to what is here. Of two unfinished games it keeps the further.")
    return section("#backup.card")[
        h2[_("Backup")],
        p[_("Your games, word lists and worksheets are kept only in this browser.")],
        p(".notice")[not_promised] if may_be_lost else None,
        div(".row")[
            action_button(_("Export a backup"), "export"),
            label(".button")[_("Import a backup"), picker],
        ],
        p(".quiet")[merging],
        report,
    ]


def _day_link(day: date, address: Address, record: AnyRecord | None) -> Node:
    state = brief = kind = win = None
    if record:
        name = outcome(record) if record.game.is_over else N_("Begun")
        state, brief = _(name), IN_BRIEF.get(name)
    if record and record.game.is_won:
        kind = "done" if record.is_daily else "later"
        win = _(WINS[kind])
    label = joined([dates.written(day, dates.LONG), state, win], ", ")
    link = a(
        href=day_in(mode_of(address), day, address["lang"]).href, class_=kind, aria_label=label
    )
    return link[day.day, " ", small[brief or state]]


def _card(heading: Element, stats: Statistics, best: str, chart: str, others: str) -> Node:
    named = {
        _("Played"): stats.played,
        best: stats.at_par,
        _("Streak"): stats.streak,
        _("Best streak"): stats.best_streak,
    }
    return section(".card")[
        heading,
        figures(named),
        bar_chart(chart, {_(name): count for name, count in stats.distribution.items()}),
        p[_(others, played=stats.others_played, best=stats.others_at_par)],
    ]
