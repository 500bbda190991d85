"""The tool that builds the bundled dictionary."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from solver.words.bundled import DATA
from tools.dictionary import labels, screening, sources
from tools.dictionary.glosses import MAX_LENGTH, shorten
from tools.dictionary.inflection import regular_stems
from tools.dictionary.languages.hunspell import Flags, Hunspell
from tools.dictionary.languages.lexicon import VERDICTS

ROOT = Path(__file__).parents[2]


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.skipif(not sources.PACKAGES.is_dir(), reason="run `npm ci` in tools/ for the sources")
def test_the_committed_data_is_what_the_tool_builds(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "tools.dictionary", tmp_path],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "random"},
        check=True,
    )
    built, committed = contents(tmp_path), contents(DATA)
    written = ("clues/", "classroom/")  # sources, which no tool builds
    generated = {name for name in committed if not name.startswith(written)}
    assert built.keys() == generated | {"classroom/pictures.tsv"}
    assert [name for name in built if built[name] != committed[name]] == []


@pytest.mark.parametrize(
    ("word", "stem", "other"),
    [("hoped", "hope", "hop"), ("hopped", "hop", "hope"), ("spices", "spice", "spic")],
)
def test_spelling_tells_similar_stems_apart(word, stem, other):
    stems = {found for found, _ in regular_stems(word)}
    assert stem in stems
    assert other not in stems


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("clusterfucks", "blocked"),  # by a pattern
        ("mishit", "ordinary"),  # an exception to one
        ("molesting", "sensitive"),  # as an inflection
        ("murdered", "awkward"),
        ("scrape", "ordinary"),
    ],
)
def test_screening(word, verdict):
    assert screening.verdict(word) == verdict


def test_a_long_gloss_is_cut_between_phrases():
    start = "a large wading bird of marshes and lakes"
    assert shorten(start) == start
    assert shorten(start + ", especially one that is " + "very " * 20 + "tall") == start
    assert len(shorten("word " * 40)) <= MAX_LENGTH


@pytest.mark.parametrize("name", ["screening.txt", "familiarity.txt", "fr.txt", "es.txt"])
def test_no_word_has_two_labels_of_one_kind(name):
    """A word may have a score and be screened too."""
    screens = ("ordinary", *VERDICTS)
    counts = Counter(
        (word, heading in screens)
        for heading, words in labels.sections(name).items()
        for word in words
    )
    assert [label for label in counts if counts[label] > 1] == []


AFFIXES = """\
SFX S Y 3
SFX S ón ones ón
SFX S 0 s [ao]
SFX S z ces z
SFX D Y 1
SFX D r ción/S ar
SFX P Y 1
SFX P 0 lo r
PFX r Y 2
PFX r 0 re [^e]
PFX r 0 l' .
"""


def test_hunspell_entries_become_headwords_with_their_inflections():
    entries = "6\nluz/S\ncrear/DPr\ntoma/Sr\nMadrid/S\nex-rey\nkm/K\n"
    flags = Flags(inflecting="S", deriving="D", excluding="K")
    assert Hunspell(AFFIXES, entries, flags).paradigms() == {
        "luz": {"luces"},
        "crear": set(),
        "creación": {"creaciones"},
        "recrear": set(),
        "recreación": {"recreaciones"},
        "toma": {"tomas"},
        "retoma": {"retomas"},
    }


def test_no_gloss_is_given_twice():
    lines = labels.lines("glosses.txt") + labels.lines("minor-glosses.txt")
    counts = Counter(line.partition(":")[0] for line in lines)
    assert [key for key in counts if counts[key] > 1] == []
