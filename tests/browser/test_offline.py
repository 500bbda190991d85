import re
import shutil

from playwright.sync_api import expect

from tests.browser.steps import (
    TINY_TO_MEND,
    expect_ladder,
    in_both_browsers,
    moved,
    opened,
    play,
    press,
    submit,
    upload,
    wait_until,
)
from tools.serve import serving
from tools.site import build

KEPT = """async () => {
  const name = (await caches.keys()).find((key) => key.startsWith("word-ladder"));
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""


def controlled(page):
    page.evaluate("""new Promise((resolve) => navigator.serviceWorker.controller
      ? resolve() : navigator.serviceWorker.addEventListener("controllerchange", resolve))""")
    return page


def use_everything(page):
    submit(page, "tiny", "mend")
    expect_ladder(page, TINY_TO_MEND)
    submit(page, "nationalization", "rationalization")
    press(page, "NATIONALIZATION")
    expect(page.locator(".meaning")).to_be_visible()
    for view, heading in (
        ("play&day=2026-10-01", "Ladder #1"),
        ("explore", "Watch"),
        ("make", "Make a"),
    ):
        moved(page, f"?view={view}")
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    upload(moved(page, "?view=lists"), b"cold cord card")
    expect(page.get_by_role("heading", name="words: 3 words")).to_be_visible()


def test_one_visit_is_enough_to_work_offline_and_to_install(new_context, dist):
    context = new_context(service_workers="allow")
    with serving(dist.parent) as address:
        page = controlled(opened(context.new_page(), f"{address}path/"))
        session = context.new_cdp_session(page)
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        session.send("Network.clearBrowserCache")
    context.set_offline(True)
    use_everything(opened(page, f"{address}path/?from=cold&to=warm"))


@in_both_browsers
def test_no_view_waits_for_a_stalled_network(new_context, host):
    page = opened(new_context(service_workers="allow").new_page(), host.address)
    expect(page.locator("#offline")).to_have_text("Ready to use offline")
    host.stop_answering()
    use_everything(opened(page, f"{host.address}?from=cold&to=cord"))
    expect(page.locator("#offline")).to_have_text("Ready to use offline")
    assert set(host.requested) == {"sw.js"}  # Only the worker asks, for news of itself.


def test_a_language_is_kept_only_once_it_is_chosen(new_context, dist):
    def kept_languages():
        return re.findall(r"/(fr|es)\.", " ".join(page.evaluate(KEPT)))

    context = new_context(service_workers="allow")
    context.clock.install()
    with serving(dist.parent) as address:
        page = controlled(opened(context.new_page(), f"{address}path/"))
        expect(page.locator("#offline")).to_have_text("Ready to use offline")
        assert kept_languages() == []
        moved(page, "?from=mere&to=pere&lang=fr")
        page.clock.fast_forward(10_000)
        wait_until(lambda: kept_languages() == ["fr"] * 3)  # its words, its frame and its catalogue
        context.new_cdp_session(page).send("Network.clearBrowserCache")
    context.set_offline(True)
    opened(page, f"{address}path/?from=fetes&to=tetes&lang=fr")
    expect_ladder(page, ["FÊTES", "TÊTES"], "Échelle")


@in_both_browsers
def test_the_one_file_copy_works_from_disk(page, dist, tmp_path):
    copy = shutil.copy(dist / build.ONE_FILE, tmp_path / "ladder.html")
    use_everything(opened(page, copy.as_uri()))
    expect_ladder(moved(page, "?from=cana&to=ca%C3%B1a&lang=es"), ["CANA", "CAÑA"], "Escalera")
    assert copy.stat().st_size < 16_000_000


def test_an_update_arrives_without_disturbing_a_game(new_context, shared_build, tmp_path):
    live = shutil.copytree(shared_build.dist, tmp_path / "app")
    context = new_context(service_workers="allow")
    with serving(tmp_path) as address:
        old = controlled(opened(context.new_page(), f"{address}app/?view=play&from=cold&to=warm"))
        old.evaluate(
            "caches.open('a neighbour').then((cache) => cache.put('/theirs', new Response()))"
        )
        old.evaluate("""globalThis.replaced = new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("controllerchange", () => resolve())); null""")
        before = set(old.evaluate(KEPT))
        play(old, "cord")

        shared_build.deploy_update(live, "solver/words/data/words/5.txt", b"# standard 9\nblaqk\n")
        new = opened(context.new_page(), f"{address}app/?from=black&to=blaqk")
        expect(new.get_by_role("alert")).to_contain_text("not in")  # This visit fetches the update.
        old.evaluate("replaced")
        new.reload()
        expect_ladder(new, ["BLACK", "BLAQK"])
        expect(new.locator("#offline")).to_have_text("Ready to use offline")
        expect(old.locator("#offline")).to_be_empty()  # The worker no longer mends its build.

        play(old, "card", "ward", "warm")
        expect(old.get_by_role("heading", name="right on par")).to_be_visible()
        expect(moved(old, "?from=black&to=blaqk").get_by_role("alert")).to_contain_text("not in")
        old.close()
        new.evaluate("dispatchEvent(new Event('online'))")  # The page then asks the worker at once.
        wait_until(lambda: before - set(new.evaluate(KEPT)))
        assert len(new.evaluate(KEPT)) <= len(before)
        assert new.evaluate("caches.match('/theirs').then(Boolean)")
    context.set_offline(True)
    new.reload()
    expect_ladder(new, ["BLACK", "BLAQK"])
