"""The site carries a licence text for everything that it ships."""

import json
import re

import pytest

from tools.site import notices
from tools.site.node import MODULES, ROOT, BuildError, run_script

CREDITS = (ROOT / "NOTICES.md").read_text("utf-8")


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    run_script("bundle.mjs", folder)
    return folder


def test_the_notices_hold_the_terms_and_not_just_their_names(scratch):
    text = notices.notices(scratch)
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert "3.2. Distribution of Executable Form" in text  # from Pyodide's MPL
    assert "WordNet 3.1 Copyright" in text
    credited = re.findall(r"\| `([\w-]+)\.txt` \|", CREDITS)
    assert sorted(re.findall(r"^(\S+), inside Pyodide$", text, re.MULTILINE)) == sorted(credited)


def test_a_package_without_a_licence_text_fails_the_build(scratch, tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "LICENCES", tmp_path)
    with pytest.raises(BuildError, match=r"ships \S+ .* without a licence text"):
        notices.notices(scratch)


def test_the_notices_are_for_the_pyodide_that_ships():
    """After an upgrade, look at what is compiled into the new one, and correct NOTICES.md."""
    version = json.loads((MODULES / "pyodide/package.json").read_text("utf-8"))["version"]
    assert f"Pyodide {version} has this work compiled into it" in CREDITS
