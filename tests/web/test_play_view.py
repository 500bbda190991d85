"""What Play says is true, and its other games work."""

import json
import re
from datetime import date
from html import unescape

import pytest

from solver import Dictionary, daily, solve
from tests.web.fake import Tab, first_visit

TODAY, CLUES = "?view=play", "?view=play&mode=clues"
PAIR = "?view=play&from=cold&to=warm"
STATS, PRACTICE = "?view=play&page=stats", "?view=play&page=practice"


def answer(day):
    puzzle = daily(date(2027, 1, day))
    return solve(puzzle.start, puzzle.target, Dictionary.bundled("everyday")).words[1:]


def on(day, store, href=TODAY):
    return Tab(href, store, today=(2027, 1, day))


def shared(tab):
    return unescape(re.search('data-share="([^"]*)"', tab.html)[1])


def stored(tab, key):
    return json.loads(tab.store[f"game/{key}"])


@pytest.mark.parametrize(
    ("taps", "keys", "played"),
    [
        (("box", 0), "corn", "corn"),
        (("box", 0), "j\n", "join"),
        (("box", 2), "r", "corn"),
        (("position", 0), "j", "join"),
    ],
)
def test_each_way_of_entering_plays_the_word_that_was_meant(taps, keys, played):
    tab = Tab("?view=play&from=coin&to=sale").act(*taps)
    for key in keys:
        tab.act("key", "Enter") if key == "\n" else tab.act("letters", key)
    assert stored(tab, "coin-sale/1")["played"] == [played]


def test_giving_up_always_shows_an_answer():
    tab = Tab("?view=play&from=bowl&to=hand").act("give_up")
    assert "A best one" in tab.text


def test_the_streak_is_mentioned_only_when_giving_up_would_end_it():
    def warns(tab):
        return "It ends your streak" in tab.act("ask_to_give_up").text

    store = {}
    assert not warns(on(4, store))
    on(4, store).play(*answer(4))
    assert warns(on(5, store).play(answer(5)[0]))
    assert not warns(on(5, store, CLUES))
    assert not warns(on(5, store, PAIR))
    assert not warns(on(7, store))


def test_a_finish_on_the_day_counts_down_and_a_late_one_shares_its_own_day():
    first, *rest = answer(4)
    tab = Tab(TODAY, today=(2027, 1, 4, 22, 15)).play(first)
    late = on(5, dict(tab.store)).follow("Finish yesterday").play(*rest)
    assert "Streak: 1 dayNext puzzle in 1 h 45 min" in tab.play(*rest).text
    assert shared(tab).endswith("{site}?view=play&lang=en")
    assert "Next puzzle" not in late.text
    assert "Play today's Ladder" in late.text
    assert shared(late).endswith("{site}?view=play&day=2027-01-04")


def test_a_daily_finished_days_later_mends_no_streak():
    store, (first, *rest) = {}, answer(4)
    on(4, store).play(first)
    on(5, store).play(*answer(5))
    tab = on(6, store, f"{TODAY}&day=2027-01-04").play(*rest)
    assert "leaves your streak alone" in tab.text
    assert "Played1At par1Streak1" in tab.open(STATS).text
    calendar = tab.open("?view=play&page=archive").html
    assert "Monday 4 January, Par, Won from the archive" in calendar
    assert "Tuesday 5 January, Par, Won as the daily" in calendar


def test_a_dead_end_costs_one_hint_and_offers_the_undo():
    tab = Tab("?view=lists").act("add", file=b"cat cot cog dog bat bad")
    tab.open(f"?view=play&from=cat&to=dog&words={tab.location['words']}").play("bat", "bad")
    for _ in range(4):
        tab.act("hint")
    assert "Undo 2 moves" in tab.text
    assert "You took 1 hint." in tab.press("Undo 2 moves").play("cot", "cog", "dog").text


def test_a_hint_says_when_undoing_is_better():
    tab = Tab(PAIR).play("cord", "core", "care").act("hint")
    assert "Undoing would save" in tab.text
    assert "Undoing" not in tab.press("Undo 2 moves").act("hint").text


