"""Each feature through the Python interface, on small and large inputs, from a cold index."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, product
from statistics import median
from string import ascii_lowercase

import solver
from solver import Dictionary
from tools.bench.report import seconds

Job = Callable[[], object]
ROUNDS = 5


def made_up(count: int) -> list[str]:
    """Distinct words of 4 to 9 letters."""
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(random.choices(ascii_lowercase, k=random.randint(4, 9))))
    return list(words)


def on_a_list(name: str, length: int) -> dict[str, Job]:
    words, rules = Dictionary.bundled(name), ["add-remove", "rearrange"]
    (puzzle,) = solver.make_puzzles(length, 5, 1)
    ends = puzzle.start, puzzle.target
    ladder = solver.solve(*ends, words)
    via = solver.make_puzzles(length, 3, 1, start=puzzle.start)[0].target
    return {
        "solve": lambda: solver.solve(*ends, words),
        "avoid": lambda: solver.solve(*ends, words, avoid=ladder.words[1:3]),
        "via": lambda: solver.solve(*ends, words, via=via),
        "other rules": lambda: solver.solve(*ends, words, rules=rules),
        "first 100 shortest": lambda: list(islice(solver.shortest_ladders(*ends, words), 100)),
        "blanks, 8 moves": lambda: solver.fill_blanks(*ends, 8, words),
        "blanks, 20 moves": lambda: solver.fill_blanks(*ends, 20, words),
        "hint": lambda: solver.hint(ladder.words[:2], puzzle.target, words),
        "arrange": lambda: solver.arrange(sorted(ladder), words),
        "ten puzzles": lambda: solver.make_puzzles(length, 5, 10, None, words),
    }


def from_cold(job: Job) -> float:
    for tier in Dictionary.bundled().tiers:
        tier.graphs.clear()

    def attempt() -> None:
        with suppress(solver.NoRoute, solver.GaveUp):  # these are answers too
            job()

    return seconds(attempt) * 1e3


def own_lists() -> Iterator[tuple[str, Job]]:
    for count in (100_000, 1_000_000):
        yield f"read {count:,} words", partial(Dictionary.read, "\n".join(made_up(count)).encode())
    yield (
        "read one line of 300,000 words",
        partial(Dictionary.read, " ".join(made_up(300_000)).encode()),
    )
    every = "\n".join(map("".join, product(ascii_lowercase, repeat=4))).encode()
    yield (
        "read and solve every four-letter string",
        lambda: solver.solve("aaaa", "zzzz", Dictionary.read(every)),
    )
    crowd = "\n".join(f"{chr(0x4E00 + n)}{end}" for n in range(5000) for end in "ab").encode()
    yield (
        "read and solve buckets of 5,000",
        lambda: solver.solve("一a", "丁b", Dictionary.read(crowd)),
    )


def timings() -> dict[str, float]:
    """Median milliseconds, by name."""
    found = {}
    for name, length in (("everyday", 3), ("standard", 4), ("full", 5)):
        rounds = [on_a_list(name, length) for _ in range(ROUNDS)]
        for feature in rounds[0]:
            found[f"{feature}: {name} {length}"] = median(
                from_cold(jobs[feature]) for jobs in rounds
            )
    for length in (4, 6):
        pool = sorted(Dictionary.bundled().of_length(length))
        times = [from_cold(partial(solver.solve, *random.sample(pool, 2))) for _ in range(40)]
        found[f"solve, no list named: {length}"] = median(times)
        found[f"solve, no list named: {length}, worst of 40"] = max(times)
    return found | {name: from_cold(job) for name, job in own_lists()}
