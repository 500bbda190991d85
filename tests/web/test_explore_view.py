"""Explore, through its markup."""

import random
import re

import networkx as nx
import pytest

from solver import Dictionary, solve
from solver.search.graph import graph_of
from solver.search.trace import trace_breadth_first
from solver.web.address import Address
from solver.web.explore.forms import CLASSIC
from solver.web.explore.timeline import last_step, moment, timeline_of
from solver.work import finish
from tests.web.fake import Tab
from tools.bench.baselines import network

EXPLORE = "?view=explore"
COLD = f"{EXPLORE}&from=cold&to=warm"
STANDARD = network(Dictionary.bundled().of_length(4))
FROM_COLD = nx.shortest_path_length(STANDARD, "cold")


def dots(tab, style):
    paths = re.findall(f'class="dots {style}" d="([^"]*)"', tab.html)
    return [(int(x), int(y)) for x, y in re.findall(r"M(-?\d+) (-?\d+)h0", "".join(paths))]


def numbers(pattern, text):
    return [int(each.replace(",", "")) for each in re.findall(pattern, text)]


def test_steps_replay_the_search():
    trace = finish(trace_breadth_first(graph_of(Dictionary(CLASSIC)), "hit", "cog"))
    queues = [trace.seen[now.taken : now.seen] for now in (moment(trace, n) for n in (0, 2, 4, 6))]
    assert queues == [["hit"], ["hot"], ["dot", "lot"], ["lot", "dog"]]
    assert len(trace.layer_starts) == 5
    assert moment(trace, last_step(trace)).walked == ("hit", "hot", "dot", "dog", "cog")
    by_layer = {n: timeline_of(Address().but(by="layer", step=n), trace) for n in range(13)}
    assert [by_layer[step].moved(1) for step in (0, 2, 4, 8, 12)] == [2, 4, 8, 12, 14]
    assert by_layer[7].moved(-1) == 4


@pytest.mark.parametrize(
    ("query", "ending"),
    [
        ("", "4 moves: HIT"),
        ("&from=aloof&to=black&words=standard", "no ladder"),
        ("&from=cat&to=cat", "0 moves"),
    ],
)
def test_playing_runs_to_the_end_and_stops(query, ending):
    tab = Tab(f"?view=explore{query}").act("play")
    for _ in range(20):
        tab.act("advance")
    assert tab.screen.later is None
    assert ending in tab.screen.say


def test_what_is_said_of_a_pair_depends_on_the_list():
    standard = Tab("?view=explore&page=shortcuts").text
    assert "differ in 3 letters. Yet the standard list needs 4 moves" in standard
    assert "Stuck at TINY" in standard
    assert "needs just 3 moves" in Tab("?view=explore&page=shortcuts&words=full").text


