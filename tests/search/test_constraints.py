"""Every shortest ladder, via and blanks, each against brute force on small random lists."""

import random
from collections import defaultdict
from fnmatch import fnmatchcase
from itertools import islice, product
from math import factorial

import networkx as nx
import pytest

import solver
from solver import Dictionary, fill_blanks, shortest_ladders, solve
from solver.search.exact.blanks import check_blanks, check_fillable, count_fits, find_fillings
from solver.search.exact.bounds import find_bounds, find_rungs_within
from solver.search.graph import graph_of
from solver.search.request import check_request
from solver.search.vertex import words_of
from solver.work import finish
from tests.oracle import is_move, network, rank, small_world, with_familiarity


def count(request, moves, patterns):
    return finish(count_fits(finish(check_blanks(request, moves, patterns))))


def test_every_shortest_ladder_in_order():
    counts = set()
    for seed in range(150):
        rng, words, dictionary, rules, graph = small_world(seed, size=28)
        start, target, banned = rng.sample(words, 3)
        graph.remove_node(banned)
        if nx.has_path(graph, start, target):
            paths = sorted(rank(p, dictionary) for p in nx.all_shortest_paths(graph, start, target))
            ladders = shortest_ladders(start, target, dictionary, [banned], rules)
            assert [ladder.words for ladder in ladders] == [path for *_, path in paths]
            assert ladders.count == len(paths)
            picks = rng.sample(paths[-1][2], 2)
            wanted = [path for *_, path in paths if set(picks) <= set(path)]
            assert [ladder.words for ladder in ladders.through(picks)] == wanted
            assert ladders.through(picks).count == len(wanted)
            counts.add(ladders.count)
    assert max(counts) > 5


def test_an_astronomic_count_is_exact_and_listing_is_lazy():
    words = Dictionary(map("".join, product("xy", repeat=13)))
    ladders = shortest_ladders("x" * 13, "y" * 13, words)
    assert ladders.count == factorial(13)
    assert len(set(islice(ladders, 50))) == 50


def test_via_is_optimal_where_halves_collide():
    rerouted = impossible = 0
    for seed in range(1200):
        rng, words, dictionary, rules, graph = small_world(seed, size=15)
        start, target, via, *avoid = rng.sample(words, rng.randint(3, 4))
        graph.remove_nodes_from(avoid)
        paths = [path for path in nx.all_simple_paths(graph, start, target) if via in path]
        if not paths:
            impossible += 1
            with pytest.raises(solver.NoRoute):
                solve(start, target, dictionary, avoid, via, rules)
            continue
        ladder = solve(start, target, dictionary, avoid, via, rules)
        assert list(ladder) in paths
        assert rank(ladder.words, dictionary)[:2] == min(rank(p, dictionary) for p in paths)[:2]
        halves = sum(nx.shortest_path_length(graph, via, end) for end in (start, target))
        rerouted += ladder.moves > halves
    assert min(rerouted, impossible) > 50


@pytest.mark.parametrize(
    ("options", "constraint", "message"),
    [
        ({"via": "ivy"}, "via", "can reach IVY"),
        ({"via": "dig"}, "via", "through DIG repeats a word"),
        ({"via": "bat", "avoid": ["bot"]}, "avoid", "avoided words block"),
        ({"avoid": ["dog"]}, "avoid", "DOG cannot be both"),
    ],
)
def test_an_impossible_request_names_its_constraint(options, constraint, message):
    words = Dictionary(["cat", "cot", "cog", "dog", "dig", "ivy", "bat", "bot"])
    with pytest.raises(solver.Impossible, match=message) as failure:
        solve("cat", "dog", words, **options)
    assert failure.value.constraint == constraint


def test_blanks_agree_with_brute_force():
    found = 0
    for seed in range(500):
        rng, words, dictionary, rules, graph = small_world(seed, size=22)
        start, target, banned, via = rng.sample(words, 4)
        moves, via = rng.randint(1, 7), via if seed % 3 == 0 else None
        patterns = [rng.choice(["", "", "", "", "?a?", "t??", "??e"]) for _ in range(moves - 1)]
        graph.remove_node(banned)
        paths = sorted(
            rank(path, dictionary)
            for path in nx.all_simple_paths(graph, start, target, cutoff=moves)
            if len(path) == moves + 1
            and via in (None, *path)
            and all(fnmatchcase(w, p or "*") for w, p in zip(path[1:-1], patterns, strict=True))
        )
        request = (start, target, moves, dictionary, patterns, [banned], via, rules)
        if paths:
            found += 1
            ladders, proven = fill_blanks(*request)
            assert [ladder.words for ladder in ladders] == [path for *_, path in paths[:10]]
            assert proven
            checked = check_request(start, target, dictionary, [banned], via, rules)
            assert count(checked, moves, patterns) == (len(paths), True)
        else:
            with pytest.raises(solver.NoRoute):
                fill_blanks(*request)
    assert found > 60


