"""The classroom labels, and the written clues that clued sheets rely on."""

import re
from collections import defaultdict
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest

from solver.game.vocabulary import fit_words
from solver.words import classroom
from solver.words.classroom import (
    THEMES,
    child_clue,
    foreign_to,
    grown_up_words,
    level_words,
    picture,
    theme_words,
)
from solver.words.dictionary import Dictionary
from solver.words.meanings import ENGLISH_CLUES, ENGLISH_MEANINGS, FORMS, NO_CLUES, blank_out

LENGTHS = range(3, 7)
PHONICS, BLENDS, YOUNG = map(level_words, ("phonics", "blends", "young"))
# What a clue may use besides young words, which all have 3 to 6 letters.
SIGHT_WORDS = {
    *("a", "am", "an", "as", "at", "be", "by", "do", "go", "he", "i", "if", "in", "is", "it"),
    *("me", "my", "no", "of", "on", "or", "so", "to", "up", "us", "we"),
    *("b", "c", "k", "uk", "usa", "clothes"),
}
# Forms that a child should not learn from a worksheet.
MISLEADING = {"cods", "foots", "hanged", "knifed", "knifes", "leaded", "scarfs", "stiffs", "teared"}


def network(words):
    alike = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            alike[word[:at], word[at + 1 :]].append(word)
    return nx.Graph(pair for group in alike.values() for pair in combinations(group, 2))


def well_known(length):
    everyday = Dictionary.bundled("everyday")
    return set(fit_words(everyday, length))


def words_in(clue):
    return set(re.findall("[a-z]+", clue.lower().replace("'s", "")))


@pytest.fixture(scope="module")
def clues():
    """For each word of the first two levels, and each young word that can lie inside a ladder."""
    inner = {word for word, neighbours in network(YOUNG).degree if neighbours >= 2}
    return {word: child_clue(word) for word in sorted(BLENDS | inner)}


def test_every_file_says_that_it_is_model_labelled():
    for file in classroom.FOLDER.iterdir():
        assert "model-labelled" in file.read_text("utf-8").partition("[")[0].lower(), file


def test_every_labelled_word_is_a_standard_one():
    standard = Dictionary.bundled("standard")
    labelled = YOUNG | grown_up_words() | foreign_to("american") | foreign_to("british")
    assert [word for word in labelled if word not in standard] == []
    assert {len(word) for word in YOUNG | grown_up_words()} == set(LENGTHS)


def test_phonics_words_are_regular_and_all_join_up():
    assert all(re.fullmatch("[^aeiou][aeiou][^aeiourwy]", word) for word in PHONICS)
    assert {"cat", "pin", "hop"} <= PHONICS < BLENDS < YOUNG
    assert PHONICS.isdisjoint({"car", "day", "saw", "put", "was", "gem"})
    assert nx.node_connected_component(network(PHONICS), "cat") == PHONICS


def test_blends_words_can_be_sounded_out_and_most_join_up():
    assert {"ship", "chop", "frog", "duck", "ring", "tent", "rain"} <= BLENDS - PHONICS
    assert [word for word in BLENDS if re.search("[^aeiou]e$|^kn|^wr|mb$|gh", word)] == []
    four_letters = {word for word in BLENDS if len(word) == 4}
    assert len(nx.node_connected_component(network(BLENDS), "ship")) > 0.9 * len(four_letters)


def test_no_word_is_in_two_levels():
    text = (classroom.FOLDER / "levels.txt").read_text("utf-8")
    listed = re.sub(r"#.*|\[.*", "", text).split()
    assert len(listed) == len(set(listed))


@pytest.mark.parametrize("pair", ["cat dog", "snow cold", "cold warm", "black white"])
def test_young_words_are_enough_for_ladders(pair):
    assert nx.has_path(network(YOUNG), *pair.split())


def test_no_level_has_a_grown_up_or_misleading_word():
    assert {"pub", "ale", "gin", "sin", "sect", "snot", "gun", "dead", "bet"} <= grown_up_words()
    assert YOUNG.isdisjoint(grown_up_words() | MISLEADING)


@pytest.mark.parametrize(
    "pair", ["gray grey", "color colour", "mom mum", "mold mould", "plow plough", "math maths"]
)
def test_a_spelling_is_foreign_only_to_the_other_side(pair):
    american, british = pair.split()
    assert american in foreign_to("british") - foreign_to("american")
    assert british in foreign_to("american") - foreign_to("british")


