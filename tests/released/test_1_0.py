"""What release 1.0 stored and linked to still opens. The samples are that release's own output."""

import json
from datetime import date
from pathlib import Path

import pytest

import solver
from solver.web.address import Address
from tests.web.fake import Tab

RELEASE = Path(__file__).with_name("1.0")
PREFIX = "word-ladder/"
TODAY = (2027, 1, 1)
FRENCH = "Français~782eca33a3dd1e61"
STATS = "?view=play&page=stats"

# What version 1.0 showed for each line of links.txt.
SHOWN = [
    "4 moves, 5 wordsShortest in the standard listTINYTINSTENSTENDMEND",
    "Shortest in the full list",
    "5 moves, 6 wordsFound in the standard list",
    "2 moves, 3 words",
    "Shortest in the standard list, through BELL",
    "Ladder #1Thu 1 Oct · Par 5",
    "PracticePar 4",
    "Start a game",
    "January 2027",
    "Step 5 of",
    "Stuck at TINY",
    "Neighbours",
    "Words of 5 letters",
    "They hold ink",
]


def sample(name):
    return json.loads((RELEASE / name).read_bytes())


def returning_visitor(href):
    games = {key.removeprefix(PREFIX): text for key, text in sample("local-storage.json").items()}
    return Tab(href, games, TODAY, sample("indexeddb-lists.json"))


def test_every_link_shows_what_it_did():
    links = (RELEASE / "links.txt").read_text("utf-8").split()
    for link, shown in zip(links, SHOWN, strict=True):
        tab = Tab(link, today=TODAY)
        assert shown in tab.text, link
        assert 'role="alert"' not in tab.html, link


def test_published_dailies_are_the_same():
    dailies = sample("dailies.json")
    assert len(dailies) > 100
    for day, puzzle in dailies.items():
        assert solver.daily(date.fromisoformat(day)) == solver.Puzzle(*puzzle)


def test_stored_games_give_the_same_statistics_and_the_same_backup():
    tab = returning_visitor(STATS)
    before = dict(tab.store)
    assert "Played5At par4Streak4Best streak4" in tab.text
    assert "could not be read" not in tab.text
    backup = json.loads(tab.act("export").downloads["json"])
    assert sorted(backup["games"], key=str) == sorted(sample("backup.json")["games"], key=str)
    assert backup["lists"] == sample("indexeddb-lists.json")
    assert tab.store == before


@pytest.mark.parametrize(
    ("query", "rest"),
    [
        ("", ["sore", "sole", "sale"]),
        ("&from=head&to=tail", ["teal", "teil", "tail"]),
        (f"&from=mare&to=port&words={FRENCH}", ["part", "port"]),
    ],
)
def test_unfinished_games_can_be_finished(query, rest):
    tab = returning_visitor(f"?view=play{query}")
    games = len(tab.store)
    assert "right on par" in tab.play(*rest).text
    assert len(tab.store) == games


def test_a_backup_restores_every_game():
    tab = Tab(STATS, today=TODAY).act("import", file=(RELEASE / "backup.json").read_bytes())
    assert "Added 9 games" in tab.text
    assert tab.store == returning_visitor(STATS).store


def test_a_stored_list_keeps_its_words_familiarity_and_report():
    tab = returning_visitor(f"?view=lists&words={FRENCH}")
    assert "Français: 10 words" in tab.text
    assert "“mot fréquence”" in tab.text
    assert "mère,9\npère,8\nmare,2" in tab.act("export").downloads["csv"]
    assert tab.open(f"?from=mère&to=mort&words={FRENCH}").screen.say.endswith("PART, PORT, MORT")
    assert tab.shelf == sample("indexeddb-lists.json")


def test_a_link_to_a_list_is_answered_once_its_file_is_added_on_another_device():
    exported = returning_visitor(f"?view=lists&words={FRENCH}").act("export").downloads["csv"]
    tab = Tab("?view=lists").act("add", file=exported.encode())
    link = Address().but(from_="mare", to="port", words=FRENCH)
    assert "3 moves" in tab.open(link.href).text
