from datetime import date, datetime, timedelta
from hashlib import sha256

import networkx as nx
import pytest

import solver
from solver import Dictionary, daily
from solver.game.schedule import FIRST_DAY, SCHEDULE
from tools.bench.baselines import network
from tools.schedule.plan import SETTLED, planned

LINES = SCHEDULE.read_text().splitlines()
DAYS = [FIRST_DAY + timedelta(n) for n in range(len(LINES))]


def test_every_par_is_unbeatable_and_reached_in_well_known_words():
    full = network(Dictionary.bundled("full").of_length(4))
    scores = Dictionary.bundled("everyday").of_length(4)
    familiar = network(word for word, score in scores.items() if score >= 7)
    for day, puzzle in zip(DAYS, map(daily, DAYS), strict=True):
        for graph in (full, familiar):
            assert nx.shortest_path_length(graph, puzzle.start, puzzle.target) == puzzle.par, day


def test_ten_years_repeat_no_pair_and_get_harder_through_the_week():
    assert (DAYS[0], DAYS[-1] >= date(2036, 10, 1)) == (date(2026, 10, 1), True)
    assert len({frozenset(line.split()[:2]) for line in LINES}) == len(LINES)
    pars = [{daily(day).par for day in DAYS if day.weekday() == n} for n in range(7)]
    assert pars == [{4}, {4}, {5}, {5}, {5}, {6}, {7, 8}]


def test_published_days_never_change():
    published = "\n".join(LINES[:124])  # to 2027-02-01
    assert sha256(published.encode()).hexdigest()[:16] == "c423b334e12be34e"


def test_beyond_the_ends_of_the_schedule():
    assert daily(DAYS[-1] + timedelta(1)) == daily(FIRST_DAY) == daily(datetime(2026, 10, 1, 23))
    assert (DAYS[-1] + timedelta(1)).weekday() == FIRST_DAY.weekday()
    with pytest.raises(solver.BadOption, match="began on 2026-10-01"):
        daily(date(2026, 9, 30))


def test_rebuilding_keeps_published_days_and_mends_later_ones():
    spoiled = list(LINES)
    spoiled[SETTLED] = spoiled[SETTLED + 1] = "tiny mend 4"
    rebuilt = planned(spoiled, today=FIRST_DAY)
    assert [at for at, line in enumerate(spoiled) if rebuilt[at] != line] == [SETTLED + 1]
