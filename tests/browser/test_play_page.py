from datetime import date, datetime

import pytest
from playwright.sync_api import expect

import solver
from tests.browser.steps import (
    answer,
    downloaded,
    in_both_browsers,
    moved,
    opened,
    play,
    press,
    settled,
    upload,
)

PAIR = "?view=play&from=cold&to=warm"


def rungs(page):
    return page.get_by_role("list", name="Your ladder").get_by_role("listitem")


def at(new_context, site, instant, zone="Europe/London", storage=None):
    page = new_context(timezone_id=zone, storage_state=storage).new_page()
    page.clock.install(time=datetime.fromisoformat(instant))
    return opened(page, f"{site}?view=play")


def wait_until(page, instant):
    page.clock.set_system_time(datetime.fromisoformat(instant))
    page.clock.fast_forward(20_000)
    settled(page)


def streak(page):
    return moved(page, "?view=play&page=stats").locator(".figures dd").nth(2)


@in_both_browsers
def test_a_game_by_every_kind_of_input(tab):
    moved(tab, PAIR)
    expect(tab.get_by_text("Reach the target")).to_be_visible()
    play(tab, "cxld")
    expect(tab.get_by_role("alert")).to_have_text("CXLD is not in the word list.")
    expect(tab.get_by_role("group", name="Next word")).to_have_text("CXLD")
    for key in ["Delete"] * 3 + ["O", "R", "D", "Enter"]:
        press(tab, key)
    expect(tab.locator("#announcer")).to_have_text("CORD, with R in place. 1 move.")
    rungs(tab).last.locator(".tile").nth(1).click()
    press(tab, "A")
    tab.reload()
    expect(rungs(tab)).to_have_text(["COLD", "CORD", "CARD"])
    expect(tab.get_by_role("link", name="solver")).to_have_count(0)
    press(tab, "Hint")
    play(tab, "ward", "warm")
    expect(tab.get_by_role("heading", name="4 moves: right on par")).to_be_visible()
    expect(tab.get_by_role("link", name="solver")).to_be_visible()


def test_restarting_and_giving_up(tab):
    play(moved(tab, "?view=play&from=tiny&to=mend"), "tins", "tens")
    expect(tab.get_by_text("Par 3 needs a rare word; 4 without")).to_be_visible()
    tab.get_by_role("button", name="Give up").dblclick(delay=150)
    press(tab, "Cancel")
    press(tab, "Restart")
    expect(rungs(tab)).to_have_count(1)
    press(tab, "Undo")
    for key in "TEND":
        press(tab, key)
    tab.keyboard.press("Enter")
    press(tab, "Give up")
    press(tab, "Yes, give up")
    expect(tab.get_by_role("heading", name="You gave up")).to_be_visible()
    expect(rungs(tab)).to_have_count(4)


@pytest.mark.parametrize("size", [(320, 568), (360, 560), (375, 553), (568, 320), (740, 360)])
def test_a_game_fits_one_screen(tab, size):
    def expect_in_view(*parts):
        for part in (*parts, tab.locator(".keyboard"), tab.get_by_role("button", name="Hint")):
            expect(part).to_be_in_viewport(ratio=0.97)
        assert tab.evaluate("scrollY") == 0

    tab.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    tab.emulate_media(reduced_motion="reduce")
    moved(tab, PAIR)
    around_the_rung = rungs(tab).last, tab.locator(".entry"), tab.locator(".goal")
    expect_in_view(*around_the_rung)
    play(tab, "bold", "bolt", "boat", "coat", "cost", "cast", "cart")
    for _ in range(3):
        press(tab, "Hint")
    expect_in_view(*around_the_rung)
    moved(tab, "?view=play&mode=clues&day=2026-10-04")  # a Sunday, which has the most rungs
    expect_in_view(rungs(tab).first, rungs(tab).last, tab.locator("#clue"))


def test_tapping_the_first_box_and_typing_plays_that_word(tab):
    moved(tab, "?view=play&from=coin&to=sale").locator(".entry button").first.click()
    play(tab, "corn")
    expect(rungs(tab)).to_have_text(["COIN", "CORN"])
    changed = rungs(tab).last.locator("mark")
    unchanged = rungs(tab).last.locator(".tile").first
    for name in ("color", "background-color"):
        colour = unchanged.evaluate(f"(tile) => getComputedStyle(tile)['{name}']")
        expect(changed).to_have_css(name, colour)


@in_both_browsers
def test_clues_by_keys_and_taps(tab):
    first, second, *rest = solver.daily(date(2026, 10, 5), mode="clues").rungs
    moved(tab, "?view=play&mode=clues&day=2026-10-05")
    tab.get_by_role("button", name="Clue 2").click()
    play(tab, second, *rest[:-1])
    tab.keyboard.press("ArrowUp")
    play(tab, first)
    expect(rungs(tab).nth(1)).to_contain_text(first.upper())
    play(tab, rest[-1])
    expect(tab.get_by_role("heading", name="Every clue solved")).to_be_visible()


