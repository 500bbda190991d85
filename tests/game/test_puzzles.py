import pickle
import random
from collections import defaultdict
from dataclasses import asdict
from datetime import date, timedelta
from itertools import combinations, pairwise, product

import networkx as nx
import pytest

import solver
from solver import Dictionary, make_puzzles, shortest_ladders, solve
from solver.game.answers import judge_answer
from solver.game.puzzles import find_any_puzzle
from solver.game.vocabulary import Vocabulary, fit_words
from solver.work import finish
from tests.oracle import network

EVERYDAY, FULL = Dictionary.bundled("everyday"), Dictionary.bundled("full")


def answer_to(puzzle, words):
    left_out = words.of_length(len(puzzle.start)).keys() - fit_words(words, len(puzzle.start))
    return solve(puzzle.start, puzzle.target, words, avoid=left_out)


@pytest.mark.parametrize(
    ("length", "moves", "count"), [(3, 4, 20), (4, 5, 50), (5, 7, 10), (6, 4, 10)]
)
def test_puzzles_are_distinct_fair_and_in_well_known_words(length, moves, count):
    puzzles = make_puzzles(length, moves, count, seed=1)
    assert len({frozenset((each.start, each.target)) for each in puzzles}) == count
    for each in puzzles:
        answer = answer_to(each, EVERYDAY)
        assert each.par == moves == answer.moves == solve(each.start, each.target, FULL).moves
        assert min(map(EVERYDAY.familiarity, answer)) >= 7
        assert len(each.start) == length


def test_a_seed_gives_one_set():
    assert make_puzzles(seed=1) == make_puzzles(seed=1) != make_puzzles(seed=2)


def test_conditions_hold_against_the_full_list():
    for each in make_puzzles(4, 4, 1, 1, "standard", target="WARM ", unique=True, detour=True):
        assert each.target == "warm"
        assert shortest_ladders(each.start, each.target, FULL).count == 1
        assert sum(map(str.__ne__, each.start, each.target)) < 4


def test_the_full_list_volunteers_no_word_that_can_offend():
    for each in make_puzzles(4, 6, 50, 1, FULL):
        answer = answer_to(each, FULL)
        assert answer.moves == 6
        assert min(map(FULL.familiarity, answer)) >= 0


def possible_pairs(graph, unique, detour):
    """By their moves."""
    possible = defaultdict(set)
    distance = dict(nx.all_pairs_shortest_path_length(graph))
    for a, b in combinations(graph, 2):
        moves = distance[a].get(b)
        if not moves or (detour and sum(map(str.__ne__, a, b)) == moves):
            continue
        if not unique or len(list(nx.all_shortest_paths(graph, a, b))) == 1:
            possible[moves].add(frozenset((a, b)))
    return possible


@pytest.mark.parametrize("is_large", [False, True], ids=["one wave", "remote words only"])
def test_every_possible_puzzle_is_found_and_no_other(is_large, monkeypatch):
    limits = {"FEWEST_FOR_A_WAVE": 1, "SEARCHES_BEFORE_A_WAVE": 1}
    if is_large:
        limits |= {"STARTS_AT_ONCE": 10, "NARROW_WAVE": 3, "MANY_MOVES": 3}
    for name, limit in limits.items():
        monkeypatch.setattr(f"solver.game.setter.{name}", limit)
    refused = made = 0
    for seed in range(100):
        rng = random.Random(seed)
        words = rng.sample(["".join(w) for w in product("abcd", repeat=4)], 45)
        graph, moves, count = network(words), rng.randint(1, 12), rng.choice([1, 5, 50])
        unique, detour = rng.random() < 0.5, rng.random() < 0.5
        by_moves = possible_pairs(graph, unique, detour)
        possible = by_moves[moves]
        options = {
            "count": count,
            "dictionary": Dictionary(words),
            "unique": unique,
            "detour": detour,
        }
        if len(possible) >= count:
            made += 1
            found = {
                frozenset((p.start, p.target)) for p in make_puzzles(4, moves, seed=1, **options)
            }
            assert len(found & possible) == count
        else:
            refused += 1
            with pytest.raises(solver.TooFewPuzzles) as failure:
                make_puzzles(4, moves, seed=1, **options)
            assert failure.value.available == len(possible)
            enough = sorted(other for other, pairs in by_moves.items() if len(pairs) >= count)
            assert failure.value.nearest == min(enough, key=lambda n: abs(n - moves), default=None)
            if failure.value.nearest:
                assert len(make_puzzles(4, failure.value.nearest, seed=1, **options)) == count
    assert min(made, refused) > 20


def test_an_impossible_request_names_the_nearest():
    with pytest.raises(solver.TooFewPuzzles, match="nearest that is possible is 8 moves"):
        make_puzzles(4, 30)


