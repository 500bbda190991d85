"""The public search functions beside their baselines. It runs in Pyodide, in Chromium."""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from statistics import geometric_mean, median
from time import perf_counter
from typing import Any

import networkx as nx

import solver
from solver import Dictionary
from tools.bench import baselines
from tools.bench.report import seconds, table

Pair = Sequence[str]
Contestant = Callable[[list[Pair]], tuple[float, list[int]]]  # seconds, and an answer for each
Row = tuple[Any, ...]
LISTS = ("standard", "full")


@cache
def network(name: str, length: int) -> Any:
    return baselines.network(Dictionary.bundled(name).of_length(length))


def random_pairs(name: str, length: int, count: int, *, joined: bool = True) -> list[Pair]:
    """Every connected pair is equally likely; so is every unconnected one."""
    islands = [sorted(island) for island in nx.connected_components(network(name, length))]
    if joined:
        weights = [len(island) * (len(island) - 1) for island in islands]
        return [random.sample(island, 2) for island in random.choices(islands, weights, k=count)]
    homes = [(word, at) for at, island in enumerate(islands) for word in island]
    pairs: list[Pair] = []
    while len(pairs) < count:
        (start, here), (target, there) = random.sample(homes, 2)
        pairs += [(start, target)] * (here != there)
    return pairs


def in_python(answer: Callable[[str, str], int]) -> Contestant:
    def run(pairs: list[Pair]) -> tuple[float, list[int]]:
        began = perf_counter()
        answers = [answer(start, target) for start, target in pairs]
        return perf_counter() - began, answers

    return run


def in_javascript(prepare: Any, name: str, length: int) -> Contestant:
    run = prepare(json.dumps(sorted(Dictionary.bundled(name).of_length(length))))
    return lambda pairs: json.loads(run(json.dumps(pairs)))


def race(batches: list[list[Pair]], *contestants: Contestant) -> list[float]:
    """Median seconds for one pair. They take turns on each batch, and must agree."""
    times = []
    for batch in batches:
        taken, answers = zip(*(contestant(batch) for contestant in contestants), strict=True)
        assert all(answer == answers[0] for answer in answers), (batch, answers)
        times.append([each / len(batch) for each in taken])
    return [median(each) for each in zip(*times, strict=True)]


def solved(words: Dictionary, *, cold: bool = False) -> Contestant:
    def length(start: str, target: str) -> int:
        if cold:
            words.graphs.clear()
        try:
            return len(solver.solve(start, target, words).words)
        except solver.NoRoute:
            return 0

    return in_python(length)


def warm(javascript: Any, kind: str) -> Iterator[Row]:
    for name, length in product(LISTS, range(3, 7)):
        words = Dictionary.bundled(name)
        longest = solver.longest_ladder(length, words).words  # which also warms the whole index
        if kind == "longest":
            batches: list[list[Pair]] = [[(longest[0], longest[-1])] * 50] * 5
        else:
            batches = [
                random_pairs(name, length, 300, joined=kind == "connected") for _ in range(7)
            ]
        theirs = in_python(partial(baselines.path_length, network(name, length)))
        script = in_javascript(javascript.warm, name, length)
        ours, js, networkx = race(batches, solved(words), script, theirs)
        yield f"{name} {length}", ours * 1e6, js * 1e6, networkx * 1e6, js / ours, networkx / ours


def cold(javascript: Any) -> Iterator[Row]:
    for name, length in product(LISTS, range(3, 11)):
        batches = [random_pairs(name, length, 12) for _ in range(3)]
        script = in_javascript(javascript.cold, name, length)
        ours, js = race(batches, solved(Dictionary.bundled(name), cold=True), script)
        network.cache_clear()
        yield f"{name} {length}", ours * 1e3, js * 1e3, js / ours


def leetcode() -> Iterator[Row]:
    for length in range(4, 7):
        words = sorted(Dictionary.bundled().of_length(length))
        batches = [random_pairs("standard", length, 10) for _ in range(5)]
        solvers = (
            partial(f, word_list=words) for f in (solver.ladder_length, baselines.probing_length)
        )
        ours, theirs = race(batches, *map(in_python, solvers))
        yield f"standard {length}", ours * 1e3, theirs * 1e3, theirs / ours


def counting() -> Iterator[Row]:
    def count(words: Dictionary, start: str, target: str) -> int:
        return solver.shortest_ladders(start, target, words).count

    for name, length in product(LISTS, range(3, 7)):
        words = Dictionary.bundled(name)
        solver.longest_ladder(length, words)
        batches = [random_pairs(name, length, 20) for _ in range(5)]
        networkx = partial(baselines.path_count, network(name, length))
        ours, theirs = race(batches, in_python(partial(count, words)), in_python(networkx))
        yield f"{name} {length}", ours * 1e3, theirs * 1e3, theirs / ours


def diameters() -> Iterator[Row]:
    """Both have their graphs and islands ready made. "Cold" includes making ours."""
    for name, length in product(LISTS, range(4, 8)):
        words, islands = Dictionary.bundled(name), baselines.islands(network(name, length))
        words.graphs.clear()
        from_cold = seconds(partial(solver.longest_ladder, length, words))
        began = perf_counter()
        moves = solver.longest_ladder(length, words).moves
        between = perf_counter()
        assert baselines.diameter(islands) == moves
        ours, theirs = between - began, perf_counter() - between
        network.cache_clear()
        yield f"{name} {length}", moves, from_cold * 1e3, ours * 1e3, theirs * 1e3, theirs / ours


def with_mean(rows: Iterator[Row], ratios: int = 1) -> list[Row]:
    done = list(rows)
    means = [geometric_mean(row[at] for row in done) for at in range(-ratios, 0)]
    return [*done, ("geometric mean", *[""] * (len(done[0]) - 1 - ratios), *means)]


def main(javascript: Any) -> None:
    heading = ("list, letters", "ours", "JavaScript", "NetworkX", "× JavaScript", "× NetworkX")
    for kind in ("connected", "unconnected", "longest"):
        table(f"solve, index warm, {kind} pairs, µs", heading, with_mean(warm(javascript, kind), 2))
    against = ("list, letters", "ours", "baseline", "times faster")
    table("Counting shortest ladders, against NetworkX, ms", against, with_mean(counting()))
    table("ladder_length, against 26 probes, ms", against, with_mean(leetcode()))
    table("First solve, index cold, against JavaScript, ms", against, with_mean(cold(javascript)))
    heading_with_moves = (against[0], "moves", "ours, cold", *against[1:])
    table("longest_ladder, against NetworkX, ms", heading_with_moves, with_mean(diameters()))
