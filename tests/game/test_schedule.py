from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from functools import cache
from hashlib import sha256
from itertools import combinations, pairwise

import networkx as nx
import pytest

import solver
from solver import Dictionary, daily
from solver.game import schedule
from solver.game.clued import CluedPuzzle
from solver.game.schedule import FIRST_DAY, LADDERS, MODES, SCHEDULE
from solver.words.language import BUNDLED
from solver.words.meanings import ENGLISH_CLUES, ENGLISH_MEANINGS
from tools.bench.baselines import network
from tools.schedule import classic, clued
from tools.schedule.days import SETTLED
from tools.schedule.editions import ENGLISH_EDITION, OTHER_EDITIONS
from tools.schedule.labels import lines_of
from tools.schedule.themes import all_related, holiday_on, holidays, themed_words
from tools.schedule.words import grim, has_added_s, roots, roots_in, touchy, well_known

LINES = SCHEDULE.read_text().splitlines()
LADDER_LINES = [
    line for file in sorted(LADDERS.iterdir()) for line in file.read_text().splitlines()
]
DAYS = [FIRST_DAY + timedelta(n) for n in range(len(LINES))]
RELEASED = 124  # days, to 2027-02-01, which are older than the rules of the classic schedule
NEW_DAYS = DAYS[RELEASED:]
PUBLISHED = 125  # days, to 2027-02-02, which are older than the further clues and the screening
LATER_DAYS = DAYS[PUBLISHED:]
CLUED = {day: daily(day, mode="clues") for day in DAYS}


@cache
def full_network(length):
    return network(Dictionary.bundled("full").of_length(length))


@cache
def ends(day, mode="classic"):
    puzzle = daily(day, mode)
    return puzzle.start, puzzle.target


def days_by_word(days, words_of):
    found = defaultdict(list)
    for day in days:
        for word in words_of(day):
            found[word].append(day)
    return found


def digest_of(text):
    return sha256(text.encode()).hexdigest()[:16]


def written_clues(length):
    lines = (ENGLISH_CLUES.folder / f"{length}.tsv").read_text("utf-8").splitlines()
    return [(word, clues) for word, *clues in (line.split("\t") for line in lines)]


# Both dailies


@pytest.mark.parametrize("mode", MODES)
def test_ten_years_repeat_no_pair(mode):
    assert (DAYS[0], DAYS[-1] >= date(2036, 10, 1)) == (date(2026, 10, 1), True)
    assert len(LINES) == len(LADDER_LINES) == schedule.DAYS
    assert len({frozenset(ends(day, mode)) for day in DAYS}) == len(DAYS)


@pytest.mark.parametrize(
    ("mode", "digest"), [("classic", "020d592356624d27"), ("clues", "5e456e863029a70e")]
)
def test_published_days_never_change(mode, digest):
    def written(puzzle):
        hidden = [*puzzle.rungs, *puzzle.clues] if mode == "clues" else []
        return " ".join([puzzle.start, puzzle.target, str(puzzle.par), *hidden])

    assert digest_of("\n".join(written(daily(day, mode)) for day in DAYS[:PUBLISHED])) == digest


@pytest.mark.parametrize("mode", MODES)
def test_beyond_the_ends_of_the_schedule(mode):
    first = daily(FIRST_DAY, mode)
    assert daily(DAYS[-1] + timedelta(1), mode) == first == daily(datetime(2026, 10, 1, 23), mode)
    assert (DAYS[-1] + timedelta(1)).weekday() == FIRST_DAY.weekday()
    assert daily(date.max, mode).par >= 4
    with pytest.raises(solver.BadOption, match="began on 2026-10-01"):
        daily(date(2026, 9, 30), mode)


@pytest.mark.parametrize("mode", ["clue", "Clues", "", None, []])
def test_another_mode_is_refused(mode):
    with pytest.raises(solver.BadOption, match='"classic" or "clues"'):
        daily(FIRST_DAY, mode)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("day", [FIRST_DAY, date(2027, 1, 3), date(2040, 2, 29)])
