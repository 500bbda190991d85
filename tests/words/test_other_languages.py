"""The French and Spanish lists, from Python and the command."""

import json

import pytest

import solver
from solver import Dictionary
from solver.command import main
from solver.words.bundled import ARCANE, Screening
from solver.words.language import BUNDLED, FRENCH, SPANISH


@pytest.mark.parametrize("code", ["fr", "es"])
def test_the_tiers_are_nested_and_use_only_the_keyboard(code):
    everyday, standard, full = (set(tier) for tier in Dictionary.bundled(language=code).tiers)
    assert everyday < standard < full
    assert set(map(len, standard)) == set(range(2, 16))
    assert set("".join(full)) <= set("".join(BUNDLED[code].letters))


@pytest.mark.parametrize(
    ("code", "common", "strays"),
    [
        ("fr", "chats cœur belles prend allait étés cas nés ail aima", "girl home men paul"),
        ("es", "gatos tiene comió dijo pienso niñas sabio tardó", "home rain pedro carlos cariña"),
    ],
)
def test_standard_has_inflections_and_no_strays(code, common, strays):
    words = Dictionary.bundled(language=code)
    assert [word for word in common.split() if word not in words] == []
    assert [word for word in strays.split() if word in words] == []


@pytest.mark.parametrize(
    ("code", "kept", "dropped"),
    [
        ("fr", "yoga kayak koala cola selfie", "km ml déc xiv banquions"),
        ("es", "yoga kayak koala kiwi banana jugando", "kg avda pág febrera vehícula hacerá"),
    ],
)
def test_labels_add_what_the_dictionary_lacks_and_drop_what_is_no_word(code, kept, dropped):
    standard, full = Dictionary.bundled(language=code).tiers[1:]
    assert [word for word in kept.split() if word not in standard] == []
    assert [word for word in dropped.split() if word in full] == []


def test_spanish_inflections_have_their_true_accents():
    words = ["jovenes", "imagenes", "continua", "averigue", "mamas"]
    spelt = [SPANISH.tiers.spelt(word) for word in words]
    assert spelt == ["jóvenes", "imágenes", "continúa", "averigüé", "mamás"]


def test_accents_make_no_different_letter():
    ladder = solver.solve("MÈRE", "mare", FRENCH)
    assert (ladder.words, ladder.spellings) == (("mere", "mare"), ("mère", "mare"))
    assert str(solver.solve("arbol", "árbol", SPANISH)) == "ÁRBOL"
    assert solver.hint(["tête"], "fete", FRENCH) == "fete"


def test_the_spanish_n_with_a_tilde_is_a_letter():
    assert str(solver.solve("cana", "caña", SPANISH)) == "CANA, CAÑA"


@pytest.mark.parametrize(
    ("code", "blocked", "sensitive"), [("fr", "pute", "coït"), ("es", "coño", "culo")]
)
def test_screening(code, blocked, sensitive):
    standard, full = Dictionary.bundled(language=code).tiers[1:]
    assert sensitive not in standard
    assert full.familiarity(sensitive) == -1
    with pytest.raises(solver.UnknownWord, match="left out"):
        solver.solve(blocked, sensitive, full)


def test_screening_covers_inflections_but_not_lookalikes():
    french, spanish = Screening(FRENCH.tiers), Screening(SPANISH.tiers)
    assert all(map(french.can_offend, ["pete", "petait", "cacas", "violat"]))
    assert french.is_blocked("niquez")
    assert spanish.is_blocked("jodieron")
    assert {"mecs", "tuas", "rota"} <= french.awkward(4)  # ROTA is rare, and still marked.
    assert not any(map(french.can_offend, ["fous", "tronche", "deconnecter"]))
    assert "mama" not in spanish.awkward(4)


def test_rare_words_bridge_only_when_no_list_is_named():
    assert solver.solve("tours", "iront", FRENCH).rare
    with pytest.raises(solver.NoRoute, match="the French standard list"):
        solver.solve("tours", "iront", Dictionary.bundled(language="fr"))


def test_an_unknown_language_is_refused():
    with pytest.raises(solver.BadWordList, match=r"no language “de”.*fr \(French\)"):
        Dictionary.bundled(language="de")


def test_the_command(capsys):
    assert main(["tête", "fete", "--language", "fr", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["spellings"] == ["tête", "fête"]
    assert main(["gato", "pato"]) == 1
    assert "It works with --language es." in capsys.readouterr().err
    assert main(["a", "b", "--language", "fr", "--words", __file__]) == 1
    assert "Leave it out with a file" in capsys.readouterr().err


def test_a_rare_word_is_not_taken_for_a_familiar_one_with_other_accents():
    assert solver.solve("ano", "uno", SPANISH).words == ("ano", "uno")
    assert solver.solve("nino", "pino", SPANISH).words[0] == "niño"
    assert "nique" not in Dictionary.bundled("full", "fr")


@pytest.mark.parametrize(
    ("language", "recognised", "half_known", "arcane"),
    [
        (FRENCH, "basai gelas", "chais fanal", "crene axat"),
        (SPANISH, "erras", "mies", "viere guro"),
    ],
    ids=["fr", "es"],
)
def test_rare_words_are_graded(language, recognised, half_known, arcane):
    for words, grade in [(recognised, 2), (half_known, 1), (arcane, ARCANE)]:
        assert {language.tiers.scores("full", len(word))[word] for word in words.split()} == {grade}
