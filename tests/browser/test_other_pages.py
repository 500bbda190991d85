"""Explore and word lists."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    downloaded,
    expect_ladder,
    in_both_browsers,
    moved,
    opened,
    press,
    settled,
    submit,
    upload,
)


@in_both_browsers
def test_exploring(page, site):
    opened(page, f"{site}?view=explore")
    for button in ("Step", "Step", "Step", "Back"):
        press(page, button)
    expect(page.locator(".story")).to_have_text("HIT has 1 unseen neighbour: HOT.")
    press(page, "Play")
    expect(page.locator(".story")).to_contain_text("DOT")
    press(page, "End")
    expect(page.locator(".story")).to_have_text("4 moves: HIT → HOT → DOT → DOG → COG")
    press(page, "Shortcuts", "link")
    expect(page.get_by_text("Stuck at TINY")).to_be_visible()
    press(page, "One word", "link")
    press(page, "TINS", "link")
    expect(page.get_by_text("plural of tin")).to_be_visible()
    press(page, "Whole list", "link")
    expect(page.get_by_role("heading", name="The longest shortest ladder")).to_be_visible()


def test_a_lesson_fits_a_projector_and_follows_keys_slider_and_pointer(new_context, site):
    page = new_context(viewport={"width": 1280, "height": 720}).new_page()
    opened(page, f"{site}?view=explore&from=cold&to=warm&words=full")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.get_by_text("Step 2 of")).to_be_visible()
    page.get_by_role("slider").fill("900")
    expect(page.get_by_text("Step 900 of")).to_be_visible()
    for part in (".transport", ".rings", ".queue", ".code", ".story"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator(".rings").hover()
    expect(page.locator("text.pointed")).to_have_text("COLD")
    page.keyboard.press("Space")
    expect(page.locator(".story")).to_contain_text("4 moves")


def test_a_hidden_word_is_shown_by_a_tap_and_a_new_word_is_in_view(new_context, site):
    page = new_context(viewport={"width": 360, "height": 560}).new_page()
    opened(page, f"{site}?view=explore&page=word&word=cork&words=full")
    page.get_by_role("link", name="••••").first.click()
    expect(page.get_by_text("••••")).to_have_count(0)
    assert "word=cork" in page.url
    page.get_by_text("The farthest").get_by_role("link").first.click()
    expect(settled(page).locator("h2 .tiles")).to_be_in_viewport()


@in_both_browsers
def test_an_own_list_from_file_to_removal(page, site):
    words = "mère\npère\npare\ntête\nété\nabaissé\nçà\nélève\nforêt\nfenêtre\nfrançais\n"
    upload(opened(page, f"{site}?view=lists"), words.encode("cp1252"), "French.txt")
    expect(page.get_by_role("heading", name="French: 11 words")).to_be_visible()
    press(page, "Solve with it", "link")
    page.reload()
    submit(settled(page), "MERE", "pare")
    expect_ladder(page, ["MÈRE", "PÈRE", "PARE"])
    link = page.url
    press(page, "Your word lists", "link")
    press(page, "French", "link")
    press(page, "Remove")
    press(page, "Yes, remove it")
    expect(opened(page, link).get_by_role("alert")).to_contain_text("“French” is missing")


def test_dropping_pasting_and_exporting(page, site):
    opened(page, f"{site}?view=lists").get_by_label("Or paste").fill("fuß, faß; muß")
    press(page, "Add pasted words")
    assert downloaded(page, "Export").decode("utf-8-sig").split() == ["word", "fuß", "faß", "muß"]
    dropped = page.evaluate_handle(
        "t = new DataTransfer(); t.items.add(new File(['a b c'], 'Abc.txt')); t"
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(page.get_by_role("heading", name="Abc: 3 words")).to_be_visible()
    upload(page, b"x" * (49 * 2**20))
    expect(page.get_by_role("alert")).to_be_visible()


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251", "koi8-r", "gb18030"])
def test_the_site_ships_the_codecs(page, site, encoding):
    russian = "книга дело время человек работа жизнь рука город вода земля школа"
    text = (
        "中国 人民 学习 工作 时间 问题 社会 发展 经济 国家 朋友 生活"
        if encoding == "gb18030"
        else russian
    )
    upload(opened(page, f"{site}?view=lists"), text.replace(" ", "\n").encode(encoding))
    assert set(downloaded(page, "Export").decode("utf-8-sig").split()) == {"word", *text.split()}


def test_a_thousand_views_leak_nothing(page, site):
    session = page.context.new_cdp_session(opened(page, site))
    tour = """async (rounds) => {
      const queries = ["?from=tiny&to=mend", "?view=play&from=cat&to=dog", "?from=cat&to=dgo",
        "?view=explore", "?view=make&puzzles=cat-cot-cog"];
      for (let n = 0; n < rounds; n++) {
        const link = Object.assign(document.createElement("a"), { href: queries[n % 5] });
        document.body.appendChild(link).click();
        link.remove();
        while ("working" in document.documentElement.dataset) await new Promise(setTimeout);
      }
      const live = "import gc, sys; gc.collect(); sys.getallocatedblocks() + len(gc.get_objects())";
      return (await wordLadder.python).runPython(live);
    }"""

    def after(rounds):
        python = page.evaluate(tour, rounds)
        session.send("HeapProfiler.collectGarbage")
        dom = session.send("Memory.getDOMCounters")
        return (
            python,
            dom["nodes"],
            dom["jsEventListeners"],
            session.send("Runtime.getHeapUsage")["usedSize"],
        )

    # Fill the caches first, and the index of each length, which is built while the page is idle.
    for query in ("?from=cat&to=dog", "?from=tiny&to=mend"):
        moved(page, query).wait_for_timeout(3000)
    after(100)
    # A leak would be at least one object a view. Unfinished idle jobs hold a few.
    growth = [later - earlier for earlier, later in zip(after(50), after(1000), strict=True)]
    assert all(map(int.__lt__, map(int, growth), (500, 100, 10, 1_000_000))), growth