def test_a_meaning_that_will_not_load_does_not_stop_the_game():
    with first_visit() as tab:
        tab.open(PAIR).is_offline = True
        for _ in range(3):
            tab.act("hint")
        assert "Put a consonant there" in tab.text
        assert "right on par" in tab.open(PAIR).play("cord", "card", "ward", "warm").text


def test_a_restart_can_be_undone_after_leaving():
    store = Tab(PAIR).play("cord", "card").act("restart").store
    tab = Tab(PAIR, store)
    assert "Undo brings back your 2 moves" in tab.text
    assert stored(tab.press("Undo"), "cold-warm/1")["played"] == ["cord", "card"]


def test_other_rules_have_their_own_par_and_their_own_game():
    tab = Tab("?view=play&from=cat&to=trace&rules=add-remove,rearrange")
    assert "Par 3" in tab.text
    assert "is not one move from CAT" in tab.play("cups").text
    tab = Tab(tab.location.href).play("cart")
    resumed = Tab(PRACTICE, tab.store).follow("TRACE").play("carte", "trace")
    assert "right on par" in resumed.text
    assert "Unfinished" not in resumed.open(PRACTICE).text


@pytest.mark.parametrize("ends", ["from=blck&to=white", "from=cat&to=chart", "from=cold&to=wrm!"])
def test_a_pair_that_fails_keeps_its_form_and_offers_a_game(ends):
    tab = Tab(f"?view=play&{ends}")
    assert "Play this pair" in tab.text
    offers = re.findall('class="button" href="([^"]*)"', tab.html)
    assert offers
    for offer in offers:
        assert "Give up" in Tab(unescape(offer)).text


def test_clues_are_solved_in_any_order_and_have_their_own_streak():
    puzzle = daily(date(2027, 1, 4), mode="clues")
    tab = Tab(CLUES)
    assert not any(word.upper() in tab.text for word in puzzle.rungs)
    assert "is not in the word list" in tab.play("z" * len(puzzle.start)).text
    tab.act("hint")
    for rung, word in reversed(list(enumerate(puzzle.rungs))):
        tab = Tab(CLUES, tab.store).act("rung", rung).play(word)
    assert re.search("Every clue solved.*Streak: 1 day.*With 1 hint", tab.text)
    size = len(puzzle.rungs)
    squares = "🟨" + "🟩" * (size - 1)
    result = f"CASH → BILL: {size} of {size} solved, 1 hint"
    assert shared(tab) == f"Word Ladder Clues #96\n{result}\n{squares}\n{{site}}{CLUES}&lang=en"
    assert re.findall(r"(?<!Best s)Streak(\d)", tab.open(STATS).text) == ["0", "1"]


def typed_early(href, keys, *buttons):
    tab = Tab(None, today=(2027, 1, 2))
    tab.early_actions = [("key", "Enter") if key == " " else ("letters", key) for key in keys]
    tab.early_actions += [(name, "") for name in buttons]
    return tab.open(href)


def test_every_word_typed_before_python_is_judged_and_each_refusal_is_shown():
    tab = typed_early(TODAY, "skix skid said xxxx sa", "hint")
    assert "SKIX is not in the word list. XXXX changes 4 letters." in tab.text
    assert "moves to go" in tab.text
    assert stored(tab, "2027-01-02/1")["played"] == ["skid", "said"]
    assert "SKIX" in tab.act("refresh").text
    assert "SKIX" not in tab.play("nd").text
    assert tab.early_boards["2027-01-02"]["words"] == ["skin", "skid", "said", "sand", "bone"]


def test_a_wrong_word_typed_early_in_clues_is_not_hidden_by_a_hint():
    tab = typed_early(CLUES, "cane ", "hint")
    assert "CANE is not the word for this clue" in tab.text


def test_the_familiar_way_is_seen_while_it_is_on_and_ends_at_a_restart():
    tab = Tab("?view=play&from=tiny&to=mend").act("hint").press("Familiar way: 4 moves")
    assert "That is the familiar way" in tab.play("tins").act("hint").text
    assert "familiar way." not in tab.press("Hint the shortest way").text
    assert tab.act("familiar").act("restart").act("hint").screen.say.startswith("3 moves to go.")


