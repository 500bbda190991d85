"""What release 1.1 stored and linked to still opens. The samples are that release's own output."""

import json
import re
from datetime import date
from html import unescape
from pathlib import Path

import solver
from solver.web.stored.games import from_data
from tests.web.fake import Tab

RELEASE = Path(__file__).with_name("1.1")
TODAY = (2027, 1, 2)
STATS = "?view=play&page=stats"
# What version 1.1 showed for each line of links.txt.
SHOWN = [
    "4 moves to go. Change letter 3, the L.",
    "ThroughHEAL",
    "Shortest in the French standard list",
    "NIÑAPIÑA",
    "SANDBANDBEND",
    "Underside of a foot",
    "Par 5",
    "Par 6",
    "Step 4 of",
    "Answer to 127: 5",
    "Answer key: Class 4, week 1",
    "Start1. MILK → WINE",
]


def sample(name):
    return json.loads((RELEASE / name).read_bytes())


def stored(prefix=""):
    entries = sample("local-storage.json").items()
    texts = {key.removeprefix("word-ladder/"): text for key, text in entries}
    return {key: text for key, text in texts.items() if key.startswith(prefix)}


def games_in(store):
    games = {key: from_data(json.loads(text)) for key, text in store.items() if "game/" in key}
    assert all(games.values())
    return games


def returning_visitor(href):
    return Tab(href, stored(), TODAY, sample("indexeddb-lists.json"))


def test_every_link_shows_what_it_did():
    links = (RELEASE / "links.txt").read_text("utf-8").split()
    for link, shown in zip(links, SHOWN, strict=True):
        tab = Tab(link, today=TODAY)
        assert shown in tab.text, link
        assert 'role="alert"' not in tab.html, link


def test_published_dailies_are_the_same():
    dailies = sample("dailies.json")
    assert len(dailies) > 100
    for text, puzzles in dailies.items():
        day = date.fromisoformat(text)
        assert solver.daily(day) == solver.Puzzle(*puzzles["classic"])
        assert list(solver.daily(day, mode="clues").words) == puzzles["clues"]


def test_stored_games_give_the_same_statistics_and_the_same_backup():
    tab = returning_visitor(STATS)
    assert tab.text.count("Streak3Best streak3") == 2
    assert "could not be read" not in tab.text
    restored = Tab(STATS).act("import", file=tab.act("export").downloads["json"].encode())
    assert games_in(restored.store) == games_in(stored())
    assert restored.shelf == sample("backup.json")["lists"]
    assert stored("sheet/").items() <= restored.store.items()
    assert tab.store == stored()


def test_a_clued_game_keeps_its_slips_and_the_letters_that_it_was_given():
    for key, text in stored("game/clues:").items():
        old = json.loads(text)
        old["efforts"][-1] = [False, 1, 2]
        efforts = games_in({key: json.dumps(old)})[key].game.efforts
        assert [list(effort[:3]) for effort in efforts] == old["efforts"]
        assert efforts[-1].given == (0, 1)


def test_a_backup_restores_every_game_and_list():
    tab = Tab(STATS, today=TODAY).act("import", file=(RELEASE / "backup.json").read_bytes())
    assert (games_in(tab.store), tab.shelf) == (games_in(stored()), sample("indexeddb-lists.json"))


def test_every_unfinished_game_opens_where_it_was_left():
    listing = returning_visitor("?view=play&page=practice").html.partition("Unfinished")[2]
    lines = re.findall(r'<a href="([^"]*)">.*?<small>.*?(\d+) (?:move|solved)', listing)
    assert len(lines) >= 4
    for href, progress in lines:
        tab = returning_visitor(unescape(href))
        if "set=" in href:
            tab.press("Yes, go on").follow("Go on")
        (state,) = tab.app._states.values()
        assert state.board.record.game.progress == int(progress), href
        assert tab.store == stored()


def test_the_stored_worksheets_are_listed_and_an_edit_does_not_fork_one():
    tab = returning_visitor("?view=make")
    assert tab.text.count(" · 2 Jan 2027, 12:00") == 2
    assert tab.follow("Class 4, week 1").location.href in stored().values()
    assert tab.act("edit", "Week 2", field="title").store.keys() == stored().keys()