def test_a_day_can_be_asked_for_again_once_its_file_has_come(day, mode, monkeypatch, tmp_path):
    expected = daily(day, mode)
    file = SCHEDULE if mode == "classic" else schedule.ladders_file(day)
    monkeypatch.setattr(schedule, "SCHEDULE", tmp_path / SCHEDULE.name)
    monkeypatch.setattr(schedule, "LADDERS", tmp_path)
    with pytest.raises(FileNotFoundError, match=file.name):
        daily(day, mode)
    (tmp_path / file.name).write_bytes(file.read_bytes())
    assert daily(day, mode) == expected


@pytest.mark.parametrize(("mode", "least"), [("classic", 0.38), ("clues", 0.1)])
def test_every_year_has_its_share_of_related_ends(mode, least):
    for year in range(2027, 2037):
        related = [frozenset(ends(day, mode)) in all_related() for day in DAYS if day.year == year]
        assert sum(related) / len(related) >= least, year


@pytest.mark.parametrize("mode", MODES)
def test_touchy_words_are_never_paired_at_random(mode):
    pairs = (ends(day, mode) for day in LATER_DAYS)
    assert {frozenset(pair) for pair in pairs if touchy() & set(pair)} <= all_related()


def test_themes_hold_only_well_known_words():
    festive = {word for holiday in holidays() for pair in holiday.pairs for word in pair}
    assert themed_words() | festive <= well_known(4) | well_known(5)


# Classic


def test_every_par_is_unbeatable_and_reached_in_well_known_words():
    scores = Dictionary.bundled("everyday").of_length(4)
    familiar = network(word for word, score in scores.items() if score >= 7)
    for day, puzzle in zip(DAYS, map(daily, DAYS), strict=True):
        for graph in (full_network(4), familiar):
            assert nx.shortest_path_length(graph, puzzle.start, puzzle.target) == puzzle.par, day


def test_par_rises_through_the_week_except_on_holidays():
    ordinary = [day for day in DAYS if not holiday_on(day)]
    pars = [{daily(day).par for day in ordinary if day.weekday() == n} for n in range(7)]
    assert pars == [{4}, {4}, {5}, {5}, {5}, {6}, {7}]
    assert {daily(day).par for day in DAYS} == {4, 5, 6, 7}


def test_no_word_is_an_end_twice_in_30_days():
    for word, days in days_by_word(DAYS, ends).items():
        for earlier, later in pairwise(days):
            assert (later - earlier).days > 30 or later < NEW_DAYS[0], (word, later)


def test_no_word_is_an_end_on_more_than_three_sundays_in_any_year():
    sundays = [day for day in DAYS if day.weekday() == 6]
    for word, days in days_by_word(sundays, ends).items():
        for first, fourth in zip(days, days[3:], strict=False):
            assert (fourth - first).days > 366 or fourth < NEW_DAYS[0], (word, fourth)


def test_no_end_is_grim_and_no_par_needs_a_grim_word():
    assert {"dead", "hate", "nerd", "guns", "beer", "kegs", "pill", "sword", "fool"} <= grim()
    decent = network(well_known(4) - grim())
    for day in LATER_DAYS:
        assert nx.shortest_path_length(decent, *ends(day)) == daily(day).par, day


def test_the_plural_of_a_grim_word_is_grim():
    usable = (well_known(4) | ENGLISH_CLUES.words(5)) - grim()
    assert [word for word in usable if word.removesuffix("s") in grim()] == []


@pytest.mark.parametrize("holiday", holidays(), ids=lambda holiday: holiday.name)
def test_a_holiday_has_fitting_pairs(holiday):
    days = [day for day in NEW_DAYS if holiday_on(day) == holiday]
    assert len(days) >= 9
    for day in days:
        assert ends(day) in holiday.pairs, day


def test_movable_holidays_move():
    assert holiday_on(date(2027, 3, 28)).name == holiday_on(date(2028, 4, 16)).name == "Easter"
    assert holiday_on(date(2028, 3, 28)) is None


def test_rebuilding_keeps_published_days_and_mends_later_ones():
    spoiled = list(LINES)
    last = PUBLISHED - 1
    spoiled[last] = spoiled[last + 1] = "tiny mend 3"
    rebuilt = classic.planned(ENGLISH_EDITION, spoiled, LADDER_LINES, today=DAYS[last - SETTLED])
    assert [at for at, line in enumerate(spoiled) if rebuilt[at] != line] == [last + 1]


