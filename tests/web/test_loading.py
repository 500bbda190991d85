"""In the page, a file is there only once it has been fetched. These tabs are as strict."""

from urllib.parse import urlencode

import pytest
from hypothesis import given, settings

from solver.web.app import VIEWS
from solver.words import dictionary
from tests.web.fake import Tab, first_visit
from tests.web.test_garbled import fields

WEEK = b"cat cot cog dog tins tens mouse moose"


def names(tab):
    return {f"{path.parent.name}/{path.name}".lstrip("/") for path in tab.loaded}


@pytest.mark.parametrize(
    ("href", "files"),
    [
        ("?from=tiny&to=mend&avoid=cat,ladder", {"words/4.txt"}),
        (
            "?from=tiny&to=mned",
            {"later.zip", "standard/standard-4.txt", *(f"words/{n}.txt" for n in "345")},
        ),
        ("?view=play", {"data/schedule.txt", "words/4.txt"}),
    ],
)
def test_a_view_loads_only_what_it_needs(href, files):
    with first_visit() as tab:
        assert names(tab.open(href)) == files


def test_the_check_itself_can_fail():
    with first_visit(), pytest.raises(FileNotFoundError):
        assert "cold" in dictionary.Dictionary.bundled()


@pytest.mark.parametrize("view", VIEWS)
@settings(max_examples=40)
@given(fields)
def test_any_address(view, query):
    with first_visit() as tab:
        assert tab.open("?" + urlencode({"view": view, **query})).text


ACTIONS = [
    ("?", [("random",)], "5 moves"),
    ("?from=mice&to=rice", [("meaning", "mice")], "plural of mouse"),
    ("?from=cat&to=dog&all=1", [("export", "csv")], "shortest ladders"),
    ("?from=cat&to=dog", [("swap", "", "?from=cat&to=dog&moves=4&letters=cot")], "Found"),
    ("?from=cat&to=coats&rules=add-remove&via=at", [], "through AT"),
    ("?view=play&from=tins&to=tend", [("hint",)] * 3, "Clue: "),
    ("?view=play&from=black&to=blank", [("give_up",)], "gave up"),
    ("?view=play&page=practice", [("practise", "", "?length=5")], "Par 5"),
    ("?view=make", [("generate", "", "?length=3&moves=3&start=cat")], "Answer key"),
    ("?view=make", [("generate", "", "?start=cta")], "Did you mean"),
    ("?view=make", [("fill", "black white")], "Choose a way"),
    ("?view=make", [("fill", "cat chart")], "Choose a way"),
    ("?view=make", [("generate", "", "?theme=winter&include=sled&level=young")], "Answer key"),
    ("?view=play&mode=clues", [("hint",), ("give_up",)], "gave up"),
    (
        "?view=make&puzzles=mice-rice-ride",
        [("export",), ("replace", "mice-rice-ride")],
        "Answer key",
    ),
    ("?view=make&puzzles=lice-mice-mime&help=clues", [], "Three blind ones"),
    ("?view=explore&page=word&word=tinned", [], "past tense of tin"),
    ("?view=explore", [("play",)], "HIT"),
    ("?view=explore&page=case", [], "Answer to 127: 5"),
    ("?view=explore&page=list&length=5&words=full", [("edges",)], "In figures"),
    ("?view=explore&page=race&from=table&to=chair&words=standard", [], "Use the full list"),
]


@pytest.mark.parametrize(("href", "actions", "shown"), ACTIONS)
def test_every_action(href, actions, shown):
    with first_visit() as tab:
        tab.open(href)
        for action in actions:
            tab.act(*action)
        assert shown in tab.text
        assert tab.toasts == []


@pytest.mark.parametrize(
    "query", ["from=cat&to=dog", "view=play&from=cat&to=dog", "view=explore", "view=lists"]
)
def test_an_own_list(query):
    with first_visit() as adding:
        key = adding.open("?view=lists").act("add", file=WEEK).location["words"]
    with first_visit(shelf=adding.shelf) as tab:
        assert 'role="alert"' not in tab.open(f"?{query}&words={key}").html


def test_a_meaning_that_will_not_load_leaves_the_answer_on_screen():
    with first_visit() as tab:
        tab.open("?from=tiny&to=mend").is_offline = True
        assert "TINYTINSTENSTENDMEND" in tab.act("meaning", "tins").text
        assert tab.toasts == ["Part of Word Ladder could not load."]
        tab.is_offline = False
        assert "plural of tin" in tab.act("meaning", "tins").text


def test_an_address_that_will_not_load_keeps_its_form_and_can_be_tried_again():
    with first_visit() as tab:
        tab.is_offline = True
        assert "could not load" in tab.open("?from=tiny&to=mend&via=tens").text
        assert 'name="via" value="tens"' in tab.html
        tab.is_offline = False
        assert "4 moves" in tab.follow("Try again").text


@pytest.mark.parametrize(
    ("href", "action"),
    [
        ("?view=make", ("generate", "", "?count=2")),
        ("?view=make", ("fill", "cold warm")),
        ("?view=play&from=cat&to=horse&rules=add-remove", ("hint",)),
        ("?view=lists", ("add", "", "?pasted=cat+cot")),
    ],
)
def test_a_step_that_begins_again_saves_what_it_would_have_saved_at_once(href, action):
    at_once = Tab(href).act(*action)
    with first_visit() as tab:
        tab.open(href).act(*action)
    assert len(tab.loaded) > 1
    assert (tab.store, tab.shelf) == (at_once.store, at_once.shelf)


def test_a_sheet_that_could_not_be_shown_is_not_replaced_by_the_next_edit():
    link = Tab("?view=make&puzzles=stone-store-stare").location.href
    with first_visit() as tab:
        tab.open("?view=make").act("edit", "Mine", field="title").is_offline = True
        assert "could not load" in tab.open(link).text
        tab.is_offline = False
        assert "STONE → STORE → STARE" in tab.act("settings", form="?count=3").text


def test_an_edit_that_was_saved_but_not_shown_is_kept_and_forks_nothing():
    with first_visit() as tab:
        tab.open("?view=make").act("generate", form="?count=1").is_offline = True
        assert tab.act("edit", "planet planes", field="writing").toasts
        tab.is_offline = False
        assert "planet planes" in tab.act("edit", "Week 3", field="title").text
        assert sum(key.startswith("sheet/") for key in tab.store) == 1


def test_an_answer_does_without_its_doubts_if_they_will_not_load():
    with first_visit() as tab:
        tab.open("?from=birth&to=birch").is_offline = True
        assert "BRITHBROTH" in tab.open("?from=brith&to=broth").text
