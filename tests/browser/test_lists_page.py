"""Own lists in a real browser: other alphabets, input methods, double taps and a second tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import in_both_browsers, moved, opened, press, settled, upload


def pasted(page, site, words):
    opened(page, f"{site}?view=lists").get_by_label("Or paste").fill(words)
    press(page, "Add pasted words")
    return page.url.rpartition("&")[2]


def rungs(page):
    return page.get_by_role("list", name="Your ladder").get_by_role("listitem")


@in_both_browsers
def test_hebrew_is_drawn_from_the_right(page, site):
    words = pasted(page, site, "שלום חלום חלון מלון")
    for query in ("", "&view=play", "&view=make&puzzles=שלום-חלום-חלון"):
        word = moved(page, f"?from=שלום&to=מלון&{words}{query}").locator(".tiles").first
        lefts = [tile.bounding_box()["x"] for tile in word.locator(".tile").all()]
        assert (word.text_content(), lefts) == ("שלום", sorted(lefts, reverse=True))


def test_a_turkish_field_shows_turkish_capitals(page, site):
    words = pasted(page, site, "kış dış diş")
    moved(page, f"?from=kış&to=diş&{words}")
    expect(page.get_by_label("Target word")).to_have_attribute("lang", "tr")


def test_play_takes_letters_from_dead_keys_and_input_methods(page, site):
    words = pasted(page, site, "mare mère père pène pêne")
    moved(page, f"?view=play&from=mare&to=pêne&{words}")
    keys = page.context.new_cdp_session(page)

    def compose(shown, result):
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Dead"})
        place = {"selectionStart": len(shown), "selectionEnd": len(shown)}
        keys.send("Input.imeSetComposition", {"text": shown, **place})
        expect(page.locator("#letters")).to_have_css("opacity", "1")
        keys.send("Input.insertText", {"text": result})

    page.keyboard.type("m")
    compose("`", "è")
    page.keyboard.type("re\n")
    expect(rungs(page)).to_have_text(["MARE", "MÈRE"])
    press(page, "Hint")
    compose("pere", "père")
    page.keyboard.press("Enter")
    expect(rungs(page)).to_have_text(["MARE", "MÈRE", "PÈRE"])


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_adds_one_list(page, site, delay):
    opened(page, f"{site}?view=lists").get_by_label("Or paste").fill("cat cot")
    page.get_by_role("button", name="Add pasted words").dblclick(delay=delay)
    expect(settled(page).locator("#shelf li")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_second_tab_sees_lists_added_and_removed(page, site):
    other = opened(page.context.new_page(), site)
    pasted(page, site, "cat cot")
    expect(other.get_by_label("Word list")).to_contain_text("My list")
    press(page, "Remove")
    press(page, "Yes, remove it")
    expect(other.get_by_label("Word list")).not_to_contain_text("My list")


def test_the_reading_can_be_changed_after_an_import(page, site):
    table = "word,French\ncream,crème\nhead,tête\n".encode("cp1252")
    upload(opened(page, f"{site}?view=lists"), table)
    page.get_by_label("Column").select_option("French")
    expect(page.get_by_text("A sample")).to_contain_text("CRÈME")
    page.get_by_label("Encoding").select_option("cp1257")
    expect(page.get_by_text("A sample")).to_contain_text("CRČME")
    expect(page.locator("#shelf li")).to_have_count(1)