# Clues


def test_the_default_mode_is_classic():
    assert daily(FIRST_DAY) == daily(FIRST_DAY, mode="classic")
    assert (type(daily(FIRST_DAY)), type(CLUED[FIRST_DAY])) == (solver.Puzzle, CluedPuzzle)


def test_each_day_has_its_own_line():
    assert [" ".join(puzzle.words) for puzzle in CLUED.values()] == [
        line.replace("+", "") for line in LADDER_LINES
    ]


def test_every_clued_ladder_is_a_shortest_one_in_family_words():
    for day, puzzle in CLUED.items():
        graph = full_network(len(puzzle.start))
        assert nx.is_path(graph, puzzle.words), day
        assert nx.shortest_path_length(graph, puzzle.start, puzzle.target) == puzzle.par, day
        assert puzzle.par == len(puzzle.rungs) + 1, day
        assert well_known(len(puzzle.start)).issuperset(puzzle.words), day
        assert grim().isdisjoint(puzzle.words) or day < LATER_DAYS[0], day


def test_clued_ladders_grow_through_the_week():
    shapes = {(day.weekday(), len(each.start), len(each.rungs)) for day, each in CLUED.items()}
    assert [shape[1:] for shape in sorted(shapes)] == [(4, 4)] * 4 + [(4, 5)] * 2 + [(5, 4)]


def test_clued_ladders_have_few_plurals_and_no_two_forms_of_a_word():
    plurals = Counter()
    for day, puzzle in CLUED.items():
        plurals[day] = sum(map(has_added_s, puzzle.words))
        assert not any(roots(a) & roots(b) for a, b in combinations(puzzle.words, 2)), day
    assert max(plurals.values()) <= 2
    assert plurals.total() < len(DAYS) / 4


@pytest.mark.parametrize("pair", ["sing sang", "lend lent", "tore torn", "foot feet", "ease easy"])
def test_forms_of_a_word_are_recognised(pair):
    assert frozenset.intersection(*map(roots, pair.split()))


def test_no_word_is_in_a_clued_ladder_twice_in_30_days():
    for word, days in days_by_word(DAYS, lambda day: CLUED[day].words).items():
        assert all((later - earlier).days > 30 for earlier, later in pairwise(days)), word


def test_no_clue_returns_within_90_days_even_when_the_schedule_repeats():
    two_rounds = [FIRST_DAY + timedelta(n) for n in range(2 * len(DAYS) + 91)]
    for clue, days in days_by_word(two_rounds, lambda day: daily(day, "clues").clues).items():
        for earlier, later in pairwise(days):
            assert (later - earlier).days > 90 or later < LATER_DAYS[0], (clue, later)


def test_a_clued_ladder_spoils_no_classic_within_half_a_year():
    classic_days = {frozenset(ends(day)): day for day in DAYS}
    for day in DAYS:
        twin = classic_days.get(frozenset(ends(day, "clues")), date.min)
        assert abs((twin - day).days) > 180, day


def test_every_rung_has_a_clue_that_names_no_word_of_its_ladder():
    clues_of = dict(written_clues(4) + written_clues(5))
    for day in [*DAYS, *(day + timedelta(len(DAYS)) for day in DAYS[:PUBLISHED])]:
        puzzle = daily(day, "clues")
        for rung, clue in zip(puzzle.rungs, puzzle.clues, strict=True):
            assert clue in clues_of[rung], day
        named = roots_in(" ".join(puzzle.clues))
        assert all(named.isdisjoint(roots(word)) for word in puzzle.words), day


@pytest.mark.slow
def test_rebuilding_keeps_published_ladders_and_mends_later_ones():
    spoiled = list(LADDER_LINES)
    last = PUBLISHED - 1
    spoiled[last] = spoiled[last + 1] = "ache acne acre"
    spoiled[last + 71] = spoiled[last + 8]  # a fair ladder, but its clues have not rested
    rebuilt = clued.planned(spoiled, LINES, today=DAYS[last - SETTLED])
    assert [at for at, line in enumerate(spoiled) if rebuilt[at] != line] == [last + 1, last + 71]