def test_the_front_page_tells_a_player_how_today_stands():
    store = {}
    assert "Try today's puzzleChange" in on(4, store, "?").text
    on(4, store).play(*answer(4))
    assert "Today's puzzle is done · Streak: 1 day" in on(4, store, "?").text
    assert "Try today's puzzle · Streak: 1 day" in on(5, store, "?").text


@pytest.mark.parametrize("would_keep", [False, True])
def test_a_streak_that_the_browser_may_delete_gets_a_warning(would_keep):
    store, warned = {}, []
    for day in (4, 5, 6):
        tab = on(day, store)
        tab.would_keep = would_keep
        assert not tab.was_asked_to_keep
        warned.append("may delete your streak" in tab.play(*answer(day)).text)
    assert warned == [False, False, not would_keep]
    assert ("Add to Home Screen" in tab.open(STATS).text) != would_keep


def test_a_streak_lives_while_yesterday_can_still_be_finished():
    store = on(4, {}).play(*answer(4)).store
    on(5, store).play(answer(5)[0])
    assert "Streak1" in on(6, store, STATS).text
    tab = on(6, store).play(*answer(6)).follow("Finish yesterday")
    assert "It ends your streak" in tab.act("ask_to_give_up").text
    assert "Streak: 3 days" in tab.play(*answer(5)[1:]).text


def test_a_win_just_before_midnight_stays_on_show():
    tab = Tab(TODAY, today=(2027, 1, 4, 23, 59)).play(*answer(4))
    tab.date = (2027, 1, 5, 0, 1)
    assert "Share result" in tab.act("refresh").text


def test_another_puzzle_comes_from_the_same_own_list():
    tab = Tab("?view=lists").act("add", file=b"cat cot cog dog")
    tab.open(f"?view=play&from=cat&to=cog&words={tab.location['words']}").play("cot", "cog")
    assert "Par 3" in tab.press("Another puzzle").text


def test_the_familiar_way_is_no_detour():
    tab = Tab("?view=play&from=tiny&to=mend").act("hint").act("familiar").play("tins").act("hint")
    assert "Undoing" not in tab.text
    assert "Only rare words give a shorter ladder" in tab.play("tens", "tend", "mend").text
    assert "detour" not in tab.text


def test_where_par_needs_rare_words_the_familiar_way_is_shown_too():
    text = Tab("?view=play&from=look&to=bomb").act("give_up").text
    assert re.search("A best oneLOOKBOOKBOAK.*In familiar wordsLOOK.*COMBBOMB", text)


def test_a_detour_names_the_familiar_word_that_was_better():
    tab = Tab(PAIR).play("cord", "core", "care", "card", "ward", "warm")
    assert re.search("Move 2, CORE, was a detour: (CARD|WORD) leads there sooner", tab.text)
    assert shared(tab).startswith("Word Ladder\nCOLD → WARM: 6 moves, par 4\n🟩🟩🟩🟩🟨🟨\n")


@pytest.mark.parametrize(
    ("box", "keys", "played"),
    [(5, "s", "coasts"), (3, "p", None), (0, "t\n", "toast"), (0, "coat\n", "coat")],
)
def test_with_add_remove_a_box_acts_as_it_looks(box, keys, played):
    tab = Tab("?view=play&from=coast&to=horse&rules=add-remove").act("box", box)
    for key in keys:
        tab.act("key", "Enter") if key == "\n" else tab.act("letters", key)
    if played:
        assert stored(tab, "coast-horse+add-remove/1")["played"] == [played]
    else:
        assert "COAPT" in tab.text


def test_a_wrong_word_is_listed_and_charged_once():
    tab = on(2, on(2, {}, CLUES).play("core").store, CLUES)
    assert "It is not CORE." in tab.text
    assert "CORE is not the word for this clue" in tab.play("core").text
    text = tab.play(*daily(date(2027, 1, 2), "clues").rungs).text
    assert "Not CORE" in text
    assert "With 1 wrong word." in text
