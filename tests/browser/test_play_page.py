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
def test_a_game_by_every_kind_of_input(page, site):
    opened(page, site + PAIR)
    expect(page.get_by_text("Reach the target")).to_be_visible()
    play(page, "cxld")
    expect(page.get_by_role("alert")).to_have_text("CXLD is not in the word list.")
    expect(page.get_by_role("group", name="Next word")).to_have_text("CXLD")
    for key in ["Delete"] * 3 + ["O", "R", "D", "Enter"]:
        press(page, key)
    expect(page.locator("#announcer")).to_have_text("CORD, with R in place. 1 move.")
    rungs(page).last.locator(".tile").nth(1).click()
    press(page, "A")
    page.reload()
    expect(rungs(page)).to_have_text(["COLD", "CORD", "CARD"])
    expect(page.get_by_role("link", name="solver")).to_have_count(0)
    press(page, "Hint")
    play(page, "ward", "warm")
    expect(page.get_by_role("heading", name="4 moves: right on par")).to_be_visible()
    expect(page.get_by_role("link", name="solver")).to_be_visible()


def test_restarting_and_giving_up(page, site):
    play(opened(page, f"{site}?view=play&from=tiny&to=mend"), "tins", "tens")
    expect(page.get_by_text("Par 3 needs a rare word; 4 without")).to_be_visible()
    page.get_by_role("button", name="Give up").dblclick(delay=150)
    press(page, "Cancel")
    press(page, "Restart")
    expect(rungs(page)).to_have_count(1)
    press(page, "Undo")
    for key in "TEND":
        press(page, key)
    page.keyboard.press("Enter")
    press(page, "Give up")
    press(page, "Yes, give up")
    expect(page.get_by_role("heading", name="You gave up")).to_be_visible()
    expect(rungs(page)).to_have_count(4)


@pytest.mark.parametrize("size", [(320, 568), (360, 560), (375, 553), (568, 320), (740, 360)])
def test_a_game_fits_one_screen(new_context, site, size):
    def expect_in_view(*parts):
        for part in (*parts, page.locator(".keyboard"), page.get_by_role("button", name="Hint")):
            expect(part).to_be_in_viewport(ratio=0.97)
        assert page.evaluate("scrollY") == 0

    viewport = dict(zip(("width", "height"), size, strict=True))
    page = opened(new_context(viewport=viewport, reduced_motion="reduce").new_page(), site + PAIR)
    around_the_rung = rungs(page).last, page.locator(".entry"), page.locator(".goal")
    expect_in_view(*around_the_rung)
    play(page, "bold", "bolt", "boat", "coat", "cost", "cast", "cart")
    for _ in range(3):
        press(page, "Hint")
    expect_in_view(*around_the_rung)
    moved(page, "?view=play&mode=clues&day=2026-10-04")  # a Sunday, which has the most rungs
    expect_in_view(rungs(page).first, rungs(page).last, page.locator("#clue"))


def test_tapping_the_first_box_and_typing_plays_that_word(page, site):
    opened(page, f"{site}?view=play&from=coin&to=sale").locator(".entry button").first.click()
    play(page, "corn")
    expect(rungs(page)).to_have_text(["COIN", "CORN"])
    changed = rungs(page).last.locator("mark")
    unchanged = rungs(page).last.locator(".tile").first
    for name in ("color", "background-color"):
        colour = unchanged.evaluate(f"(tile) => getComputedStyle(tile)['{name}']")
        expect(changed).to_have_css(name, colour)


@in_both_browsers
def test_clues_by_keys_and_taps(page, site):
    first, second, *rest = solver.daily(date(2026, 10, 5), mode="clues").rungs
    opened(page, f"{site}?view=play&mode=clues&day=2026-10-05")
    page.get_by_role("button", name="Clue 2").click()
    play(page, second, *rest[:-1])
    page.keyboard.press("ArrowUp")
    play(page, first)
    expect(rungs(page).nth(1)).to_contain_text(first.upper())
    play(page, rest[-1])
    expect(page.get_by_role("heading", name="Every clue solved")).to_be_visible()


def test_a_pair_of_your_own_from_the_form(page, site):
    opened(page, f"{site}?view=play&page=practice").get_by_label("From").fill("cat")
    page.get_by_label("To", exact=True).fill("chart")
    press(page, "Play this pair")
    expect(page.get_by_label("From")).to_have_value("cat")
    press(page, "Allow adding or removing a letter", "link")
    play(page, "cart", "chart")
    expect(page.get_by_role("heading", name="2 moves: right on par")).to_be_visible()


def test_midnight_during_a_game(new_context, site):
    page = at(new_context, site, "2027-01-04T23:58Z")
    first, *rest = answer("2027-01-04")
    play(page, first)
    wait_until(page, "2027-01-05T00:01Z")
    expect(page.get_by_role("link", name="Today's puzzle is ready")).to_be_visible()
    play(page, *rest)
    expect(page.get_by_role("heading", name="right on par")).to_be_visible()
    press(page, "Today's puzzle is ready", "link")
    play(page, *answer("2027-01-05"))
    expect(streak(page)).to_have_text("2")


def test_a_tab_left_open_for_days(new_context, site):
    page = at(new_context, site, "2027-01-04T12:00Z")
    play(page, *answer("2027-01-04"))
    wait_until(page, "2027-01-07T08:00Z")
    expect(page.get_by_role("heading", name="Daily #99")).to_be_visible()


@pytest.mark.parametrize(
    ("late", "after", "number"),
    [
        ("2027-03-14T23:50-04:00", "2027-03-15T00:10-04:00", 165),
        ("2027-11-07T23:50-05:00", "2027-11-08T00:10-05:00", 403),
    ],
)
def test_daylight_saving_days_end_at_local_midnight(new_context, site, late, after, number):
    page = at(new_context, site, late, "America/New_York")
    expect(page.get_by_role("heading", name=f"Daily #{number}")).to_be_visible()
    wait_until(page, after)
    expect(page.get_by_role("heading", name=f"Daily #{number + 1}")).to_be_visible()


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
