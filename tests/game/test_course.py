"""Par, hints, the review and the answer agree, and agree with NetworkX."""

import random
from datetime import date, timedelta
from itertools import product

import networkx as nx
import pytest

from solver import DeadEnd, Dictionary, NoRoute, Puzzle, daily
from solver.game.course import advise, find_retreat, find_way, review_game
from solver.game.rules import Game
from solver.search.graph import graph_of
from solver.search.rules import is_move
from solver.work import finish
from tools.bench.baselines import network

FULL = Dictionary.bundled("full")
SCORES = FULL.of_length(4)
EVERYTHING = network(SCORES)
DECENT = sorted(word for word, score in SCORES.items() if score != -1)
DECENT_ONLY = network(DECENT)
FAMILIAR = Dictionary.bundled("everyday").of_length(4)


def set_by_play(start, target):
    return Puzzle(start, target, finish(find_way([start], target, FULL)).moves)


def each_puzzle():
    yield from (daily(date(2027, 1, 1) + timedelta(days)) for days in range(365))
    yield from (set_by_play("bowl", "hand"), set_by_play("gold", "coin"))
    rng = random.Random(16)
    for start, target in (rng.sample(DECENT, 2) for _ in range(150)):
        if nx.has_path(DECENT_ONLY, start, target):
            yield set_by_play(start, target)


@pytest.fixture(scope="module")
def puzzles():
    return list(each_puzzle())


def following_hints(game):
    while not game.is_won:
        word = finish(advise(game, FULL)).shortest.words[1]
        assert not FULL.screening.can_offend(word)
        game = game.play(word, FULL)
    return game


def test_hints_reach_par_and_are_never_called_a_detour(puzzles):
    for puzzle in puzzles:
        assert puzzle.par == nx.shortest_path_length(DECENT_ONLY, puzzle.start, puzzle.target)
        game = following_hints(Game(puzzle))
        way, detour, _ = finish(review_game(game, FULL))
        assert (game.moves, way.shortest.moves, detour) == (puzzle.par, puzzle.par, None), puzzle


def test_after_any_moves_the_hint_and_the_review_tell_one_story(puzzles):
    rng, retreats, detours = random.Random(1), 0, 0
    for puzzle in puzzles[::3]:
        game = Game(puzzle)
        for _ in range(rng.randint(1, 3)):
            if steps := sorted(set(EVERYTHING[game.words[-1]]) - {*game.words, puzzle.target}):
                game = game.play(rng.choice(steps), FULL)
        try:
            finished = following_hints(game)
        except DeadEnd as stuck:
            following_hints(game.undo(stuck.undo))
            continue
        retreat = finish(find_retreat(game, FULL))
        if detour := finish(review_game(finished, FULL)).detour:
            assert retreat
            assert detour.move <= game.moves, "a hinted word is never the detour"
            assert detour.better in EVERYTHING[game.words[detour.move - 1]]
            familiar = {*FAMILIAR, puzzle.target} - set(game.words[: detour.move])
            left = EVERYTHING.subgraph(familiar)
            rest = nx.shortest_path_length(left, detour.better, puzzle.target)
            assert detour.move + rest < finished.moves
            detours += 1
        if retreat:
            retreats += 1
            better = following_hints(game.undo(retreat.undo))
            assert better.moves == finished.moves - retreat.saves <= puzzle.par
    assert min(retreats, detours) > 50


def test_a_move_that_only_a_rare_word_beats_is_no_detour():
    for ends in (("look", "bomb"), ("tiny", "mend")):
        game = Game(set_by_play(*ends))
        for word in finish(advise(game, FULL)).familiar.words[1:]:
            game = game.play(word, FULL)
        assert game.over_par > 0
        assert finish(review_game(game, FULL))[1:] == (None, True)


def test_a_word_that_can_offend_is_accepted_but_sets_no_par():
    puzzle = set_by_play("bowl", "hand")
    assert puzzle.par > nx.shortest_path_length(EVERYTHING, "bowl", "hand")
    game = Game(puzzle)
    for word in nx.shortest_path(EVERYTHING, "bowl", "hand")[1:]:
        game = game.play(word, FULL)
    assert (game.over_par < 0, finish(review_game(game, FULL)).detour) == (True, None)


def test_a_pair_with_no_ladder_has_no_par():
    with pytest.raises(NoRoute):
        set_by_play("cold", min(nx.isolates(DECENT_ONLY)))


@pytest.mark.parametrize(
    "rules", [(), ("add-remove",), ("rearrange",), ("add-remove", "rearrange")]
)
def test_play_accepts_just_the_moves_that_the_search_makes(rules):
    words = ["".join(word) for length in (2, 3, 4) for word in product("abc", repeat=length)]
    graph = graph_of(Dictionary(words), frozenset(rules))
    for word in words:
        near = {vertex.word for vertex in graph.vertex(word).neighbours} - {word}
        assert {other for other in words if is_move(word, other, frozenset(rules))} == near