def test_a_pair_of_your_own_from_the_form(tab):
    moved(tab, "?view=play&page=practice").get_by_label("From").fill("cat")
    tab.get_by_label("To", exact=True).fill("chart")
    press(tab, "Play this pair")
    expect(tab.get_by_label("From")).to_have_value("cat")
    press(tab, "Allow adding or removing a letter", "link")
    play(tab, "cart", "chart")
    expect(tab.get_by_role("heading", name="2 moves: right on par")).to_be_visible()


def test_midnight_during_a_game(new_context, site):
    page = at(new_context, site, "2027-01-04T23:58Z")
    first, *rest = answer("2027-01-04")
    play(page, first)
    wait_until(page, "2027-01-05T00:01Z")
    expect(page.get_by_role("link", name="Play today's Ladder")).to_be_visible()
    play(page, *rest)
    expect(page.get_by_role("heading", name="right on par")).to_be_visible()
    press(page, "Play today's Ladder", "link")
    play(page, *answer("2027-01-05"))
    expect(streak(page)).to_have_text("2")


def test_a_tab_left_open_for_days(new_context, site):
    page = at(new_context, site, "2027-01-04T12:00Z")
    play(page, *answer("2027-01-04"))
    wait_until(page, "2027-01-07T08:00Z")
    expect(page.get_by_role("heading", name="Ladder #99")).to_be_visible()


@pytest.mark.parametrize(
    ("late", "after", "number"),
    [
        ("2027-03-14T23:50-04:00", "2027-03-15T00:10-04:00", 165),
        ("2027-11-07T23:50-05:00", "2027-11-08T00:10-05:00", 403),
    ],
)
def test_daylight_saving_days_end_at_local_midnight(new_context, site, late, after, number):
    page = at(new_context, site, late, "America/New_York")
    expect(page.get_by_role("heading", name=f"Ladder #{number}")).to_be_visible()
    wait_until(page, after)
    expect(page.get_by_role("heading", name=f"Ladder #{number + 1}")).to_be_visible()


def test_flying_west_into_yesterday(new_context, site):
    east = at(new_context, site, "2027-01-04T20:00Z", "Pacific/Auckland")
    play(east, *answer("2027-01-05"))
    west = at(
        new_context, site, "2027-01-05T05:00Z", "Pacific/Honolulu", east.context.storage_state()
    )
    play(west, *answer("2027-01-04"))
    expect(streak(west)).to_have_text("2")


def test_two_tabs_play_one_game(page, site):
    other = opened(page.context.new_page(), site + PAIR)
    play(opened(page, site + PAIR), "cord")
    expect(rungs(other)).to_have_text(["COLD", "CORD"])
    play(other, "card")
    expect(rungs(page)).to_have_text(["COLD", "CORD", "CARD"])


BLOCKED = """for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FULL = """for (let size = 1 << 22, n = 0; size; )
  try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }"""


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_goes_on_without_storage(page, site, storage):
    page.add_init_script(storage)
    play(opened(page, site + PAIR), "cord", "card", "ward", "warm")
    expect(page.get_by_role("heading", name="right on par")).to_be_visible()
    expect(page.get_by_text("not being saved")).to_be_visible()
    if storage == FULL:
        moved(page, "?view=make").evaluate("localStorage.clear()")
        page.wait_for_function("() => localStorage['word-ladder/game/cold-warm/1']")


def test_a_backup_moves_games_and_damaged_data_is_kept(new_context, site):
    first = at(new_context, site, "2027-01-04T12:00Z")
    play(first, *answer("2027-01-04"))
    backup = downloaded(moved(first, "?view=play&page=stats"), "Export a backup")
    second = at(new_context, site, "2027-01-04T12:00Z")
    second.evaluate("localStorage['word-ladder/game/2027-01-04/1'] = '['.repeat(1e5)")
    upload(moved(second, "?view=play&page=stats"), backup)
    expect(streak(second)).to_have_text("1")
    assert second.evaluate("localStorage['word-ladder/game/2027-01-04/1'].length") == 100_000


@pytest.mark.parametrize("size", [(320, 454), (375, 553)], ids=str)
def test_a_small_phone_shows_the_whole_game_and_its_verdict(tab, size):
    tab.set_viewport_size({"width": size[0], "height": size[1]})
    moved(tab, "?view=play&mode=clues&day=2026-10-02")
    for part in ("#board li:last-child .tiles", "#clue", ".keyboard", "#game .top p"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=0.95)
    moved(tab, "?view=play&page=practice").get_by_label("From").fill("cold")
    tab.get_by_label("To", exact=True).fill("warm")
    press(tab, "Play this pair")
    for part in ("#game .top p", ".goal", ".keyboard"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=0.95)
    play(tab, "cord", "card", "ward", "warm")
    expect(tab.locator(".verdict")).to_be_in_viewport(ratio=1)
    expect(tab.get_by_role("list", name="Your ladder")).to_be_in_viewport(ratio=0.95)
