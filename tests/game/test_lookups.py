import pytest

import solver
from solver import Dictionary
from tools.bench.baselines import network


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_neighbours_are_those_of_networkx_most_familiar_first(language):
    words = Dictionary.bundled("standard", language)
    graph = network(words.of_length(4))
    for word in sorted(graph)[::50]:
        found = solver.neighbours(word.upper(), words)
        assert sorted(found) == sorted(graph[word])
        ranks = [(-words.familiarity(other), other) for other in found]
        assert ranks == sorted(ranks)


def test_neighbours_under_other_rules():
    words = ["cat", "act", "cart", "at", "cot", "dog"]
    found = solver.neighbours("cat", words, ["add-remove", "rearrange"])
    assert sorted(found) == ["act", "at", "cart", "cot"]


def test_an_unknown_word_has_no_meaning_and_no_clue_and_is_refused_its_neighbours():
    assert (solver.meaning("mned"), solver.clue("mned")) == (None, None)
    with pytest.raises(solver.UnknownWord, match="MEND"):
        solver.neighbours("mned")


@pytest.mark.parametrize("door", [solver.neighbours, solver.meaning, solver.clue])
@pytest.mark.parametrize("text", ["", "c4t", 4, None])
def test_what_is_no_word_is_refused(door, text):
    with pytest.raises((solver.EmptyWord, solver.NotLetters)):
        door(text)


def test_every_public_name_is_there():
    assert all(getattr(solver, name).__name__ == name for name in solver.__all__)
    assert not hasattr(solver, "nothing")