def test_the_first_screen_shows_its_own_search_and_its_form_sends_it_back():
    tab = Tab(EXPLORE)
    assert "From HIT to COG in the list “Seven words”" in tab.text
    form = dict(re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"', tab.html))
    assert (form["from"], form["to"]) == ("hit", "cog")
    assert "Step 0 of 19" in tab.open(Address(form.items()).href).text


def test_a_step_by_layer_tells_the_layer_and_marks_the_target():
    tab = Tab(f"{COLD}&by=layer")
    for distance in range(1, 5):
        size = list(FROM_COLD.values()).count(distance)
        assert f"{size:,} words are {distance} move" in tab.act("move", 1).screen.say
        assert ("WARM, is seen for the first time" in tab.screen.say) == (distance == 4)


def test_every_word_seen_is_a_dot_in_the_ring_of_its_distance():
    tab = Tab(f"{COLD}&step=400")
    queued, seen = numbers(r"(?:Queue|Seen) \(([\d,]+)", tab.text)
    assert (len(dots(tab, "queued")), len(dots(tab, "done"))) == (queued, seen - queued)
    spacing = float(re.search(r'"guides"><circle.*?<circle[^>]* r="([\d.]+)', tab.html)[1])
    for x, y in random.Random(0).sample(dots(tab, "done") + dots(tab, "queued"), 20):
        tab.act("point", f"{x / 1000} {y / 1000}", field="search")
        word = re.search(r'"pointed">.*?<text[^>]*>(\w+)', tab.html)[1].lower()
        assert -0.02 < FROM_COLD[word] - abs(complex(x - 500, y - 500)) / spacing < 0.75
    listed = re.search("its distance(.*?)How the", tab.act("open", "seen").text)
    assert len(re.findall("[A-Z]{4}", listed[1])) == seen


@pytest.mark.parametrize("page", ["", "race"])
@pytest.mark.parametrize(("speed", "most_seconds"), [("", 45), ("fast", 15)])
def test_a_large_search_plays_in_under_a_minute(page, speed, most_seconds):
    tab, seconds = Tab(f"{COLD}&words=full&page={page}&speed={speed}").act("play"), 0
    while tab.screen.later:
        seconds += tab.screen.later.seconds
        tab.act("advance")
    assert 3 < seconds < most_seconds
    assert (
        len(
            set(numbers(r"(?:Step| of) ([\d,]+)", re.search(r"Step [\d,]+ of [\d,]+", tab.text)[0]))
        )
        == 1
    )


def test_the_race_and_the_shortcuts_count_alike():
    _, deep, broad, both = numbers(r"Visited ([\d,]+)", Tab(f"{COLD}&page=shortcuts").text)
    assert both < broad < deep
    race = Tab(f"{COLD}&page=race&step=9999")
    assert numbers(r"([\d,]+) looked up", race.text) == [broad, both]
    assert sum(numbers(r"([\d,]+) seen", race.text)) == len(
        dots(race, "queued") + dots(race, "other")
    )


def test_the_whole_graph_is_drawn_listed_and_exported():
    tab = Tab(f"{EXPLORE}&page=list")
    sizes = sorted(map(len, nx.connected_components(STANDARD)), reverse=True)
    drawn = [len(dots(tab, style)) for style in ("queued", "other", "done")]
    assert drawn == [sizes[0], sum(size for size in sizes[1:] if size > 1), sizes.count(1)]
    assert f"smaller islands ({len(sizes) - 1 - sizes.count(1)})" in tab.text
    exported = nx.parse_edgelist(tab.act("edges").downloads["txt"].splitlines())
    assert nx.utils.edges_equal(exported.edges, STANDARD.edges)


def test_every_farthest_word_is_named():
    farthest = [word for word, moves in FROM_COLD.items() if moves == max(FROM_COLD.values())]
    text = Tab(f"{EXPLORE}&page=word&word=cold").text.partition("The farthest")[2]
    assert all(word.upper() in text for word in farthest)


@pytest.mark.parametrize("page", ["", "race", "shortcuts", "word", "list", "case"])
def test_every_page_announces_itself(page):
    assert len(Tab(f"{EXPLORE}&page={page}").screen.say) > 20


@pytest.mark.parametrize("page", ["", "race", "shortcuts"])
def test_a_pair_with_no_ladder_is_offered_a_list_that_has_one(page):
    tab = Tab(f"{EXPLORE}&page={page}&from=table&to=chair&words=standard")
    assert 'role="alert"' not in tab.follow("Use the full list").html


@pytest.mark.parametrize(
    "query",
    [
        "view=explore&page=word&word=cork",
        "view=explore&from=cook&to=dock&step=2",
        "from=bowl&to=hand",
        "from=cork&to=dock&all=1",
    ],
)
def test_a_word_that_can_offend_is_hidden_until_it_is_asked_for(query):
    def offending(tab):
        words = set(re.findall("[A-Z]{4}", tab.text + tab.screen.say))
        return {word for word in words if Dictionary.bundled().screening.can_offend(word.lower())}

    tab = Tab(f"?{query}&words=full")
    if "step" in query:
        tab.act("open", "queue")
    assert not offending(tab)
    assert offending(tab.press("Show them"))


def test_an_own_list_opens_at_a_length_that_it_has():
    tab = Tab("?view=lists").act("add", file=b"cat cot cog dog")
    tab.open(f"{EXPLORE}&page=list&words={tab.location['words']}")
    assert "Words of 3 letters in the list “file”, 4 words" in tab.screen.say


def test_the_tabs_carry_the_example_on_show_but_not_the_seven_words():
    assert Tab("?view=explore&page=race").follow("Shortcuts").location["from"] == "seal"
    assert not Tab("?view=explore").follow("Shortcuts").location.has_ends


def sent(tab, **typed):
    """Send the form as it stands, but for what is typed."""
    form = dict(re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"', tab.html))
    return tab.open(Address(form.items()).but(**typed).href)


def test_the_seven_words_are_searched_just_when_the_menu_names_them():
    tab = Tab(EXPLORE)
    for typed, is_seven in [
        ({"to": "dog"}, True),
        ({"from_": "cold", "to": "warm"}, False),
        ({"from_": "hit", "to": "cog"}, False),
    ]:
        sent(tab, **typed)
        assert ("selected>Seven words" in tab.html) == is_seven
        assert ("in the list “Seven words”" in tab.text) == is_seven
        assert ("in the standard list" in tab.text) != is_seven
        assert bool(tab.location["example"]) == is_seven
    assert not sent(Tab(EXPLORE), words="standard").location["example"]
    assert "standard list" in sent(sent(Tab(EXPLORE), to="cgo"), to="cog").text


@pytest.mark.parametrize("page", ["", "race", "shortcuts"])
def test_rare_words_that_join_a_pair_are_named(page):
    rare = solve("cold", "ugly").rare
    text = Tab(f"{EXPLORE}&page={page}&from=cold&to=ugly").text
    named = re.search(r"with \d rare words?: (.*?)\. The full list", text)[1]
    assert set(re.findall("[A-Z]{4}", named)) == set(map(str.upper, rare))


def test_bans_last_through_the_pages_that_say_they_ignore_them():
    tab = Tab(f"{COLD}&avoid=cord").follow("Race")
    assert "apply only on the Search page" in tab.text
    assert "Allow CORD again" in tab.follow("Search").html


@pytest.mark.parametrize(("query", "is_open"), [("to=warm", False), ("to=wrma", True)])
def test_the_form_unfolds_when_it_needs_mending(query, is_open):
    assert (" open><summary>" in Tab(f"{EXPLORE}&from=cold&{query}").html) == is_open


@pytest.mark.parametrize("words", ["", "everyday", "full"])
@pytest.mark.parametrize(("code", "pair"), [("fr", "NOIR to GRIS"), ("es", "GATO to PELO")])
def test_another_language_opens_on_its_own_example(code, pair, words):
    tab = Tab(f"{EXPLORE}&page=race&lang={code}&words={words}")
    assert pair in tab.text
    assert 'role="alert"' not in tab.html
