"""Every view shows a list's words in its own language and direction."""

import re
from html.parser import HTMLParser

import pytest

from tests.web.fake import Tab

LADDERS = {
    ("he", "rtl"): "שלום חלום חלון מלון",
    ("ar", "rtl"): "كتاب كباب شباب شهاب",
    ("el", "ltr"): "ΦΩΣ ΠΩΣ ΠΑΣ ΠΑΝ",
    ("tr", "ltr"): "KIŞ DIŞ DİŞ FİŞ",
}
PAGES = [
    "all=1",
    "moves=3",
    "avoid={1}",
    "hint=4",
    "view=play",
    "view=explore&step=3",
    "view=explore&step=99",
    "view=explore&page=shortcuts",
    "view=explore&page=race&step=99",
    "view=explore&page=word",
    "view=explore&page=list&length={length}",
    "view=make&help=letters&puzzles={0}-{1}-{2}-{3}",
    "view=lists",
]


class Texts(HTMLParser):
    """Each piece of text, with the attributes that it inherits."""

    def __init__(self, html):
        super().__init__()
        self.open, self.found = [{}], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag != "input":
            self.open.append({**self.open[-1], **dict(attributes), "tag": tag})

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, text):
        self.found.append((text, self.open[-1]))


def with_list(words):
    tab = Tab("?view=lists").act("add", form=f"?pasted={words}")
    return tab, tab.location.only("words")


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize(("code", "direction"), LADDERS)
def test_words_carry_their_language_and_are_not_translated(code, direction, page):
    words = LADDERS[code, direction].split()
    tab, using = with_list(" ".join(words))
    query = page.format(*words, length=len(words[0]))
    tab.open(f"{using.but(from_=words[0], to=words[-1]).href}&{query}")
    letters = re.compile(f"[{re.sub('[A-Z]', '', ''.join(words))}]")
    shown = [(text, marks) for text, marks in Texts(tab.html).found if letters.search(text)]
    assert shown
    for text, marks in shown:
        assert (marks.get("lang"), marks.get("translate")) == (code, "no"), text
        assert marks["tag"] == "text" or marks["dir"] in (direction, "auto"), (
            text
        )  # SVG's is one word


def test_a_right_to_left_ladder_points_the_way_it_is_read():
    tab, using = with_list(LADDERS["he", "rtl"])
    assert "שלום ← חלום ← חלון" in tab.open(using.but(from_="שלום", to="חלון", all=1).href).text


@pytest.mark.parametrize("ladder", LADDERS.values())
def test_a_game_can_be_typed_in_capitals_or_tapped(ladder):
    start, *rest = ladder.split()
    tab, using = with_list(ladder)
    game = using.but(view="play", from_=start, to=rest[-1]).href
    assert "right on par" in tab.open(game).play(*rest).text
    tab.act("again")
    for word in rest:
        for letter in word:
            tab.press(letter)
        tab.act("key", "Enter")
    assert "right on par" in tab.text


def test_greek_has_one_sigma_key():
    tab, using = with_list("ΦΩΣ ΠΩΣ ΣΟΥ")
    tab.open(using.but(view="play", from_="φως", to="πως").href)
    assert tab.html.count(">Σ</button>") == 1


def test_a_paste_or_an_input_method_gives_several_letters_at_once():
    tab = Tab("?view=play&from=cold&to=warm").act("letters", " ＣＯ\u200b").act("letters", "rd!")
    assert "1 move" in tab.act("key", "Enter").text
