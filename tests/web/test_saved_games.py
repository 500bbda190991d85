"""Play, and the promise that nothing is lost."""

import json
import random
from datetime import date

import pytest

from solver import Dictionary, daily, solve
from tests.web.fake import Tab

PAIR = "?view=play&from=cold&to=warm"
STATS = "?view=play&page=stats"
AT_PAR = ("cord", "card", "ward", "warm")
VERSION_1 = {
    "version": 1, "start": "cold", "target": "warm", "par": 4, "played": ["cord"], "hints": 0,
    "hint_step": 0, "gave_up": False, "day": "2027-01-04", "daily": True, "list": "",
}  # fmt: skip


def answer(*day):
    puzzle = daily(date(*day))
    return solve(puzzle.start, puzzle.target, Dictionary.bundled("everyday")).words[1:]


def test_a_stored_game_keeps_its_own_puzzle():
    tab = Tab("?view=play", {"game/2027-01-04/1": json.dumps(VERSION_1)}).play(*AT_PAR[1:])
    assert "4 moves: right on par" in tab.text
    assert json.loads(tab.store["game/2027-01-04/1"]) == {**VERSION_1, "played": list(AT_PAR)}


def test_hints_come_in_steps():
    tab = Tab("?view=play&from=cord&to=warm")
    steps = [tab.act("hint").screen.say for _ in range(4)]
    assert steps[:2] == ["3 moves to go.", "3 moves to go. Change letter 1, the C."]
    assert "Clue: " in steps[2]
    assert steps[3] == "3 moves to go. Play WORD."


def test_a_rare_way_on_comes_with_a_familiar_one():
    tab = Tab("?view=play&from=tiny&to=mend").act("hint")
    assert "needs a rare word" in tab.text
    assert tab.act("familiar").screen.say == "4 moves to go. That is the familiar way."


def test_a_shared_result_has_no_words():
    tab = Tab("?view=play").play(*answer(2027, 1, 4))
    shared = tab.html.split('data-share="')[1].split('"')[0]
    assert shared.startswith("Word Ladder #96\nCOST → SAVE: 4 moves, par 4\n")
    assert not any(word in shared.lower() for word in answer(2027, 1, 4)[:-1])


def test_archive_and_practice_leave_the_streak_alone():
    tab = Tab("?view=play&day=2027-01-03").play(*answer(2027, 1, 3)).open(PAIR).play(*AT_PAR)
    assert "Streak0" in tab.open(STATS).text
    assert "2 played, 2 at par" in tab.text
    assert "not out yet" in tab.open("?view=play&day=2027-01-05").text


def test_a_daily_resumed_after_midnight_counts_for_its_own_day():
    first, *rest = answer(2027, 1, 4)
    store = Tab("?view=play").play(first).store
    tab = Tab("?view=play", store, today=(2027, 1, 5)).follow("Finish yesterday").play(*rest)
    assert "Streak2" in tab.open("?view=play").play(*answer(2027, 1, 5)).open(STATS).text


def test_playing_again_keeps_the_earlier_result():
    tab = Tab(PAIR).act("give_up").act("again").play(*AT_PAR)
    assert "2 played, 1 at par" in tab.open(STATS).text


@pytest.mark.parametrize(
    "text", ["{", "", json.dumps({**VERSION_1, "version": 2}), "[" * 10**5], ids=len
)
def test_what_cannot_be_read_is_kept_and_play_is_still_saved(text):
    tab = Tab("?view=play", {"game/2027-01-04/1": text}).play(*answer(2027, 1, 4))
    assert tab.store["game/2027-01-04/1"] == text
    assert "1 saved game could not be read" in Tab(STATS, tab.store).text
    assert "Streak1" in tab.open(STATS).text
    assert json.loads(tab.act("export").downloads["json"])["unreadable"] == [text]


def test_full_storage_is_reported_and_catches_up():
    tab = Tab(PAIR)
    tab.is_full = True
    assert "not being saved" in tab.play(*AT_PAR).text
    tab.is_full = False
    assert "not being saved" not in tab.open("?view=play").act("hint").text
    assert len(tab.store) == 2


def test_an_import_merges_and_discards_nothing():
    phone = Tab("?view=play").play(*answer(2027, 1, 4)).open(PAIR).play(*AT_PAR)
    backup = phone.open(STATS).act("export").downloads["json"].encode()
    laptop = Tab("?view=play").act("give_up").open(PAIR).play("bold")
    before = dict(laptop.store)
    assert "Added 2 games" in laptop.open(STATS).act("import", file=backup).text
    assert before.items() <= laptop.store.items()
    assert "Streak1" in laptop.text
    assert "Skipped 2 games that this browser has already" in laptop.act("import", file=backup).text
    assert "BOLD" in laptop.open(PAIR).text


def test_a_newer_backup_is_refused():
    newer = b'{"format": "word-ladder-backup", "version": 3, "games": []}'
    assert "newer version" in Tab(STATS).act("import", file=newer).text


def backup_of(tab):
    return tab.open(STATS).act("export").downloads["json"].encode()


