"""Each view's main action, with each kind of list, each rule, and storage that is full."""

import re
from typing import NamedTuple

import pytest

from solver.search.rules import is_move
from solver.web.address import Address
from solver.web.stored.sheets import sheet_in
from tests.web.fake import Tab

ENGLISH = "cold cord card ward warm word worm wore core care corn born barn bard bold col draw"
COUNTED = "\n".join(f"{word},{9000 // place}" for place, word in enumerate(ENGLISH.split(), 1))
HEBREW = "שלום חלום חלון מלון מלוה מלכה הלכה חלוק חלוץ שלוש שלוה לום"


class Kind(NamedTuple):
    fields: str
    start: str
    target: str
    file: str = ""


KINDS = {
    "unnamed": Kind("", "cold", "warm"),
    "everyday": Kind("words=everyday", "cold", "warm"),
    "standard": Kind("words=standard", "cold", "warm"),
    "full": Kind("words=full", "cold", "warm"),
    "French": Kind("lang=fr", "jour", "nuit"),
    "Spanish": Kind("lang=es", "gato", "pelo"),
    "own English": Kind("", "cold", "warm", ENGLISH),
    "frequencies": Kind("", "cold", "warm", f"word,frequency\n{COUNTED}"),
    "Hebrew": Kind("", "שלום", "מלכה", HEBREW),
}
RULES = ["", "add-remove", "rearrange"]


class Visit(NamedTuple):
    tab: Tab
    using: Address  # the list and the rule
    pair: Address

    def open(self, address, **fields):
        self.tab.open(address.but(**fields).href)
        return self.sound()

    def act(self, name, value="", form=None, field=""):
        self.tab.act(name, value, (form or self.using).href, field=field)
        return self.sound()

    def sound(self):
        assert 'role="alert"' not in self.tab.html, self.tab.text
        assert self.tab.toasts == []
        return self.tab

    def ladder(self, **fields):
        """What Solve answers, which must be a ladder between the pair under the rule."""
        words = re.findall(r'id="rung-([^"]*)"', self.open(self.pair, **fields).html)
        rules = frozenset(self.pair.but(**fields).words("rules"))
        assert (words[0], words[-1]) == (self.pair["from"], self.pair["to"])
        assert all(is_move(words[at], word, rules) for at, word in enumerate(words[1:]))
        return words


def solve(visit):
    words = visit.ladder()
    assert f"{len(words) - 1} move" in visit.open(visit.pair, hint=3).screen.say
    assert "shortest ladder" in visit.open(visit.pair, all=True).text
    assert visit.ladder(moves=len(words) - 1) == words
    assert "Change one letter at a time" in visit.open(visit.using).text
    assert 'aria-label="Ladder"' in visit.act("random").html


def shorten(visit):
    """Each length on offer is a ladder of that length, with its hints. Or else it says why not."""
    usual = visit.ladder()
    lengths = list(map(int, re.findall(r"shorter=(\d+)", visit.tab.html)))
    if visit.using["words"] == "full" or visit.using.list_key.is_own:
        assert lengths == []
    else:
        assert bool(lengths) != ("gives a shorter one" in visit.tab.text)
    for moves in lengths:
        assert len(visit.ladder(shorter=moves)) == moves + 1 < len(usual)
        assert f"takes {moves} moves" in visit.open(visit.pair, shorter=moves, hint=1).text
    assert visit.ladder(shorter=1) == usual
    assert "does not apply" in visit.tab.text


def shorten_another(visit):
    ends = {"": ("head", "tail"), "fr": ("chat", "lion"), "es": ("amor", "odio")}[
        visit.using["lang"]
    ]
    is_own = visit.using.list_key.is_own
    shorten(visit if is_own else visit._replace(pair=visit.pair.but(from_=ends[0], to=ends[1])))


def play(visit):
    words = visit.ladder(words=visit.using["words"] if visit.using.list_key.is_own else "full")
    visit.open(visit.pair, view="play")
    assert "to go" in visit.act("hint").text
    assert "Share result" in visit.tab.play(*words[1:]).text
    assert ("not being saved" in visit.sound().text) == visit.tab.is_full
    assert "1 played" in visit.open(visit.using, view="play", page="stats").text
    assert "Give up" in visit.act("practise").text


def explore(visit):
    moves = len(visit.ladder()) - 1
    assert visit.open(visit.pair, view="explore", step=10**6).screen.say.startswith(f"{moves} move")
    for page in ("race", "shortcuts", "word"):
        assert visit.open(visit.pair, view="explore", page=page).screen.say
    assert visit.open(visit.using, view="explore").screen.say


def make(visit):
    visit.open(visit.using, view="make")
    tab = visit.act("generate", form=visit.using.but(moves=3, count=1))
    (item,) = sheet_in(tab.location["sheet"]).items
    assert len(item.words) == 4
    assert ("storage is full" in tab.text) == tab.is_full
    assert "Well done" in tab.as_pupil().follow("Start").play(*item.hidden).text
    assert "1 puzzle · " in visit.open(visit.using, view="make").text


def arrange(visit):
    words = visit.ladder(rules=None)
    assert (
        f"{len(words)} words" in visit.open(visit.using, view="arrange", given=sorted(words)).text
    )
    assert "It works upside down" in visit.act("example").text


def mistype(visit):
    """One slip gets the same offer in every view."""
    start, target = visit.pair["from"], visit.pair["to"]
    slip = visit.pair.but(to=f"{target}!")
    for view in ("solve", "play", "explore"):
        tab = visit.tab.open(slip.but(view=view).href).follow("Change")
        assert (tab.location["from"], tab.location["to"]) == (start, target)
        visit.sound()


@pytest.mark.parametrize("is_full", [False, True], ids=["room", "full"])
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize(
    "action", [solve, shorten, shorten_another, play, explore, make, arrange, mistype]
)
def test_crossing(action, kind, rule, is_full):
    tab = Tab("?view=lists")
    tab.is_full = is_full
    using = Address.parse(f"?{kind.fields}&rules={rule}")
    if kind.file:
        using = using.but(words=tab.act("add", file=kind.file.encode()).location["words"])
    action(Visit(tab, using, using.but(from_=kind.start, to=kind.target)))


@pytest.mark.parametrize("button", ["Solve with it", "Practise", "Explore it", "Make puzzles"])
@pytest.mark.parametrize("words", [ENGLISH, HEBREW, "ivy elf"], ids=["English", "Hebrew", "apart"])
def test_each_button_of_a_new_list_opens_with_no_complaint(words, button):
    tab = Tab("?view=lists").act("add", file=words.encode()).follow(button)
    assert 'role="alert"' not in tab.html


def test_a_list_is_not_taken_for_a_word_by_its_name():
    tab = Tab("?view=lists").act("add", form="?name=WEEK+•+3&pasted=cat+cot+cog")
    tab.open(tab.location.only("words").but(from_="cat", to="cog").href)
    assert "“<bdi>WEEK • 3</bdi>”" in tab.html
    assert "can offend" not in tab.text


def test_a_job_in_slices_gives_what_it_gives_whole():
    order, whole, sliced = "?count=5&seed=1", Tab("?view=make"), Tab("?view=make")
    whole.tick, sliced.tick = 0, 1
    for tab in (whole, sliced):
        tab.pauses = 0
        tab.act("generate", form=order)
    assert (whole.pauses, sliced.pauses > 10) == (0, True)
    assert whole.html == sliced.html
