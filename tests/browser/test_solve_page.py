import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    TINY_TO_MEND,
    downloaded,
    expect_ladder,
    in_both_browsers,
    moved,
    opened,
    press,
    settled,
    submit,
)
from tools.site.node import ROOT


@in_both_browsers
def test_solving(page, site):
    submit(opened(page, site), " Tiny", "MEND")
    expect_ladder(page, TINY_TO_MEND)
    expect(page.get_by_role("heading", name="4 moves, 5 words")).to_be_visible()
    expect(page.locator("#answer mark")).to_have_text(["S", "E", "D", "M"])
    press(page, "TINS")
    expect(page.get_by_text("plural of tin").first).to_be_visible()

    page.get_by_role("link", name=re.compile("3 moves ?, 1 rare word")).click()
    expect(page.locator("#rung-miny")).to_contain_text("Rare")
    page.go_back()
    expect_ladder(page, TINY_TO_MEND)
    press(page, "Swap the words")
    expect(page.get_by_label("Start word")).to_have_value("MEND")
    press(page, "Random pair")
    expect(page.get_by_role("heading", name="5 moves, 6 words")).to_be_visible()


def test_a_link_loads_only_what_it_needs(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    expect_ladder(opened(page, f"{site}?from=tiny&to=mend"), TINY_TO_MEND)
    names = {url.rpartition("/")[2].partition(".")[0] for url in requested[1:]}
    assert names - {"manifest"} == {
        "pyodide",
        "python_stdlib",
        "solver",
        "runtime",
        "interpreter",
        "4",
    }
    assert not any(url.endswith(".tsv") for url in requested)
    for button, text in (("Copy as text", ", ".join(TINY_TO_MEND)), ("Copy link", page.url)):
        page.locator("#toast").evaluate("toast => toast.replaceChildren()")
        press(page, button)
        expect(page.locator("#toast")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()").startswith(text)


def test_each_error_and_markup_staying_text(tab):
    markup = "<img src=x>"
    for start, target, message in [
        ("", "", "Enter a start word"),
        (markup, "mend", f"“{markup}”"),
        ("tiny", "mends", "same length"),
        ("tiny", "mned", "Did you mean MEND"),
        ("rhythm", "banana", "RHYTHM has no neighbours"),
    ]:
        submit(tab, start, target)
        expect(tab.get_by_role("alert")).to_contain_text(message)
    for name in ("to", "words", "avoid", "rules", "view"):
        moved(tab, f"?from=tiny&to=mend&{name}={quote(markup)}")
        expect(tab.get_by_role("alert")).to_contain_text("<img")
        assert tab.locator("img").count() == 0


def test_bans_and_a_chosen_length_last_as_long_as_their_pair(page, site):
    opened(page, f"{site}?from=head&to=tail&shorter=4&avoid=cord")
    press(page, "Just a hint")
    expect(page.locator("#hint")).to_have_text("It takes 4 moves, 5 words.")
    submit(page, "cold", "warm")
    expect(page).to_have_url(f"{site}?from=cold&to=warm")

    press(page, "Avoid CORD", "link")
    page.get_by_text("Options").click()
    submit(page, "cold", "ward")
    expect(page).to_have_url(f"{site}?from=cold&to=ward&avoid=cord")


def test_options(tab):
    moved(tab, "?from=cold&to=warm")
    press(tab, "Avoid CORD", "link")
    expect(tab.locator("#answer ol")).not_to_contain_text("CORD")
    press(tab, "Allow CORD again", "link")
    tab.get_by_role("link", name="See all").click()
    tab.locator("svg").get_by_role("link", name="CARD").click()
    expect(tab.locator("#answer ol")).to_contain_text("CARD")
    expect(tab.locator("svg").get_by_role("link", name="CARD")).to_be_in_viewport()
    assert b"cold,cord,card,ward,warm" in downloaded(tab, "Export as CSV")

    tab.get_by_text("Options").click()
    tab.get_by_label("Exact moves").fill("6")
    tab.get_by_label("Known letters").fill("b??d")
    tab.get_by_label("Add or remove").check()
    press(tab, "Apply")
    tab.reload()
    expect(tab.get_by_role("heading", name="6 moves, 7 words")).to_be_visible()
    expect(tab.locator("#answer li").nth(1)).to_have_text("changeBOLD")


@in_both_browsers
def test_hints_last_through_a_typo_until_solve_is_pressed(tab, engine):
    tab.get_by_label("Start word").fill("tiny")
    tab.get_by_label("Target word").fill("mned")
    press(tab, "Just a hint")
    expect(tab.get_by_role("link", name="Change MNED to MEND")).to_be_visible()
    tab.get_by_label("Target word").fill("mend")
    tab.keyboard.press("Enter")
    expect(tab.locator("#hint")).to_have_text("It takes 4 moves, 5 words.")
    # Playwright's Firefox sends a double click as two single ones, and each of those should act.
    tab.get_by_role("link", name="Another hint").click(click_count=1 if engine == "firefox" else 2)
    expect(tab.locator("#hint")).to_have_text("4 moves to go. Change letter 4, the Y.")
    assert "TINS" not in tab.content()
    press(tab, "Solve")
    expect_ladder(tab, TINY_TO_MEND)
    expect(tab.get_by_role("list", name="Hints so far")).to_be_hidden()


def test_a_hint_asked_for_during_loading_is_still_a_hint(page, site):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(f"{site}?from=tiny&to=mend")
    page.get_by_role("button", name="Just a hint").click()
    page.get_by_label("Target word").press("Enter")
    held[0].continue_()
    expect(page.locator("#hint")).to_have_text("It takes 4 moves, 5 words.")


def test_options_that_were_folded_open_again_for_a_pair_that_they_change(tab):
    page = moved(tab, "?from=cold&to=warm&rules=rearrange")
    page.get_by_text("Options", exact=True).click()
    expect(page.get_by_label("Rearrange the letters")).to_be_hidden()
    submit(page, "cat", "act")
    expect(page.get_by_label("Rearrange the letters")).to_be_visible()


def test_known_letters_in_boxes(tab):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    moved(tab, "?from=cold&to=warm").get_by_text("Options").click()
    tab.get_by_label("Exact moves").fill("4")
    tab.get_by_label("Row 1, letter 1").click()
    tab.keyboard.type("c  x")
    tab.keyboard.press("Backspace")
    tab.keyboard.type("d")
    tab.evaluate("navigator.clipboard.writeText('_ a r _\\n--q-')")
    tab.keyboard.press("Control+V")
    expect(tab.get_by_label("Known letters")).to_have_value("c??d, ?ar?, ??q?")
    press(tab, "Apply")
    expect(tab.get_by_role("alert")).to_contain_text("??Q?")
    expect(tab.get_by_label("Row 2, letter 2")).to_have_value("a")
    tab.get_by_label("Row 3, letter 3").click()
    tab.keyboard.type("r\n")
    expect_ladder(tab, ["COLD", "CORD", "CARD", "WARD", "WARM"])


def test_a_composing_keyboard_writes_each_letter_once(tab):
    moved(tab, "?from=cold&to=warm&moves=4").get_by_label("Row 1, letter 1").click()
    keyboard = tab.context.new_cdp_session(tab)
    for text in ("c", "co", "cor"):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 9, "selectionEnd": 9}
        )
    keyboard.send("Input.insertText", {"text": "cor"})
    expect(tab.get_by_label("Known letters")).to_have_value("cor?, ????, ????")


