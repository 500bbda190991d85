"""Every shape gives its words, and the reader says how it read them."""

import pytest

from solver.errors import BadWordList
from solver.words.reader import LAYOUTS
from tests.words.shapes import COUNTED, PLAIN, WORDS, read


@pytest.mark.parametrize("shape", PLAIN)
def test_words_without_frequencies(shape):
    found = read(PLAIN[shape])
    assert sorted(found) == sorted(WORDS)
    assert not found.familiarity


@pytest.mark.parametrize("shape", COUNTED)
def test_frequencies_become_familiarity(shape):
    found = read(COUNTED[shape])
    assert sorted(found) == sorted(WORDS)
    assert found.familiarity
    assert list(map(found.dictionary().familiarity, WORDS))[:4] == [9, 7, 5, 3]


def test_skipped_entries_are_counted_by_reason():
    entries = ["cold", "Cold", "ice cream", "hot dog", "it's", "2nd", "x" * 65, "m\ufffdre", "# hi"]
    found = read("\n".join([*entries, "cord", "warm"]))
    assert list(found) == ["cold", "cord", "warm"]
    assert {each.reason: (each.count, each.examples) for each in found.skipped} == {
        "a title, heading or comment": (1, ("# hi",)),
        "more than one word": (2, ("ice cream", "hot dog")),
        "has digits": (1, ("2nd",)),
        "has punctuation or symbols": (1, ("it's",)),
        "has unreadable characters": (1, ("m\ufffdre",)),
        "longer than 64 letters": (1, ("x" * 40 + "…",)),
        "a repeat": (1, ("cold",)),
    }


def test_any_alphabet():
    words = {"किताब", "слон", "fuß", "λόγος", "été", "ete", "猫"}
    assert set(read("किताब\nСЛОН\nFuß\nΛΌΓΟΣ\nÉTÉ\nETE\n猫")) == words


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (PLAIN["hunspell"], "stems only"),
        (PLAIN["hunspell"], "Without its .aff file"),
        (PLAIN["wrapped"], "The words are in column “words”"),
        (PLAIN["import"], "Quoted strings in code"),
        (COUNTED["header"], "frequencies in column “Count”"),
    ],
)
def test_notes_say_what_was_understood(text, note):
    assert note in " ".join(read(text).notes)


@pytest.mark.parametrize(
    ("layout", "column", "words"),
    [
        ("list", None, ["cold", "warm"]),
        ("words", None, ["ice", "hot", "dog", "cold", "warm", "cream"]),
        ("column", "2", ["cold", "warm"]),
        ("first", None, ["ice", "hot"]),
    ],
)
def test_the_reading_can_be_chosen(layout, column, words):
    found = read("ice cream,cold\nhot dog,warm", column, layout=layout)
    assert (list(found), found.how.layout) == (words, layout)


def test_an_unknown_reading_is_refused():
    with pytest.raises(BadWordList, match=f"no layout “prose”.*{', '.join(LAYOUTS)}"):
        read("cold", layout="prose")


@pytest.mark.parametrize("text", [*PLAIN.values(), *COUNTED.values()], ids=[*PLAIN, *COUNTED])
def test_how_a_list_was_read_can_be_given_back(text):
    found = read(text.encode())
    how = found.how
    assert read(text.encode(), how.column, layout=how.layout, encoding=how.encoding) == found
    for label, examples in how.columns:
        assert examples[0].lower() in set(read(text, label, layout=how.layout))
