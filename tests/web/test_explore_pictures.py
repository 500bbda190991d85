"""Explore's pictures and captions, held to the figures beside them and to NetworkX."""

import random
import re
from itertools import combinations

import networkx as nx
import pytest

from solver import Dictionary
from tests.web.fake import Tab
from tools.bench.baselines import network

RACE = "?view=explore&page=race"
STANDARD = network(Dictionary.bundled().of_length(4))
LABEL = re.compile(r'<text[^>]* x="(\d+)" y="(\d+)">(\w+)')


def random_pair(seed):
    return random.Random(seed).sample(sorted(STANDARD), 2)


def counters(tab, name):
    return [int(each.replace(",", "")) for each in re.findall(f">([\\d,]+) {name}<", tab.html)]


def pictures(tab):
    return re.findall("<svg.*?</svg>", tab.html)


@pytest.mark.parametrize("seed", range(25))
def test_each_caption_of_a_race_agrees_with_its_counters(seed):
    start, target = random_pair(seed)
    tab = Tab(f"{RACE}&from={start}&to={target}&words=standard&step=99999")
    needed = counters(tab, "looked up")
    is_joined = nx.has_path(STANDARD, start, target)
    for step in {*range(1, 20), *needed, min(needed) + 1}:
        said = tab.act("jump", step).screen.say
        one, two = counters(tab, "seen")
        if step < min(needed):
            claim = "fewer words" if two < one else "more words" if two > one else "both searches"
            assert claim in said
            assert {f"{one:,}", f"{two:,}"} == set(re.findall(r"\d[\d,]*", said))
        elif step < max(needed):
            winner = "both ends" if needed[1] < needed[0] else "one end"
            assert f"from {winner} finished at step {min(needed):,}." in said
        else:
            assert f"one end: {needed[0]:,}. From both ends: {needed[1]:,}." in said
            assert ("small circles" in said) == (is_joined and two < one)
        assert ("no ladder" in said) == (step >= min(needed) and not is_joined)


def test_the_first_race_makes_its_point_from_the_second_step():
    tab = Tab(RACE)
    assert all("fewer words" in tab.act("jump", step).screen.say for step in range(2, 10))
    assert "Two small circles hold fewer" in tab.act("jump", 999).screen.say


@pytest.mark.parametrize("page", ["", "race"])
@pytest.mark.parametrize(
    "pair", [("imps", "quay"), ("cold", "ugly"), ("atlas", "cabin"), *map(random_pair, range(12))]
)
def test_a_ladder_is_drawn_whole_and_no_label_covers_another(page, pair):
    tab = Tab("?view=explore&page={}&from={}&to={}&step=99999".format(page, *pair))
    told = re.findall(r"(\d+) moves?: <bdi[^>]*>(.*?)</bdi>", tab.html)[::-1]
    assert len(told) == (0 if 'role="alert"' in tab.html else len(pictures(tab)))
    for picture, (moves, text) in zip(pictures(tab), told, strict=False):
        ladder = text.split(" → ")
        trail = re.search('"trail on">(.*?)</g>', picture)[1]
        assert len(set(re.findall("<circle.*?>", trail))) == len(ladder) == int(moves) + 1
        sets = re.findall(r'font-size="(\d+)">(.*?)</g>', picture)
        assert len(sets) == 2
        for size, markup in sets:
            labels = LABEL.findall(markup)
            named = {word for x, y, word in labels}.intersection(ladder)
            assert named in (set(ladder), set(map(str.upper, pair)))
            for (x1, y1, word), (x2, y2, _) in combinations(labels, 2):
                is_beside = abs(int(x1) - int(x2)) >= 0.6 * int(size) * len(word)
                assert is_beside or abs(int(y1) - int(y2)) >= int(size) - 1


def test_the_ends_of_a_long_chain_of_long_words_are_named():
    words = ["b" * at + "a" * (40 - at) for at in range(41)]
    tab = Tab("?view=lists").act("add", file="\n".join(words).encode())
    pair = tab.location.only("words").but(view="explore", from_=words[0], to=words[-1], step=999)
    for page in ("", "race"):
        for picture in pictures(tab.open(pair.but(page=page).href)):
            named = [word.lower() for x, y, word in LABEL.findall(picture)]
            assert named.count(words[0]) == named.count(words[-1]) == 2  # once in each size


def test_a_word_is_pointed_out_only_in_a_search_that_has_seen_it():
    def point_at(word):
        x, y = re.search(rf'cx="(\d+)" cy="(\d+)"[^>]*></circle><text[^>]*>{word}', both).groups()
        tab.act("point", f"{int(x) / 1000} {int(y) / 1000}", field="two")
        return ['"pointed"' in picture for picture in pictures(tab)]

    tab = Tab(f"{RACE}&from=cold&to=warm&step=5")
    both = pictures(tab)[1]
    assert point_at("COLD") == [True, True]
    assert point_at("WARM") == [False, True]
    assert all('"pointed"' in picture for picture in pictures(tab.act("jump", 999)))


def test_the_key_of_a_race_has_each_style_of_dot():
    html = Tab(f"{RACE}&step=5").html
    key = re.findall(r'<span class="(\w+)"', re.search('"key">(.*?)</p>', html)[1])
    assert set(re.findall(r'"dots (\w+)"', html)) == {"queued", "other"} <= set(key)