def test_a_long_puzzle_is_filled_even_when_the_best_cannot_be_proven():
    ladders, _ = fill_blanks("tiny", "mend", 30, effort=50_000)
    assert len(ladders) == 10
    for ladder in ladders:
        assert len(set(ladder.words)) == 31
        assert all(map(is_move, ladder.words, ladder.words[1:]))


def test_counting_stops_at_its_limit():
    assert count(check_request("cold", "warm"), 12, ()) == (1000, False)


def test_giving_up_is_never_reported_as_none():
    # A cube's corners alternate, and its 16 words allow 15 moves at most: hard to see locally.
    words = Dictionary(map("".join, product("xy", repeat=4)))
    with pytest.raises(solver.GaveUp, match="may still be one"):
        fill_blanks("xxxx", "xxxy", 17, words, effort=100)
    with pytest.raises(solver.Impossible, match="without repeating"):
        fill_blanks("xxxx", "xxxy", 17, words)


@pytest.mark.parametrize(
    ("moves", "options", "constraint", "message"),
    [
        (3, {}, "moves", "at least 4 moves"),
        (4, {"patterns": ["c___", "z???"]}, "patterns", r"Z\?\?\? after move 2"),
        (4, {"via": "bolt"}, "via", "through BOLT needs at least"),
        (4, {"avoid": "cord, wold"}, "avoid", "avoided"),
        (4, {"patterns": ["cord"], "avoid": ["cord"]}, "avoid", "avoided"),
    ],
)
def test_impossible_blanks_name_their_constraint(moves, options, constraint, message):
    with pytest.raises(solver.NoRoute, match=message) as failure:
        fill_blanks("cold", "warm", moves, **options)
    assert failure.value.constraint == constraint


@pytest.mark.parametrize(
    ("moves", "patterns"), [(51, []), (-1, []), (4, ["c?d"]), (4, ["c(+d"]), (4, ["c???"] * 4)]
)
def test_malformed_blanks_are_refused(moves, patterns):
    with pytest.raises(solver.BadOption):
        fill_blanks("cold", "warm", moves, patterns=patterns)


def test_each_move_knows_its_kind():
    words = Dictionary(["cat", "cot", "coat", "taco", "tac"])
    ladder = solve("cot", "taco", words, ["cat"], rules=["add-remove", "rearrange"])
    assert ladder.kinds == ("add", "rearrange")
    with pytest.raises(solver.BadOption, match="no rule “swap”"):
        solve("cat", "cot", words, rules=["swap"])


def test_too_many_candidates_are_never_called_proven(monkeypatch):
    monkeypatch.setattr("solver.search.exact.rungs.MOST_CANDIDATES", 70)
    ladders, proven = fill_blanks("cold", "warm", 8, patterns="cold ? ? ? ? ? ? ? warm")
    assert (ladders[0].moves, proven) == (8, False)


@pytest.mark.parametrize("seed", range(40))
def test_ruling_words_out_by_cost_loses_no_ladder(seed, monkeypatch):
    monkeypatch.setattr("solver.search.exact.blanks.MOST_AT_FIRST", 4)
    rng = random.Random(seed)
    words = rng.sample(["".join(letters) for letters in product("abcd", repeat=3)], 26)
    dictionary, graph = with_familiarity(words, seed), network(words)
    start, target, via = rng.sample(sorted(max(nx.connected_components(graph), key=len)), 3)
    via, limit = via if seed % 2 else None, rng.randint(1, 4)
    by_moves = defaultdict(list)
    for path in nx.all_simple_paths(graph, start, target, cutoff=7):
        if via in (None, *path):
            by_moves[len(path) - 1].append(rank(path, dictionary))
    for moves, paths in by_moves.items():
        ladders, proven = fill_blanks(start, target, moves, dictionary, via=via, limit=limit)
        assert [ladder.words for ladder in ladders] == [path for *_, path in sorted(paths)[:limit]]
        assert proven
        # A first search can hide a loss, by having found the ladder already.
        request = check_request(start, target, dictionary, via=via)
        bounds = finish(find_bounds(request))
        for *_, path in sorted(paths)[:5]:
            rungs = finish(find_rungs_within(bounds, moves, {}, path, effort=10**6))
            assert all(word in words_of(rung) for word, rung in zip(path, rungs, strict=True))


