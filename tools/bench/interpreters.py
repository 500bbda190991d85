"""Runs the Python benchmarks in Pyodide, on CPython, and through the command."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Playwright

import solver
from tools.bench.features import made_up, timings
from tools.bench.report import seconds, table
from tools.browsers import launch

RUN = """async (code) => {
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const python = await loadPyodide({ stdout: (line) => console.log(line) });
  python.unpackArchive(await (await fetch("./everything.zip")).arrayBuffer(), "zip");
  python.globals.set("javascript", await import("./baselines.js"));
  return python.runPython(code);
}"""


def in_pyodide(playwright: Playwright, address: str, code: str) -> Any:
    with launch(playwright) as browser:
        page = browser.new_page()
        page.on(
            "console", lambda line: print(line.text, flush=True) if line.type == "log" else None
        )
        page.goto(f"{address}stock/bare.html")
        print(f"\nChromium {browser.version}")
        return page.evaluate(RUN, code)


def search(playwright: Playwright, address: str) -> None:
    in_pyodide(playwright, address, "from tools.bench import search; search.main(javascript)")


def features(playwright: Playwright, address: str) -> None:
    code = "import json; from tools.bench import features; json.dumps(features.timings())"
    browser, native = json.loads(in_pyodide(playwright, address, code)), timings()
    rows = ((name, browser[name], native[name]) for name in native)
    table("Features from Python, index cold, ms", ("", "Pyodide", "CPython"), rows)
    table("The command, start to exit, ms", ("", "ms"), _commands())


def _commands() -> Iterator[tuple[str, float]]:
    command = str(Path(sys.executable).with_name("word-ladder"))
    (puzzle,) = solver.make_puzzles(5, 6, 1)
    ends = [puzzle.start, puzzle.target]
    with TemporaryDirectory() as folder:
        large = Path(folder, "large.txt")
        large.write_text(
            "\n".join([*solver.solve(puzzle.start, puzzle.target), *made_up(300_000)]), "utf-8"
        )
        for name, options in {
            "five letters": [],
            "--words full --all": ["--words", "full", "--all"],
            "--add-remove --rearrange": ["--add-remove", "--rearrange"],
            "--words with 300,000 words": ["--words", str(large)],
        }.items():
            run = partial(
                subprocess.run, [command, *ends, *options], check=True, capture_output=True
            )
            yield name, median(seconds(run) for _ in range(5)) * 1e3
