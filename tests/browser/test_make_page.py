"""Making, editing and printing a worksheet."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import solver
from tests.browser.steps import in_both_browsers, moved, opened, play, press, settled


def printed(page, **options):
    pages = PdfReader(io.BytesIO(page.pdf(**options))).pages
    return ["".join(each.extract_text().split()) for each in pages]


def choose(page, label, value):
    page.get_by_label(label, exact=True).select_option(value)
    settled(page)


@in_both_browsers
def test_making_a_worksheet(tab):
    moved(tab, "?view=make").get_by_text("Choose the puzzles yourself").click()
    tab.get_by_label("Moves").fill("12")
    press(tab, "Make puzzles")
    tab.get_by_role("button", name="Use").first.click()
    expect(tab.locator(".puzzle")).to_have_count(10)
    choose(tab, "Help", "clues")
    tab.get_by_label("Title").fill("<b>Class 4</b>")
    press(tab, "Show answers and clues")
    clue = tab.locator(".clue-editor textarea").first
    clue.fill("my own clue")
    expect(tab.get_by_text("Changed a clue")).to_be_visible()
    settled(tab).reload()
    expect(tab.locator(".answer-key")).to_be_hidden()
    expect(tab.locator("#worksheet h2").first).to_have_text("<b>Class 4</b>")
    tab.get_by_role("button", name="Remove puzzle 1", exact=True).dblclick()
    expect(tab.locator(".puzzle")).to_have_count(9)
    press(tab, "Undo")
    press(tab, "Make", "link")
    tab.get_by_role("button", name="Rename").click()
    expect(tab.get_by_label("Title")).to_be_focused()
    tab.get_by_label("Title").fill("Week 2")
    tab.keyboard.press("Enter")
    press(tab, "Week 2", "link")
    expect(tab.locator(".puzzle").first).to_contain_text("my own clue")


def test_a_typed_ladder_reaches_the_pupils(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    opened(page, f"{site}?view=make&help=clues&puzzles=head-hear-heat")
    page.get_by_text("Write a ladder of your own").click()
    page.get_by_label("Your ladder", exact=True).press_sequentially("cold card")
    page.get_by_role("button", name="CORD", exact=True).click()
    expect(page.get_by_label("Your ladder", exact=True)).to_have_value("cold cord card")
    page.get_by_label("Your clue for CORD").fill("my own clue")
    press(page, "Add it to the worksheet")
    expect(page.get_by_label("Your ladder", exact=True)).to_be_empty()
    press(page, "Move puzzle 2 earlier")
    expect(page.get_by_role("button", name="Move puzzle 1 earlier")).to_be_focused()
    press(page, "Show answers and clues")
    page.get_by_label("Clue for CORD").fill("typed just before copying")
    press(page, "Copy pupils' link")
    expect(page.get_by_text("Copied")).to_be_visible()

    pupil = opened(new_context().new_page(), page.evaluate("navigator.clipboard.readText()"))
    expect(pupil.get_by_role("link")).to_have_text(["Start", "1. COLD → CARD", "2. HEAD → HEAT"])
    press(pupil, "Start", "link")
    expect(pupil.locator("#clue")).to_have_text("typed just before copying")
    play(pupil, "cord")
    press(pupil, "Next puzzle", "link")
    expect(pupil.get_by_text("Puzzle 2 of 2")).to_be_visible()


def test_a_second_tap_opens_no_menu_and_ticks_no_box_that_has_moved_under_it(tab):
    page = moved(tab, "?view=make&shared=1")
    for control in (page.get_by_label("Word length"), page.get_by_label("Needs a detour")):
        control.hover()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        expect(control).not_to_be_focused()
    expect(page.get_by_label("Needs a detour")).not_to_be_checked()


def test_cancelling_leaves_the_form(page, site):
    opened(page, f"{site}?view=make&length=6").get_by_label("Moves").fill("50")
    page.get_by_text("More choices").click()
    page.route("**/9.*.txt", lambda route: None)  # These words never arrive.
    page.get_by_label("All start from").fill("wonderful")
    page.get_by_role("button", name="Make puzzles").click()
    press(page, "Cancel")
    expect(page.get_by_label("Moves")).to_have_value("50")


@pytest.mark.parametrize(("paper", "kind"), [("A4", "position"), ("Letter", "clues")])
def test_printing_splits_no_puzzle_and_shows_pupils_no_answer(tab, paper, kind):
    press(moved(tab, "?view=make&count=14&length=5&moves=8&shared=1"), "Make puzzles")
    choose(tab, "Help", kind)
    targets = tab.locator(".puzzle li:last-child").all_text_contents()
    assert len(targets) == 14
    sheets = printed(tab, format=paper, display_header_footer=True)
    key = next(at for at, text in enumerate(sheets) if "Answerkey" in text)
    assert key > 1
    assert "1.8moves" in sheets[0]
    assert "moves" not in sheets[key].partition("Answerkey")[0]
    assert not any(word in text for text in sheets[:key] for word in ("Replace", "→", "view="))
    for number, target in enumerate(targets, 1):
        assert any(re.search(rf"{number}\.8moves.*{target}", text) for text in sheets[:key])


def test_large_print_with_few_puzzles_to_a_page(tab):
    press(moved(tab, "?view=make&count=5&length=3&moves=3&level=phonics"), "Make puzzles")
    start = tab.locator(".puzzle li").first.text_content()
    tab.get_by_text("Print options").click()
    choose(tab, "To a page", "2")
    *sheets, key = printed(tab, format="A4")
    assert [text.count("3moves") for text in sheets] == [2, 2, 1]
    assert start.lower() in sheets[0]
    assert "Answerkey" in key


LONG_CLUE = "A clue that goes on and on, with WIDE WORDS in it, " * 4


@pytest.mark.parametrize(
    "order",
    [
        "moves=5",
        "level=phonics&length=3&moves=3",
        "level=blends&moves=4",
        "level=young&length=5&moves=4",
        "puzzles=" + "-".join(solver.longest_ladder(6).words),
        f"puzzles=cat-cot-cog,absentmindedness-absentmindednest-absentmindednesu&clue-cot={LONG_CLUE}&title={LONG_CLUE}",
    ],
    ids=lambda order: order[:20],
)
def test_the_pages_print_as_they_are_shown_each_with_a_title_and_boxes_to_write_in(tab, order):
    moved(tab, f"?view=make&{order}")
    if "puzzles=" not in order:
        press(tab, "Make puzzles")
    tab.get_by_text("Print options").click()
    for label, value in (("Help", ""), ("Help", "clues"), ("QR code", "qr"), ("Letters", "large")):
        choose(tab, label, value)
        pages = printed(tab, format="Letter")
        assert len(pages) == tab.locator(".page").count(), (label, value)
        assert all(("Name" in text) != ("Answerkey" in text) for text in pages)
    tab.emulate_media(media="print")
    widths = tab.locator(".puzzle .tile").evaluate_all("tiles => tiles.map(t => t.offsetWidth)")
    tab.emulate_media(media="null")
    assert min(widths) >= 34  # 9 mm


TYPE_THEN_PRESS = """([field, text, control]) => {
  Object.assign(document.querySelector(field), { value: text })
    .dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector(control).click();
}"""


def test_what_is_typed_just_before_leaving_stays_with_its_sheet(tab):
    moved(tab, "?view=make").get_by_role("button", name="Class starter").click()
    expect(tab.locator(".puzzle")).to_have_count(6)
    settled(tab).evaluate(TYPE_THEN_PRESS, ["[name=title]", "Week 9", "#sheet-options a"])
    expect(tab.get_by_role("link", name="Week 9")).to_be_visible()
    press(tab, "Week 9", "link")
    expect(tab.locator(".puzzle")).to_have_count(6)
    assert tab.evaluate("localStorage.length") == 1


def test_back_from_a_title_that_is_being_typed_makes_no_second_sheet(tab):
    moved(tab, "?view=make").get_by_role("button", name="Class starter").click()
    expect(tab.locator(".puzzle")).to_have_count(6)
    tab.get_by_label("Title").press_sequentially("!")
    expect(tab).to_have_title(re.compile("!"))
    tab.go_back()
    expect(tab.get_by_role("link", name="!")).to_have_count(1)
    assert settled(tab).evaluate("localStorage.length") == 1
