"""Each catalogue is whole, and with it the page has no English left."""

import re
from string import Formatter

import pytest

from solver import Dictionary, NoRoute, solve
from tests.web.fake import Tab
from tools.translations import catalogues

LANGUAGES = catalogues.languages()


class Translating(Tab):
    translates = True


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_its_fields(language):
    """`make translations` adds the missing ones to the catalogue."""
    catalogue, faults = catalogues.read(language), []
    for message in filter(lambda each: each.id, catalogues.template()):
        wanted = fields(forms(message.id)[-1])
        found = catalogue.get(message.id, message.context)
        texts = forms(found.string) if found and not found.fuzzy else [""]
        # The form for one thing may spell its number out.
        are_sound = [fields(text) | {"count"} == wanted | {"count"} for text in texts]
        if not (all(texts) and all(are_sound) and fields(texts[-1]) == wanted):
            faults.append(message.id)
    assert faults == []
    assert len(catalogue) == len(catalogues.template())


@pytest.mark.parametrize(("language", "ends"), [("fr", "jour nuit"), ("es", "gato pelo")])
@pytest.mark.parametrize(
    "query",
    [
        "",
        "from={0}&to={1}&all=1",
        "from={0}&to={1}&hint=3",
        "from={0}&to={1}&moves=8",
        "from={0}x&to={1}",
        "view=arrange&given={0},{1}",
        "view=lists",
        "view=make&puzzles={0}-{0}s-{0}se&help=clues",
        "view=make",
        *(f"view=play&page={page}" for page in ("", "practice", "archive", "stats", "help")),
        *(f"view=explore&page={page}" for page in ("", "race", "shortcuts", "word", "list")),
    ],
)
def test_no_english_is_left_on_the_page(language, ends, query):
    tab = Translating(f"?{query.format(*ends.split())}&lang={language}")
    labels = re.findall('aria-label="([^"]*)"', tab.html)
    text = " ".join([re.sub("<[^>]*>", " ", tab.html), *labels, tab.screen.title, tab.screen.say])
    english = r"the|and|of|with|is|words?|moves?|letters?|from|your|Jan|January|Mon|Monday"
    assert re.findall(rf"(?<![\w-])(?:{english})(?![\w-])", text.replace("Word Ladder", "")) == []


def test_numbers_and_dates_are_written_as_the_language_writes_them():
    assert "lun. 4 janv." in Translating("?view=play&lang=fr").text
    assert re.search(r"\d\u202f\d{3}", Translating("?view=explore&page=list&length=5&lang=fr").text)


def test_a_change_of_language_leaves_nothing_of_the_last_one():
    tab = Translating("?view=play&mode=clues&lang=fr")
    assert (
        tab.open("?view=play&mode=clues&lang=en").html == Translating("?view=play&mode=clues").html
    )
    with pytest.raises(NoRoute, match="No ladder"):
        solve("cat", "ivy", Dictionary(["cat", "ivy"]))


def test_the_language_lasts_wherever_that_changes_no_meaning():
    tab = Translating("?view=lists&lang=fr").act("add", file=b"cat cot cog dog")
    own = tab.location["words"]
    for href in ("?", "?view=play", f"?from=cat&to=dog&words={own}"):
        assert tab.open(href).location["lang"] == "fr"
    assert "3 coups" in tab.text
    assert "4 moves" in tab.open("?from=cold&to=warm").text
    assert tab.open("?lang=fr").open("?lang=en").open("?").location.href == "?"


def test_a_catalogue_is_all_that_a_further_language_needs(monkeypatch):
    french = catalogues.translations("fr")
    monkeypatch.setattr(catalogues, "languages", lambda: ["de"])
    monkeypatch.setattr(catalogues, "translations", lambda code: french)
    tab = Translating("?from=cold&to=warm&lang=de")
    assert "4 coups" in tab.text
    assert tab.open("?view=play&day=2027-01-02").location["lang"] == "de"
    assert "SKIN" in tab.text
