import csv
import json
import random
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from itertools import product

import networkx as nx
import pytest

import solver
from solver import Dictionary, ladder_length, solve
from solver.search.request import check_request
from solver.search.solve import find_ladder
from tests.oracle import network, rank, small_world
from tools.bench import baselines


def test_case_and_spaces_never_matter():
    assert solve("  TiNy\t", "MEND ").words == ("tiny", "tins", "tens", "tend", "mend")


def test_the_same_word_twice_is_no_moves():
    ladder = solve("cold", " COLD")
    assert (ladder.words, ladder.moves, ladder.size) == (("cold",), 0, "0 moves, 1 word")


@pytest.mark.parametrize(
    ("start", "target", "error", "message"),
    [
        (" ", "mend", solver.EmptyWord, "Enter a start word"),
        ("tiny", "", solver.EmptyWord, "Enter a target word"),
        ("t1ny", "mend", solver.NotLetters, "“t1ny”"),
        ("tiny", "mends", solver.LengthMismatch, "TINY has 4 letters and MENDS has 5"),
        ("tiny", "mned", solver.UnknownWord, "MNED is not in any .* Did you mean MEND"),
        ("a", "i", solver.UnknownWord, "2 to 15 letters"),
        ("a" * 10**6, "b", solver.UnknownWord, "too long"),
        ("fuck", "duck", solver.BlockedWord, "start word is left out"),
        ("rhythm", "banana", solver.NoRoute, "RHYTHM.* no neighbours"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_each_failure_names_its_cause(start, target, error, message):
    with pytest.raises(error, match=message):
        solve(start, target)


def test_a_blocked_word_is_not_taken_for_one_with_other_accents():
    spanish = Dictionary.bundled("full", "es")
    with pytest.raises(solver.BlockedWord, match="word to go through is left out"):
        solve("gato", "pelo", spanish, via="coño")


def test_a_rare_word_points_to_the_list_that_has_it():
    with pytest.raises(solver.UnknownWord) as failure:
        solve("cold", "warm", "standard", via="qats")
    assert (failure.value.word, failure.value.larger) == ("qats", "full")


def test_islands_are_measured():
    words = Dictionary(["cat", "cot", "cut", "ivy", "icy"])
    with pytest.raises(solver.NoRoute, match=r"IVY is on an island: .* only 1 other word\."):
        solve("cat", "ivy", words)


def test_no_route_says_which_larger_list_has_one():
    everyday = Dictionary.bundled("everyday")
    rng, pool, verdicts = random.Random(1), sorted(everyday.of_length(5)), set()
    for _ in range(60):
        pair = rng.sample(pool, 2)
        joined = [
            d.name for d in (everyday, *everyday.larger()) if ladder_length(*pair, d.of_length(5))
        ]
        if "everyday" not in joined:
            with pytest.raises(solver.NoRoute) as failure:
                solve(*pair, everyday)
            assert failure.value.larger == next(iter(joined), None)
            verdicts.add(failure.value.larger)
    assert verdicts == {"standard", "full", None}


def test_suggestions_never_offend():
    full = Dictionary.bundled("full")
    for word in [word for word, score in full.of_length(5).items() if score == -1][:20]:
        with pytest.raises(solver.UnknownWord) as failure:
            solve(word[:4] + "q", "black", full)
        assert word not in failure.value.suggestions


@pytest.mark.parametrize("seed", range(150))
def test_small_lists_agree_with_networkx(seed):
    rng, words, dictionary, rules, graph = small_world(seed, size=24)
    start, target, *avoid = rng.sample(words, rng.randint(2, 5))
    allowed = graph.subgraph(set(words) - set(avoid))
    if nx.has_path(allowed, start, target):
        best = min(rank(p, dictionary) for p in nx.all_shortest_paths(allowed, start, target))
        assert solve(start, target, dictionary, avoid, rules=rules).words == best[2]
    else:
        with pytest.raises(solver.NoRoute) as failure:
            solve(start, target, dictionary, avoid, rules=rules)
        assert isinstance(failure.value, solver.Impossible) == nx.has_path(graph, start, target)


@pytest.mark.parametrize(("name", "length"), [("standard", 3), ("everyday", 4)])
def test_bundled_lists_agree_with_networkx(name, length):
    dictionary = Dictionary.bundled(name)
    graph = baselines.network(dictionary.of_length(length))
    island = sorted(max(nx.connected_components(graph), key=len))
    rng = random.Random(length)
    for _ in range(100):
        pair = rng.sample(island, 2)
        best = min(rank(path, dictionary) for path in nx.all_shortest_paths(graph, *pair))
        assert solve(*pair, dictionary).words == best[2]


def test_answers_do_not_depend_on_the_hash_seed():
    program = """
import random, solver
rng, words = random.Random(1), sorted(solver.Dictionary.bundled().of_length(3))
for _ in range(60):
    start, target, via = rng.sample(words, 3)
    try:
        print(solver.solve(start, target), solver.solve(start, target, via=via))
    except solver.LadderError as error:
        print(error)
"""
    command = [sys.executable, "-c", program]
    outputs = {subprocess.check_output(command, env={"PYTHONHASHSEED": seed}) for seed in "123"}
    assert len(outputs) == 1
    assert outputs.pop().count(b"\n") == 60


def test_only_the_bans_that_block_are_named():
    words = Dictionary(["cat", "cot", "cog", "dog", "bat"])
    with pytest.raises(solver.Impossible, match="Avoiding COT leaves"):
        solve("cat", "dog", words, avoid=["bat", "COT "])


def test_crowded_buckets_are_searched_in_linear_memory():
    letters = [chr(0x4E00 + n) for n in range(2500)]
    words = [f"{letter}{end}" for letter in letters for end in "ab"] + ["za", "yb", "zz", "yy"]
    dictionary = Dictionary(words)
    tracemalloc.start()
    ladder = solve("zz", "yy", dictionary)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert ladder.words == ("zz", "za", "一a", "一b", "yb", "yy")
    assert peak < 2000 * len(words)  # every word's neighbours would take fifty times that


def test_a_long_search_reports_progress():
    words = Dictionary(map("".join, product("ab", repeat=12)))
    assert len(list(find_ladder(check_request("a" * 12, "b" * 12, words)))) > 10


class Unfetched(Dictionary):
    """Like a list on the page: the first try at each length fails."""

    def __init__(self, words):
        super().__init__(words)
        self.fetched = set()

    def of_length(self, length):
        if length not in self.fetched:
            self.fetched.add(length)
            raise FileNotFoundError(length)
        return super().of_length(length)


def test_a_failed_read_leaves_nothing_half_built():
    words = [word for word in Dictionary.bundled("everyday") if len(word) <= 5]
    unfetched, options = Unfetched(words), {"via": "tea", "rules": ["add-remove", "rearrange"]}
    found = None
    while found is None:
        with suppress(FileNotFoundError):
            found = solver.fill_blanks("cat", "horse", 9, unfetched, **options)
    assert len(unfetched.fetched) > 3
    assert found == solver.fill_blanks("cat", "horse", 9, words, **options)


def test_published_move_counts(reference):
    rows = list(
        csv.DictReader((reference / "ladders.tsv").read_text().splitlines(), delimiter="\t")
    )
    names = {row["words"] for row in rows}
    lists = {name: Dictionary((reference / name).read_text().split()) for name in names}
    assert len(rows) > 100
    for row in rows:
        try:
            moves = str(solve(row["start"], row["target"], lists[row["words"]]).moves)
        except solver.NoRoute:
            moves = "none"
        assert moves == row["moves"], row


def test_published_leetcode_cases(reference):
    for case in json.loads((reference / "leetcode.json").read_text()):
        begin, end, words = case["begin"], case["end"], case["words"]
        assert ladder_length(begin, end, words) == case["ladder_length"]
        if case.get("shortest_ladders"):
            ladders = solver.shortest_ladders(begin, end, Dictionary([begin, *words]))
            assert sorted(list(ladder) for ladder in ladders) == sorted(case["shortest_ladders"])
            assert ladders.count == len(case["shortest_ladders"])


@pytest.mark.parametrize(
    ("begin", "end", "words", "length"),
    [
        ("hit", "cog", ["hot", "dot", "dog", "lot", "log"], 0),
        ("hit", "hit", ["hit"], 1),
        ("hit", "hit", ["hot"], 0),
        ("", "", [""], 1),
        ("hit", "hits", ["hits"], 0),
        ("Hit", "hot", ["hot"], 0),
    ],
)
def test_ladder_length_edges(begin, end, words, length):
    assert ladder_length(begin, end, iter(words)) == length


@pytest.mark.parametrize("alphabet", ["ab*?", "a \n\0", "aA1😀"])
def test_ladder_length_takes_any_strings(alphabet):
    rng = random.Random(1)
    pool = ["".join(letters) for n in (2, 3) for letters in product(alphabet, repeat=n)]
    for _ in range(100):
        words, begin = rng.sample(pool, 25), rng.choice(pool)
        lengths = nx.shortest_path_length(network([begin, *words]), begin)
        assert ladder_length(begin, words[0], words) == lengths.get(words[0], -1) + 1


def test_ladder_length_files_a_large_alphabet():
    letters = [chr(0xD700 + n) for n in range(600)] + ["\0"]  # some are lone surrogates
    words = [f"{letter}{end}" for letter in letters for end in "ab"] + ["za", "yb", "yy", "qq"]
    assert [ladder_length("zz", end, words) for end in ("yy", "qq")] == [6, 0]


def test_arguments_as_people_pass_them():
    assert solve("TINY", "mend", "full", avoid=None, rules=None).moves == 3
    assert solve("hit", "dot", ["hit", "hot", None, "dot"]).moves == 2
    assert solve("tiny", "mend", avoid="tins, tine") == solve(
        "tiny", "mend", avoid=["tins", "tine"]
    )
    assert solve("KIZ", "KIR", ["kız", "kır"]).words == ("kız", "kır")


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve(None, "mend"),
        lambda: solve(["tiny"], "mend"),
        lambda: solve("tiny", "mend", 5),
        lambda: solve("tiny", "mend", via=["tins"]),
        lambda: solve("tiny", "mend", avoid=5),
        lambda: solver.fill_blanks("tiny", "mend", "5"),
        lambda: solver.longest_ladder(10**8),
        lambda: solver.daily("2026-10-05"),
        lambda: Dictionary.bundled().familiarity("zzzz"),
    ],
)
def test_a_wrong_argument_is_a_ladder_error(call):
    with pytest.raises(solver.LadderError):
        call()
