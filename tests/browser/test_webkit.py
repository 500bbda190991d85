"""Each view's main path in WebKit, the engine of Safari and of every browser on an iPhone."""

import os
import shutil

import pytest

from tests.browser.steps import TINY_TO_MEND
from tests.browser.webkit import launched
from tools.browsers import WEBKIT_MISSING, has_webkit
from tools.site.build import ONE_FILE

FRENCH_LADDER = ["MÈRE", "PÈRE", "PARE"]

# CI must fail without WebKit, or a broken installation would go unnoticed.
pytestmark = pytest.mark.skipif(not has_webkit() and "CI" not in os.environ, reason=WEBKIT_MISSING)


@pytest.fixture
def visitor():
    assert has_webkit(), WEBKIT_MISSING
    with launched() as started:
        yield started


def solve(visitor):
    visitor.fill("Start word", "tiny")
    visitor.fill("Target word", "mend")
    visitor.press("Solve")
    visitor.expect_list("Ladder", TINY_TO_MEND)
    visitor.press("TINS")
    visitor.expect_text("plural of tin")


def arrange(visitor):
    visitor.follow("?view=arrange")
    visitor.fill("Words", "cord cold ward card")
    visitor.press("Put in order")
    visitor.expect_list("Ladder", ["COLD", "CORD", "CARD", "WARD"])


def play(visitor):
    visitor.follow("?view=play&from=cold&to=warm")
    visitor.play("cord")
    for key in ("C", "A", "R", "D", "Enter"):
        visitor.press(key)
    visitor.expect_list("Your ladder", ["COLD", "CORD", "CARD"])
    visitor.play("ward", "warm")
    visitor.expect_text("4 moves: right on par")


def explore(visitor):
    visitor.press("Explore", "link")
    for button in ("Step", "Step", "Step", "Back"):
        visitor.press(button)
    visitor.expect_text("HIT has 1 unseen neighbour: HOT.")
    visitor.press("Whole list", "link")
    visitor.expect_text("The longest shortest ladder")


def make(visitor):
    visitor.follow("?view=make&count=2")
    visitor.press("Make puzzles")
    visitor.press("Show answers and clues")
    visitor.expect_text("Hide answers")


def add_a_list(visitor, folder):
    words = "mère\npère\npare\ntête\nété\nabaissé\nçà\nélève\nforêt\nfenêtre\nfrançais\n"
    file = folder / "French.txt"
    file.write_text(words, "cp1252")
    visitor.press("Your word lists", "link")
    visitor.upload(file)
    visitor.expect_text("French: 11 words")
    visitor.press("Solve with it", "link")
    visitor.fill("Start word", "mere")
    visitor.fill("Target word", "pare")
    visitor.press("Solve")
    visitor.expect_list("Ladder", FRENCH_LADDER)


def expect_ready(visitor):
    visitor.driver.execute_script("document.querySelector('footer details').open = true")
    visitor.expect_text("Ready to use offline")


def use_every_view(visitor, folder):
    """One tour, because starting Python takes longer than any of its steps."""
    solve(visitor)
    arrange(visitor)
    play(visitor)
    explore(visitor)
    make(visitor)
    add_a_list(visitor, folder)


def test_the_site_and_then_its_offline_copy_on_a_stalled_network(visitor, host, tmp_path):
    visitor.open(host.address)
    use_every_view(visitor, tmp_path)
    expect_ready(visitor)

    host.stop_answering()
    visitor.reload()  # The list and the game must now come from storage.
    visitor.expect_list("Ladder", FRENCH_LADDER)
    visitor.follow("?view=play&from=cold&to=warm")
    visitor.expect_text("4 moves: right on par")
    visitor.follow("?")
    solve(visitor)
    explore(visitor)
    make(visitor)
    expect_ready(visitor)
    assert set(host.requested) == {"sw.js"}  # Only the worker asks, for news of itself.


def test_the_one_file_copy(visitor, dist, tmp_path):
    copy = shutil.copy(dist / ONE_FILE, tmp_path / "ladder.html")
    visitor.open(copy.as_uri())
    use_every_view(visitor, tmp_path)
