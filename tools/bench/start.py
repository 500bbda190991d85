"""From navigation to the first ladder or a usable board, for us and for stock PyScript, in turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryDirectory
from typing import ClassVar

from playwright.sync_api import BrowserContext, CDPSession, Page, Playwright, expect

import solver
from tools.bench.report import table
from tools.browsers import launch_options
from tools.serve import Pages

ROUNDS = 11
BROWSER_START_MS = 1000  # A new browser is busy with its own start-up for about this long.
STAY_MS = 4000  # A first visitor stays this long, while the caches fill.
SLOW_NETWORK = {
    "offline": False,
    "latency": 80,  # milliseconds
    "downloadThroughput": 1_250_000,  # bytes a second, which is 10 Mbit/s
    "uploadThroughput": 1_250_000,
}
WATCH = """
function appearing(selector) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Nothing matched ${selector}`)), 60_000);
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector)) resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
globalThis.firstLadder = appearing("ol[aria-label=Ladder]");
globalThis.firstBoard = appearing(".keyboard").then(painted).then(() => performance.now());

globalThis.stages = {};
const note = (stage) => () => { stages[stage] = performance.now() };
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...args) => {
  note("scripts have run")();
  return instantiate(...args).finally(note("WebAssembly is compiled"));
};
addEventListener("py:ready", note("Python and PyScript have started"));
addEventListener("py:done", note("the app is imported"));
"""

Figures = dict[str, float]  # Each figure is under the name that it has in the report.


class CountingPages(Pages):
    """A server that notes the size of each response."""

    response_sizes: ClassVar[list[int]] = []

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.response_sizes.append(int(value))
        super().send_header(keyword, value)


@dataclass(frozen=True)
class Visit:
    """What it took to show the first ladder."""

    elapsed_ms: float
    cpu_ms: float  # This is the main thread's time, which other programs disturb far less.
    response_sizes: list[int]
    stages: Figures  # These are the times at which each was reached.


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser with empty caches on disk, like that of a new visitor."""
    options = launch_options("chromium")
    with (
        TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(folder, **options) as profile,
    ):
        profile.pages[0].wait_for_timeout(BROWSER_START_MS)
        yield profile


def new_tab(profile: BrowserContext, *, slow: bool) -> tuple[Page, CDPSession]:
    page = profile.new_page()
    page.add_init_script(WATCH)
    devtools = profile.new_cdp_session(page)
    if slow:
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    return page, devtools


def visit(profile: BrowserContext, url: str, *, slow: bool = False, stay_ms: int = 0) -> Visit:
    (puzzle,) = solver.make_puzzles(count=1)
    page, devtools = new_tab(profile, slow=slow)
    CountingPages.response_sizes.clear()
    page.goto(f"{url}?from={puzzle.start}&to={puzzle.target}", wait_until="commit")
    devtools.send("Performance.enable")
    elapsed_ms = page.evaluate("firstLadder")
    response_sizes = list(CountingPages.response_sizes)
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    cpu_seconds = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    shown = page.locator("ol[aria-label=Ladder] button").all_text_contents()
    assert ", ".join(shown) == str(solver.solve(puzzle.start, puzzle.target))
    stages = page.evaluate("stages")
    page.wait_for_timeout(stay_ms)
    page.close()
    return Visit(elapsed_ms, cpu_seconds * 1000, response_sizes, stages)


def time_to_board(profile: BrowserContext, url: str, *, slow: bool = False) -> float:
    """Milliseconds until today's board is painted. It must then show a key that is pressed."""
    page, _ = new_tab(profile, slow=slow)
    page.goto(f"{url}?view=play", wait_until="commit")
    elapsed_ms: float = page.evaluate("firstBoard")
    page.keyboard.press("a")
    expect(page.get_by_role("group", name="Next word")).to_have_text("A")
    page.close()
    return elapsed_ms


def sample(playwright: Playwright, url: str) -> Figures:
    """Visit a site cold, then warm, then cold again over a slow network."""
    with new_profile(playwright) as profile:
        cold = visit(profile, url, stay_ms=STAY_MS)
        warm = visit(profile, url)
        warm_board = time_to_board(profile, url)
    with new_profile(playwright) as profile:
        slow = visit(profile, url, slow=True)
    with new_profile(playwright) as profile:
        slow_board = time_to_board(profile, url, slow=True)
    return {
        "cold, ms": cold.elapsed_ms,
        "cold, CPU ms": cold.cpu_ms,
        "warm, ms": warm.elapsed_ms,
        "warm, CPU ms": warm.cpu_ms,
        "10 Mbit/s and 80 ms, ms": slow.elapsed_ms,
        "kB to the first ladder": sum(cold.response_sizes) / 1000,
        "kB of the page itself": cold.response_sizes[0] / 1000,
        "a usable board, 10 Mbit/s and 80 ms, ms": slow_board,
        "a usable board, warm, ms": warm_board,
        **{f"warm, ms until {stage}": elapsed for stage, elapsed in warm.stages.items()},
    }


def median_figures(
    playwright: Playwright, address: str, sites: Sequence[str], rounds: int = ROUNDS
) -> dict[str, Figures]:
    """The sites take turns, so that a busy spell on the machine slows them all alike."""
    samples: dict[str, list[Figures]] = defaultdict(list)
    for _ in range(rounds):
        for site in sites:
            samples[site].append(sample(playwright, f"{address}{site}/"))
    return {site: _medians(samples[site]) for site in sites}


def _medians(samples: list[Figures]) -> Figures:
    return {name: median(figures[name] for figures in samples) for name in samples[0]}


def measure(playwright: Playwright, address: str) -> None:
    figures = median_figures(playwright, address, ["ours", "stock"])
    ours, stock = figures["ours"], figures["stock"]
    rows = [(name, ours[name], stock[name], ours[name] / stock[name]) for name in ours]
    table("Navigation to the first ladder", ("", "ours", "stock", "ratio"), rows)
