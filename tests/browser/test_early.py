"""The page before Python has started: it can be used, and nothing done then is lost."""

import json
import random
from dataclasses import replace
from datetime import datetime
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import solver
from solver.game.clued import CluedGame
from solver.game.rules import Game
from solver.web.stored.games import from_data
from tests.browser.steps import (
    TINY_TO_MEND,
    answer,
    expect_ladder,
    opened,
    settled,
    submit,
    upload,
)
from tests.web.fake import Tab

DAY = "2027-01-04"
PUZZLE = solver.daily(datetime.fromisoformat(DAY).date())
FIRST, SECOND = answer(DAY)[:2]
# The text and place of all that is on show, except the progress bar.
LAYOUT = """() => [...document.querySelectorAll(
    "header a, main :is(h1, p, a, button, label, input, select, textarea, summary, .tile)")]
  .filter((node) => node.checkVisibility({ visibilityProperty: true }))
  .map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const text = node.matches("input, select, textarea") ? node.value : node.textContent;
    return [text, ...[x, y, width, height].map(Math.round)];
  })"""


# Takes each number for a key, a box or a rung. Gives what then shows, and what is queued.
PRESS_AT_RANDOM = """(numbers) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const kinds = [...Array(5).fill("[data-action=letters]"), "[value=Enter]", "[value=Enter]",
    "[data-action=key]", "#board button, .pending:last-child .tile"];
  for (const number of numbers) {
    const controls = all(kinds[Math.floor(number * kinds.length)]);
    controls[Math.floor(number * 9973) % controls.length].click();
  }
  const words = (selector) => all(selector).map((row) => row.textContent.toLowerCase());
  const typed = words(":not(.pending) > * > .entry, #next > .entry").filter(Boolean).sort();
  const shown = { entered: words(".pending .tiles"), typed };
  return [shown, JSON.parse(wordLadder.takeActions(location.href))];
}"""


class Visit:
    """A page whose Python starts only when told to."""

    def __init__(self, page, site):
        self.page, self.site, self.held = page, site, []
        page.route("**/*.wasm", lambda route: self.held.append(route))

    def open(self, query=""):
        self.held.clear()
        self.page.goto(self.site + query)
        return self.page

    def start_python(self):
        while not self.held:
            self.page.wait_for_timeout(20)
        self.held.pop().continue_()
        return settled(self.page)


@pytest.fixture
def visit(new_context, site):
    context = new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    context.clock.set_fixed_time(f"{DAY}T12:00")
    return Visit(context.new_page(), site)


def rungs(page):
    return page.get_by_role("list", name="Your ladder").get_by_role("listitem")


def capitals(*words):
    return [word.upper() for word in words]


