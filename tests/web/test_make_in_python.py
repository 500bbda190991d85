"""Python and the command make the puzzles that the page does."""

import json

import pytest

from solver import Dictionary, make_puzzles
from solver.command import main
from solver.web.stored.sheets import sheet_in
from tests.web.fake import Tab

ORDERS = [
    ("", {}, ""),
    ("level=phonics&length=3&moves=3", {"level": "phonics"}, "--level phonics"),
    ("theme=winter", {"theme": "winter"}, "--theme winter"),
    ("include=Snow,cold,hat", {"include": ["Snow", "cold", "hat"]}, "--include Snow,cold,hat"),
    ("target=warm&shared=1", {"target": "warm", "shared": True}, "--to warm --shared"),
    ("beatable=1&detour=1", {"fair": False, "detour": True}, "--beatable --detour"),
    ("unique=1&moves=3", {"unique": True, "moves": 3}, "--unique --moves 3"),
    ("lang=fr", {"dictionary": Dictionary.bundled("everyday", "fr")}, "--language fr"),
    ("words=full&length=5", {"dictionary": "full", "length": 5}, "--words full --length 5"),
]


@pytest.mark.parametrize(("form", "choices", "options"), ORDERS)
@pytest.mark.parametrize("seed", [0, 7])
def test_one_seed_gives_one_set(form, choices, options, seed, capsys):
    tab = Tab("?view=make").act("generate", form=f"?{form}&count=4&seed={seed}")
    ladders = sheet_in(tab.location["sheet"]).ladders
    assert ladders
    assert [each.solution.words for each in make_puzzles(count=4, seed=seed, **choices)] == ladders
    assert main(f"--make 4 --seed {seed} --json {options}".split()) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [tuple(json.loads(line)["words"]) for line in lines] == ladders


@pytest.mark.parametrize("seed", range(5))
def test_typed_words_come_before_a_themes(seed):
    puzzles = make_puzzles(count=3, seed=seed, theme="winter", include=["cake", "snow"])
    assert {"cake", "snow"} <= {word for each in puzzles for word in each.solution}


def test_a_typed_accent_is_kept():
    french = Dictionary.bundled("everyday", "fr")
    for typed in ({"include": ["côte"]}, {"start": "côte"}):
        (puzzle,) = make_puzzles(count=1, seed=1, dictionary=french, **typed)
        assert "côte" in puzzle.solution.spellings
