"""Solve and word lists, through their markup."""

import re
from itertools import product

import pytest

from solver import Dictionary
from tests.web.fake import Tab

CLASSIC = b"hit hot dot dog lot log cog"


def with_list(content=CLASSIC):
    tab = Tab("?view=lists").act("add", file=content)
    return tab, tab.location.only("words")


@pytest.mark.parametrize(
    ("query", "remedy", "result"),
    [
        ("from=tiny&to=mend", "3 moves", "Shortest in the full list"),
        ("from=tiny&to=mned", "MEND", "4 moves, 5 words"),
        ("from=aloof&to=black&words=standard", "Use the full list", "in the full list"),
        ("from=cat&to=coat", "Allow adding", "1 move, 2 words"),
        ("from=tiny&to=mend&moves=2", "Drop the exact moves", "4 moves, 5 words"),
        ("from=tiny&to=mend&avoid=mend", "Lift all bans", "4 moves, 5 words"),
        ("from=tiny&to=mend", "Avoid TINS", "AvoidingTINS"),
    ],
)
def test_one_click_offers(query, remedy, result):
    assert result in Tab(f"?{query}").follow(remedy).text


def test_an_astronomic_count_stays_a_small_page():
    tab, words = with_list(" ".join(map("".join, product("xy", repeat=12))).encode())
    tab.open(words.but(from_="x" * 12, to="y" * 12, all=True).href)
    assert "479,001,600 shortest ladders" in tab.text
    assert len(tab.html) < 200_000


def test_swapping_turns_the_known_letters_round():
    tab = Tab("?from=cold&to=warm").act("swap", form="?from=cold&to=warm&moves=4&letters=cord")
    assert tab.screen.say.endswith("CORD, COLD")


def test_an_own_list_works_in_every_view():
    tab, words = with_list()
    assert "file: 7 words" in tab.text
    assert "Shortest in the list “file”" in tab.open(words.but(from_="hit", to="cog").href).text
    assert "ladder: 4 moves" in tab.open(words.but(view="explore", page="list", length=3).href).text
    order = words.but(length=3, moves=4, count=1).href
    assert (
        "Pupils could find 1 other ladder"
        in tab.open("?view=make").act("generate", form=order).text
    )
    assert "Par 4" in tab.open("?view=play").act("practise", form=order + "&level=hard").text


def test_a_foreign_list_gets_its_own_examples_and_no_english_meanings():
    tab, words = with_list("mare mère père pare gare gîte bête fête".encode())
    assert (
        "horse" not in tab.open(words.but(from_="mare", to="gare").href).act("meaning", "mare").text
    )
    assert "HIT" not in tab.open(words.but(view="explore").href).text
    tab.open(words.but(view="make").href).act("edit", "mère père pare", field="writing")
    assert "Starts with P" in tab.html
    assert "Add it to the worksheet" in tab.text


@pytest.mark.parametrize("view", ["solve", "play", "explore"])
def test_a_link_is_never_answered_from_another_list(view):
    _, words = with_list()
    other, _ = with_list(b"hit cit cot cog")
    assert "“file” is missing" in other.open(words.but(view=view, from_="hit", to="cog").href).text


def test_a_failed_import_leaves_the_list_and_an_unclear_one_asks():
    tab, words = with_list()
    assert "a PDF" in tab.act("add", file=b"%PDF-1.7\n\x80\x81\x00\x01 obj").text
    assert list(tab.shelf) == [words["words"]]
    assert "Which is it?" in tab.act("add", file=b"french,german\nchat,katze\nchien,hund\n").text
    assert "KATZE" in tab.act("column", "german").text


def test_a_list_that_cannot_be_kept_still_works_and_says_so():
    tab = Tab("?view=lists")
    tab.is_full = True
    assert "lasts only until you leave" in tab.act("add", file=CLASSIC).text
    assert "4 moves" in tab.open(tab.location.only("words").but(from_="hit", to="cog").href).text


def test_the_first_stored_list_format_still_opens():
    tab = Tab()
    tab.shelf["Old~1"] = '{"format":1,"lengths":[[3,"cat cot dot","912"]],"skipped":[],"notes":[]}'
    assert "2 moves" in tab.open("?from=cat&to=dot&words=Old~1").text


THREES = "кот кит кат рот рог рок сок сом дом дым лиса".encode()


def test_an_own_list_gets_no_example_that_it_may_lack():
    tab, words = with_list(THREES)
    for view in ({}, {"view": "play", "page": "practice"}, {"view": "make"}):
        assert not re.search("cold|HEAD", tab.open(words.but(view).href).html)
    assert tab.open(words.href).screen.placeholders == ("", "")


def test_a_length_with_ladders_is_found_where_the_usual_one_has_none():
    tab, words = with_list(THREES)
    assert tab.open(words.but(view="explore", page="list").href).location["length"] == "3"
    tab.open(words.but(view="play", page="practice").href)
    tab.act("practise", form=words.but(length=4).href)
    assert len(tab.location["from"]) == 3
    assert tab.toasts[-1].endswith("This puzzle has 3 letters.")


def test_the_pair_that_works_keeps_the_language():
    tab = Tab("?view=play&lang=fr&from=zzzzzzzz&to=qqqqqqq").press("Play a pair that works")
    assert tab.location["lang"] == "fr"
    assert tab.location["from"] in Dictionary.bundled("everyday", "fr")


def test_a_starting_point_takes_an_own_lists_length_from_the_form():
    tab, words = with_list(" ".join(Dictionary.bundled().of_length(3)).encode())
    tab.open(words.but(view="make").href).act("begin", "starter", form=words.but(length=3).href)
    assert tab.screen.say == "The worksheet has 6 puzzles."


def test_the_leetcode_form_carries_the_list():
    assert 'name="words" value="full"' in Tab("?view=explore&page=case&words=full").html


def test_spellings_that_the_count_leaves_out_are_told_why():
    tab = Tab("?view=make").act("generate", form="?count=1&include=cold,train")
    assert "Ask for more puzzles, to make room for: " in tab.text


def test_makes_warning_goes_by_itself_once_there_is_room():
    tab = Tab("?view=make")
    tab.is_full = True
    assert "not being saved" in tab.act("generate", form="?count=1").text
    tab.is_full = False
    assert "not being saved" not in tab.act(tab.screen.later.name).text
