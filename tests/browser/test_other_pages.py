"""Word lists, and a tour of every view."""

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

UNTIL_IDLE = """async () => {
  const python = await wordLadder.python;
  const tasks = "import asyncio; len(asyncio.all_tasks())";
  while (python.runPython(tasks)) await new Promise((resolve) => setTimeout(resolve, 50));
}"""


@in_both_browsers
def test_an_own_list_from_file_to_removal(tab):
    words = "mère\npère\npare\ntête\nété\nabaissé\nçà\nélève\nforêt\nfenêtre\nfrançais\n"
    upload(moved(tab, "?view=lists"), words.encode("cp1252"), "French.txt")
    expect(tab.get_by_role("heading", name="French: 11 words")).to_be_visible()
    press(tab, "Solve with it", "link")
    tab.reload()
    submit(settled(tab), "MERE", "pare")
    expect_ladder(tab, ["MÈRE", "PÈRE", "PARE"])
    link = tab.url
    press(tab, "Your word lists", "link")
    press(tab, "French", "link")
    press(tab, "Remove")
    press(tab, "Yes, remove it")
    expect(opened(tab, link).get_by_role("alert")).to_contain_text("“French” is missing")


def test_dropping_pasting_and_exporting(tab, tmp_path):
    moved(tab, "?view=lists").get_by_label("Or paste").fill("fuß, faß; muß")
    press(tab, "Add pasted words")
    assert downloaded(tab, "Export").decode("utf-8-sig").split() == ["word", "fuß", "faß", "muß"]
    dropped = tab.evaluate_handle(
        "t = new DataTransfer(); t.items.add(new File(['a b c'], 'Abc.txt')); t"
    )
    tab.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(tab.get_by_role("heading", name="Abc: 3 words")).to_be_visible()
    huge = tmp_path / "words.txt"  # Playwright is very slow to send so much from memory.
    huge.write_bytes(b"x" * (49 * 2**20))
    tab.locator("[type=file]").set_input_files(huge)
    expect(tab.get_by_role("alert")).to_be_visible()


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251", "koi8-r", "gb18030"])
def test_the_site_ships_the_codecs(tab, encoding):
    russian = "книга дело время человек работа жизнь рука город вода земля школа"
    text = (
        "中国 人民 学习 工作 时间 问题 社会 发展 经济 国家 朋友 生活"
        if encoding == "gb18030"
        else russian
    )
    upload(moved(tab, "?view=lists"), text.replace(" ", "\n").encode(encoding))
    assert set(downloaded(tab, "Export").decode("utf-8-sig").split()) == {"word", *text.split()}


def test_hundreds_of_views_leak_nothing(page, site):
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
        moved(page, query).evaluate(UNTIL_IDLE)
    after(100)
    # A leak would be at least one object a view. Unfinished idle jobs hold a few.
    growth = [later - earlier for earlier, later in zip(after(50), after(250), strict=True)]
    assert all(map(int.__lt__, map(int, growth), (125, 25, 3, 250_000))), growth
