"""Solve's offers, hints, boxes and choices, and Arrange, through their markup."""

import random
import re
from html import unescape

import pytest

from solver import Dictionary, fill_blanks, shorter_ladders, solve
from solver.web.address import Address
from solver.web.page import MORE_CODE
from solver.web.solve.boxes import Boxes
from tests.oracle import is_move
from tests.web.fake import Tab, complete, first_visit
from tests.web.test_views import with_list


def offers(tab):
    problem = re.search(r'<div class="problem".*?</p>(<div class="row">.*?</div>)?', tab.html)
    return [unescape(href) for href in re.findall(r'href="([^"]*)"', problem[0])]


def has_failed(tab):
    return 'role="alert"' in tab.html


def bad_request(rng):
    """Familiar words, with one or two of the mistakes that people make."""
    pool = sorted(Dictionary.bundled("everyday").of_length(rng.choice([4, 4, 5, 6])))
    start, target, other = rng.sample(pool, 3)
    at = rng.randrange(len(start))
    mistakes = [
        {"from": start[:at] + start[at + 1 :]},
        {"to": f"{target[:at]}q{target[at + 1 :]}"},
        {"to": f"{target}!"},
        {"via": "cat"},
        {"via": f"{other}x"},
        {"avoid": target},
        {"moves": "2"},
        {"moves": "many"},
        {"moves": "5", "letters": "zz"},
        {"letters": "_ _ q _"},
        {"words": "everyday"},
    ]
    first, second = rng.choices(mistakes, k=2)
    return Address().but({"from": start, "to": target, **first, **second})


def test_each_button_offered_leads_to_an_answer():
    rng, failures, with_offers = random.Random(14), 0, 0
    for _ in range(50):
        tab = Tab(bad_request(rng).href)
        if has_failed(tab):
            failures += 1
            with_offers += bool(offers(tab))
            for href in offers(tab):
                assert 'aria-label="Ladder"' in tab.open(href).html, href
    assert failures > 40
    assert with_offers > 0.9 * failures


@pytest.mark.parametrize(
    ("query", "offer", "changed"),
    [
        ("from=blck&to=white", "BLACK", "from=black&to=white"),
        ("from=blck&to=whte", "WHITE", "from=black&to=white"),
        ("from=earth&to=ocean", "Allow rearranging", "from=earth&to=ocean&rules=rearrange"),
        ("from=head&to=tail&moves=4", "Use the full", "from=head&to=tail&moves=4&words=full"),
        ("from=black&to=white&via=teal", "Drop the word to go", "from=black&to=white"),
        (
            "from=cat&to=dog&letters=cot,cog",
            "Use 3 moves",
            "from=cat&to=dog&letters=cot,cog&moves=3",
        ),
        ("from=cold!&to=warm&hint=1", "COLD", "from=cold&to=warm&hint=1"),
        ("from=cold!&to=warm&lang=es", "Switch to English", "from=cold&to=warm"),
        ("from=teh,&to=dog", "THE", "from=the&to=dog"),
    ],
)
def test_the_offer_mends_the_fault_and_nothing_else(query, offer, changed):
    assert Tab(f"?{query}").follow(offer).location == Address.parse(f"?{changed}")


def test_a_word_that_is_mended_twice_is_named_as_it_was_typed():
    text = Tab("?from=c4t&to=dog").text
    assert "Change “c4t” to CAT" in text
    assert " CT" not in text


@pytest.mark.parametrize(
    ("query", "mended"),
    [
        ("from=c4t&to=dgo", "from=cat&to=dog"),
        ("from=co1d&to=wram", "from=cold&to=warm"),
        ("from=c0ld&to=w4rm", "from=cold&to=warm"),
        ("from=cold!&to=wram", "from=cold&to=warm"),
    ],
)
def test_a_stray_sign_is_mended_along_with_a_second_slip(query, mended):
    offers = re.findall(r'class="button" href="([^"]*)"', Tab(f"?{query}").html)
    assert f"?{mended}" in map(unescape, offers[:2])


def test_the_nearest_word_in_reach():
    tab, words = with_list(b"cat cot cog dog ivy dig diy")
    tab.open(words.but(from_="cat", to="ivy").href).follow("the nearest word in reach")
    assert tab.screen.say.endswith("DIG, DIY")


