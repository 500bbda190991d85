"""The page's language: chosen in the header, remembered, and there before Python is."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.steps import expect_ladder, moved, opened, press, settled
from tools.translations.catalogues import translations

fr, es = translations("fr").gettext, translations("es").gettext


def test_the_choice_is_remembered_but_never_changes_a_link(page, site):
    opened(page, site).get_by_label("Start word").fill("mere")
    page.get_by_role("combobox", name="Language").select_option("Français")
    expect(page.get_by_role("button", name="JOUR → NUIT")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_label(fr("Target word")).fill("père")
    page.keyboard.press("Enter")
    expect_ladder(page, ["MÈRE", "PÈRE"], fr("Ladder"))
    press(page, fr("Word Ladder, home"), "link")
    expect(page.locator("#example li").first).to_have_text("NOIR")

    expect(opened(page, f"{site}?view=make").locator("h1:visible")).to_have_text(
        fr("Make a worksheet")
    )
    expect_ladder(opened(page, f"{site}?from=cold&to=cord"), ["COLD", "CORD"])
    page.locator("#language").select_option("es")
    page.go_back()
    expect_ladder(page, ["COLD", "CORD"])
    expect(page.get_by_label("Start word")).to_be_visible()


def test_the_frame_and_the_daily_are_in_the_language_before_python(page, site):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(f"{site}?lang=es", wait_until="commit")
    expect(page.locator("#example li").first).to_have_text("GATO")
    page.get_by_role("link", name=es("Play"), exact=True).click()
    expect(page.get_by_role("button", name="Ñ", exact=True)).to_be_visible()
    early = page.locator("#game").inner_text()
    assert es("Give up") in early
    held.pop().continue_()
    assert settled(page).locator("#game").inner_text() == early


def test_a_french_browser_is_offered_french_once_and_an_english_visit_fetches_none(
    new_context, site
):
    page, fetched = new_context(locale="fr-CA").new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    expect_ladder(opened(page, f"{site}?from=cold&to=cord"), ["COLD", "CORD"])
    assert not [url for url in fetched if "/fr." in url or "-fr." in url]
    press(opened(page, site), fr("Use Word Ladder in English"))
    expect(page.get_by_label(fr("Start word"))).to_be_visible()
    page.locator("#language").select_option("en")
    expect(opened(page, site).get_by_label("Start word")).to_be_visible()
    expect(page.locator("#language-offer")).to_be_hidden()


def test_the_offer_leads_to_a_game_with_its_own_keys(page, site):
    opened(page, f"{site}?from=ni%C3%B1a&to=pi%C3%B1a")
    press(page, "Switch to Spanish", role="link")
    press(page, es("Play this pair"), role="link")
    for letter in "PIÑA":
        page.get_by_role("button", name=letter, exact=True).click()
    press(settled(page), es("Enter"))
    expect(page.get_by_text(es("Perfect!"), exact=True)).to_be_visible()
    expect(opened(page, site).locator("#from")).to_have_attribute("placeholder", "gato")


def test_a_change_of_language_keeps_what_was_typed_and_back_returns_to_the_game(page, site):
    opened(page, f"{site}?view=arrange").locator("textarea").fill("sand band")
    page.locator("#language").select_option("fr")
    expect(page.get_by_role("button", name=fr("Put in order"))).to_be_visible()
    expect(page.locator("textarea")).to_have_value("sand band")
    target = opened(page, f"{site}?view=play&lang=en").locator(".goal").text_content()
    page.locator("#language").select_option("es")
    expect(page.get_by_role("button", name="Ñ", exact=True)).to_be_visible()
    page.go_back()
    expect(page.locator(".goal")).to_have_text(target)
    expect(opened(page, f"{site}?view=play&mode=clues").locator("html")).to_have_attribute(
        "lang", "es"
    )


@pytest.mark.parametrize(
    ("fold", "typed", "button"),
    [
        ("This week's spellings", "niño", "Hide them in puzzles"),
        ("Write a ladder of your own", "niña niño nido", "Add it to the worksheet"),
    ],
)
def test_each_of_makes_forms_keeps_the_language(tab, fold, typed, button):
    moved(tab, "?view=make&lang=es").get_by_text(es(fold)).click()
    tab.locator("details[open] textarea").fill(typed)
    press(tab, es(button))
    expect(tab.locator(".puzzle")).to_have_count(1)
    assert parse_qs(urlsplit(tab.url).query)["lang"] == ["es"]
    press(tab, es("Show answers and clues"))
    expect(tab.locator(".answer-key")).to_contain_text("NIÑO")


def test_a_reload_keeps_an_english_game_though_french_is_remembered(page, site):
    opened(page, site).locator("#language").select_option("fr")
    english = opened(page, f"{site}?view=play&lang=en").locator("#board").inner_text()
    page.reload()
    assert settled(page).locator("#board").inner_text() == english


def test_letters_go_to_the_game_and_stay_there_through_a_change_of_language(page, site):
    opened(page, f"{site}?view=play&mode=clues").keyboard.type("b")
    page.locator("#language").focus()
    page.locator("#language").select_option("es")
    expect(page.get_by_role("button", name=es("Give up"))).to_be_visible()
    page.keyboard.type("f")
    expect(page.locator(".rung[aria-pressed=true] .tiles")).to_have_text("BF")
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_spellings_that_are_no_puzzles_yet_follow_a_change_of_language(page, site):
    opened(page, f"{site}?view=make").get_by_text("This week's spellings").click()
    page.get_by_label("Your words").fill("mère père")
    page.wait_for_url("**/*sheet=*")
    page.locator("#language").select_option("fr")
    expect(page.get_by_label(fr("Your words"))).to_have_value("mère père")


def test_each_languages_sheet_keeps_its_own_typed_ladder(page, site):
    opened(page, f"{site}?view=make&puzzles=cat-cot-cog")
    page.get_by_text("Write a ladder of your own").click()
    page.get_by_label("Your ladder", exact=True).fill("head heal teal")
    expect(page.locator(".draft li")).to_have_count(3)
    page.locator("#language").select_option("fr")
    expect(page.get_by_role("heading", name=fr("Make a worksheet"))).to_be_visible()
    expect(page.locator("#field-writing")).to_have_value("")
    page.locator("#field-writing").fill("jour four")
    expect(page.locator(".draft li")).to_have_count(2)
    page.go_back()
    expect(page.locator(".puzzle")).to_have_count(1)
    expect(page.locator("#field-writing")).to_have_value("head heal teal")
