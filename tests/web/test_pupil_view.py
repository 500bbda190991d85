"""The pupils' page gives no answer away, to its own pupil or to the next."""

import re
from html import unescape

import pytest

from solver.words.decoder import packed
from tests.web.fake import Tab

SHEET = "?view=make&title=Week+3&puzzles=cat-cot-cog-dog,head-hear-heat&clue-cot=A+<small>+bed"


def pupil(store=None):
    return Tab(SHEET).as_pupil(store)


def test_a_set_goes_from_its_overview_through_the_unsolved_puzzles_to_a_summary():
    tab = pupil().follow("Start")
    assert "A <small> bed" in tab.text
    assert "Puzzle 2 of 2" in tab.follow("Skip").text
    assert "Puzzle 1 of 2" in tab.act("hint").play("hear").follow("Next puzzle").text
    tab.act("rung", 1).play("dot", "cog", "cot").follow("See how you did").act("name", "Ann")
    assert unescape(re.search('data-copy="([^"]*)"', tab.html)[1]).splitlines() == [
        "Week 3",
        "Ann",
        "1. CAT → DOG: Solved, 0 hints, 1 wrong word",
        "2. HEAD → HEAT: Solved, 1 hint, 0 wrong words",
    ]
    assert "Ann" not in str(tab.store)


def test_no_page_of_a_set_leads_out_of_it():
    tab = pupil()
    link = tab.location
    pages = [tab.html, tab.follow("Start").html, tab.play("cot", "cog").html]
    pages += [tab.open(link.but(**fault).href).html for fault in ({"number": 9}, {"set": "x"})]
    assert "damaged or cut short" in tab.text
    assert all("set=" in href for html in pages for href in re.findall('href="([^"]*)"', html))


@pytest.mark.parametrize("number", [None, 1])
def test_the_next_child_is_asked_before_any_answer_shows(number):
    first = pupil().follow("Start").play("cot")
    before, href = dict(first.store), first.location.but(number=number).href
    assert "COT" not in Tab(href, first.store).text
    assert "COT" in Tab(href, first.store).press("Yes, go on").open(first.location.href).text
    second = Tab(href, first.store).press("No, start afresh")
    assert "COT" not in second.follow("Start").text
    assert second.follow("All puzzles").press("Bring back the earlier answers").store == before


def test_hints_never_finish_a_word_and_there_is_no_giving_up():
    tab = pupil().follow("Start")
    for name in ("hint", "hint", "hint", "hint", "give_up"):
        assert "COT" not in tab.act(name).text


def test_a_backup_spells_out_no_answer_of_a_set():
    tab = pupil().follow("Start").play("cot", "cog").follow("Next puzzle").act("hint")
    backup = tab.open("?view=play&page=stats").act("export").downloads["json"]
    assert not re.search(r"\b(cot|hear)\b", backup)
    assert "Added 2 games" in Tab("?view=play&page=stats").act("import", file=backup.encode()).text


def keys_for(*words):
    link = packed({"version": 1, "puzzles": [[words, ["A clue"], []]]})
    tab = Tab(f"?view=play&set={link}&number=1")
    return re.findall('data-action="letters" value="(.)"', tab.html), tab


def test_the_keyboard_says_nothing_of_the_letters_in_the_answers():
    keys, tab = keys_for("שלום", "חלום", "חלון")
    assert keys == keys_for("מלון", "מלוה", "מלכה")[0]
    assert 'dir="rtl"' in tab.html
    assert "Well done" in tab.play("חלום").text
    keys, tab = keys_for("haus", "häus", "mäus")
    assert keys == []
    assert "Well done" in tab.act("word", form="?word=häus").text