def test_an_import_keeps_the_further_of_two_unfinished_games():
    near, far = Tab(PAIR).play("bold"), Tab(PAIR).play("cord", "card")
    behind = backup_of(near)
    assert "Took 1 game that had got further" in near.act("import", file=backup_of(far)).text
    assert "Skipped 1 game that had got as far or further" in far.act("import", file=behind).text
    assert near.store == far.store


def test_a_backup_carries_word_lists_and_clued_games():
    tab = Tab("?view=lists").act("add", file=b"cat cot cog dog")
    game = f"?view=play&from=cat&to=dog&words={tab.location['words']}"
    backup = backup_of(tab.open(game).play("cot").open("?view=play&mode=clues").act("hint"))
    other = Tab(STATS).act("import", file=backup)
    assert "Added 2 games.Added 1 word list." in other.text
    assert (other.store, other.shelf) == (tab.store, tab.shelf)
    assert "right on par" in other.open(game).play("cog", "dog").text


def test_an_import_into_full_storage_claims_nothing():
    tab = Tab(STATS)
    tab.is_full = True
    for _ in range(2):
        tab.act("import", file=backup_of(Tab(PAIR).play(*AT_PAR)))
        assert "Added" not in tab.text
        assert "Could not save 1 game" in tab.text


def test_every_page_shows_the_same_one_of_two_results():
    won = backup_of(Tab("?view=play").play(*answer(2027, 1, 4)))
    tab = Tab("?view=play").act("give_up").open(STATS).act("import", file=won)
    assert "Streak1" in tab.text
    assert "right on par" in tab.open("?view=play").text
    assert "4 January, Par, Won as the daily" in tab.open("?view=play&page=archive").html


def test_a_win_in_full_storage_is_saved_later_without_overwriting_another_tab():
    tab = Tab(PAIR)
    tab.is_full = True
    tab.play(*AT_PAR).open("?")
    Tab(PAIR, tab.store).act("give_up")
    tab.is_full = False
    tab.games.retry()
    assert "2 played, 1 at par" in Tab(STATS, tab.store).text


def test_an_import_leaves_a_daily_its_place_in_the_streak():
    first, second, *rest = answer(2027, 1, 4)
    archived = Tab("?view=play&day=2027-01-04", today=(2027, 1, 5)).play(first, second)
    tab = Tab("?view=play").play(first).open(STATS).act("import", file=backup_of(archived))
    assert "Streak: 1 day" in tab.open("?view=play").play(*rest).text


@pytest.mark.parametrize("seed", range(25))
def test_a_backup_gives_an_empty_browser_just_what_was_exported(seed):
    rng, tab = random.Random(seed), Tab("?view=make&puzzles=cat-cot-cog")
    pupils_link = tab.act("edit", "Week 1", field="title").as_pupil().location.but(number=1).href
    moves = {
        PAIR: AT_PAR,
        "?view=play": answer(2027, 1, 4),
        "?view=play&mode=clues": daily(date(2027, 1, 4), "clues").rungs,
        pupils_link: ("cut", "cot"),
    }
    for _ in range(30):
        href = rng.choice([PAIR, PAIR, *moves])
        tab.open(href).act(rng.choice(["again", "again", "restart", "go_on", "afresh"]))
        tab.play(*moves[href][: rng.choice([0, 1, 2, 9, 9])])
        tab.act(rng.choice(["hint", "refresh", "give_up"]))
    backup = backup_of(tab)
    restored = Tab(STATS).act("import", file=backup)
    assert "Skipped" not in restored.text
    assert restored.store == tab.store
    assert backup_of(restored) == backup


def test_a_replay_is_restored_beside_its_win():
    tab = Tab(PAIR).play(*AT_PAR)
    earlier = dict(tab.store)
    backup = backup_of(tab.act("again").play("cord", "card"))
    for store in ({}, earlier):
        assert Tab(STATS, store).act("import", file=backup).store == tab.store


@pytest.mark.parametrize("is_other_full", [False, True])
def test_two_tabs_and_full_storage_lose_no_clue(is_other_full):
    href, rungs = "?view=play&mode=clues", daily(date(2027, 1, 4), "clues").rungs
    one = Tab(href).play(rungs[0])
    other = Tab(href, one.store)
    one.is_full, other.is_full = True, is_other_full
    one.play(rungs[1])
    other.act("rung", 2).play(rungs[2])
    one.is_full = other.is_full = False
    for tab in (one, other):
        tab.act("refresh")
    assert "3 of 4" in Tab(href, one.store).text


def test_an_import_takes_away_the_early_board_that_it_outdates():
    game, stats = "?view=play&from=cold&to=warm", "?view=play&page=stats"
    backup = Tab(game).play("cord", "card").open(stats).act("export").downloads["json"]
    tab = Tab(game).play("cord")
    assert tab.early_boards
    assert not tab.open(stats).act("import", file=backup.encode()).early_boards


def test_no_early_board_is_kept_of_moves_that_are_not():
    tab = Tab("?view=play&from=cold&to=warm")
    tab.is_full = True
    assert tab.play("cord").early_boards == {}
