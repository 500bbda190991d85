"""Alphabets, and what a list knows of its own language."""

import pytest

import solver
from solver import Dictionary, Puzzle, solve
from solver.game.rules import Game

FRENCH = ["pain", "main", "mère", "père", "pêne", "pène", "mare", "tête", "fête", "été", "ôté"]
TURKISH = ["KIZ", "KAZ", "KIŞ", "DIŞ", "DİŞ", "FİŞ"]
GREEK = ["ΦΩΣ", "ΠΩΣ", "ΠΑΣ", "ΠΑΣΑ", "ΣΑΠ"]


@pytest.mark.parametrize(
    ("words", "code", "direction"),
    [
        (["cold", "warm", "zzxq", "at"], "en", "ltr"),
        (FRENCH, "", "ltr"),
        (TURKISH, "tr", "ltr"),
        (GREEK, "el", "ltr"),
        (["שלום", "חלום", "tv"], "he", "rtl"),
        (["كتاب", "كباب"], "ar", "rtl"),
        (["слон", "стон"], "", "ltr"),
    ],
)
def test_a_list_knows_its_language(words, code, direction):
    language = Dictionary(words).language
    assert (language.code, language.direction) == (code, direction)


def test_english_scores_and_meanings_stay_out_of_a_french_list():
    french = Dictionary(FRENCH)
    assert french.familiarity("pain") == french.familiarity("mère") == 0
    assert french.language.meanings.meaning("pain") is None


def test_a_huge_english_list_is_english_though_most_of_it_is_unknown():
    everyday = list(Dictionary.bundled("everyday").of_length(5))
    words = Dictionary(
        [*everyday, *(word[::-1] for word in everyday), *(f"x{w[1:]}" for w in everyday)]
    )
    assert words.familiarity("water") == 9


def test_an_own_list_is_not_screened_or_nested():
    sensitive = min(Dictionary.bundled().screening.sensitive(4))
    own = Dictionary(["cold", "warm", sensitive])
    assert (own.familiarity(sensitive), own.screening.can_offend(sensitive)) == (0, False)
    assert own.tiers == [own]


def test_turkish_has_two_letters_i():
    words = Dictionary(TURKISH)
    assert len(words) == 6
    assert str(solve("KIZ", "FİŞ", words)) == "KIZ, KIŞ, DIŞ, DİŞ, FİŞ"
    assert Game(Puzzle("dış", "fiş", 2)).play("DİŞ", words).played == ("diş",)
    with pytest.raises(solver.UnknownWord, match="KİL is not"):
        solve("kil", "fiş", words)


def test_one_turkish_name_does_not_make_a_list_turkish():
    english = [word.upper() for word in Dictionary.bundled("everyday").of_length(4)]
    assert "milk" in Dictionary([*english, "İZMİR"]).of_length(4)


def test_greek_has_one_letter_sigma():
    words = Dictionary(GREEK)
    assert Game(Puzzle("φως", "πας", 2)).play("πωσ", words).played == ("πως",)
    assert solve("πας", "πασα", words, rules="add-remove").moves == 1
    assert solve("πασα", "πας", words, rules="add-remove").moves == 1
    assert solve("πας", "σαπ", words, rules="rearrange").moves == 1
    assert solver.fill_blanks("φως", "πας", 2, words, ["??σ"]).ladders[0].words[1] == "πως"


def test_accents_may_be_left_out_where_one_word_fits():
    words = Dictionary(FRENCH)
    assert solve("MERE", "pere", words).words == ("mère", "père")
    assert solve("mare", "pere", words, via="mere").moves == 2
    assert solver.hint(["mare"], "pere", words) == "mère"
    with pytest.raises(solver.Impossible, match="Avoiding MÈRE"):
        solve("mare", "pere", words, avoid=["mere"])
    with pytest.raises(solver.UnknownWord) as failure:
        solve("pene", "père", words)
    assert failure.value.suggestions[:2] == ("pène", "pêne")


def test_a_listed_word_is_never_taken_for_another():
    assert solve("ano", "año", Dictionary(["ano", "año"])).words == ("ano", "año")


def test_in_a_game_the_only_possible_move_is_meant():
    words = Dictionary([*FRENCH, "pane"])
    assert Game(Puzzle("père", "pêne", 2)).play("pene", words).played == ("pène",)
    with pytest.raises(solver.LadderError, match="Did you mean PÈNE or PÊNE"):
        Game(Puzzle("pane", "père", 2)).play("pene", words)


@pytest.mark.parametrize(
    "typed", ["CAFÉ", "cafe\u0301", "ＣＡＦＥ", "\u200eca\u00adfe\u200b", "\ufeffcafe\u00a0"]
)
def test_what_a_paste_brings_along_is_dropped(typed):
    assert solve(typed, "care").words == ("cafe", "care")
