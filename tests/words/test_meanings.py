"""Meanings and clues."""

import re
import shutil
from pathlib import Path

import pytest

from solver.words import bundled, meanings
from solver.words.meanings import BLANK, blank_out, clue, meaning


def words_of(text):
    return re.findall("[a-z]+", text.lower())


def entries(length):
    text = (bundled.DATA / "meanings" / f"{length}.tsv").read_text("utf-8")
    return dict(line.split("\t") for line in text.splitlines())


@pytest.fixture(scope="module")
def all_entries():
    return {key: entry for length in bundled.LENGTHS for key, entry in entries(length).items()}


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """A meanings folder as the page has it at first."""
    monkeypatch.setattr(meanings, "DATA", tmp_path)
    meanings._text.cache_clear()
    (tmp_path / "meanings").mkdir()
    yield tmp_path / "meanings"
    meanings._text.cache_clear()


@pytest.mark.parametrize(
    ("word", "start"),
    [
        (" Mend ", "to repair"),
        ("tins", "plural of tin: a silvery metal"),
        ("tinned", "past tense of tin: to preserve"),
        ("mends", "present tense of mend: to repair"),
        ("mice", "plural of mouse:"),
        ("eaten", "past participle of eat:"),
        ("hoping", "-ing form of hope:"),
        ("hopping", "-ing form of hop:"),
        ("tinier", "comparative of tiny:"),
        ("tiniest", "superlative of tiny:"),
        ("does", "carries out"),
        ("seed", "what a new plant"),
    ],
)
def test_meaning(word, start):
    assert meaning(word).startswith(start)


@pytest.mark.parametrize(
    "word", ["", "a", "x" * 16, "qzqz", "mère", "tin.v", "ti\tn", "=p", "tin\ns"]
)
def test_what_is_no_english_word_has_no_meaning(word):
    assert meaning(word) is None
    assert clue(word) is None


def test_missing_files_are_named_one_at_a_time(empty_folder):
    for name in ("4.tsv", "3.tsv"):
        with pytest.raises(FileNotFoundError) as missing:
            meaning("tins")
        assert Path(missing.value.filename) == empty_folder / name
        shutil.copy(bundled.DATA / "meanings" / name, empty_folder)
    assert meaning("tins").startswith("plural of tin")


def test_no_file_is_read_for_a_word_that_cannot_be_english(empty_folder):
    assert meaning("mère") is None


@pytest.mark.parametrize("length", range(2, 7))
def test_every_short_everyday_word_has_a_meaning_and_a_clue(length):
    words = bundled.scores("everyday", length)
    assert [word for word in words if not (meaning(word) and clue(word))] == []


@pytest.mark.parametrize("length", range(2, 7))
def test_no_clue_holds_its_answer_or_the_stem(length):
    found = entries(length)
    for word in bundled.scores("standard", length):
        entry = found.get(word, "")
        stem = entry[3:].partition(".")[0] if entry.startswith("=") else word
        text = (clue(word) or "").lower()
        for answer in (word, stem):
            assert answer not in (text if len(answer) > 2 else words_of(text)), word


@pytest.mark.parametrize("length", [3, 4, 5])
def test_the_words_of_puzzles_have_short_glosses(length):
    words = [word for word, score in bundled.scores("everyday", length).items() if score >= 7]
    assert [word for word in words if len(meanings._look_up(word)[2]) > 60] == []


def test_a_clue_names_the_form():
    assert clue("mended") == "to repair (past tense)"
    assert clue("mending") == "to repair (-ing form)"


@pytest.mark.parametrize(
    ("answer", "relative"),
    [
        ("baker", "bakes"),
        ("happily", "happy"),
        ("unsafe", "safe"),
        ("sun", "Sunset"),
        ("go", "going"),
    ],
)
def test_relatives_are_blanked_out(answer, relative):
    assert blank_out(f"the {relative} kind", answer) == f"the {BLANK} kind"


def test_a_gloss_that_only_repeats_the_word_gives_no_clue():
    assert "teleology" in meaning("teleological")
    assert clue("teleological") is None


def test_glosses_are_short_and_every_reference_leads_to_one(all_entries):
    for key, entry in all_entries.items():
        gloss = all_entries[entry[3:]] if entry.startswith("=") else entry
        assert 0 < len(gloss) <= 100, key
        assert not gloss.startswith("="), key


def test_words_that_can_offend_are_neither_defined_nor_used(all_entries):
    used = set(words_of(" ".join([*all_entries, *all_entries.values()])))
    full = {
        word: score for n in bundled.LENGTHS for word, score in bundled.scores("full", n).items()
    }
    assert {word for word in used if full.get(word) == bundled.SENSITIVE} == set()
    assert set(filter(bundled.is_blocked, used - full.keys())) == set()


def test_no_gloss_gives_a_sexual_drug_or_slur_sense(all_entries):
    unfit = re.compile("sexual|marijuana|street name|ethnic slur|offensive term|derogatory")
    glosses = (entry for entry in all_entries.values() if not entry.startswith("="))
    assert list(filter(unfit.search, glosses)) == []