def test_more_effort_buys_a_proof_among_more_words():
    puzzle = "cold", "warm", 14, "full"
    hasty, patient = (fill_blanks(*puzzle, via="oxen", effort=each) for each in (20_000, 10**6))
    assert (hasty.proven, patient.proven) == (False, True)


def test_a_long_ladder_from_a_rare_word_is_proven_best():
    assert fill_blanks("ekistical", "putting", 40, "full", rules="add-remove rearrange").proven


def test_via_agrees_with_a_minimum_cost_flow_on_lists_too_large_for_brute_force():
    rerouted = 0
    for seed in range(30):
        rng = random.Random(seed)
        words = rng.sample(["".join(letters) for letters in product("abcde", repeat=4)], 110)
        dictionary, graph = with_familiarity(words, seed), network(words)
        island = sorted(max(nx.connected_components(graph), key=len))
        for _ in range(4):
            start, target, via = rng.sample(island, 3)
            flow = nx.DiGraph([((end, "out"), "sink") for end in (start, target)])
            flow.add_edges_from(((a, "out"), (b, "in")) for a, b in graph.to_directed().edges)
            for word in set(words) - {via}:
                weight = 10**6 + rank([word], dictionary)[1]
                flow.add_edge((word, "in"), (word, "out"), weight=weight)
            nx.set_edge_attributes(flow, 1, "capacity")
            nx.set_node_attributes(flow, {(via, "out"): -2, "sink": 2}, "demand")
            try:
                least = nx.min_cost_flow_cost(flow)
            except nx.NetworkXUnfeasible:
                with pytest.raises(solver.Impossible):
                    solve(start, target, dictionary, via=via)
                continue
            ladder = solve(start, target, dictionary, via=via)
            assert nx.is_simple_path(graph, list(ladder))
            moves, obscurity, _ = rank([word for word in ladder if word != via], dictionary)
            assert moves * 10**6 + obscurity == least
            rerouted += moves > sum(nx.shortest_path_length(graph, via, e) for e in (start, target))
    assert rerouted > 10


@pytest.mark.parametrize("seed", range(20))
def test_neighbours_are_the_same_once_the_words_are_filed(seed):
    _, words, _, rules, _ = small_world(seed, size=30)
    listed = words[::2]  # the others have neighbours too
    graph = graph_of(Dictionary(listed), frozenset(rules))
    for length in (2, 3):
        finish(graph.link(length))
    for word in words:
        assert graph.neighbours(word) == [other for other in listed if is_move(word, other, rules)]


@pytest.mark.parametrize("seed", range(40))
def test_guests_are_neighbours_like_any_other_word(seed):
    _, words, _, rules, _ = small_world(seed, size=30)
    host, guests = Dictionary(words[::3]), words[1::3]  # the rest are in neither
    if seed % 2:
        for length in (2, 3):
            finish(graph_of(host, frozenset(rules)).link(length))
    graph, listed = graph_of(host.with_guests(guests), frozenset(rules)), sorted([*host, *guests])
    for word in words:
        assert graph.neighbours(word) == [other for other in listed if is_move(word, other, rules)]


def test_without_room_for_every_word_rare_ones_are_kept_where_they_are_needed(monkeypatch):
    monkeypatch.setattr("solver.search.exact.rungs.MOST_CANDIDATES", 3000)
    monkeypatch.setattr("solver.search.exact.rungs.MOST_LIKELY", 50)
    patterns = ["?"] * 19 + ["??zz"]
    ladders, proven = fill_blanks("cold", "warm", 28, "full", patterns, via="oxen", effort=20_000)
    assert not proven
    assert all("oxen" in each.words and each.words[20].endswith("zz") for each in ladders)
    with pytest.raises(solver.Impossible, match="ZZZZ after move 21, along with"):
        fill_blanks("cold", "warm", 28, "full", [*patterns, "zzzz"])


def test_trying_blanks_fails_just_when_filling_them_does():
    def outcome(job):
        try:
            finish(job)
        except solver.LadderError as error:
            return str(error)

    def fill(request, moves, patterns, limit):
        yield from find_fillings((yield from check_blanks(request, moves, patterns)), limit)

    outcomes = []
    for seed in range(150):
        rng, words, dictionary, rules, _ = small_world(seed, size=22)
        request = check_request(*rng.sample(words, 2), dictionary, rules=rules)
        puzzle = request, rng.randint(3, 9), ["", rng.choice(["?a?", "t??"])], 10
        outcomes.append(outcome(check_fillable(*puzzle)))
        assert outcomes[-1] == outcome(fill(*puzzle))
    assert 20 < outcomes.count(None) < 130
