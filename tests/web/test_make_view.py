"""Make: no answer leaks, no work is lost, and every refusal has a way on."""

import csv
import random
import re
from html import unescape
from itertools import permutations

import networkx as nx
import pytest
import zxingcpp

from solver import Dictionary, TooFewPuzzles, make_puzzles
from solver.web.address import Address
from solver.web.make.forms import STARTING_POINTS
from solver.web.stored.sheets import sheet_in
from solver.words import classroom
from solver.words.language import ENGLISH
from tests.web.fake import Tab
from tools.bench.baselines import network

MAKE = "?view=make"
TWO = f"{MAKE}&puzzles=cold-colt-bolt,cult-colt-coat&help=clues"
WINTER = "snow cold ice sled frost coat hat scarf boot wind chill skate"
FULL = {length: network(Dictionary.bundled("full").of_length(length)) for length in (3, 4, 5)}


def sheet(tab):
    return sheet_in(tab.location["sheet"])


def made(order="", tab=None):
    return (tab or Tab(MAKE)).act("generate", form=f"?{order}")


def offers(tab):
    found = re.findall(r'data-action="generate" value="([^"]*)"[^>]*>(.*?)</button>', tab.html)
    return {unescape(label): unescape(value) for value, label in found}


def exported(tab, **options):
    return list(csv.reader(tab.act("export").downloads["csv"].splitlines(), **options))


def typed(text, settings="", tab=None):
    return (tab or Tab(f"{MAKE}&{settings}")).act("edit", text, field="writing")


def test_no_address_spells_out_an_answer():
    tab = made("include=snow,cold&seed=1", Tab(TWO))
    for link in (Tab(TWO).location, tab.location, tab.as_pupil().location):
        readable = link.but(sheet=None, set=None).href
        assert not any(word in readable for word in ("colt", "snow"))
    assert sheet(Tab(tab.location.href)) == sheet(tab)