def test_what_is_typed_but_not_applied_survives_a_link_and_back_restores_the_rest(tab):
    moved(tab, "?from=head&to=tail&hint=1").get_by_text("Options").click()
    tab.get_by_label("Start word").fill("heat")
    tab.get_by_label("Words to avoid").fill("hair")
    tab.get_by_label("Word list").select_option("full")
    places = set()
    for _ in range(4):
        places.add(tab.locator("#another").bounding_box()["x"])
        press(tab, "Another hint", "link")
    assert len(places) == 1
    expect(tab.get_by_label("Start word")).to_have_value("heat")
    expect(tab.get_by_role("link", name="Explore")).to_have_attribute(
        "href", "?view=explore&words=full"
    )
    tab.get_by_label("Words to avoid").press("Enter")
    expect(tab.get_by_role("link", name="Allow HAIR again")).to_be_visible()
    tab.go_back()
    expect(tab.get_by_label("Words to avoid")).to_have_value("")
    expect(tab.get_by_label("Word list")).to_have_value("")
    expect(tab.get_by_label("Start word")).to_have_value("head")


def test_the_chosen_route_is_in_sight_on_a_phone(tab):
    tab.set_viewport_size({"width": 320, "height": 640})
    moved(tab, "?from=sticky&to=cookie&words=full&all=1")
    assert tab.locator("#every .scrolls").evaluate("it => it.scrollWidth > it.clientWidth")
    boxes = [chip.bounding_box() for chip in tab.locator(".chip.on rect").all()]
    assert boxes
    frame = tab.locator("#every .scrolls").bounding_box()
    assert all(0 <= box["x"] - frame["x"] <= frame["width"] - box["width"] for box in boxes)


