"""Adding, reading again, replacing and removing a person's own lists."""

import pytest

from tests.web.fake import Tab, complete, upload

LISTS = "?view=lists"
WEEK = b"cat cot cog dog"


def add(tab, content=WEEK, name="week.txt"):
    return tab.open(LISTS).act("add", files=[upload(content, name)]).location.only("words")


def names(tab):
    return sorted(key.rpartition("~")[0] for key in tab.shelf)


def test_the_same_words_under_a_new_name_get_their_own_report():
    tab = Tab()
    add(tab, b"cat\ncot\nit's\n", "a.txt")
    add(tab, b"cat\ncot\n", "b.txt")
    assert "b: 2 words" in tab.text
    assert "Nothing was left out" in tab.text


def test_remove_works_from_a_link_with_another_name_and_can_be_undone():
    tab = Tab()
    key = add(tab)["words"]
    before = dict(tab.shelf)
    tab.open(f"{LISTS}&words={key.replace('week', 'theirs')}").act("confirm").act("remove")
    assert tab.shelf == {}
    assert "week: 4 words" in tab.press("Undo").text
    assert tab.shelf == before


def test_pasting_twice_adds_one_list():
    tab = Tab(LISTS).act("add", form="?pasted=cat cot").act("add", form="?pasted=cat cot")
    assert names(tab) == ["My list"]
    assert names(tab.act("add", form="?pasted=dog cog")) == ["My list", "My list 2"]


def test_an_edited_file_may_replace_its_namesake():
    tab = Tab(today=(2027, 1, 4, 9, 30))
    add(tab)
    tab.date = (2027, 1, 11, 8, 5)
    edited = add(tab, WEEK + b" dot")
    assert "another list called “week”: 4 words, added 4 Jan 2027, 09:30" in tab.text
    assert list(tab.press("Replace it").shelf) == [edited["words"]]
    assert names(tab.press("Undo")) == ["week", "week"]


def test_namesakes_are_told_apart_wherever_a_list_is_chosen():
    tab = Tab()
    add(tab)
    add(tab, WEEK + b" dot")
    assert "Replace it" not in tab.press("Keep both").text
    for view in ("solve", "play&page=practice", "explore", "make"):
        assert "week\u2069 (5 words, added 4 Jan 2027" in tab.open(f"?view={view}").text


def test_the_same_words_in_another_order_answer_the_old_link():
    link = add(Tab()).but(from_="cat", to="dog").href
    elsewhere = Tab()
    add(elsewhere, b"dog cog cot cat", "mine.txt")
    assert "3 moves" in elsewhere.open(link).text


def test_other_familiarity_makes_another_list():
    assert add(Tab(), b"word,count\ncat,900\ncot,1") != add(Tab(), b"word,count\ncat,1\ncot,900")


def test_a_second_tab_sees_lists_come_and_go():
    first = Tab()
    second = Tab("?", shelf=first.shelf)
    link = add(first).but(from_="cat", to="dog").href
    complete(second.app.refresh_lists())
    assert "week" in second.text
    assert "3 moves" in second.open(link).text
    first.act("remove")
    complete(second.app.refresh_lists())
    assert "is missing" in second.text


@pytest.mark.parametrize(
    ("query", "action"),
    [
        ("from=cat&to=dog", ()),
        ("", ("random", "", "?words=Gone~1")),
        ("view=play&from=cat&to=dog", ()),
        ("view=play&page=practice", ("practise", "", "?words=Gone~1")),
        ("view=explore", ()),
        ("view=make&puzzles=cat-cot", ()),
        ("view=make", ("generate", "", "?words=Gone~1")),
        ("view=make", ("fill", "cat dog", "?words=Gone~1")),
    ],
)
def test_every_missing_list_links_to_your_word_lists(query, action):
    tab = Tab(f"?{query}&words=Gone~1")
    if action:
        tab.act(*action)
    assert "“Gone” is missing" in tab.text
    assert "Or paste the words" in tab.follow("Your word lists").text


def test_another_reading_column_or_encoding_takes_the_place_of_the_first():
    tab = Tab()
    add(tab, "word,French\ncream,crème\nhead,tête\n".encode("cp1252"))
    assert "CRÈME" in tab.act("reread", "French", field="column").text
    assert "CRČME" in tab.act("reread", "cp1257", field="encoding").text
    assert "week: 2 words" in tab.text
    assert "CREAM" in tab.act("reread", "words", field="layout").text
    assert names(tab) == ["week"]


def test_a_reading_that_fails_leaves_the_list():
    tab = Tab()
    key = add(tab)["words"]
    assert "JSON is broken" in tab.act("reread", "json", field="layout").text
    assert list(tab.shelf) == [key]


def test_reading_again_never_removes_a_list_that_was_there_before():
    tab = Tab()
    first = add(tab, b"cold\nwarm\n")["words"]
    add(tab, b"word,French\ncold,froid\nwarm,chaud\n")
    tab.act("reread", "French", field="column")
    assert first in tab.shelf


def test_a_hunspell_list_takes_its_affix_file_at_once_or_later():
    stems, affixes = (
        upload(b"3\ncat/S\ncot/S\nkat/F\n", "nl.dic"),
        upload(b"FORBIDDENWORD F\n", "nl.aff"),
    )
    assert "nl: 2 words" in Tab(LISTS).act("add", files=[affixes, stems]).text
    tab = Tab(LISTS).act("add", files=[stems])
    assert "Without its .aff file" in tab.text
    assert "nl: 2 words" in tab.act("affixes", files=[affixes]).text
    assert "holds no words" in tab.act("add", files=[affixes]).text


def test_a_missing_list_and_a_bad_file_each_have_their_own_message():
    tab = Tab("?view=lists&words=Gone~1").act("add", file=b"123")
    assert "“Gone” is missing" in tab.text
    assert "No words were found" in tab.text
