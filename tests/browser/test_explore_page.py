"""Explore, on a phone and on a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import in_both_browsers, moved, opened, press, settled, upload
from tools.translations.catalogues import translations

PHONE = {"width": 360, "height": 640}
PROJECTOR = {"width": 1280, "height": 720}

# A label's box is taller than its capitals, so only its middle counts.
OVERPRINTED = """() => [...document.querySelectorAll(".rings")].flatMap((picture) => {
  const labels = [...picture.querySelectorAll("text")].filter((label) => label.getBBox().width);
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 0.7 * a.height;
  const boxes = labels.map((label) => label.getBoundingClientRect());
  return labels
    .filter((_, at) => boxes.slice(0, at).some((earlier) => touch(earlier, boxes[at])))
    .map((label) => label.textContent);
})"""
IS_CUT_SHORT = """(menu) => {
  const { width } = menu.getBoundingClientRect();
  menu.style.width = "max-content";
  return menu.getBoundingClientRect().width > width;
}"""
# Where each word of an element's text is drawn, in the order of the text.
LEFT_EDGES = """(element, words) => words.map((word) => {
  const range = new Range();
  const at = element.firstChild.data.indexOf(word);
  range.setStart(element.firstChild, at);
  range.setEnd(element.firstChild, at + word.length);
  return range.getBoundingClientRect().left;
})"""


def expect_in_view(tab, *parts):
    for part in parts:
        expect(tab.locator(part)).to_be_in_viewport(ratio=0.99)


@in_both_browsers
def test_exploring(tab):
    moved(tab, "?view=explore")
    for button in ("Step", "Step", "Step", "Back"):
        press(tab, button)
    expect(tab.locator(".story")).to_have_text("HIT has 1 unseen neighbour: HOT.")
    press(tab, "Play")
    expect(tab.locator(".story")).to_contain_text("DOT")
    press(tab, "End")
    expect(tab.locator(".story")).to_have_text("4 moves: HIT → HOT → DOT → DOG → COG")
    press(tab, "Shortcuts", "link")
    expect(tab.get_by_text("Stuck at TINY")).to_be_visible()
    press(tab, "One word", "link")
    press(tab, "TINS", "link")
    expect(tab.get_by_text("plural of tin")).to_be_visible()
    press(tab, "Whole list", "link")
    expect(tab.get_by_role("heading", name="The longest shortest ladder")).to_be_visible()


def test_a_lesson_fits_a_projector_and_follows_keys_slider_and_pointer(tab):
    tab.set_viewport_size({"width": 1280, "height": 720})
    moved(tab, "?view=explore&from=cold&to=warm&words=full")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        tab.keyboard.press(key)
    expect(tab.get_by_text("Step 2 of")).to_be_visible()
    tab.get_by_role("slider").fill("900")
    expect(tab.get_by_text("Step 900 of")).to_be_visible()
    for part in (".transport", ".rings", ".queue", ".code", ".story"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=1)
    tab.locator(".rings").hover()
    expect(tab.locator(".pointed text:visible")).to_have_text("COLD")
    tab.keyboard.press("Space")
    expect(tab.locator(".story")).to_contain_text("4 moves")


def test_a_hidden_word_is_shown_by_a_tap_and_a_new_word_is_in_view(tab):
    tab.set_viewport_size({"width": 360, "height": 560})
    moved(tab, "?view=explore&page=word&word=cork&words=full")
    tab.get_by_role("link", name="••••").first.click()
    expect(tab.get_by_text("••••")).to_have_count(0)
    assert "word=cork" in tab.url
    tab.get_by_text("The farthest").get_by_role("link").first.click()
    expect(settled(tab).locator("h2 .tiles")).to_be_in_viewport()


@pytest.mark.parametrize("page", ["", "race"])
def test_a_pair_with_no_ladder_fits_a_projector_under_a_header_as_wide(tab, page):
    tab.set_viewport_size(PROJECTOR)
    moved(tab, f"?view=explore&page={page}&from=table&to=chair&words=standard")
    expect(tab.get_by_role("link", name="End at CABLE")).to_be_visible()
    expect_in_view(tab, ".masthead", "#view .problem", ".drawing", ".panel")
    assert (
        tab.locator("main").bounding_box()["width"]
        <= tab.locator(".masthead").bounding_box()["width"]
    )


@pytest.mark.parametrize("page", ["", "race"])
def test_a_phone_has_the_picture_and_its_controls_first_and_the_form_folded(tab, page):
    tab.set_viewport_size(PHONE)
    moved(tab, f"?view=explore&page={page}")
    expect_in_view(tab, ".drawing", ".transport")
    expect(tab.get_by_label("Word list")).to_be_hidden()
    tab.get_by_text("Change words").click()
    tab.get_by_label("From", exact=True).fill("atlas")
    tab.get_by_label("To", exact=True).fill("cabin")
    press(tab, "Show")
    expect_in_view(tab, ".drawing", ".transport")
    expect(tab.get_by_label("Word list")).to_be_hidden()
    press(tab, "End")
    expect(tab.locator("text:visible", has_text="CABIN")).to_have_count(2 if page else 1)
    assert tab.evaluate(OVERPRINTED) == []
    tab.get_by_text("Change words").click()
    assert not tab.get_by_label("Word list").evaluate(IS_CUT_SHORT)


@pytest.mark.parametrize("name", ["Queue", "Seen"])
def test_a_list_opens_in_view_on_a_phone(tab, name):
    tab.set_viewport_size(PHONE)
    moved(tab, "?view=explore&from=cold&to=warm&step=200")
    tab.get_by_role("button", name=name).click()
    expect_in_view(settled(tab), "#in-full")


@in_both_browsers
def test_space_plays_after_a_click_on_seen_or_speed(tab):
    tab.set_viewport_size(PROJECTOR)
    moved(tab, "?view=explore&from=cold&to=warm")
    for control in (tab.get_by_role("button", name="Seen"), tab.get_by_text("Speed", exact=True)):
        control.click()
        for shown in ("Pause", "Play"):
            settled(tab).keyboard.press("Space")
            expect(tab.get_by_role("button", name=shown)).to_be_visible()
    expect(tab.locator("#in-full")).to_be_visible()


@pytest.mark.parametrize(
    ("query", "name"),
    [("", "standard"), ("&words=everyday", "everyday"), ("&lang=fr&words=full", "fr-full")],
)
def test_an_edge_list_is_named_for_its_word_list(tab, query, name):
    moved(tab, f"?view=explore&page=list&length=3{query}")
    with tab.expect_download() as download:
        press(tab, translations("fr" if "fr" in name else "").gettext("Download the edge list"))
    assert download.value.suggested_filename == f"edges-3-{name}.txt"


def test_a_hebrew_ladder_runs_from_the_right(tab):
    words = ["שלום", "חלום", "חלון", "מלון"]
    upload(moved(tab, "?view=lists"), " ".join(words).encode())
    using = tab.url.partition("words=")[2]
    moved(tab, f"?view=explore&from={words[0]}&to={words[-1]}&step=99&words={using}")
    edges = tab.locator(".story bdi").evaluate(LEFT_EDGES, words)
    assert edges == sorted(set(edges), reverse=True)


def test_a_key_keeps_the_colours_of_its_dots_when_colours_are_forced(new_context, site):
    page = new_context(forced_colors="active").new_page()
    opened(page, f"{site}?view=explore&page=race&step=5")
    colours = {page.evaluate("getComputedStyle(document.body).backgroundColor")}
    for style in ("queued", "other"):
        dots, key = page.locator(f".dots.{style}").last, page.locator(f".key .{style}")
        colour = dots.evaluate("(dots) => getComputedStyle(dots).stroke")
        assert key.evaluate("(key) => getComputedStyle(key, '::before').backgroundColor") == colour
        colours.add(colour)
    assert len(colours) == 3
