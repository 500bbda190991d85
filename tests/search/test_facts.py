"""Whole-graph facts, waves and traces, against NetworkX."""

import random
from functools import cache
from itertools import pairwise, product

import networkx as nx
import pytest

import solver
from solver import Dictionary, longest_ladder
from solver.search import graph as graphs
from solver.search.census import take_census
from solver.search.trace import (
    trace_breadth_first,
    trace_depth_first,
    trace_greedy,
    trace_two_ended,
)
from solver.search.wave import Wave
from solver.work import finish
from tests.oracle import is_move, network, small_world


def random_words(seed):
    rng = random.Random(seed)
    return rng.sample(["".join(w) for w in product("abcde", repeat=4)], rng.randint(2, 130))


@cache
def facts_of(seed):
    graph = network(random_words(seed))
    islands = list(nx.connected_components(graph))
    return graph, islands, max(nx.diameter(graph.subgraph(island).copy()) for island in islands)


@pytest.fixture(params=[graphs.MOST_KEPT, 20], ids=["roomy", "out of room"])
def room(request, monkeypatch):
    monkeypatch.setattr(graphs, "MOST_KEPT", request.param)


@pytest.mark.usefixtures("room")
def test_census_and_longest_ladder():
    for seed in range(80):
        graph, islands, diameter = facts_of(seed)
        dictionary = Dictionary(random_words(seed))
        ladder = longest_ladder(4, dictionary)
        assert ladder.moves == diameter
        assert ladder.moves == nx.shortest_path_length(graph, ladder.words[0], ladder.words[-1])
        census = finish(take_census(4, dictionary))
        assert (census.words, census.edges) == (len(graph), graph.size())
        assert census.islands == sorted(map(len, islands), reverse=True)
        assert census.alone == sorted(nx.isolates(graph))


def test_published_facts(reference):
    knuth = Dictionary.read(reference / "knuth-words.txt")
    census = finish(take_census(5, knuth))
    assert (census.words, census.edges, len(census.islands)) == (5757, 14135, 853)
    assert longest_ladder(5, knuth).moves == 29
    assert longest_ladder(4, Dictionary.read(reference / "weaver-words.txt")).moves == 17


def test_a_length_with_no_words_says_so():
    with pytest.raises(solver.NoRoute, match="no words of 40 letters"):
        longest_ladder(40)


@pytest.mark.parametrize("unique", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_a_wave_finds_the_pairs_that_fit_words_join_as_soon_as_any_do(seed, unique):
    words = random_words(seed)
    graph, starts, fit = network(words), words[:5], set(words[: 5 + len(words) * 2 // 3])
    buckets = finish(graphs.graph_of(Dictionary(words)).index(4).file_buckets())
    wave = Wave(buckets, starts, fit, unique)

    def is_fair(start, target):
        ladders = list(nx.all_shortest_paths(graph, start, target))
        return any(map(fit.issuperset, ladders)) and (len(ladders) == 1 or not unique)

    for moves in range(1, 8):
        finish(wave.advance())
        for bit, start in enumerate(starts):
            far = nx.descendants_at_distance(graph, start, moves)
            fair = {target for target in far if is_fair(start, target)}
            assert {word for word, bits in wave.targets.items() if bits >> bit & 1} == fair
            assert (start in wave.starts) == bool(fair)


@pytest.mark.parametrize("seed", range(60))
def test_traces_hold_to_solve(seed):
    words = random_words(seed)
    dictionary, (start, target) = Dictionary(words), words[:2]
    graph, distances = graphs.graph_of(dictionary), nx.shortest_path_length(network(words), start)
    trace = finish(trace_breadth_first(graph, start, target))
    assert [trace.layer_of(at) for at in range(len(trace.seen))] == [
        distances[w] for w in trace.seen
    ]
    deep, both = (
        finish(trace_depth_first(graph, start, target)),
        finish(trace_two_ended(graph, start, target)).as_attempt(),
    )
    assert deep.arrived == both.arrived == bool(trace.ladder) == (target in distances)
    if target in distances:
        assert len(both.words) == distances[target] + 1
        for visited in (deep.visited, trace.as_attempt().visited):  # they stop by one rule
            assert [is_move(word, target) for word in visited].index(True) == len(visited) - 1
        assert len(trace.ladder) == len(both.words) <= len(deep.words)
    else:
        assert set(trace.seen) == set(deep.visited) == distances.keys()
    for way in (trace.ladder, deep.words, trace_greedy(graph, start, target).words):
        assert all(map(is_move, way, way[1:]))


@pytest.mark.parametrize("seed", range(40))
def test_every_trace_works_under_every_rule(seed):
    rng, words, dictionary, rules, network = small_world(seed, size=24)
    start, target = rng.sample(words, 2)
    graph = graphs.graph_of(dictionary, frozenset(rules))
    broad = finish(trace_breadth_first(graph, start, target)).as_attempt()
    deep = finish(trace_depth_first(graph, start, target))
    both = finish(trace_two_ended(graph, start, target)).as_attempt()
    assert broad.arrived == deep.arrived == both.arrived == nx.has_path(network, start, target)
    assert len(broad.words) == len(both.words)
    for attempt in (broad, deep, both, trace_greedy(graph, start, target)):
        assert all(is_move(*move, rules) for move in pairwise(attempt.words))
        assert attempt.arrived == (target in attempt.words)