def test_the_list_chosen_in_the_form_lasts(tab):
    tab.get_by_text("Options").click()
    tab.get_by_label("Word list").select_option("full")
    tab.get_by_role("button", name="APE → MAN").click()
    expect(tab.get_by_text("Shortest in the full list")).to_be_visible()
    for view in ("Play", "Make", "Explore", "Solve"):
        press(tab, view, "link")
    expect(tab.get_by_label("Word list")).to_have_value("full")


def test_long_work_shows_progress_and_can_be_cancelled(page, site):
    opened(page, site)
    page.get_by_text("Options").click()
    page.get_by_label("Word list").select_option("full")
    page.get_by_label("Add or remove").check()
    page.get_by_label("Exact moves").fill("50")
    page.route("**/9.*.txt", lambda route: None)  # so that it cannot finish first
    submit(page, "cold", "warm")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_role("alert")).to_have_text("Cancelled.")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_submit_during_loading_is_kept(page, site):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site)
    expect(page.get_by_role("list", name="Worked example")).to_be_visible()
    submit(page, "tiny", "mend")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_label("Start word").fill("half")
    page.get_by_text("Options").click()
    page.get_by_label("Exact moves").fill("6")
    held[0].continue_()
    expect_ladder(page, TINY_TO_MEND)
    expect(page.get_by_label("Start word")).to_have_value("half")
    expect(page.get_by_label("Exact moves")).to_have_value("6")


@pytest.mark.parametrize(
    "file", ["pyodide.asm", "python_stdlib", "solver", "runtime", "interpreter", "4"]
)
def test_a_failed_download_gets_a_message_and_a_retry(page, site, faults, file):
    faults.allow(f"/static/{file}.", "ExitStatus")  # Pyodide and PyScript catch neither.
    visits = []
    page.on("request", lambda request: request.is_navigation_request() and visits.append(request))
    page.route(
        f"**/static/{file}.*",
        lambda route: route.continue_() if visits[1:] else route.fulfill(status=404),
    )
    page.goto(f"{site}?from=tiny&to=mend")
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    if file == "4":  # Python is running, so it asks again without a reload
        page.unroute_all()
    page.get_by_text("Try again", exact=True).filter(visible=True).click()
    expect_ladder(settled(page), TINY_TO_MEND)


def test_a_browser_without_webassembly(page, site):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")


def test_the_unbuilt_page_says_what_to_run(page):
    page.goto((ROOT / "index.html").as_uri())
    expect(page.get_by_text("make run")).to_be_visible()
