"""Features as a visitor meets them: from the click to the painted result."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median

from playwright.sync_api import Browser, Page, Playwright

import solver
from solver import Dictionary
from solver.web.make.forms import STARTING_POINTS
from solver.words.language import BUNDLED, ENGLISH
from tools.bench.features import made_up, spellings
from tools.bench.report import table
from tools.browsers import launch

HELPERS = """
globalThis.longest = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });
const root = () => document.documentElement;
globalThis.idle = () => new Promise((resolve) => {
  const check = () => root().hasAttribute("data-working") || (watch.disconnect(), resolve());
  const watch = new MutationObserver(check);
  watch.observe(root(), { attributes: true });
  check();
});
globalThis.frame = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel(); // a message arrives once the frame is drawn
  port1.onmessage = resolve;
  port2.postMessage(null);
}));
globalThis.painted = async (act) => {
  await new Promise((resolve) => setTimeout(resolve, 60));
  longest = 0;
  const began = performance.now();
  act();
  await idle();
  do await frame();
  while (document.querySelector("#view .problem:not(:has(.row))")); // until its first offer
  const elapsed = performance.now() - began;
  await new Promise((resolve) => setTimeout(resolve, 30));
  if (root().innerText.includes("Something went wrong")) throw new Error(location.href);
  return [elapsed, longest];
};
globalThis.visit = (query) => {
  history.replaceState(null, "", query);
  dispatchEvent(new PopStateEvent("popstate"));
};
"""
TYPE_SPELLINGS = "(words) => { document.querySelector('#spellings textarea').value = words }"
TYPING = 100  # milliseconds a letter: a fast typist
Timing = tuple[str, list[float]]  # a name, with milliseconds in all and in the longest task


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_page(service_workers="block")
    page.add_init_script(HELPERS)
    page.goto(f"{address}ours/")
    page.wait_for_selector("html[data-ready]")
    return page


def visit(page: Page, query: str) -> list[float]:
    return list(page.evaluate("(query) => painted(() => visit(query))", query))


def click(page: Page, selector: str) -> list[float]:
    return list(
        page.evaluate("(it) => painted(() => document.querySelector(it).click())", selector)
    )


def pair(length: int, name: str = "standard") -> list[str]:
    return random.sample(sorted(Dictionary.bundled(name).of_length(length)), 2)


def solving(page: Page) -> Iterator[Timing]:
    for length in (3, 4, 5, 6, 8, 12):
        for _ in range(20 if length < 6 else 5):
            for field, word in zip(("#from", "#to"), pair(length), strict=True):
                page.fill(field, "")
                page.locator(field).press_sequentially(word, delay=TYPING)
            timing = click(page, "#solve .primary")
            kind = (
                "a ladder" if page.locator("#answer").count() else "no ladder, to its first offer"
            )
            kind = "a ladder with rare words" if page.locator(".rare").count() else kind
            yield f"Solve, {length} letters, {kind}", timing
    for puzzle in solver.make_puzzles(4, 6, 5):
        ends = f"?from={puzzle.start}&to={puzzle.target}"
        yield "Solve, every shortest ladder", visit(page, f"{ends}&all=1&words=full")
        yield "Solve, a meaning", click(page, "#answer li button")
        visit(page, f"{ends}&hint=2")
        yield "Solve, another hint", click(page, "#another")
        yield "Solve, a typo, to its first offer", visit(page, f"{ends}q")
        shuffled = ",".join(sorted(solver.solve(puzzle.start, puzzle.target)))
        yield "Arrange seven words", visit(page, f"?view=arrange&given={shuffled}")
        yield "Solve, via", visit(page, f"{ends}&via={pair(4, 'everyday')[0]}")
        yield "Solve, other rules", visit(page, f"{ends}&rules=add-remove,rearrange")
        yield "Solve, blanks, 10 moves", visit(page, f"{ends}&moves=10")
        yield "Explore, open a search", visit(page, f"{ends}&view=explore&step=200")
        yield "Explore, a step", click(page, "[data-action=move]")
        yield "Explore, shortcuts", visit(page, f"{ends}&view=explore&page=shortcuts")
        yield "Play, open a game", visit(page, f"{ends}&view=play")
        yield "Play, a key", click(page, ".keyboard button")
        yield "Play, a hint", click(page, "[data-action=hint]")
    for day in range(1, 6):
        yield "Clues, open a game", visit(page, f"?view=play&mode=clues&day=2026-10-0{day}")
        yield "Clues, a key", click(page, ".keyboard button")


def new_sheet(page: Page, settings: str) -> None:
    visit(page, f"?view=make&{settings}")
    page.wait_for_timeout(500)  # time to reach for the button


def making(page: Page) -> Iterator[Timing]:
    for length in (3, 4, 5, 6):
        for _ in range(3):
            new_sheet(page, f"length={length}&moves={min(length, 4)}")
            yield f"Make, ten puzzles, {length} letters", click(page, "#order .primary")
    new_sheet(page, "length=4&moves=5&count=50&shared=1")
    yield "Make, fifty puzzles", click(page, "#order .primary")
    for length in (4, 5, 3):
        new_sheet(page, f"length={length}&moves={random.randint(12, 30)}")
        yield "Make, an impossible order, to its first offer", click(page, "#order .primary")
        page.evaluate("idle()")
    for code in BUNDLED:
        for name, point in STARTING_POINTS.items():
            if code == ENGLISH.code or "level" not in point.order:
                new_sheet(page, f"lang={code}")
                yield (
                    f"Make, {point.title}, {code}",
                    click(page, f"[data-action=begin][value={name}]"),
                )
        for count in (20, 200):
            new_sheet(page, f"lang={code}")
            page.evaluate(TYPE_SPELLINGS, " ".join(spellings(count, code)))
            yield f"Make, {count} spellings, {code}", click(page, "#spellings .primary")


def heavier(page: Page) -> Iterator[Timing]:
    for name, length in (("standard", 5), ("full", 7)):
        query = f"?view=explore&page=list&words={name}&length={length}"
        yield f"Explore, whole list, {name} {length}", visit(page, query)
    visit(page, "?view=explore&from=gimlets&to=noising&words=full&step=10000")
    for _ in range(10):
        yield "Explore, a step among 7,000 dots", click(page, "[data-key=ArrowRight]")
    visit(page, "?view=lists")
    page.evaluate(
        "(text) => { globalThis.file = new File([text], 'big.txt') }", "\n".join(made_up(300_000))
    )
    drop = """() => painted(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    })"""
    yield "Add a list of 300,000 words", page.evaluate(drop)
    assert "300,000 words" in page.inner_text("#chosen h2")


def features(playwright: Playwright, address: str) -> None:
    time_tours(playwright, address, solving, making, heavier)


def time_tours(
    playwright: Playwright, address: str, *tours: Callable[[Page], Iterator[Timing]]
) -> None:
    columns: dict[str, dict[int, list[list[float]]]] = defaultdict(lambda: defaultdict(list))
    seed = random.random()
    with launch(playwright) as browser:
        for rate in (1, 4):
            random.seed(seed)
            for tour in tours:
                page = opened(browser, address)
                session = page.context.new_cdp_session(page)
                session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                for name, timing in tour(page):
                    columns[name][rate].append(timing)
                page.close()

    def row(name: str) -> Iterator[object]:
        yield name
        for timings in columns[name].values():
            elapsed, longest = zip(*timings, strict=True)
            yield from (round(median(elapsed)), round(max(elapsed)), round(max(longest)) or "<50")

    heading = ("median", "worst", "longest task")
    slowed = tuple(f"{name}, CPU ÷ 4" for name in heading)
    table(
        "From the click to the paint, ms",
        ("", *heading, *slowed),
        (list(row(n)) for n in sorted(columns)),
    )


def memory(playwright: Playwright, address: str) -> None:
    with launch(playwright) as browser:
        page = opened(browser, address)
        for name in ENGLISH.tiers.names:
            for length in ENGLISH.tiers.lengths:
                for start, target in (pair(length, name) for _ in range(4)):
                    visit(page, f"?from={start}&to={target}&words={name}")
        heap = page.evaluate("async () => (await wordLadder.python)._module.HEAPU8.length")
        table(
            "After solving at every length in every list", ("", "MB"), [("Python heap", heap / 1e6)]
        )