def test_a_pair_that_nothing_joins_still_has_a_way_on():
    tab = Tab("?from=monday&to=friday")
    assert offers(tab) == []
    assert 'aria-label="Ladder"' in tab.act("random").html
    assert "Try a pair that works" in Tab("?from=cat&to=elephant").text


def test_an_unknown_end_can_be_used_anyway_but_never_becomes_a_rung():
    tab, words = with_list(b"hot dot dog lot log cog hat")
    tab.open(words.but(from_="hit", to="cog").href).follow("anyway")
    assert tab.screen.say.startswith("4 moves, 5 words: HIT, HOT")
    assert 'name="anyway" value="hit"' in tab.html
    assert "4 moves: HIT" in tab.open(tab.location.but(view="explore", step=99).href).screen.say
    assert has_failed(tab.open(words.but(from_="hat", to="hot", via="hit", anyway="hit").href))


def test_rare_rungs_are_marked_and_explained():
    tab, ladder = Tab("?from=aloof&to=black"), solve("aloof", "black")
    assert re.findall(r'id="rung-(\w+)" class="rare"', tab.html) == list(ladder.rare)
    assert tab.text.count("Rare: ") == len(ladder.rare)
    assert has_failed(tab.open("?from=aloof&to=black&words=standard"))


@pytest.mark.parametrize(
    "query", ["from=head&to=tail&avoid=heal", "from=cat&to=storm&rules=add-remove,rearrange"]
)
def test_hints_give_one_word_at_a_time_and_follow_the_same_rules(query):
    words = Tab(f"?{query}").screen.say.partition(": ")[2].split(", ")
    tab = Tab(f"?{query}&hint=1")
    for told in range(1, len(words) - 1):
        for _ in range(3):
            everything = f"{tab.text} {tab.screen.say} {tab.screen.title}".replace("HEAL", "")
            assert [word for word in words[told:-1] if word in everything] == []
            tab.follow("Another hint")
        assert f"Play {words[told]}." in tab.text
    assert "Another hint" not in tab.text
    assert 'aria-label="Ladder"' in tab.follow("Show the ladder").html


def test_fits_are_counted_and_shown_a_part_at_a_time():
    count = len(fill_blanks("cold", "warm", 5, patterns="c???", limit=1000).ladders)
    tab = Tab("?from=cold&to=warm&moves=5&letters=c+_+_+_")
    assert count > 10
    assert f"{count} ladders fit" in tab.text
    assert tab.follow("Show more").html.count("pick=") == min(count, 30) - 1
    assert "At least 1,000 ladders fit" in tab.open("?from=cold&to=warm&moves=8").text


@pytest.mark.parametrize(
    ("letters", "place", "typed", "text", "following"),
    [
        ("", (0, 3), "d", "???d, ????, ????", (1, 0)),
        ("cord", (0, 1), "", "c?rd, ????, ????", (0, 2)),
        ("c", (0, 0), " ", "", (0, 1)),
        ("", (1, 2), "_ _ r _", "????, ??r?, ????", (2, 0)),
        ("", (0, 0), "COLD\r\n--r-\r\n----\r\nw---\r\nWARM\r\n", "??r?, ????, w???", (3, 0)),
        ("toolong,,,extra", (1, 0), "c", "toolong, c???, ????, extra", (1, 1)),
    ],
)
def test_writing_in_the_boxes(letters, place, typed, text, following):
    form = Address().but(from_="Cold ", to="warm", moves=4, letters=letters)
    boxes, after = Boxes.of(form).written(place, typed)
    assert (boxes.text, after) == (text, following)


def test_choosing_a_word_narrows_the_count_the_list_and_the_export_and_can_be_undone():
    tab = Tab("?from=head&to=tail").follow("See all")
    everything = tab.act("export", "txt").downloads["txt"].splitlines()
    through = [line for line in everything if "TEAL" in line]
    assert 0 < len(through) < len(everything)
    assert f"{len(through)} of {len(everything)} shortest" in tab.follow(">TEAL<").text
    assert tab.act("export", "txt").downloads["txt"].splitlines() == through
    assert tab.html.count("pick=") == len(through) - 1
    tab.follow("Undo choosing TEAL").act("export", "txt")
    assert tab.downloads["txt"].splitlines() == everything


