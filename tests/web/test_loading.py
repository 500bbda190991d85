"""In the page, a file is there only once it has been awaited. These tabs are as strict."""

import builtins
import contextlib
import functools
from importlib import import_module
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings

from solver.game import fairness, schedule
from solver.web.app import VIEWS
from solver.web.page import ENCODING_DETECTOR, MORE_CODE
from solver.words import bundled, classroom, dictionary, meanings
from tests.web.fake import Tab
from tests.web.test_garbled import fields

CACHES = [
    *(bundled._read_sections, bundled._screened, bundled._read_spellings, meanings._read),
    *(schedule._lines, fairness._less_known),
    *(classroom._sections, classroom.level_words, classroom.grown_up_words, classroom.foreign_to),
]
WEEK = b"cat cot cog dog tins tens mouse moose"


@contextlib.contextmanager
def first_visit(**stored):
    """A tab in a Python that has read nothing, and fails on any file that was not loaded."""
    for view in VIEWS:
        import_module(f"solver.web.{view}.view")
    tab, read_text, import_ = Tab(None, **stored), Path.read_text, builtins.__import__

    def strict_read(path, *arguments):
        assert path in tab.loaded, f"{path} was read before it was loaded"
        return read_text(path, *arguments)

    def strict_import(name, *arguments, **options):
        # Every module is imported already, so this is an import inside a function.
        if name.startswith("solver."):
            assert MORE_CODE in tab.loaded, name
        assert name != "chardet" or ENCODING_DETECTOR in tab.loaded
        return import_(name, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_text", strict_read)
        patch.setattr(Path, "exists", lambda path: path in tab.loaded)
        patch.setattr(builtins, "__import__", strict_import)
        # Other tests hold on to the real lists, so these tabs get new ones beside them.
        patch.setattr(dictionary, "_tier", functools.cache(dictionary.Tier))
        for cache in CACHES:
            cache.cache_clear()
        yield tab


def names(tab):
    return {f"{path.parent.name}/{path.name}".lstrip("/") for path in tab.loaded}


@pytest.mark.parametrize(
    ("href", "files"),
    [
        ("?from=tiny&to=mend&avoid=cat,ladder", {"words/4.txt"}),
        (
            "?from=tiny&to=mned",
            {"later.zip", "short/standard-4.txt", *(f"words/{n}.txt" for n in "345")},
        ),
        ("?view=play", {"later.zip", "data/schedule.txt", "words/4.txt"}),
    ],
)
def test_a_view_loads_only_what_it_needs(href, files):
    with first_visit() as tab:
        assert names(tab.open(href)) == files


def test_the_check_itself_can_fail():
    with first_visit(), pytest.raises(AssertionError, match="before it was loaded"):
        assert "cold" in dictionary.Dictionary.bundled()


@pytest.mark.parametrize("view", VIEWS)
@settings(max_examples=40)
@given(fields)
def test_any_address(view, query):
    with first_visit() as tab:
        assert tab.open("?" + urlencode({"view": view, **query})).text


ACTIONS = [
    ("?", [("random",)], "5 moves"),
    ("?from=mice&to=rice", [("meaning", "mice")], "plural of mouse"),
    ("?from=cat&to=dog&all=1", [("export", "csv")], "shortest ladders"),
    ("?from=cat&to=dog", [("swap", "", "?from=cat&to=dog&moves=4&letters=cot")], "Found"),
    ("?from=cat&to=coats&rules=add-remove&via=at", [], "through AT"),
    ("?view=play&from=tins&to=tend", [("hint",)] * 3, "to get"),
    ("?view=play&from=black&to=blank", [("give_up",)], "gave up"),
    ("?view=play&page=practice", [("practise", "", "?length=5")], "Par 5"),
    ("?view=make", [("generate", "", "?length=3&moves=3&start=cat")], "Answer key"),
    ("?view=make", [("generate", "", "?start=cta")], "Did you mean"),
    ("?view=make", [("fill", "black white")], "Choose a way"),
    ("?view=make", [("fill", "cat chart")], "Choose a way"),
    ("?view=make", [("generate", "", "?theme=winter&include=sled&level=young")], "Answer key"),
    ("?view=play&mode=clues", [("hint",), ("give_up",)], "gave up"),
    (
        "?view=make&puzzles=mice-rice-ride",
        [("export",), ("replace", "mice-rice-ride")],
        "Answer key",
    ),
    ("?view=make&puzzles=lice-mice-mime&help=clues", [], "Three blind ones"),
    ("?view=explore&page=word&word=tinned", [], "past tense of tin"),
    ("?view=explore", [("play",)], "HIT"),
    ("?view=explore&page=case", [], "Answer to 127: 5"),
    ("?view=explore&page=list&length=5&words=full", [("edges",)], "In figures"),
    ("?view=explore&page=race&from=table&to=chair&words=standard", [], "Use the full list"),
]


@pytest.mark.parametrize(("href", "actions", "shown"), ACTIONS)
def test_every_action(href, actions, shown):
    with first_visit() as tab:
        tab.open(href)
        for action in actions:
            tab.act(*action)
        assert shown in tab.text
        assert tab.toasts == []


@pytest.mark.parametrize(
    "query", ["from=cat&to=dog", "view=play&from=cat&to=dog", "view=explore", "view=lists"]
)
def test_an_own_list(query):
    with first_visit() as adding:
        key = adding.open("?view=lists").act("add", file=WEEK).location["words"]
    with first_visit(shelf=adding.shelf) as tab:
        assert 'role="alert"' not in tab.open(f"?{query}&words={key}").html
