"""Whole files, each with the values that its folder expects."""

import json
from pathlib import Path

import pytest

from solver.words.reader import AmbiguousColumn
from tests.words.shapes import read

SHARED = Path(__file__).parents[3] / "shared" / "word-lists"
MISREAD = Path(__file__).with_name("misread")


def check(path, expected):
    try:
        found = read(path.read_bytes())
    except AmbiguousColumn:
        assert expected.get("asks") or expected.get("or_asks"), path.name
        return
    words = set(found)
    assert not expected.get("asks"), path.name
    assert words == set(expected.get("exactly", words)), path.name
    assert words >= set(expected.get("has", ())), path.name
    assert words.isdisjoint(expected.get("lacks", ())), path.name
    assert len(words) == expected.get("count", len(words)), path.name
    if "more_familiar" in expected:
        more, less = map(found.dictionary().familiarity, expected["more_familiar"])
        assert more > less, path.name


def expectations(folder):
    return json.loads((folder / "expected.json").read_bytes())


@pytest.mark.parametrize("name", expectations(MISREAD))
def test_files_that_are_easy_to_misread(name):
    check(MISREAD / name, expectations(MISREAD)[name])


@pytest.mark.skipif(not SHARED.is_dir(), reason="other people's word lists are not in ../shared")
def test_real_files():
    for name, expected in expectations(SHARED).items():
        check(SHARED / name, expected)