def test_a_word_that_is_right_in_some_sense_is_foreign_to_neither():
    foreign = foreign_to("american") | foreign_to("british")
    assert foreign.isdisjoint({"tire", "check", "curb", "meter", "story", "axe", "prized"})
    assert {"tyre", "cheque", "metre", "storey"} <= foreign_to("american")


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_has_young_words_with_neighbours(name):
    words = theme_words(name)
    assert 15 <= len(set(words)) == len(words) <= 30
    assert set(words) <= set(network(YOUNG))
    assert all(3 <= len(word) <= 5 for word in words)


@pytest.mark.parametrize("length", LENGTHS)
def test_every_word_that_a_puzzle_can_hide_has_a_written_clue(length):
    islands = nx.connected_components(network(well_known(length)))
    wanted = {word for island in islands if len(island) >= 3 for word in island}
    wanted |= {word for word in network(YOUNG) if len(word) == length}
    assert wanted - MISLEADING - ENGLISH_CLUES.words(length) == set()
    assert MISLEADING.isdisjoint(ENGLISH_CLUES.words(length))


@pytest.mark.parametrize("length", LENGTHS)
def test_no_written_clue_has_a_grammar_tag(length):
    tags = [f"({form})" for form in FORMS.values()]
    for word in ENGLISH_CLUES.words(length):
        clue = ENGLISH_CLUES.clue(word)
        assert clue, word
        assert not any(tag in clue for tag in tags), word


def test_a_length_with_no_file_has_no_clued_words():
    assert ENGLISH_CLUES.words(2) == ENGLISH_CLUES.words(7) == NO_CLUES.words(4) == frozenset()


def test_a_child_can_read_every_word_of_a_clue(clues):
    readable = YOUNG | SIGHT_WORDS
    hard = {
        (word, each)
        for word, clue in clues.items()
        for each in words_in(clue) - readable
        if word in PHONICS or ENGLISH_MEANINGS.stem(each) not in YOUNG  # such as ANIMALS
    }
    assert hard == set()


def test_no_child_clue_gives_its_word_away(clues):
    for word, clue in clues.items():
        assert blank_out(clue, word, ENGLISH_MEANINGS.stem(word)) == clue, word


def test_child_clues_suit_both_spellings(clues):
    foreign = foreign_to("american") | foreign_to("british")
    assert [word for word, clue in clues.items() if words_in(clue) & foreign] == []


def test_no_two_words_of_one_length_share_a_child_clue(clues):
    assert len({(len(word), clue.lower()) for word, clue in clues.items()}) == len(clues)


def test_the_youngest_have_short_clues_of_their_own(clues):
    text = (classroom.FOLDER / "clues.tsv").read_text("utf-8")
    own = re.findall(r"^(\w+)\t", text, re.MULTILINE)
    assert len(own) == len(set(own))
    assert BLENDS <= set(own) <= YOUNG
    assert [word for word in BLENDS if len(clues[word]) > 45] == []


def test_phonics_clues_seldom_use_a_word_that_a_sheet_may_hide(clues):
    using = [word for word in PHONICS if words_in(clues[word]) & PHONICS]
    assert len(using) < 0.05 * len(PHONICS)


def test_a_child_clue_falls_back_on_the_written_clue():
    assert child_clue("cow") == "It says moo" != ENGLISH_CLUES.clue("cow")
    assert child_clue("doe") == ENGLISH_CLUES.clue("doe") == "Female deer"
    assert child_clue("zzz") is child_clue("") is None


def test_only_the_youngest_words_have_pictures_and_none_share_one():
    pictured = {word: picture(word) for word in YOUNG if picture(word)}
    assert {"cat", "dog", "frog"} <= pictured.keys() <= BLENDS
    assert len(set(pictured.values())) == len(pictured)
    assert picture("mug") is picture("") is None
    assert (classroom.FOLDER / "pictures.tsv").stat().st_size < 250_000


def test_a_picture_is_plain_shapes_in_the_colour_of_the_text():
    """The page's policy forbids a style, and an id would clash when a picture shows twice."""
    for drawing in filter(None, map(picture, BLENDS)):
        for shape in ElementTree.fromstring(f"<g>{drawing}</g>").iter():
            assert shape.tag in ("g", "path")
            assert shape.attrib.keys() <= {"d", "fill", "fill-rule", "clip-rule"}
            assert shape.get("fill") in (None, "none", "currentColor")
        assert "currentColor" in drawing
