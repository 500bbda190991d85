"""A dictionary builds its caches as it is used, and may be shared by threads meanwhile."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

import solver
from solver import Dictionary

RULES = ["add-remove", "rearrange"]
WORDS = [word for word in Dictionary.bundled("everyday") if len(word) <= 4]
JOBS = [
    lambda words: solver.solve("cold", "warm", words),
    lambda words: solver.solve("cat", "lion", words, rules=RULES),
    lambda words: solver.solve("cat", "dog", words, via="tea", rules=["rearrange"]),
    lambda words: solver.shortest_ladders("tea", "pot", words, rules=RULES).count,
    lambda words: solver.fill_blanks("cat", "dog", 5, words),
    lambda words: solver.longest_ladder(3, words),
    lambda words: solver.make_puzzles(3, 4, 5, 1, words),
    lambda words: solver.hint(["cat", "cot"], "dog", words),
]


@pytest.fixture(autouse=True)
def _frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def at_once(jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_threads_that_share_a_fresh_dictionary_get_the_answers_of_one():
    expected = [job(Dictionary(WORDS)) for job in JOBS]
    for _ in range(8):
        words = Dictionary(WORDS)
        assert at_once([partial(job, words) for job in JOBS * 2]) == expected * 2
