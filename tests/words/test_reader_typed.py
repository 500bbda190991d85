"""Lists as people type them: numbering, separators, titles and definitions."""

import pytest

from solver.words.reader import AmbiguousColumn
from tests.words.shapes import PLAIN, lines, read, skipped


def test_words_between_spaces_are_not_definitions():
    assert len(read("bird cat horse\nfish elephant ox\nwolf giraffe dog")) == 9


@pytest.mark.parametrize(
    "text",
    [
        "with the they and\nhave of from you\nwhat to were in",
        "with; they, and\nhave; from, you\nwhat; we, in",
    ],
)
def test_lines_that_may_be_lists_or_definitions_are_asked_about(text):
    with pytest.raises(AmbiguousColumn, match=r"“1” \(with, have, what\), “2”"):
        read(text)
    assert list(read(text, "1")) == ["with", "have", "what"]
    assert set(read(text, "all")) == {word.strip(",;") for word in text.split()}


def test_one_semicolon_among_many_typed_lines_separates():
    text = "at, on\nbe, go, do\nup, we\nif, in, is\nit, me\nmy; no, so"
    assert len(read(text)) == 15


def test_labels_are_counted_as_headings():
    assert skipped(read(PLAIN["labelled lines"])) == {"a label": 2}


def test_a_phrase_among_commas_is_not_split():
    found = read("cold, ice cream, warm")
    assert (list(found), skipped(found)) == (["cold", "warm"], {"more than one word": 1})


def test_words_keep_the_order_of_the_file():
    assert list(read("warm, tard\ncold, bras")) == ["warm", "tard", "cold", "bras"]


@pytest.mark.parametrize("first", ["LAST LIST LOST", "Last list lost", "Lost, last, list"])
def test_a_ladder_through_list_is_no_title(first):
    assert set(read(f"{first}\ncost\ncast")) == {"last", "list", "lost", "cost", "cast"}


def test_the_word_that_joins_a_list_is_counted():
    assert skipped(read(PLAIN["a last and"])) == {"joins the last word to a list": 1}


def test_one_typed_line_may_mix_commas_and_semicolons():
    assert list(read("cold, cord; card")) == ["cold", "cord", "card"]


@pytest.mark.parametrize(
    "line",
    ["#{i} {w}", "0{i}_{w}", "{i}{w}", "{i} = {w}", "{i}．{w}", "{n}-{w}", "{n}: {w}", "{n} {w}."],
)
def test_numbers_and_letters_before_words_are_not_words(line):
    words = ["cold", "cord", "card"]
    assert list(read(lines(line, "abc", words))) == words


@pytest.mark.parametrize(
    "text",
    [
        "cold; cord; card and ward",
        "cold -> cord -> card and ward",
        "cold, cord,\ncard and ward",
        "cold, cord, card und ward",
        "1. cold, 2. cord, 3. card and 4. ward",
    ],
)
def test_a_last_and_may_follow_any_separator(text):
    assert list(read(text)) == ["cold", "cord", "card", "ward"]


@pytest.mark.parametrize("text", ["an, and, ant", "an,\nand\nant", "an and ant"])
def test_and_is_a_word_where_it_joins_nothing(text):
    assert list(read(text)) == ["an", "and", "ant"]


def test_two_rungs_are_no_title_but_two_other_words_are():
    assert list(read("Last list\nlost")) == ["last", "list", "lost"]
    assert list(read("Club list\nlost")) == ["lost"]