@pytest.mark.parametrize("length", ENGLISH_CLUES.lengths)
def test_written_clues_are_short_distinct_and_keep_their_secret(length):
    words = [word for word, _ in written_clues(length)]
    entries = [(word, clue) for word, clues in written_clues(length) for clue in clues]
    assert words == sorted(set(words) & well_known(length))
    assert len({clue for _, clue in entries}) == len(entries)
    for word, clue in entries:
        assert 0 < len(clue) <= 55, word
        assert word not in clue.lower(), word
        assert roots(word).isdisjoint(roots_in(clue)), word


def test_a_written_clue_is_preferred():
    assert ENGLISH_MEANINGS.clue("TENS") == dict(written_clues(4))["tens"][0]


def test_first_clues_never_change_because_links_leave_them_out():
    words = (word for length in range(3, 7) for word in sorted(ENGLISH_CLUES.words(length)))
    lines = (f"{word}\t{ENGLISH_CLUES.clue(word)}\n" for word in words)
    assert digest_of("".join(lines)) == "2214c499f1c4c155"


# French and Spanish

each_edition = pytest.mark.parametrize("edition", OTHER_EDITIONS, ids=lambda it: it.language)


def puzzles_of(edition):
    return {day: daily(day, language=edition.language) for day in edition.days}


@each_edition
def test_no_french_or_spanish_par_can_be_beaten_and_well_known_words_reach_it(edition):
    everyday, _, full = Dictionary.bundled(language=edition.language).tiers
    for length in (4, 5):
        scores = everyday.of_length(length)
        familiar = network(w for w in scores if scores[w] >= 7 and w not in edition.grim)
        whole = network(full.of_length(length))
        for day, puzzle in puzzles_of(edition).items():
            for graph in (whole, familiar) if len(puzzle.start) == length else ():
                assert nx.shortest_path_length(graph, puzzle.start, puzzle.target) == puzzle.par, (
                    day
                )


@each_edition
def test_two_years_of_different_pairs_repeat_with_the_english_pars(edition):
    puzzles = puzzles_of(edition)
    assert len({frozenset((each.start, each.target)) for each in puzzles.values()}) == 7 * 104
    for day, puzzle in puzzles.items():
        assert puzzle.par == (4, 4, 5, 5, 5, 6, 7)[day.weekday()], day
        assert daily(day + timedelta(weeks=104), language=edition.language) == puzzle
    with pytest.raises(solver.BadOption, match="began on 2026-10-01"):
        daily(FIRST_DAY - timedelta(1), language=edition.language)


@each_edition
def test_french_and_spanish_ends_are_chosen_words_that_rest_for_30_days(edition):
    pairs = {day: daily(day, language=edition.language) for day in DAYS[: 2 * len(edition.days)]}
    pairs = {day: (puzzle.start, puzzle.target) for day, puzzle in pairs.items()}
    for word, days in days_by_word(pairs, pairs.get).items():
        assert word in edition.ends
        assert all((later - earlier).days > 30 for earlier, later in pairwise(days)), word
    touchy_pairs = {pair for pair in pairs.values() if edition.touchy & set(pair)}
    assert touchy_pairs <= set(edition.related)


@each_edition
def test_the_chosen_ends_are_shown_as_they_were_labelled(edition):
    labelled = " ".join(lines_of(f"{edition.language}/ends.txt")).split()
    spelt = BUNDLED[edition.language].tiers.spelt
    assert {spelt(word) for word in edition.ends} == set(labelled)
    assert {word for pair in edition.related for word in pair} <= edition.ends


@each_edition
def test_rebuilding_changes_no_french_or_spanish_day(edition):
    lines = schedule.schedule_file(edition.language).read_text("utf-8").splitlines()
    assert classic.planned(edition, lines, [], today=date(2026, 1, 1)) == lines


@pytest.mark.parametrize("language", ["fr", "es"])
def test_clues_is_in_english_only(language):
    with pytest.raises(solver.BadOption, match="Clues is in English only"):
        daily(FIRST_DAY, mode="clues", language=language)


@pytest.mark.parametrize("language", ["de", "", None, [], "../fr"])
def test_a_daily_in_an_unknown_language_is_refused(language):
    with pytest.raises(solver.BadWordList, match=r"Choose one of en \(English\), fr"):
        daily(FIRST_DAY, language=language)
