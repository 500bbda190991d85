"""Things that a visitor does."""

import time
from datetime import date

import pytest
from playwright.sync_api import expect

import solver

in_both_browsers = pytest.mark.parametrize("engine", ["chromium", "firefox"])
TINY_TO_MEND = ["TINY", "TINS", "TENS", "TEND", "MEND"]


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def settled(page):
    page.wait_for_selector("html[data-ready]:not([data-working])", state="attached")
    return page


def opened(page, address):
    page.goto(address)
    return settled(page)


def moved(page, query):
    """Go to another address without starting Python again."""
    page.evaluate(
        "(to) => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }", query
    )
    return settled(page)


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()
    settled(page)


def submit(page, start, target):
    page.get_by_label("Start word").fill(start)
    page.get_by_label("Target word").fill(target)
    page.get_by_role("button", name="Solve").click()


def expect_ladder(page, words, name="Ladder"):
    expect(page.get_by_role("list", name=name, exact=True).get_by_role("listitem")).to_have_text(
        words
    )


def play(page, *words):
    page.keyboard.type("".join(f"{word}\n" for word in words))
    settled(page)


def answer(day):
    puzzle = solver.daily(date.fromisoformat(day))
    return solver.solve(puzzle.start, puzzle.target).words[1:]


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name, exact=True).click()
    return download.value.path().read_bytes()


def upload(page, content, name="words.txt"):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    settled(page)
