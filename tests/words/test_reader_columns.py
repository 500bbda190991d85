"""Headings, the column that holds the words, and their frequencies."""

import json

import pytest

from solver.errors import BadWordList
from solver.words.reader import AmbiguousColumn
from tests.words.shapes import WORDS, lines, read

NAMED_LISTS = ["keys", "en", "fr", "all"]


@pytest.mark.parametrize(
    "text",
    [
        "cold word ward",
        "word, cold, ward",
        "word,cold\nward,warm",
        "cold\nword\nward",
        "word\ta unit of a language\ncold\tlow in heat\nward\ta room",
        '{"word": "a unit", "cold": "low in heat", "ward": "a room"}',
        '{"word": {"is": "a unit"}, "cold": {"is": "not hot"}, "ward": {"is": "a room"}}',
    ],
)
def test_the_word_word_is_not_always_a_heading(text):
    assert {"word", "cold", "ward"} <= set(read(text))


@pytest.mark.parametrize("text", ["cold,\nward,500\nwarm,3", "cold,n/a\nward,500\nwarm,3"])
def test_a_first_word_without_its_count_is_no_header(text):
    assert read(text).dictionary().of_length(4) == {"cold": 0, "ward": 9, "warm": 6}


@pytest.mark.parametrize("header", ["", "word,type\n", "Word,Kind\n"])
def test_categories_as_long_as_the_words_are_not_words(header):
    text = header + "crib,verb\ncold,noun\nward,noun\nwarm,verb\ncard,noun"
    assert list(read(text)) == ["crib", "cold", "ward", "warm", "card"]


def test_a_heading_over_few_different_words_is_asked_about():
    with pytest.raises(AmbiguousColumn, match=r"“Word list” .* “English”"):
        read("Word list,English\n" + lines("easy,{w}"))


def test_the_heading_words_stays_one_over_the_word_word():
    assert list(read("Words\nword\nward")) == ["word", "ward"]


def test_the_word_total_is_not_a_sum():
    assert "total" in set(read("cold,90\nward,50\ntotal,7"))


def test_a_long_list_is_scored_by_place():
    words = ["".join(chr(97 + int(digit)) for digit in f"{n:05}") for n in range(60_000)]
    found = read("".join(f"{word} {10**9 // place}\n" for place, word in enumerate(words, 1)))
    scores = [found.dictionary().familiarity(words[at]) for at in (1_500, 2_500, 20_000, 55_000)]
    assert scores == [9, 8, 3, 0]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("English,French\ncold,froid\nwarm,chaud", ["English", "French", "all"]),
        ("cold\tfroid\nwarm\tchaud", ["1", "2", "all"]),
        ("a,a,n\ncold,froid,9\nwarm,chaud,5", ["1", "2", "all"]),
        ('[{"en": "cold", "fr": "froid"}, {"en": "warm", "fr": "chaud"}]', ["en", "fr", "all"]),
        ('{"en": ["cold", "warm"], "fr": ["froid", "chaud"]}', NAMED_LISTS),
        ('{"data": {"en": ["cold", "warm"], "fr": ["froid", "chaud"]}}', NAMED_LISTS),
        ('en = ["cold", "warm"]\nfr = set(["froid", "chaud"])', ["en", "fr", "all"]),
    ],
)
def test_an_ambiguous_column_is_asked_about(text, labels):
    with pytest.raises(AmbiguousColumn, match=r"--column .* column=") as asked:
        read(text)
    assert [choice.label for choice in asked.value.choices] == labels
    assert asked.value.choices[-2].examples == ("froid", "chaud")
    assert list(read(text, labels[-2])) == ["froid", "chaud"]
    assert list(read(text, "all")) == ["cold", "warm", "froid", "chaud"]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (lines("{w} a sort of thing."), "1"),
        (lines("{W}  K OW1 L D"), "1"),
        (json.dumps({word: ["this", "that"] for word in WORDS}), "keys"),
        (json.dumps({"a": WORDS[:2], "b": WORDS[2:]}), "all"),
        (f"var a={WORDS[:2]},b={WORDS[2:]};", "all"),
        ("Monday: cold, at, ladder\nTuesday: mère, warmth", "2"),
    ],
)
def test_weak_evidence_is_asked_about(text, column):
    with pytest.raises(AmbiguousColumn) as asked:
        read(text)
    assert column in [choice.label for choice in asked.value.choices]
    assert sorted(read(text, column)) == sorted(WORDS)


def test_a_first_word_that_could_be_a_heading_is_kept():
    assert len(read("name, game, same\ncat, cot, cog", "all")) == 6


def test_a_header_is_found_over_cells_that_hide_the_delimiter():
    assert len(read('Words,Topic\n"cat, dog",Pets\n"fog, wet",Sky\n"cot, mat",Home')) == 6
    with pytest.raises(AmbiguousColumn):
        read("Topic,Words\nPets,\nSky,\nHome,")


@pytest.mark.parametrize("key", ["list", "row"])
def test_a_list_among_definitions_is_asked_about(key):
    text = json.dumps({"cold": "not hot", key: ["roll", "series"], "warm": "hot"})
    with pytest.raises(AmbiguousColumn) as asked:
        read(text)
    assert [choice.label for choice in asked.value.choices] == ["keys", key]
    assert set(read(text, "keys")) == {"cold", key, "warm"}
    assert set(read(text, key)) == {"roll", "series"}


def test_a_column_can_be_named_in_any_case_or_by_number():
    text = "word,French\ncold,froid\nwarm,chaud"
    assert list(read(text, "french")) == list(read(text, "2")) == ["froid", "chaud"]


@pytest.mark.parametrize("text", ["word,n\ncold,5", '[{"word": "cold"}]', '["cold"]', "cold"])
def test_an_unknown_column_is_refused(text):
    with pytest.raises(BadWordList, match=r"no column “mot”.*\(cold\)"):
        read(text, "mot")


def test_a_chosen_heading_makes_its_row_the_header():
    assert list(read("Farbe,Tier\nrot,Hund\nblau,Katze", "tier")) == ["hund", "katze"]


def test_definitions_with_digits_do_not_make_the_first_row_a_header():
    assert list(read("cat,pet\ndog,4 legs\nhen,2 legs", "1")) == ["cat", "dog", "hen"]


@pytest.mark.parametrize("beside", ["", ",{kind}"])
@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("מילה", ["שלום", "חלום", "חלון"]),
        ("الكلمة", ["كتاب", "كباب", "شباب"]),
        ("KELİME", ["kedi", "kent", "kart"]),
        ("Λέξη", ["φως", "πως", "πας"]),
        ("単語", ["ねこ", "いぬ", "うし"]),
    ],
)
def test_a_heading_that_says_word_needs_no_hint_beside_it(heading, words, beside):
    rows = zip([heading, *words], ["סוג", "שם", "שם", "שם"], strict=True)
    assert list(read("\n".join(word + beside.format(kind=kind) for word, kind in rows))) == words


def test_a_stray_quote_late_in_a_table_loses_no_row():
    text = 'word,meaning\ncold,"not hot,\nor warm"\ncord,"a string\ncard,stiff paper\nward,a room'
    assert list(read(text)) == ["cold", "cord", "card", "ward"]
