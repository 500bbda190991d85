"""Own lists in a real browser: files, other alphabets, input methods and a second tab."""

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


def pasted(page, words):
    moved(page, "?view=lists").get_by_label("Or paste").fill(words)
    press(page, "Add pasted words")
    return page.url.rpartition("&")[2]


def rungs(page):
    return page.get_by_role("list", name="Your ladder").get_by_role("listitem")


@in_both_browsers
def test_hebrew_is_drawn_from_the_right(tab):
    words = pasted(tab, "שלום חלום חלון מלון")
    for query in ("", "&view=play", "&view=make&puzzles=שלום-חלום-חלון"):
        word = moved(tab, f"?from=שלום&to=מלון&{words}{query}").locator(".tiles").first
        lefts = [tile.bounding_box()["x"] for tile in word.locator(".tile").all()]
        assert (word.text_content(), lefts) == ("שלום", sorted(lefts, reverse=True))


def test_a_turkish_field_shows_turkish_capitals(tab):
    words = pasted(tab, "kış dış diş")
    moved(tab, f"?from=kış&to=diş&{words}")
    expect(tab.get_by_label("Target word")).to_have_attribute("lang", "tr")


def test_play_takes_letters_from_dead_keys_and_input_methods(tab):
    words = pasted(tab, "mare mère père pène pêne")
    moved(tab, f"?view=play&from=mare&to=pêne&{words}")
    keys = tab.context.new_cdp_session(tab)

    def compose(shown, result):
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Dead"})
        place = {"selectionStart": len(shown), "selectionEnd": len(shown)}
        keys.send("Input.imeSetComposition", {"text": shown, **place})
        expect(tab.locator("#letters")).to_have_css("opacity", "1")
        keys.send("Input.insertText", {"text": result})

    tab.keyboard.type("m")
    compose("`", "è")
    tab.keyboard.type("re\n")
    expect(rungs(tab)).to_have_text(["MARE", "MÈRE"])
    press(tab, "Hint")
    compose("pere", "père")
    tab.keyboard.press("Enter")
    expect(rungs(tab)).to_have_text(["MARE", "MÈRE", "PÈRE"])


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_adds_one_list(tab, delay):
    moved(tab, "?view=lists").get_by_label("Or paste").fill("cat cot")
    tab.get_by_role("button", name="Add pasted words").dblclick(delay=delay)
    expect(settled(tab).locator("#shelf li")).to_have_count(1)
    expect(tab.get_by_role("alert")).to_have_count(0)


def test_a_second_tab_sees_lists_added_and_removed(page, site):
    other = opened(page.context.new_page(), site)
    pasted(opened(page, site), "cat cot")
    expect(other.get_by_label("Word list")).to_contain_text("My list")
    press(page, "Remove")
    press(page, "Yes, remove it")
    expect(other.get_by_label("Word list")).not_to_contain_text("My list")


def test_the_reading_can_be_changed_after_an_import(tab):
    table = "word,French\ncream,crème\nhead,tête\n".encode("cp1252")
    upload(moved(tab, "?view=lists"), table)
    tab.get_by_label("Column").select_option("French")
    expect(tab.get_by_text("A sample")).to_contain_text("CRÈME")
    tab.get_by_label("Encoding").select_option("cp1257")
    expect(tab.get_by_text("A sample")).to_contain_text("CRČME")
    expect(tab.locator("#shelf li")).to_have_count(1)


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


def test_a_refusal_far_from_its_button_comes_into_view(tab):
    tab.set_viewport_size({"width": 360, "height": 640})
    moved(tab, f"?view=make&{pasted(tab, 'casa cosa cara caro coro toro')}")
    tab.get_by_role("button", name="Class starter").click()
    expect(tab.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_list_lasts_through_todays_puzzle(tab):
    words = pasted(tab, "cat cot cog dog")
    press(moved(tab, f"?{words}"), "Try today's puzzle", "link")
    assert words in tab.url
