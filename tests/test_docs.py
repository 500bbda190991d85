"""The examples in the docs are true, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from solver.command import main

ROOT = Path(__file__).parents[1]
WITH_EXAMPLES = ["README.md", "docs/python.md", "docs/languages.md"]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_python_examples(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_command_examples(name, capsys):
    examples = re.findall(r"\$ word-ladder (.*)\n([^$`]*)", (ROOT / name).read_text("utf-8"))
    assert examples
    for arguments, printed in examples:
        main(shlex.split(arguments))
        assert capsys.readouterr().out == printed


def test_links():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
