"""The Language choice, which is remembered and hides what is English only."""

from playwright.sync_api import expect

from tests.browser.steps import expect_ladder, moved, opened, press, settled, submit


def test_the_choice_is_remembered_but_never_changes_a_link(page, site):
    opened(page, site).get_by_text("Options", exact=True).click()
    page.get_by_label("Language").select_option("French")
    expect(page.get_by_role("button", name="JOUR → NUIT")).to_be_visible()
    expect(page.get_by_role("button", name="HEAD → TAIL")).to_be_hidden()
    submit(page, "mere", "père")
    expect_ladder(page, ["MÈRE", "PÈRE"])

    opened(page, f"{site}?view=make")
    expect(page.get_by_label("Language")).to_have_value("fr")
    expect(page.get_by_label("Reading level")).to_be_hidden()
    expect_ladder(opened(page, f"{site}?from=cold&to=cord"), ["COLD", "CORD"])


def test_a_link_keeps_its_language_before_python(page, site):
    page.route("**/*.wasm", lambda route: None)
    page.goto(f"{site}?lang=es", wait_until="commit")
    submit(page, "gato", "pato")
    assert "lang=es" in page.url
    page.get_by_role("link", name="Make", exact=True).click()
    expect(page.get_by_label("Language")).to_have_value("es")
    expect(page.get_by_label("Reading level")).to_be_hidden()


def test_the_offer_leads_to_a_game_with_its_own_keys(tab):
    moved(tab, "?from=ni%C3%B1a&to=pi%C3%B1a")
    press(tab, "Switch to Spanish", role="link")
    press(tab, "Play this pair", role="link")
    for letter in "PIÑA":
        tab.get_by_role("button", name=letter, exact=True).click()
    press(settled(tab), "Enter")
    expect(tab.get_by_role("heading", name="right on par")).to_be_visible()


def test_a_switch_is_remembered_and_play_then_has_no_dailies(page, site):
    opened(page, f"{site}?from=jour&to=nuit")
    press(page, "Switch to French", role="link")
    expect(opened(page, site).get_by_label("Start word")).to_have_attribute("placeholder", "noir")
    expect(page.get_by_role("link", name="Try today's puzzle")).to_be_hidden()
    press(page, "Play", role="link")
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    expect(page.get_by_role("link", name="Daily Ladder")).to_be_hidden()
    page.get_by_label("Language").first.select_option("English")
    expect(page.get_by_role("link", name="Daily Ladder")).to_be_visible()
