"""The heaviest requests known on the bundled lists, each in a new CPython process."""

import random
import subprocess
import sys
from functools import partial
from pathlib import Path

from playwright.sync_api import Playwright

from solver import Dictionary
from tools.bench.report import seconds, table

BOTH = 'rules=["add-remove", "rearrange"]'
REQUESTS = [
    f'solve("cold", "warm", "full", via="sparkling", {BOTH})',
    f'solve("tantalises", "simpleness", "full", via="outyelped", {BOTH})',
    f'solve("tanalized", "jessamine", via="cares", {BOTH})',
    'make_puzzles(7, 50, 50, 1, "full", unique=True, detour=True)',
    'make_puzzles(5, 30, 10, 1, "full")',
    'make_puzzles(7, 30, 50, 3, "full", unique=True)',
    'make_puzzles(5, 20, 50, 1, "full", unique=True, detour=True)',
    'make_puzzles(6, 12, 50, 0, "standard", unique=True, detour=True)',
    'make_puzzles(6, 30, 50, 1, "full")',
    "make_puzzles(seed=1, include=sorted(Dictionary.bundled().of_length(5))[::20][:200])",
    'fill_blanks("cold", "warm", 50, "standard", ["????"] * 48 + ["zzzz"])',
    'fill_blanks("cold", "warm", 50, "standard", ["????"] * 48 + ["zzzz"], rules=["add-remove"])',
    f'fill_blanks("cold", "warm", 50, "full", {BOTH})',
    'fill_blanks("cold", "warm", 50, "full", limit=1000)',
    f'fill_blanks("sardonic", "foin", 18, "full", via="bloat", {BOTH}, limit=200)',
    f'fill_blanks("mals", "deceit", 13, "full", via="derth", {BOTH})',
    f'fill_blanks("ekistical", "putting", 40, "full", {BOTH})',
    f'fill_blanks("cold", "warm", 50, "full", via="sparkling", {BOTH}, limit=200)',
    'arrange([a + "at" for a in "bcefhmoprstv"] + ["ca" + c for c in "bdmnprwy"] + ["cot", "cut"])',
    'longest_ladder(7, "full")',
]
COMMANDS = [  # standard input has 10,000 random pairs of four-letter words
    "--batch -",
    "--batch - --words standard --json",
    "--batch - --words full --csv",
    "--make 10",
    "--make 50 --csv",
    "--daily --answers",
    "--edges 5 --words full --add-remove --rearrange --csv",
    "--version",
    "cold warm",
]
PROGRAM = """
import resource, sys, time
from solver import *
try:
    eval(sys.argv[1])
    outcome = "an answer"
except LadderError as error:
    outcome = type(error).__name__
print(time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, outcome)
"""
BYTES_IN_A_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss


def row(request: str) -> tuple[str, str, float, int]:
    # A child's peak memory starts at its parent's. A shell that stays in between resets it.
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-Wignore", "-c", PROGRAM, request]
    spent, peak, outcome = subprocess.check_output(command, text=True).split(maxsplit=2)
    megabytes = round(int(peak) * BYTES_IN_A_UNIT / 1e6)
    return f"`{request}`", outcome.strip(), float(spent), megabytes


def command_row(arguments: str) -> tuple[str, float]:
    words = sorted(Dictionary.bundled().of_length(4))
    pairs = "\n".join(" ".join(random.sample(words, 2)) for _ in range(10_000))
    command = [str(Path(sys.executable).with_name("word-ladder")), *arguments.split()]
    job = partial(subprocess.run, command, input=pairs, text=True, capture_output=True)
    return f"`{arguments}`", seconds(job)


def measure(playwright: Playwright, address: str) -> None:
    heading = ("request", "outcome", "CPU seconds", "peak MB")
    table("Worst cases, with Python's start", heading, map(row, REQUESTS))
    table(
        "The command, with Python's start", ("word-ladder", "seconds"), map(command_row, COMMANDS)
    )