def test_the_qr_code_scans_as_the_pupils_link():
    tab = made("seed=1").act("edit", "qr", field="code")
    side, scale = int(re.search(r'viewBox="-4 -4 (\d+)', tab.html)[1]), 4
    dark = {(int(x) + 4, int(y) + 4) for x, y in re.findall(r"M(\d+) (\d+)h1", tab.html)}
    places = [at // scale for at in range(side * scale)]
    pixels = bytes(0 if (x, y) in dark else 255 for y in places for x in places)
    (code,) = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (len(places), len(places))))
    assert code.text == tab.site() + tab.as_pupil().location.href


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("text", ["=1+1", "Week 1;=1+1;", 'a;"@x"', "a\t-2", "a\n+3"])
def test_no_exported_cell_is_a_formula(separator, text):
    tab = Tab(TWO).act("edit", text, field="title")
    tab.act("edit", text, field="clue-cold-colt-bolt-colt")
    cells = [cell for row in exported(tab, delimiter=separator) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_each_puzzle_has_its_own_clues_and_a_deleted_one_is_gone():
    tab = Tab(TWO).act("edit", "Mine", field="clue-cult-colt-coat-colt")
    assert [row[-1] for row in exported(tab)[1:]] == [ENGLISH.meanings.clue("colt"), "Mine"]
    tab.act("edit", "", field="clue-cold-colt-bolt-colt")
    assert [row[-1] for row in exported(Tab(tab.location.href))[1:]] == ["", "Mine"]
    assert ENGLISH.meanings.clue("colt") not in tab.text


def test_new_puzzles_are_added_and_every_change_can_be_undone():
    tab = Tab(TWO).act("edit", "Mine", field="clue-cold-colt-bolt-colt")
    steps = [
        ("generate", "", "?count=2"),
        ("remove", "cold-colt-bolt"),
        ("replace", "cult-colt-coat"),
    ]
    history = []
    for step in steps:
        history.append(sheet(tab).items)
        assert sheet(tab.act(*step)).items != history[-1]
    assert history[1][:2] == history[0]
    for items in reversed(history):
        assert sheet(tab.press("Undo")).items == items


def test_a_typed_ladder_is_replaced_by_familiar_words_whatever_the_order_form_says():
    tab = typed("cold cord card").act("add", form="?start=vrow&unique=1&count=50")
    (item,) = sheet(tab.act("replace", "cold-cord-card")).items
    assert item.words != ("cold", "cord", "card")
    assert all(word in Dictionary.bundled("everyday") for word in item.words)


@pytest.mark.parametrize(
    "order",
    [
        "length=3&moves=3&level=phonics",
        "length=4&moves=4&level=young&spelling=british",
        "length=4&moves=3&level=blends",
        "length=5&moves=4&spelling=american",
        "count=30",
        "theme=winter&level=young",
    ],
)
def test_a_sheet_is_fair_and_suitable_and_gives_nothing_away(order):
    settings = Address.parse(f"?{order}")
    for seed in range(3):
        tab = made(f"{order}&seed={seed}")
        items = sheet(made(f"{order}&seed={seed}&count=3".replace("count=30&", ""), tab)).items
        assert len(items) >= 5
        for one, other in permutations(items, 2):
            assert set(one.hidden).isdisjoint(other.words)
        hidden = {word for item in items for word in item.hidden}
        in_clues = set(
            re.findall("[a-z]+", " ".join(" ".join(row[6:]) for row in exported(tab)[1:]).lower())
        )
        assert hidden.isdisjoint(in_clues)
        assert classroom.grown_up_words().isdisjoint(in_clues.union(*sheet(tab).ladders))
        for words, *_ in items:
            graph = FULL[len(words[0])]
            assert nx.is_path(graph, words)
            assert nx.shortest_path_length(graph, words[0], words[-1]) == len(words) - 1
            assert all(map(ENGLISH.meanings.written.clue, words))
            if settings["level"]:
                assert classroom.level_words(settings["level"]).issuperset(words)
            if settings["spelling"]:
                assert classroom.foreign_to(settings["spelling"]).isdisjoint(words)


def test_a_spelling_list_supplies_the_words_and_the_rest_are_accounted_for():
    tab = made(f"include={WINTER} sno&count=12&seed=1")
    used = set().union(*sheet(tab).ladders)
    report = re.search("Added \\d+ puzzles.*", tab.text)[0]
    assert len(used & set(WINTER.split())) >= 9
    assert all(word in used or word.upper() in report for word in WINTER.split())
    assert "Not in the word list: SNO." in report
    assert all(set(words) & set(WINTER.split()) for words in sheet(tab).ladders)


def test_a_typed_ladder_may_use_any_step_and_keeps_its_clues():
    tab = typed("Cat -> cart, CARD\ncar arc").act("edit", "On wheels", field="draft-cart")
    tab.act("add").act("edit", "clues", field="help").act("edit", "each", field="rule")
    assert sheet(tab).ladders == [("cat", "cart", "card", "car", "arc")]
    assert "Add a letter to make: On wheels" in tab.text
    assert "Take away a letter to make: " in tab.text
    assert "Well done" in tab.as_pupil().follow("Start").play("cart", "card", "car").text


def test_a_pair_has_a_choice_of_ladders_and_doubtful_words_are_flagged():
    tab = typed("snow cold")
    ways = re.findall('data-action="fill" value="([^"]*)"', tab.html)
    assert len(ways) > 2
    assert any("snot" not in way for way in ways)
    for way in ways:
        assert "Add it to the worksheet" in tab.act("fill", way).text
    assert "PUB may not suit a classroom" in typed("cub pub").text
    assert "MINY is a rare word" in typed("tiny miny").text
    assert "GRAY is not British spelling" in typed("tray gray", "spelling=british").text
    assert "COLT is in puzzle 1 too" in typed("colt cold", tab=Tab(TWO)).text
    assert "COLD is in the ladder twice" in typed("cold cord cold").text


def test_a_refusal_names_its_cause():
    assert "Not in the word list: FREIND and DON'T." in made("include=freind don't").text
    assert "Already on the sheet: HAT." in made("include=hat", made("include=hat")).text
    assert "is one letter away from SCHOOL" in made("start=school").text


def test_the_nearest_order_may_have_many_more_moves():
    with pytest.raises(TooFewPuzzles) as refusal:
        make_puzzles(moves=2, start="dream")
    assert len(make_puzzles(moves=refusal.value.nearest, start="dream")) == 10


@pytest.mark.slow
def test_every_refusal_offers_an_order_that_works():
    rng, refused = random.Random(17), 0
    choices = {
        "length": [3, 4, 5, 6],
        "moves": [2, 5, 9, 30],
        "count": [1, 10, 50],
        "level": ["", "", "young", "phonics"],
        "start": ["", "", "", "dream", "school", "cta"],
        "unique": ["", "", "1"],
        "include": ["", "", "", "", "zebra"],
    }
    for _ in range(24):
        order = "&".join(f"{name}={rng.choice(values)}" for name, values in choices.items())
        tab = made(order)
        if not sheet(tab).items:
            refused += 1
            assert offers(tab), order
            for label, value in offers(tab).items():
                assert sheet(Tab(MAKE).act("generate", value, f"?{order}")).items, (order, label)
    assert refused > 10


def test_a_long_worksheet_keeps_its_query_short():
    tab = made("count=50&length=4&moves=7&shared=1")
    for item in sheet(tab).items[:20]:
        clue = "".join(random.Random(item.key).choices("abcdefghij ", k=200))
        tab.act("edit", clue, field=f"clue-{item.key}-{item.words[1]}")
    assert tab.location.href.startswith("?view=make#")
    assert len(sheet(Tab(tab.location.href)).items) == 50
    assert "damaged or cut short" in Tab(tab.location.href[:-40]).text


def test_undoing_an_addition_gives_back_what_was_typed():
    tab = typed("cat cot cog").act("edit", "Mine", field="draft-cot").act("add")
    assert sheet(tab).help == "clues"
    assert sheet(tab.press("Undo").act("add")).items[0].clues == ("Mine",)


def test_the_order_form_is_kept_as_it_is_filled_in():
    tab = Tab(MAKE).act("settings", "phonics", "?level=phonics&moves=5", field="level")
    again = Tab(tab.act("edit", "cat", field="include").location.href)
    assert again.location.only("length", "moves").fields == {"length": "3", "moves": "3"}
    assert sheet(again).include == "cat"


def test_undo_does_not_bring_back_a_draft_that_was_deleted():
    tab = typed("", tab=made("count=1", typed("cold cord"))).press("Undo")
    assert (sheet(tab).items, sheet(tab).writing) == ((), "")


def test_unknown_help_in_a_link_is_no_help():
    assert sheet(Tab(f"{MAKE}&puzzles=cat-cot-dot&help=none")).ladders == [("cat", "cot", "dot")]


def test_nearly_every_word_that_can_lie_inside_a_ladder_is_hidden_and_the_rest_are_named():
    easy = network(set(Dictionary.bundled("everyday").of_length(4)))
    rng, hidden, could = random.Random(25), 0, 0
    for seed in range(5):
        words = rng.sample(sorted(classroom.level_words("young") & set(easy)), 20)
        tab = made(f"include={','.join(words)}&seed={seed}")
        found = {word for item in sheet(tab).items for word in item.hidden}
        report = re.search("Added \\d+ puzzles.*", tab.text)[0]
        assert all(
            (word in found) != bool(re.search(rf"\b{word.upper()}\b", report)) for word in words
        )
        hidden += len(found & set(words))
        could += sum(easy.degree[word] > 1 for word in words)
    assert hidden >= 0.85 * could


def test_replacing_keeps_the_words_of_a_spelling_list_hidden():
    tab = made("include=snow", made("include=cold,cord,hat&seed=1"))
    for at in [0, 1] * 3:
        old = sheet(tab).items[at]
        new = sheet(tab.act("replace", old.key)).items[at]
        assert {"cold", "cord", "hat"} & set(old.hidden) <= set(new.hidden)
        assert (new == old) == bool(tab.toasts)
        tab.toasts.clear()
    assert set().union(*(item.hidden for item in sheet(tab).items)) >= {"cold", "cord", "hat"}


@pytest.mark.parametrize("name", STARTING_POINTS)
@pytest.mark.parametrize("words", ["", "lang=fr", "lang=es"])
def test_each_starting_point_gives_a_whole_sheet(name, words):
    tab = Tab(MAKE).act("begin", name, f"?{words}")
    assert len(sheet(tab).items) == int(STARTING_POINTS[name].order["count"])


def test_first_phonics_has_large_boxes_pictures_and_clues_for_children():
    tab = Tab(MAKE).act("begin", "phonics")
    assert tab.html.count('class="page large"') == 1
    assert tab.html.count('class="pictured"') >= 6
    words = [word for item in sheet(tab).items for word in item.hidden]
    assert [clue for row in exported(tab)[1:] for clue in row[6:]] == list(
        map(classroom.child_clue, words)
    )
    assert 'class="pictured"' in tab.as_pupil().follow("Start").html


@pytest.mark.parametrize("text", ["cold to warm", "From COLD to WARM", "cold -> warm", "colf warm"])
def test_two_ends_lead_to_a_ladder_however_they_are_typed(text):
    tab = typed(text)
    for _ in range(2):
        if ways := re.findall('data-action="fill" value="(cold[^"]*)"', tab.html):
            tab.act("fill", ways[0])
    (item,) = sheet(tab.act("add")).items
    assert (item.words[0], item.words[-1]) == ("cold", "warm")
    assert ENGLISH.meanings.clue(item.hidden[0]) in tab.text, "its clues came with it"


@pytest.mark.parametrize(
    ("text", "is_marked"),
    [
        *(
            (text, False)
            for text in ('"Well ___!"', "___ the nail", "3 blind mice", "May", "¿Qué?")
        ),
        *((text, True) for text in ("1/2", "3 May", "Sept 2027", "50%", "1e3", "9:30 pm", "-ing")),
    ],
)
def test_csv_marks_just_what_a_spreadsheet_would_rewrite(text, is_marked):
    assert exported(Tab(TWO).act("edit", text, field="title"))[1][0] == "'" * is_marked + text


def test_a_spelling_sheet_has_clues_and_goes_on_saying_which_words_it_lacks():
    tab = made("include=night,light,sight,because&seed=1")
    assert "without using a word twice: " in tab.text
    assert "No ladder found in the everyday list: BECAUSE." in tab.text
    assert sheet(tab).help == "clues"
    assert re.search("Not hidden on this sheet: [a-z, ]*because", Tab(tab.location.href).text)


def test_many_blends_puzzles_have_a_digraph():
    ladders = [
        each
        for seed in range(5)
        for each in sheet(made(f"level=blends&moves=4&count=4&seed={seed}")).ladders
    ]
    assert sum(bool(re.search("[cst]h", " ".join(each))) for each in ladders) >= len(ladders) / 3


def test_an_own_list_is_offered_no_reading_level():
    tab = Tab("?view=lists").act("add", file=b"cat cot cog dog").follow("Make puzzles")
    assert "First phonics" not in tab.text
    assert "built-in English words only" in tab.text
