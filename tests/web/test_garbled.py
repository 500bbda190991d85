"""Whatever comes from an address, a file or storage, the page shows a result or a message."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.web.address import Address
from solver.words.decoder import packed, unpacked
from tests.web.fake import Tab
from tests.web.test_saved_games import STATS, VERSION_1

MARKUP = '"><img src=x>'
ODD = [
    "",
    " ",
    "0",
    "-1",
    "3",
    "99999999999999999999",
    "²",
    "a" * 5000,
    "~",
    "x~1",
    "İ",
    "ß",
    MARKUP,
]
SHEET = packed(
    {"version": 1, "items": [[["cat", "cot", "cog"], [MARKUP], "", []]], "help": "clues"}
)
SET = packed({"version": 1, "puzzles": [[["cat", "cot", "cog"], [MARKUP], []]]})
SENSIBLE = {
    "from": ["cat", "CAT ", "ivy"],
    "to": ["dog", "cat", "coat"],
    "words": ["everyday", "Full"],
    "via": ["cot", "ivy"],
    "avoid": ["cot,cog"],
    "rules": ["rearrange"],
    "moves": ["4", "5"],
    "letters": ["c??", "?,,??g"],
    "given": ["cat,cot,cog", "cat,dog", "cat,coat"],
    "anyway": ["cat"],
    "hint": ["1", "3"],
    "through": ["cot"],
    "lang": ["fr", "ES", "en", "he"],
    "mode": ["clues", "classic"],
    "sheet": [SHEET, SHEET[:-9], packed({"version": 2})],
    "set": [SET, SET[:-9], packed([[["cat", "cot"], [], []]]), packed({"version": 2})],
    "number": ["1", "2"],
    "case": ['"cat", "dog", ["cot", "cog", "dog"]', '"cat" "dogs" ['],
    "page": ["race", "case", "word", "list", "shortcuts", "archive", "stats", "practice"],
    "word": ["cat"],
    "day": ["2026-12-25", "0001-01-01", "9999-12-31"],
    "month": ["2026-11", "9999-12", "0001-01"],
    "puzzles": ["cat-cot-cog", "cat-dog", "cat-", "zzz-zza", "a-b"],
    "help": ["clues", "letters", "position"],
    **{name: ["1"] for name in ("all", "listed", "pick", "step", "length", "title", "clue-cot")},
}
field = st.sampled_from(list(SENSIBLE)).flatmap(
    lambda name: st.tuples(st.just(name), st.sampled_from(SENSIBLE[name] * 12 + ODD))
)
# With few fields at a time, one that is refused at once does not hide the others.
fields = st.builds(
    lambda ends, others: ends | dict(others),
    st.sampled_from([{}, {"from": "cat", "to": "dog"}]),
    st.lists(field, min_size=1, max_size=5),
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(ODD),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
records = st.dictionaries(st.sampled_from(sorted(VERSION_1)), anything, max_size=2).map(
    VERSION_1.__or__
)


@pytest.mark.parametrize("view", ["solve", "play", "explore", "make", "arrange", "lists", MARKUP])
@settings(max_examples=150)
@given(fields)
def test_any_address(view, query):
    tab = Tab("?" + urlencode({"view": view, **query}))
    assert tab.text
    assert "<img" not in tab.html


@given(st.text() | st.sampled_from(["%", "%ff=%00", "#", "a=" + "b&" * 50_000]))
def test_an_address_survives_being_written_and_read(text):
    address = Address.parse(f"?{text}")
    assert Address.parse(address.href) == address


@settings(max_examples=300)
@given(records)
def test_any_stored_game(record):
    text = json.dumps(record)
    tab = Tab("?view=play", {"game/2027-01-04/1": text})
    assert "<img" not in tab.html
    assert "Best streak" in tab.open(STATS).text
    assert tab.store["game/2027-01-04/1"] == text
    assert tab.open("?view=play").act("hint").act("give_up").text


@given(st.binary() | st.lists(records | anything, max_size=4))
def test_any_backup(content):
    if isinstance(content, list):
        content = json.dumps(
            {"format": "word-ladder-backup", "version": 1, "games": content}
        ).encode()
    before = {"game/2027-01-04/1": json.dumps(VERSION_1)}
    tab = Tab(STATS, dict(before)).act("import", file=content)
    assert 'role="status"' in tab.html or "not a Word Ladder backup" in tab.text
    assert before.items() <= tab.store.items()


@pytest.mark.parametrize("content", [b"[" * 10**6, b" " * (21 * 2**20)], ids=["deep", "large"])
def test_an_oversized_backup(content):
    assert 'role="alert"' in Tab(STATS).act("import", file=content).html


@settings(max_examples=200)
@given(st.sampled_from(["format", "lengths", "skipped", "notes", "one length"]), anything, anything)
def test_any_stored_list(part, value, other):
    data = {"format": 1, "lengths": [[3, "cat cot", "91"]], "skipped": [], "notes": []}
    data |= {"lengths": [[3, value, other]]} if part == "one length" else {part: value}
    tab = Tab()
    tab.shelf["Mine~1"] = text = json.dumps(data)
    for query in ("view=lists", "from=cat&to=cot", "view=explore&page=list&length=3"):
        assert "<img" not in tab.open(f"?{query}&words=Mine~1").html
    assert tab.shelf["Mine~1"] == text


@given(st.sampled_from(["items", "help", "title", "written_clues", "puzzles", "version"]), anything)
def test_any_packed_sheet_or_set(name, value):
    for view, kind, sound in (("make", "sheet", SHEET), ("play", "set", SET)):
        field = packed(unpacked(sound) | {name: value})
        assert "<img" not in Tab(f"?view={view}&{kind}={field}").html
