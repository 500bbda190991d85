"""What each patch gains at start-up, and what `pyscript.web` would cost. See docs/build.md."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright

from tools.bench.report import table
from tools.bench.start import CountingPages, median_figures
from tools.browsers import launch
from tools.serve import serving
from tools.site.assets import gather
from tools.site.build import write_site
from tools.site.node import MODULES

# The site does not build or does not start without any one of the other patches.
OPTIONAL_PATCHES = ("bytecode", "slim-asyncio")
ALL_PATCHES = "all-patches"
PYSCRIPT_WEB = MODULES / "@pyscript/core/src/stdlib/pyscript/web.py"

DRAW_A_LIST = """
from time import perf_counter

import htpy
import pyscript

pyscript.__path__.append(".")  # The site does not ship pyscript.web, so it has been put here.
from pyscript import document, web, window

words = [f"word {number}" for number in range(200)]
region = document.getElementById("view")

def with_htpy():
    markup = str(htpy.ol[[htpy.li(".word")[word] for word in words]])
    window.wordLadder.morph(region, markup)

def with_pyscript_web():
    items = [web.li(word, classes=["word"]) for word in words]
    web.page["view"].append(web.ol(*items))

timings = {with_htpy: [], with_pyscript_web: []}
for _ in range(50):
    for draw, milliseconds in timings.items():
        region.replaceChildren()
        began = perf_counter()
        draw()
        milliseconds.append((perf_counter() - began) * 1000)
        assert region.querySelectorAll("li.word").length == len(words)
list(timings.values())
"""


def build_variant(site: Path, skipped_patch: str = "") -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        write_site(site, scratch, gather(scratch, skipped_patch))


def report_gains(playwright: Playwright, address: str) -> None:
    figures = median_figures(playwright, address, [ALL_PATCHES, *OPTIONAL_PATCHES], rounds=5)
    rows = []
    for name, patched in figures[ALL_PATCHES].items():
        unpatched = [figures[patch][name] for patch in OPTIONAL_PATCHES]
        cells = [f"{value:,.0f} ({value / patched - 1:+.0%})" for value in unpatched]
        rows.append([name, patched, *cells])
    heading = ["", "all patches", *(f"without {patch}" for patch in OPTIONAL_PATCHES)]
    table("Navigation to the first ladder, without each patch", heading, rows)


def report_pyscript_web(playwright: Playwright, address: str) -> None:
    with launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(f"{address}{ALL_PATCHES}/")
        page.wait_for_selector("html[data-ready]")
        write_file = "async (text) => (await wordLadder.python).FS.writeFile('web.py', text)"
        page.evaluate(write_file, PYSCRIPT_WEB.read_text("utf-8"))
        run_python = "async (code) => (await wordLadder.python).runPython(code).toJs()"
        htpy_ms, web_ms = page.evaluate(run_python, DRAW_A_LIST)
    rows = [("htpy, then one morph", median(htpy_ms)), ("pyscript.web", median(web_ms))]
    table("Drawing a list of 200 items", ("", "ms"), rows)


def measure(playwright: Playwright, _address: str) -> None:
    """This part builds and serves sites of its own."""
    with TemporaryDirectory() as folder:
        root = Path(folder)
        build_variant(root / ALL_PATCHES)
        for patch in OPTIONAL_PATCHES:
            build_variant(root / patch, skipped_patch=patch)
        with serving(root, handler=CountingPages) as address:
            report_gains(playwright, address)
            report_pyscript_web(playwright, address)
