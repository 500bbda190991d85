"""Each feature through the Python interface, on small and large inputs, from a cold index."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import islice, product
from statistics import median
from string import ascii_lowercase
from warnings import catch_warnings

import solver
from solver import Dictionary
from solver.game.schedule import DAYS, FIRST_DAY
from solver.words.classroom import THEMES
from solver.words.language import BUNDLED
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
        "neighbours": lambda: solver.neighbours(puzzle.start, words),
    }


def doors() -> Iterator[tuple[str, Job]]:
    """Each call gives new words, days and seeds."""
    everyday = sorted(Dictionary.bundled("everyday").of_length(4))
    day = FIRST_DAY + timedelta(random.randrange(DAYS))
    yield "meaning", partial(solver.meaning, random.choice(everyday))
    yield "clue", partial(solver.clue, random.choice(everyday))
    yield "ten puzzles: phonics", partial(solver.make_puzzles, level="phonics")
    yield "ten puzzles: a theme", partial(solver.make_puzzles, theme=random.choice(THEMES))
    yield "an impossible order", partial(solver.make_puzzles, moves=random.randint(10, 30))
    for code in BUNDLED:
        words = Dictionary.bundled("everyday", code)
        yield (
            f"a daily's solution: {code}",
            partial(getattr, solver.daily(day, language=code), "solution"),
        )
        for count in (20, 200):
            job = partial(solver.make_puzzles, dictionary=words, include=spellings(count, code))
            yield f"puzzles around {count} words: {code}", job


def spellings(count: int, language: str) -> list[str]:
    words = Dictionary.bundled("everyday", language)
    return random.sample([word for n in range(3, 7) for word in words.of_length(n)], count)


def from_cold(job: Job) -> float:
    for code in BUNDLED:
        for tier in Dictionary.bundled(language=code).tiers:
            tier.graphs.clear()

    def attempt() -> None:
        with (
            suppress(solver.NoRoute, solver.GaveUp),
            catch_warnings(action="ignore"),
        ):  # answers too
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
    rounds = [dict(doors()) for _ in range(ROUNDS)]
    found |= {name: median(from_cold(jobs[name]) for jobs in rounds) for name in rounds[0]}
    for length in (4, 6):
        pool = sorted(Dictionary.bundled().of_length(length))
        times = [from_cold(partial(solver.solve, *random.sample(pool, 2))) for _ in range(40)]
        found[f"solve, no list named: {length}"] = median(times)
        found[f"solve, no list named: {length}, worst of 40"] = max(times)
    return found | {name: from_cold(job) for name, job in own_lists()}
