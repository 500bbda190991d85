"""The page and its offline copy recover from a faulty server and from a deleted cache."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.faulty_host import WEB_PAGE, hang_up, once, redirect_to, reply
from tests.browser.steps import TINY_TO_MEND, expect_ladder, moved, opened, press, wait_until

PAIR = "?from=tiny&to=mend"
READY = "Ready to use offline"
RELEASED_WORKER = Path(__file__).parents[1] / "released" / "1.0" / "sw.js.txt"
DELETE_CACHE = "async () => caches.delete((await caches.keys())[0])"
DELETE_FILE = """async (name) => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete((await cache.keys()).find(({ url }) => url.includes(name)));
}"""
HAS_WORKER_OR_CACHE = """async () =>
  Boolean(await navigator.serviceWorker.getRegistration()) || (await caches.keys()).length > 0"""
TIMERS_TEN_TIMES_FASTER = b"""{
  const start = setTimeout;
  globalThis.setTimeout = (callback, ms) => start(callback, ms / 10);
}"""


@pytest.fixture
def visitor(new_context):
    """A page that may have a service worker, and whose clock can be put forward."""
    page = new_context(service_workers="allow").new_page()
    page.clock.install()
    return page


def hurry_until(page, condition):
    def check_a_minute_later():
        page.clock.fast_forward(60_000)
        return condition()

    wait_until(check_a_minute_later)


def ready(page):
    expect(page.locator("#offline")).to_have_text(READY)
    return page


def expect_not_ready(page):
    expect(page.locator("#offline")).to_be_empty()


def expect_play(page):
    expect(page.get_by_role("heading", name="Ladder #")).to_be_visible()


def expect_to_work_offline(page, host):
    host.faults = {"*": hang_up}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect_ladder(opened(page, host.address + PAIR), TINY_TO_MEND)
    expect_play(moved(page, "?view=play"))
    ready(page)


def is_page_from_host(response):
    return response.request.is_navigation_request() and not response.from_service_worker


def as_worker(script):
    return reply(200, script, "text/javascript")


def test_a_503_during_the_first_visit_is_retried(visitor, host):
    host.faults = {
        "*.wasm": once(reply(503)),
        "sw.js": once(reply(503)),
        "later.zip.*": once(reply(503)),
    }
    ready(opened(visitor, host.address + PAIR))
    assert host.count("solver.zip.*") == 1  # What the page has loaded is not fetched again.
    expect_to_work_offline(visitor, host)


def test_a_deleted_cache_is_refilled_at_the_next_visit(visitor, host):
    ready(opened(visitor, host.address))
    visitor.goto(f"{host.address}sw.js")  # This stands for another site on the same origin.
    visitor.evaluate(DELETE_CACHE)
    expect_to_work_offline(ready(opened(visitor, host.address)), host)


@pytest.mark.parametrize("deletion", [DELETE_CACHE, DELETE_FILE], ids=["whole", "one file"])
def test_an_open_page_notices_a_deletion_and_mends_it(visitor, host, deletion):
    ready(opened(visitor, host.address))
    host.faults = {"later.zip.*": reply(503)}
    visitor.evaluate(deletion, "later.zip")
    visitor.clock.fast_forward(10_000)
    expect_not_ready(visitor)
    wait_until(lambda: host.count("later.zip.*") > 1)

    host.faults = {}
    hurry_until(visitor, visitor.get_by_text(READY).count)
    expect_to_work_offline(visitor, host)


def test_a_stalled_worker_does_not_hold_up_the_page(visitor, host):
    host.faults = {"later.zip.*": once(host.stall)}
    opened(visitor, host.address)
    wait_until(lambda: host.count("later.zip.*"))
    expect_play(moved(visitor, "?view=play"))
    assert host.count("later.zip.*") == 2
    expect_not_ready(visitor)


def test_a_stalled_worker_gives_up_and_tries_again(visitor, host, dist):
    hurried = as_worker(TIMERS_TEN_TIMES_FASTER + (dist / "sw.js").read_bytes())
    host.faults = {"sw.js": hurried, "later.zip.*": once(host.stall)}
    ready(opened(visitor, host.address))


def test_try_again_after_a_stall_makes_a_new_request(visitor, host):
    ready(opened(visitor, host.address))
    host.faults = {"later.zip.*": host.say_nothing}
    visitor.evaluate(DELETE_FILE, "later.zip")
    visitor.get_by_role("link", name="Play").click()
    wait_until(lambda: host.count("later.zip.*") > 1)
    hurry_until(visitor, visitor.get_by_text("could not load").count)
    host.faults = {}
    visitor.get_by_role("link", name="Try again").click()
    # Behind a request that is still open, Chromium would wait for 20 seconds.
    expect(visitor.get_by_role("heading", name="Ladder #")).to_be_visible(timeout=15_000)


def test_try_again_reloads_although_its_downloads_stall(visitor, host):
    host.faults = {"runtime.*": reply(503)}
    visitor.goto(host.address)
    expect(visitor.get_by_role("alert")).to_contain_text("could not load")
    visitor.clock.pause_at(visitor.evaluate("Date.now()") / 1000 + 60)
    host.faults = {"runtime.*": once(host.say_nothing)}
    with visitor.expect_navigation(wait_until="commit"):
        visitor.get_by_role("button", name="Try again").click()
        visitor.clock.run_for(5000)  # A download is abandoned only after 30 seconds.
    assert host.count("index.html") == 2


def test_a_move_reaches_visitors_and_retires_the_worker(visitor, host, site):
    ready(opened(visitor, host.address))
    host.faults = {"*": redirect_to(site)}
    visitor.goto(host.address + PAIR, wait_until="commit")
    expect(visitor).to_have_url(site + PAIR)
    expect_ladder(visitor, TINY_TO_MEND)

    host.faults = {"neighbour": reply(200), **host.faults}
    visitor.goto(f"{host.address}neighbour")
    wait_until(lambda: not visitor.evaluate(HAS_WORKER_OR_CACHE))


@pytest.mark.parametrize("status", [404, 200])
def test_a_removed_site_says_so_and_retires_the_worker(visitor, host, status):
    ready(opened(visitor, host.address))
    host.faults = {"*": reply(status)}
    with visitor.expect_response(is_page_from_host) as answer:
        visitor.goto(host.address, wait_until="commit")
    assert answer.value.status == status
    expect(visitor.get_by_role("heading")).to_have_text("Not Word Ladder")
    wait_until(lambda: not visitor.evaluate(HAS_WORKER_OR_CACHE))


def test_a_redirect_of_the_page_alone_keeps_the_copy(visitor, host):
    ready(opened(visitor, host.address))
    host.faults = {"index.html": reply(302, Location="./"), "chardet*": reply(503)}
    expect_play(opened(visitor, f"{host.address}index.html?view=play"))
    ready(visitor)  # Had the copy been removed, it could not have been made again.


def test_a_server_in_trouble_gives_way_to_the_copy(visitor, host):
    ready(opened(visitor, host.address))
    # A captive portal breaks the connection, or asks for a login with 511.
    for fault in (reply(503), reply(511), hang_up):
        host.faults = {"*": fault}
        assert visitor.goto(host.address).ok


def test_a_web_page_is_never_read_as_words(page, host):
    host.faults = {"4.*.txt": reply(200)}
    opened(page, host.address + PAIR)
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    host.faults = {}
    press(page, "Try again", role="link")
    expect_ladder(page, TINY_TO_MEND)


def test_a_wrong_file_is_never_kept(visitor, host, dist):
    (words,) = dist.glob("static/4.*.txt")
    same_size = WEB_PAGE.ljust(words.stat().st_size)
    host.faults = {"4.*.txt": reply(200, same_size)}
    opened(visitor, f"{host.address}?from=black&to=white")
    wait_until(lambda: host.count("4.*.txt") > 1)
    expect_not_ready(visitor)
    host.faults = {}
    expect_to_work_offline(ready(visitor), host)


def test_the_released_worker_is_replaced_and_its_bad_file_mended(visitor, host, dist):
    files = [f"static/{path.name}" for path in (dist / "static").iterdir()]
    constants = f'const BUILD = "1.0", FILES = {json.dumps(files)};'
    host.faults = {
        "index.html": reply(200, b"<h1>1.0</h1>"),
        "sw.js": as_worker(constants.encode() + RELEASED_WORKER.read_bytes()),
        "4.*.txt": reply(200),
    }
    visitor.goto(host.address)
    visitor.evaluate("navigator.serviceWorker.register('sw.js')")
    wait_until(lambda: visitor.evaluate("Boolean(navigator.serviceWorker.controller)"))

    host.faults = {"sw.js": host.faults["sw.js"]}
    opened(visitor, host.address + PAIR)
    expect(visitor.get_by_role("alert")).to_contain_text("could not load")
    host.faults = {}
    press(ready(visitor), "Try again", role="link")
    expect_ladder(visitor, TINY_TO_MEND)
    expect_to_work_offline(visitor, host)


def test_without_https_the_page_works_and_promises_nothing(page, host):
    page.add_init_script("""delete Navigator.prototype.serviceWorker;
      delete Crypto.prototype.subtle; delete globalThis.caches""")
    host.faults = {"4.*.txt": once(reply(200))}
    expect_ladder(opened(page, host.address + PAIR), TINY_TO_MEND)
    page.evaluate("wordLadder.keepOffline()")
    expect_not_ready(page)


def test_the_footer_does_not_move_when_the_site_is_ready(visitor, host):
    visitor.set_viewport_size({"width": 320, "height": 640})
    host.faults = {"sw.js": reply(503)}
    parts = opened(visitor, host.address).locator("footer, footer > a, footer summary").all()
    before = [part.bounding_box() for part in parts]
    host.faults = {}
    ready(visitor)
    assert [part.bounding_box() for part in parts] == before