def test_a_list_that_stops_says_so():
    tab = Tab("?from=sticky&to=cookie&words=full&all=1&listed=500")
    assert "The list stops at the 200 most familiar." in tab.text


@pytest.mark.parametrize(
    "query",
    [
        "from=head&to=tail",
        "from=head&to=tail&avoid=heal,held",
        "from=head&to=tail&all=1&pick=3",
        "from=cat&to=coats&rules=add-remove",
        "from=aloof&to=black",
    ],
)
def test_the_search_shown_ends_on_the_ladder_shown(query):
    tab = Tab(f"?{query}")
    ladder = tab.screen.say.partition(": ")[2]
    tab.follow("See how this was found").act("jump", 10**6)
    assert ladder in tab.text.replace(" → ", ", ")


def test_a_new_pair_keeps_the_list_and_rules_of_the_form():
    form = "?from=a&to=b&words=everyday&rules=rearrange&via=teal"
    for action in (("random", "", form), ("classic", "ape,man", form)):
        location = Tab().act(*action).location
        assert location.but(from_=None, to=None).href == "?words=everyday&rules=rearrange"


def test_a_classic_says_whose_it_is():
    assert "Carroll, who invented the game, took 6 moves" in Tab("?from=ape&to=man").text


def test_words_are_put_in_order_and_the_ladder_can_grow():
    tab = Tab().follow("Put them in order").press("Try an example")
    assert tab.screen.say == "COLD, CORD, WORD, WORM, WARM"
    assert tab.follow(">FARM<").screen.say == "COLD, CORD, WORD, WORM, WARM, FARM"


@pytest.mark.parametrize(
    "given",
    [
        "sand,bend,bnd",
        "1.+sand+2.+bend",
        "sand,band,ivy",
        "sand,band,b3nd",
        "cat,bat,cot,cap",
        "cat,cot,ivy,elf",
    ],
)
def test_each_offer_for_words_in_no_order_leads_to_one(given):
    tab = Tab(f"?view=arrange&given={given}")
    assert offers(tab)
    for href in offers(tab):
        assert 'aria-label="Ladder"' in tab.open(href).html


def lengths(tab):
    row = re.search(r'<nav class="lengths".*?</nav>', tab.html)
    return [re.sub("<[^>]*>", "", link) for link in re.findall("<a .*?</a>", row[0] if row else "")]


def rungs(tab):
    return tuple(re.findall(r'id="rung-(\w+)"', tab.html))


def test_a_tap_on_a_length_shows_that_ladder_with_its_rare_words_explained():
    tab, ladders = (
        Tab("?from=cold&to=ugly"),
        [solve("cold", "ugly"), *shorter_ladders("cold", "ugly")],
    )
    assert lengths(tab) == [f"{it.moves} moves, {len(it.rare)} rare words" for it in ladders]
    for ladder in ladders[::-1]:
        tab = Tab(tab.follow(f">{ladder.moves} moves").location.href)
        assert rungs(tab) == ladder.words
        assert tab.text.count("Rare: ") == len(ladder.rare)
        assert f'aria-current="true" data-reveal><b>{ladder.moves} moves' in tab.html
    assert tab.location.href == "?from=cold&to=ugly"


def test_the_ladder_does_not_wait_for_the_lengths_in_between():
    with first_visit() as tab:
        tab.location = Address.parse("?from=comb&to=pets")
        complete(tab.app.open())
        early = lengths(tab)
        assert rungs(tab)
        assert MORE_CODE not in tab.loaded
        assert [text.partition(",")[0] for text in lengths(tab.settle())] == [
            text.partition(",")[0] for text in early
        ]
        assert ("rare" in early[-2], "rare" in lengths(tab)[-2]) == (False, True)


def test_with_no_shorter_ladder_it_says_so():
    assert "No word of the full list gives a shorter one." in Tab("?from=cold&to=warm").text
    tab = Tab("?from=huge&to=guns")
    assert "Only a word that can offend gives a shorter one." in tab.text
    assert lengths(tab) == []


