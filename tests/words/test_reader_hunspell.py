"""Hunspell dictionaries, with and without their affix files."""

from pathlib import Path

import pytest

from solver.errors import BadWordList
from tests.words.shapes import read, skipped

INSTALLED = Path("/usr/share/hunspell")


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ("FORBIDDENWORD !\nONLYINCOMPOUND c\nNEEDAFFIX n", ["S", "S!", "cS", "n"]),
        ("FLAG UTF-8\nFORBIDDENWORD é\nONLYINCOMPOUND è\nNEEDAFFIX ê", ["ë", "ëé", "è", "ê"]),
        (
            "FLAG long\nFORBIDDENWORD Fw\nONLYINCOMPOUND Cx\nNEEDAFFIX Na",
            ["aFwb", "ZbFw", "Cx", "Na"],
        ),
        ("FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 2\nNEEDAFFIX 30", ["12,3", "7,1", "2", "30"]),
        ("AF 3\nAF S # 1\nAF S! # 2\nAF n # 3\nFORBIDDENWORD !\nNEEDAFFIX n", "1223"),
    ],
)
def test_hunspell_leaves_out_what_its_affix_file_rules_out(settings, flags):
    text = "5\nmère/{}\nwierd/{}\nfuge/{} po:part\nstem/{}\nwarm\n".format(*flags)
    found = read(
        text.encode("iso8859-15"), affixes=f"SET ISO8859-15\n{settings}".encode("iso8859-15")
    )
    assert (list(found), found.how.encoding) == (["mère", "warm"], "iso8859-15")
    assert skipped(found)["flagged as a misspelling or part of a word"] == 3
    assert ".aff" not in " ".join(found.notes)


def test_a_stem_that_needs_an_affix_is_a_word_if_an_empty_one_will_do():
    settings = "NEEDAFFIX n\nFORBIDDENWORD !\nSFX S 0 0/L .\nSFX T 0 0/n .\nSFX U 0 s ."
    settings += "\nSFX V er er er\nSFX W er ers er"
    stems = b"6\nchat/Sn\nchap/Tn\nchar/Un\nchas/Sn!\naimer/Vn\noser/Wn"
    found = read(stems, affixes=settings.encode())
    assert list(found) == ["chat", "aimer"]


def test_another_file_in_place_of_the_affixes_is_refused():
    with pytest.raises(BadWordList, match="no Hunspell settings"):
        read(b"1\ncold/S", affixes=b"1\ncold/S")


@pytest.mark.parametrize(("name", "word"), [("fr", "chat"), ("es_ES", "gato")])
def test_the_dictionaries_of_libreoffice_give_their_stems(name, word):
    stems = INSTALLED / f"{name}.dic"
    if not stems.exists():
        pytest.skip("Debian's hunspell-fr-classical or hunspell-es is not installed")
    entries = (line.partition("/")[0].strip() for line in stems.read_text("utf-8").splitlines())
    expected = {entry.lower() for entry in entries if entry.isalpha()}
    for affixes in (None, stems.with_suffix(".aff").read_bytes()):
        found = set(read(stems.read_bytes(), affixes=affixes))
        assert word in found
        assert len(expected - found) < len(expected) / 1000