def fields(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def store_game(page, **changes):
    """What a browser holds once today's game has come to this."""
    tab = Tab("?view=play").play(*changes.pop("played", ())).act(changes.pop("then", "refresh"))
    tab.open("?view=play&from=cold&to=warm").play("cord")  # which must not take its place
    boards = {
        f"board/{slot}": json.dumps(each | changes) for slot, each in tab.early_boards.items()
    }
    for key, text in (tab.store | boards).items():
        page.add_init_script(f"localStorage['word-ladder/{key}'] ??= {json.dumps(text)}")


@pytest.mark.parametrize(
    "query",
    [
        "",
        "?view=play",
        "?view=play&mode=clues",
        "?view=play&page=practice",
        "?view=explore&from=head&to=tail&words=full",
        "?view=make&moves=4&unique=1",
        "?view=arrange",
        "?view=lists",
    ],
)
def test_nothing_moves_when_python_takes_over(visit, query):
    page = visit.open(query)
    expect(page.locator("main h1:visible")).to_be_visible()
    before = page.evaluate(LAYOUT)
    after = visit.start_python().evaluate(LAYOUT)
    assert len(before) > 10
    assert after[: len(before)] == before


@pytest.mark.parametrize("played", [[FIRST], [FIRST, SECOND]])
def test_a_game_in_progress_is_drawn_as_python_draws_it(visit, played):
    store_game(visit.page, played=played)
    page = visit.open("?view=play")
    expect(rungs(page)).to_have_text(capitals(PUZZLE.start, *played))
    page.keyboard.type("ab")
    before = page.evaluate(LAYOUT)
    assert visit.start_python().evaluate(LAYOUT) == before


@pytest.mark.parametrize(
    ("query", "changes"),
    [("", {"played": list(answer(DAY))}), ("", {"then": "give_up"}), ("&day=2027-01-05", {})],
    ids=["won", "given up", "tomorrow"],
)
def test_no_board_is_shown_for_a_game_that_cannot_be_played(visit, query, changes):
    store_game(visit.page, **changes)
    page = visit.open(f"?view=play{query}")
    page.wait_for_selector("html.waiting")
    expect(page.get_by_role("group", name="Keyboard")).to_be_hidden()


def test_keys_are_shown_and_survive_a_reload_and_are_then_played(visit):
    page = visit.open("?view=play")
    for letter in FIRST.upper():
        tap(page, letter)
    tap(page, "Enter")
    page.keyboard.type("zzzz\n")
    tap(page, "Undo")
    changed = next(at for at in range(4) if FIRST[at] != SECOND[at])
    page.locator(".entry button").nth(changed).click()
    page.keyboard.type(f"{SECOND[changed]}abx")
    page.keyboard.press("Backspace")

    visit.open("?view=play")
    for step in (lambda: None, visit.start_python):
        step()
        expect(rungs(page)).to_have_text(capitals(PUZZLE.start, FIRST, SECOND))
        expect(page.get_by_role("group", name="Next word")).to_have_text("AB")
    stored = page.evaluate(f"localStorage['word-ladder/game/{DAY}/1']")
    assert json.loads(stored)["played"] == [FIRST, SECOND]
    assert page.evaluate("sessionStorage.length") == 0


@pytest.mark.parametrize("game", ["", "&lang=fr", "&from=cold&to=warm", "&mode=clues"])
def test_words_are_saved_though_their_game_was_left_before_python(visit, game):
    board = Tab(f"?view=play{game}").app._states["play"].board
    puzzle = board.record.game.puzzle
    page = visit.open(f"?view=play{game}")
    expect(page.locator("#board")).to_be_visible()
    word = puzzle.rungs[0] if "clues" in game else solver.neighbours(puzzle.start, board.words)[0]
    page.keyboard.type(f"{word}\n{'q' * len(word)}\n")
    page.locator("[data-action=hint]").click()
    page.locator(".brand").click()
    expect(visit.start_python().locator("#toast")).to_contain_text("QQQ")
    stored = page.evaluate(f"localStorage['word-ladder/game/{board.record.slot}/1']")
    saved = from_data(json.loads(stored)).game
    assert (saved.progress, saved.hints) == (1, 0)
    assert page.evaluate("sessionStorage.length") == 0


@pytest.mark.parametrize(("button", "kept"), [("Undo", [FIRST]), ("Restart", [])])
def test_saved_moves_are_taken_back_early_and_the_game_goes_on(visit, button, kept):
    store_game(visit.page, played=[FIRST, SECOND])
    page = visit.open("?view=play")
    tap(page, "Q")
    tap(page, button)
    again = [FIRST, SECOND][len(kept)]
    for step in (lambda: None, lambda: page.keyboard.type(f"{again}\n"), visit.start_python):
        step()
        expect(rungs(page)).to_have_text(capitals(PUZZLE.start, *kept))
        kept = [*dict.fromkeys([*kept, again])]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_early_restart_can_be_undone_and_is_saved_if_the_game_is_left(visit):
    store_game(visit.page, played=[FIRST, SECOND])
    page = visit.open("?view=play")
    tap(page, "Restart")
    tap(page, "Undo")
    expect(rungs(page)).to_have_text(capitals(PUZZLE.start, FIRST, SECOND))
    tap(page, "Restart")
    page.locator(".brand").click()
    stored = visit.start_python().evaluate(f"localStorage['word-ladder/game/{DAY}/1']")
    assert json.loads(stored)["cleared"] == [FIRST, SECOND]


@pytest.mark.parametrize("link", ["#today a", "footer a[href*=lists]", "#options a"])
def test_a_link_keeps_the_language_before_python(visit, link):
    page = visit.open("?lang=fr")
    expect(page.locator("#example li").first).to_have_text("NOIR")
    page.locator("#options summary").click()
    page.locator(link).click()
    assert fields(page)["lang"] == "fr"


def test_options_in_use_stay_in_sight_when_the_language_changes(visit):
    page = visit.open()
    page.get_by_text("Options").click()
    page.get_by_label("Go through").fill("soir")
    page.locator("#language").select_option("fr")
    expect(page.locator("#example li").first).to_have_text("NOIR")
    expect(page.locator("[name=via]")).to_be_visible()


def test_clues_are_answered_early_and_resumed_early(visit):
    puzzle = solver.daily(datetime.fromisoformat(DAY).date(), mode="clues")
    page = visit.open("?view=play&mode=clues")
    page.get_by_role("button", name="Clue 2").click()
    page.keyboard.type(f"{puzzle.rungs[1]}\nab")
    for step in (lambda: None, visit.start_python):
        step()
        expect(rungs(page).nth(2).locator(".tiles")).to_have_text(puzzle.rungs[1].upper())
        expect(rungs(page).nth(3).locator(".tiles")).to_have_text("AB")

    expect(visit.open("?view=play&mode=clues").get_by_text("1 of")).to_be_visible()
    before = page.evaluate(LAYOUT)
    assert visit.start_python().evaluate(LAYOUT) == before


def test_a_link_keeps_its_settings_when_solve_is_pressed(visit):
    page = visit.open("?from=cold&to=warm&moves=6&avoid=cord&words=full&rules=rearrange")
    link = fields(page)
    tap(page, "Solve")
    assert fields(page) == link
    expect(visit.start_python().get_by_role("heading", name="6 moves, 7 words")).to_be_visible()


def test_room_is_left_for_the_boxes_of_known_letters(visit):
    form = visit.open("?from=cold&to=warm&moves=6").locator("#solve")
    before = form.bounding_box()["height"]
    visit.start_python()
    assert form.bounding_box()["height"] == pytest.approx(before, abs=1)


def test_an_own_list_lasts_through_forms_and_links(new_context, site):
    page = opened(new_context().new_page(), f"{site}?view=lists")
    upload(page, b"hot dot dog lot log cog")
    key = fields(page)["words"]
    visit = Visit(page, site)
    visit.open(f"?from=hit&to=dog&anyway=hit&words={key}")
    submit(page, "hit", "cog")
    assert fields(page) == {"from": "hit", "to": "cog", "words": key, "anyway": "hit"}
    page.get_by_role("link", name="Explore").click()
    page.get_by_role("link", name="Whole list").click()
    assert fields(page) == {"view": "explore", "page": "list", "words": key}
    page.go_back()
    page.go_back()
    expect_ladder(visit.start_python(), ["HIT", "HOT", "DOT", "DOG", "COG"])


def test_random_pair_gives_way_to_a_pair_that_is_typed_after_it(visit):
    page = visit.open()
    tap(page, "Random pair")
    submit(page, "tiny", "mend")
    expect_ladder(visit.start_python(), TINY_TO_MEND)
    expect(page.get_by_label("Start word")).to_have_value("tiny")


def test_a_form_that_needs_python_is_sent_once_it_has_started(visit):
    page = visit.open("?view=make")
    page.get_by_text("Choose the puzzles yourself").click()
    page.get_by_label("Word length").select_option("3")
    page.get_by_label("Moves").fill("4")
    page.get_by_label("Puzzles").fill("2")
    page.get_by_role("button", name="Make puzzles").dblclick()
    visit.start_python()
    expect(page.locator(".puzzle h3")).to_have_text(["1. 4 moves", "2. 4 moves"])
    expect(page.locator(".puzzle li").first.locator(".tile")).to_have_count(3)


def test_a_ladder_typed_early_is_checked(visit):
    page = visit.open("?view=make")
    page.get_by_text("Write a ladder of your own").click()
    page.get_by_label("Your ladder").fill("cold cord card")
    page.get_by_role("heading", name="Make a worksheet").click()
    expect(visit.start_python().get_by_role("button", name="Add it to the")).to_be_visible()


def test_a_button_is_pressed_again_though_python_draws_it_elsewhere(visit):
    visit.open("?view=make&words=missing~0").get_by_role("button", name="Class starter").click()
    visit.page.evaluate("addEventListener('click', ({ target }) => (self.pressed = target.value))")
    assert visit.start_python().evaluate("pressed") == "starter"


def test_a_file_chosen_early_is_read(visit):
    page = visit.open("?view=lists")
    page.get_by_label("Name").fill("Pets")
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": b"cat cot dog"}
    page.locator("[type=file]").set_input_files(file)
    expect(visit.start_python().get_by_role("heading", name="Pets: 3 words")).to_be_visible()


def test_stored_text_stays_text(visit):
    store_game(visit.page, played=[FIRST], words=["cold", "<b>x", "warm"], line="<i>")
    page = visit.open("?view=play")
    expect(rungs(page).last).to_have_text("<B>X")
    expect(page.locator("#game :is(b, i)")).to_have_count(0)


def test_every_early_word_is_judged_and_a_hint_hides_no_refusal(visit):
    page = visit.open("?view=play")
    expect(rungs(page)).to_have_count(1)
    page.keyboard.type(f"zzzz\n{FIRST}\n{SECOND}\n")
    tap(page, "Hint")
    expect(rungs(page)).to_have_text(capitals(PUZZLE.start, "zzzz", FIRST, SECOND))
    visit.start_python()
    expect(rungs(page)).to_have_text(capitals(PUZZLE.start, FIRST, SECOND))
    expect(page.get_by_role("alert")).to_contain_text("ZZZZ")
    expect(page.locator("#message")).to_contain_text("to go")


def test_links_are_read_as_they_were_meant(visit):
    meant = {
        "?view=play&amp;from=cold&amp;to=warm": "view=play&from=cold&to=warm",
        "?from=cold&amp;amp;to=warm).": "from=cold&to=warm",
        "?from=cold&amp%3Bto=warm,": "from=cold&to=warm",
        "?from=cold&to=warm&moves=4&letters=c...": "from=cold&to=warm&moves=4&letters=c...",
        "?view=make#length=3&amp;sheet=eNo-_x.": "view=make#length=3&sheet=eNo-_x",
        "?view=play&amp;from=tiny&amp;to=mend.": "view=play&from=tiny&to=mend",
    }
    for delivered, query in meant.items():
        assert visit.open(delivered).url == f"{visit.site}?{query}"
    expect(rungs(visit.start_python())).to_have_text(["TINY"])


@pytest.mark.parametrize("mode", ["classic", "clues"])
def test_python_makes_of_any_presses_what_their_echo_showed(visit, mode):
    """Each run of presses is handed to the app with no browser, so Python need not start."""
    rng, page, words_seen = random.Random(mode), visit.open(f"?view=play&mode={mode}"), 0
    expect(page.locator("#board")).to_be_visible()
    for _ in range(25):
        shown, actions = page.evaluate(PRESS_AT_RANDOM, [rng.random() for _ in range(60)])
        tab = Tab(None)
        tab.early_actions = actions
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Game, "play", accept_any_word)
            patch.setattr(CluedGame, "guess", refuse_with_the_word)
            board = tab.open(f"?view=play&mode={mode}").app._states["play"].board
        entered = board.refusals if mode == "clues" else board.record.game.played
        assert sorted(entered) == sorted(shown["entered"]), actions
        assert sorted(each.typed for each in board.typing.values() if each.typed) == shown["typed"]
        words_seen += len(entered)
    assert words_seen > 25


def accept_any_word(game, word, dictionary):
    return replace(game, played=(*game.played, word))


def refuse_with_the_word(game, rung, word, *lists):
    raise solver.LadderError(word)


def test_a_friends_pair_can_be_played_at_once(visit):
    page = visit.open("?view=play&from=cold&to=warm")
    expect(page.locator(".goal")).to_have_text("WARM")
    page.keyboard.type("cord\ncard\nward\nwarm\n")
    expect(visit.start_python().get_by_role("heading", name="right on par")).to_be_visible()