def test_a_chosen_length_lasts_through_bans_and_leads_on_to_ladders_of_that_length():
    chosen = "?from=head&to=tail&shorter=4"
    words = rungs(Tab(chosen))
    assert rungs(Tab(chosen).follow("See all ladders of 4 moves")) == words
    assert "Par 4" in Tab(chosen).follow("Play this pair").text
    explored = Tab(chosen).follow("See how this was found").act("jump", 10**6)
    assert " → ".join(words).upper() in explored.text
    tab = Tab(chosen)
    while "does not apply" not in tab.text:
        assert len(rungs(tab)) == 5
        tab.follow(f"Avoid {rungs(tab)[2].upper()}")
    assert len(rungs(tab)) > 5


@pytest.mark.parametrize(
    ("query", "meant"),
    [
        ("from=black&to=wite", "WHITE"),
        ("from=hors&to=mouse", "HORSE"),
        ("from=head&to=tai", "TAIL"),
        ("from=brith&to=death", "BIRTH"),
        ("from=appel&to=lemon&hint=1", "APPLE"),
        ("from=brith&to=death&words=full", "BIRTH"),
    ],
)
def test_a_slip_that_is_a_rare_word_is_questioned_first(query, meant):
    tab = Tab(f"?{query}")
    assert re.search(r"<a .*?</a>", tab.html)[0].endswith(f">{meant}</bdi>?</span></a>")
    assert "Did you mean" not in tab.follow("Did you mean").text
    assert meant.lower() in tab.location.fields.values()
    assert not has_failed(tab)


@pytest.mark.parametrize(
    ("query", "meant"),
    [("from=cold&to=watr&rules=add-remove", "WATER"), ("from=cold&to=ppop", "POOP")],
)
def test_an_unknown_word_gets_the_likely_suggestions(query, meant):
    assert f" to {meant}" in Tab(f"?{query}").text


def test_poop_has_a_meaning():
    assert "stern deck" in Tab("?from=cold&to=poop").act("meaning", "poop").text


def arranged(given):
    return Tab(Address.of(view="arrange", given=given).href)


@pytest.mark.parametrize(
    "given",
    [
        "1.worm 2.word 3.warm",
        "worm-word-warm",
        "word\r\nwarm\r\nworm",
        "Monday: worm, warm and word.",
        "WORM → WARM → WORD",
        "word - a unit of speech\nwarm - not cold\nworm - it turns",
    ],
)
def test_words_to_arrange_are_read_as_a_word_list_is(given):
    assert arranged(given).screen.say == "WORD, WORM, WARM"


@pytest.mark.parametrize(
    ("given", "meant"),
    [("1.sand 2.bnad 3.bend", "BAND"), ("while whine wite", "WHITE"), ("sand band bznd", "BEND")],
)
def test_a_slip_among_the_words_to_arrange_is_questioned(given, meant):
    tab = arranged(given)
    assert f"Did you mean {meant} for " in tab.text
    assert meant in tab.follow(meant).screen.say.split(", ")
    assert "Did you mean" not in tab.text


def test_no_word_that_could_extend_the_ladder_is_left_out_unsaid():
    standard = Dictionary.bundled().of_length(3)
    beside = [
        w for end in ("cat", "cot") for w in standard if is_move(w, end) and w not in "cat cot"
    ]
    assert arranged("cat cot").html.count("keep=1") == len(beside) > 16
    tab, words = with_list(" ".join(f"a{chr(0x4E00 + n)}" for n in range(50)).encode())
    assert "and 20 more" in tab.open(words.but(view="arrange", given="ab,cb").href).text


def test_the_example_can_be_undone():
    tab = Tab("?view=arrange").act("example", form="?view=arrange&given=1.sand+2.bend")
    assert "1.sand 2.bend</textarea>" in tab.follow("Undo").html


def test_a_hidden_word_is_not_copied():
    tab = Tab("?from=bowl&to=hand&words=full")
    assert "••••" in re.search('data-copy="(BOWL[^"]*)"', tab.html)[1]
    assert "••••" not in tab.press("Show them").html
