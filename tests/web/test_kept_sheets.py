"""The teacher's list of sheets, in which nothing hides or replaces newer work."""

import re

from solver.web.stored.sheets import sheet_in
from tests.web.fake import Tab

MAKE, STATS = "?view=make", "?view=play&page=stats"


def sheet(tab):
    return sheet_in(tab.location["sheet"])


def titled(tab, title, day, order="count=2"):
    tab.date = (2027, 1, day)
    return tab.open(MAKE).act("generate", form=f"?{order}").act("edit", title, field="title")


def listed(tab):
    return re.findall(r'<a href="[^"]*" dir="auto">(.*?)</a>', tab.open(MAKE).html)


def test_make_opens_on_the_list_newest_first_and_on_no_answer():
    tab = titled(titled(Tab(), "Week 1", 4), "Week 2", 11, "include=cold")
    assert listed(tab) == ["Week 2", "Week 1"]
    assert "cold" not in tab.text.lower()
    tab.date = (2027, 1, 12)
    assert listed(tab.follow("Week 1").act("edit", "clues", field="help")) == ["Week 1", "Week 2"]
    tab.follow("Week 2")
    assert not re.search('shows-answers|<details id="spellings-fold" open|Clue for', tab.html)
    assert "Clue for COLD" in tab.press("Show answers and clues").html


def test_a_sheet_is_duplicated_renamed_deleted_and_brought_back():
    tab = titled(Tab(), "Week 1", 4)
    first = sheet(tab)
    tab.date = (2027, 1, 5)
    tab.open(MAKE).press("Duplicate").act("remove", first.items[0].key)
    assert listed(tab) == ["Week 1 (copy)", "Week 1"]
    assert sheet(tab.follow(">Week 1")).title.startswith("Week 1")
    tab.open(MAKE).act("ask_for_title", first.name).act("rename", form="?title=Old")
    before = dict(tab.store)
    assert "Deleted “Old”." in tab.act("delete", first.name).text
    assert len(tab.store) == 1
    assert tab.follow("Week 1").open(MAKE).press("Undo").store == before
    assert sheet(tab.follow("Old")).items == first.items


def test_an_older_link_says_so_and_an_edit_to_it_goes_into_a_copy():
    tab = titled(Tab(), "Week 1", 4)
    older, newer = tab.location.href, sheet(tab.act("generate", form="?count=1"))
    before = dict(tab.store)
    assert (
        sheet(tab.open(older).act("settings", form="?moves=3").follow("Open that version")) == newer
    )
    assert tab.store == before
    tab.date = (2027, 1, 5)
    assert listed(tab.open(older).act("edit", "clues", field="help")) == ["Week 1 (copy)", "Week 1"]
    assert before.items() <= tab.store.items()


def test_a_backup_holds_sheets_and_an_import_replaces_none():
    tab = titled(Tab(), "Week 1", 4)
    backup = tab.open(STATS).act("export").downloads["json"].encode()
    assert Tab(STATS).act("import", file=backup).store == tab.store
    tab.open(MAKE).follow("Week 1").act("edit", "Better", field="title")
    assert "Added 1 worksheet" in tab.open(STATS).act("import", file=backup).text
    assert "Skipped 1 worksheet that this browser has" in tab.act("import", file=backup).text
    assert sorted(listed(tab)) == ["Better", "Week 1"]


def test_new_puzzles_avoid_other_sheets_while_others_remain():
    tab = Tab("?view=lists").act("add", file=b"cat cot cog dog dig")
    order = f"words={tab.location['words']}&length=3&moves=2&count=1"
    ends = [frozenset(sheet(titled(tab, "A", day, order)).ladders[0][::2]) for day in range(1, 5)]
    assert len(set(ends[:3])) == 3
    assert ends[3] in ends[:3]


def test_an_edit_in_full_storage_warns_until_it_is_saved_and_spares_another_tabs():
    tab = titled(Tab(), "Week 1", 4)
    other = Tab(tab.location.href, tab.store)
    tab.is_full = True
    assert "not being saved" in tab.act("edit", "Mine", field="title").open(MAKE).text
    other.act("edit", "Theirs", field="title")
    tab.is_full = False
    assert "not being saved" not in tab.act("refresh").text
    assert sorted(listed(other)) == ["Mine", "Theirs"]


def test_a_draft_stays_in_the_list():
    tab = Tab(MAKE).act("edit", "cold cord", field="writing")
    assert sheet(Tab(MAKE, tab.store).follow("Word ladders")).writing == "cold cord"


def test_a_sheet_that_was_stored_with_its_language_twice_opens():
    tab = Tab(MAKE).act("generate", form="?lang=es,es&include=mesa")
    (link,) = tab.store.values()
    again = Tab(link, tab.store)
    assert "lang=es,es" in link
    assert sheet(again).items
    assert "MESA" in again.text