@pytest.mark.parametrize(
    "options",
    [
        {"count": 51},
        {"count": 0},
        {"moves": 0},
        {"start": "cold", "target": "warm"},
        {"length": "4"},
        {"level": "hard"},
        {"theme": "dragons"},
        {"include": 5},
        {"start": "cold", "include": ["snow"]},
        {"level": "phonics", "length": "3"},
        {"level": "young", "dictionary": ["cat", "cot"]},
        {"theme": "winter", "dictionary": Dictionary.bundled("everyday", "fr")},
    ],
)
def test_bad_orders_are_refused(options):
    with pytest.raises(solver.BadOption):
        make_puzzles(**options)


def test_any_puzzle_makes_do_with_a_small_list():
    assert finish(find_any_puzzle(Dictionary(["hit", "hot", "dot", "lone"]), seed=1)).par == 2
    with pytest.raises(solver.NoRoute):
        finish(find_any_puzzle(Dictionary(["lone"]), seed=1))


def test_a_beatable_pair_is_called_unfair():
    standing = finish(judge_answer(solve("tiny", "mend"), EVERYDAY))
    assert not standing.is_fair
    assert standing.remark.startswith("There is a shorter way, in 3 moves")


def test_puzzles_share_no_end_and_have_no_awkward_word():
    for seed in range(5):
        puzzles = make_puzzles(5, 3, 50, seed, "standard")
        ends = {word for each in puzzles for word in (each.start, each.target)}
        assert len(ends - FULL.screening.awkward(5)) == 100


@pytest.mark.parametrize(
    "words",
    ["дом том тон сон сын", "qat qit zit zig vig"],
    ids=["another alphabet", "rare English"],
)
def test_an_own_list_is_used_whole(words):
    (puzzle,) = make_puzzles(3, 4, 1, 1, words.split())
    assert sorted(puzzle.solution) == sorted(words.split())


def test_a_length_with_no_fit_word_is_a_shortfall():
    with pytest.raises(solver.TooFewPuzzles, match="No such puzzle"):
        make_puzzles(9, 1, 1, 1, level="phonics")


def test_an_objection_names_its_word():
    vocabulary = Vocabulary(EVERYDAY, spelling="american")
    objections = [
        vocabulary.objection_to(word, EVERYDAY.language) for word in ("cat", "grey", "zzz")
    ]
    assert objections == ["", "GREY is not American spelling.", "ZZZ is not in the word list."]


def test_a_huge_list_is_not_searched_to_the_end(monkeypatch):
    monkeypatch.setattr("solver.game.setter.MOST_STARTS", 100)
    with pytest.raises(solver.GaveUp):
        make_puzzles(4, 30, dictionary=list(EVERYDAY.of_length(4)))


@pytest.mark.parametrize("order", [(4, 7, 8), (4, 8, 10), (5, 6, 10), (6, 4, 10)])
def test_what_was_asked_before_changes_no_puzzle(order, monkeypatch):
    def made(searches_before_a_wave):
        monkeypatch.setattr("solver.game.setter.SEARCHES_BEFORE_A_WAVE", searches_before_a_wave)
        return [each.solution for each in make_puzzles(*order, seed=3)]

    EVERYDAY.graphs.clear()
    assert made(10**6) == made(-1) == made(12)


def test_words_are_shared_only_if_they_must_be():
    def repeats(puzzles):
        words = [word for each in puzzles for word in each.solution.words[1:]]
        return len(words) - len(set(words))

    assert not repeats(make_puzzles(moves=3, count=3, seed=1, start="cold"))
    assert repeats(make_puzzles(moves=3, count=20, seed=1, start="cold"))


def test_a_word_that_cannot_be_included_is_named():
    with pytest.warns(UserWarning, match="Not in the word list: XQZ"):
        (puzzle,) = make_puzzles(seed=1, include=["Snow", "xqz"])
    assert "snow" in puzzle.solution.words[1:-1]


@pytest.mark.parametrize(
    ("mode", "language"), [("classic", "en"), ("clues", "en"), ("classic", "fr"), ("classic", "es")]
)
def test_a_dailys_solution_is_at_par_in_its_own_language(mode, language):
    full = Dictionary.bundled("full", language)
    for days in range(0, 3000, 97):
        puzzle = solver.daily(date(2026, 10, 1) + timedelta(days), mode, language)
        words = pickle.loads(pickle.dumps(puzzle)).solution.words
        assert (words[0], words[-1], len(words) - 1) == (puzzle.start, puzzle.target, puzzle.par)
        assert all(word in full for word in words)
        assert all(sum(map(str.__ne__, *move)) == 1 for move in pairwise(words))
        assert words == getattr(puzzle, "words", words)


def test_a_solution_is_no_field():
    (made,) = make_puzzles(count=1, seed=1)
    plain = solver.Puzzle(made.start, made.target, made.par)
    assert (made, hash(made), repr(made), asdict(made)) == (
        plain,
        hash(plain),
        repr(plain),
        asdict(plain),
    )
    assert plain.solution.moves == made.par
    assert pickle.loads(pickle.dumps(made)).solution == made.solution
