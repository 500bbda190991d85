"""From navigation to the first ladder, for us and for stock PyScript, in turn."""

from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory
from typing import ClassVar

from playwright.sync_api import BrowserContext, Playwright

import solver
from tools.bench.report import table
from tools.browsers import launch_options
from tools.serve import Pages

ROUNDS = 5
SLOW = {"offline": False, "latency": 80, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
WATCH = """
globalThis.firstLadder = new Promise((resolve) => new MutationObserver(() =>
  document.querySelector("ol[aria-label=Ladder]") && resolve(performance.now())
).observe(document, { subtree: true, childList: true }));
"""


class Counting(Pages):
    sent: ClassVar[list[int]] = []

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.sent.append(int(value))
        super().send_header(keyword, value)


def visit(context: BrowserContext, site: str, *, slow: bool = False) -> tuple[float, list[int]]:
    """Milliseconds to the ladder, and the size of each response until then."""
    (puzzle,) = solver.make_puzzles(count=1)
    page = context.new_page()
    page.add_init_script(WATCH)
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW)
    Counting.sent.clear()
    page.goto(f"{site}?from={puzzle.start}&to={puzzle.target}", wait_until="commit")
    elapsed, sent = page.evaluate("firstLadder"), list(Counting.sent)
    shown = page.locator("ol[aria-label=Ladder] button").all_text_contents()
    assert ", ".join(shown) == str(solver.solve(puzzle.start, puzzle.target))
    page.wait_for_timeout(0 if slow else 4000)  # a visitor stays while caches fill
    page.close()
    return elapsed, sent


def measure(playwright: Playwright, address: str) -> None:
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(ROUNDS):
        for slow in (False, True):
            for site in ("ours", "stock"):
                with TemporaryDirectory() as profile:
                    options = launch_options("chromium")
                    context = playwright.chromium.launch_persistent_context(profile, **options)
                    context.pages[0].wait_for_timeout(1000)  # the browser's own start-up
                    elapsed, sent = visit(context, f"{address}{site}/", slow=slow)
                    if slow:
                        samples["10 Mbit/s and 80 ms, ms"][site].append(elapsed)
                    else:
                        samples["cold, ms"][site].append(elapsed)
                        samples["warm, ms"][site].append(visit(context, f"{address}{site}/")[0])
                        samples["kB to the first ladder"][site].append(sum(sent) / 1000)
                        samples["kB of the page itself"][site].append(sent[0] / 1000)
                    context.close()
    medians = ((name, median(by["ours"]), median(by["stock"])) for name, by in samples.items())
    rows = [(name, ours, stock, ours / stock) for name, ours, stock in medians]
    table("Navigation to the first ladder", ("", "ours", "stock", "ratio"), rows)
