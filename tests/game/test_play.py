"""Rules, hints and statistics."""

import random
from datetime import date, timedelta
from itertools import product

import networkx as nx
import pytest

import solver
from solver import Dictionary, Puzzle, hint
from solver.game.course import advise, review_game
from solver.game.records import Record, statistics
from solver.game.rules import Game
from solver.work import finish
from tests.oracle import network, rank, with_familiarity

FULL = Dictionary.bundled("full")
COLD = Puzzle("cold", "warm", 4)
AT_PAR = ("cord", "card", "ward", "warm")


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("car", "needs 4 letters"),
        ("cord", "changes nothing"),
        ("ward", "changes 2 letters"),
        ("cold", "already in your ladder"),
        ("cxrd", "not in the word list"),
        ("c0rd", "only letters"),
    ],
)
def test_each_refusal_names_its_cause(word, cause):
    with pytest.raises(solver.LadderError, match=cause):
        Game(COLD, ("cord",)).play(word, FULL)


def test_a_finished_game_is_final():
    won = Game(COLD, AT_PAR)
    assert won.is_won
    assert won.undo() == won.give_up() == won


def test_hints_are_legal_shortest_and_most_familiar():
    dead_ends = 0
    for seed in range(300):
        rng = random.Random(seed)
        words = rng.sample(["".join(w) for w in product("aetp", repeat=3)], 18)
        graph, dictionary, played, target = (
            network(words),
            with_familiarity(words, seed),
            words[:1],
            words[1],
        )
        while (steps := sorted(set(graph[played[-1]]) - {*played, target})) and len(played) < 6:
            played.append(rng.choice(steps))
        left = [graph.subgraph(set(words) - set(played[:n])) for n in range(len(played))]
        open_at = [n for n, rest in enumerate(left) if nx.has_path(rest, played[n], target)]
        if len(played) - 1 in open_at:
            paths = nx.all_shortest_paths(left[-1], played[-1], target)
            assert hint(played, target, dictionary) == min(rank(p, dictionary) for p in paths)[2][1]
        else:
            with pytest.raises(solver.NoRoute) as failure:
                hint(played, target, dictionary)
            if open_at:
                dead_ends += 1
                assert failure.value.undo == len(played) - 1 - open_at[-1]
    assert dead_ends > 20


def test_a_hint_can_start_from_a_rare_word():
    assert hint(["tiny", "miny"], "mend") == "mind"


def test_hints_never_offend():
    scores = FULL.of_length(4)
    for word in [word for word, score in scores.items() if score == -1][:15]:
        near = [other for other in scores if sum(map(str.__ne__, word, other)) == 1]
        for start, target in zip(near, near[::-1], strict=True):
            if start != target and min(scores[start], scores[target]) > 6:
                assert scores[hint([start], target, FULL)] != -1


def test_advice_offers_a_familiar_way_beside_a_rare_one():
    advice = finish(advise(Game(Puzzle("tiny", "mend", 3)), FULL))
    assert (advice.shortest.moves, advice.is_rare, advice.familiar.moves) == (3, True, 4)


def test_a_review_finds_the_first_detour():
    assert finish(review_game(Game(COLD, AT_PAR), FULL)).detour is None
    way, detour, _ = finish(review_game(Game(COLD, ("cord", "core", "care")), FULL))
    assert (way.shortest.moves, detour.move) == (4, 2)
    assert detour.better in ("card", "word")


def test_streaks():
    today = date(2027, 3, 10)

    def result(ago, played=AT_PAR, **changes):
        game = Game(COLD, played, gave_up=not played)
        return Record(game, today - timedelta(ago), **{"is_daily": True, **changes})

    earlier = [
        result(9),
        result(8),
        result(7),
        result(6, ()),
        result(2),
        result(1, ("wold", *AT_PAR)),
    ]
    stats = statistics(earlier, today)
    assert stats[:4] == (6, 4, 2, 3)
    assert list(stats.distribution.values()) == [4, 1, 0, 0, 0, 1]
    assert statistics(earlier, today + timedelta(1)).streak == 0
    assert statistics([*earlier, result(0, ())], today).streak == 0
    assert statistics([*earlier, result(0), result(-1)], today).streak == 4  # after flying west
    assert statistics([*earlier, result(3, is_daily=False), result(2, ())], today)[:4] == stats[:4]
