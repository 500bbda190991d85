import pytest
from playwright.sync_api import expect

from tests.browser.steps import TINY_TO_MEND, expect_ladder, moved, opened, play, settled, upload
from tools.site.node import MODULES

SCREENS = [
    "?",
    "?from=tiny&to=mend&avoid=tine&all=1",
    "?from=black&to=white&all=1",
    "?from=tiny&to=mned",
    "?from=aloof&to=black",
    "?from=head&to=tail&hint=5",
    "?from=head&to=tail&all=1&through=teal",
    "?from=absolutely&to=absoluteness&moves=3",
    "?from=cold&to=warm&moves=5&letters=c???",
    "?view=play&mode=clues&day=2026-10-04",
    "?view=play&from=cat&to=chart",
    "?view=arrange&given=sand,bend,band,bond",
    "?from=cat&to=chart&rules=add-remove&moves=4",
    "?from=nationalization&to=rationalization",
    "?from=charge&to=comedo&words=full",
    "?view=explore&page=list&length=7",
    "?view=play&from=cold&to=warm",
    "?view=play&day=2026-10-01",
    "?view=play&from=nationalization&to=rationalization",
    *(f"?view=play&page={name}" for name in ("practice", "archive", "stats", "help")),
    "?view=explore&from=tiny&to=mend&step=40",
    *(f"?view=explore&page={name}" for name in ("race", "shortcuts", "word", "list", "case")),
    *(f"?view=make&puzzles=cold-cord-card-ward-warm&help={kind}" for kind in ("clues", "position")),
    "?view=nowhere",
    "?view=lists",
]
AXE = """async () => (await axe.run()).violations
  .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`))"""

OVERFLOW = """() => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
  ...[...document.querySelectorAll(".tiles")]
    .filter((word) => word.lastElementChild.offsetTop > word.firstElementChild.offsetTop)
    .map((word) => `${word.textContent} wraps`),
]"""


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1280, "dark")])
def test_no_screen_has_a_violation_or_scrolls_sideways(new_context, site, width, scheme):
    size = {"width": width, "height": 800}
    page = new_context(viewport=size, color_scheme=scheme, reduced_motion="reduce").new_page()
    play(
        opened(page, f"{site}?view=play&from=cold&to=warm"), "bold", "wold", "word", "worm", "warm"
    )
    page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text())
    faults = {}
    for query in SCREENS:
        moved(page, query)
        if query == "?view=lists":
            upload(page, b"cold cord it's")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        if found := page.evaluate(AXE) + page.evaluate(OVERFLOW):
            faults[query] = found[:3]
    assert faults == {}


FORMS = [
    "?",
    "?view=arrange",
    "?view=play&page=practice",
    "?view=make",
    "?view=make&puzzles=cat-cot-cog",
    "?view=lists",
    *(f"?view=explore&page={name}" for name in ("", "race", "word", "list")),
]
MISFITS = """() => {
  document.querySelectorAll("details").forEach((each) => each.open = true);
  const isCut = (menu) => {
    const [width, alone] = [menu.offsetWidth, menu.cloneNode()];
    alone.append(menu.selectedOptions[0].cloneNode(true));
    Object.assign(alone.style, { width: "max-content", flex: "none" });
    menu.after(alone);
    const lacking = alone.offsetWidth - width;
    alone.remove();
    return lacking > parseFloat(getComputedStyle(menu).paddingRight);
  };
  const top = (element) => element.getBoundingClientRect().top;
  const controls = [...document.querySelectorAll(".field > :is(input, select)")]
    .filter((control) => control.checkVisibility());
  const isAskew = (control) => controls.some(
    (other) => top(other.parentNode) === top(control.parentNode) && top(other) < top(control) - 1);
  return [
    ...controls.filter((it) => it.matches("select") && isCut(it)).map((it) => `${it.name} is cut`),
    ...controls.filter(isAskew).map((it) => `${it.name} is below its neighbour`),
  ];
}"""


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_menus_fit_their_text_and_fields_line_up(tab, language):
    faults = []
    for query in FORMS:
        moved(tab, f"{query}&lang={language}")
        for width in (320, 360, 412, 600, 1280):
            tab.set_viewport_size({"width": width, "height": 800})
            if found := tab.evaluate(MISFITS):
                faults.append(f"{query} at {width} px: {found}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["fr", "es"])
def test_no_translated_screen_scrolls_sideways(tab, language):
    tab.set_viewport_size({"width": 320, "height": 800})
    moved(tab, f"?view=make&lang={language}").locator(".starting-points button").first.click()
    faults = {}
    for query in [*SCREENS, "?view=make"]:
        moved(settled(tab), f"{query}&lang={language}")
        tab.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        if found := tab.evaluate(OVERFLOW):
            faults[query] = found
    assert faults == {}


def reach(page, name):
    """Tab to a control, and press it."""
    focused = "document.activeElement.ariaLabel ?? document.activeElement.innerText"
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate(focused).partition("\n")[0] == name:
            page.keyboard.press("Enter")
            return settled(page)
    raise AssertionError(f"Tab never reaches {name}")


def test_each_main_task_by_keyboard_alone(page, site):
    opened(page, site)
    for _ in range(7):
        page.keyboard.press("Tab")
    page.keyboard.type("tiny")
    page.keyboard.press("Tab")  # past Swap
    page.keyboard.press("Tab")
    page.keyboard.type("mend\n")
    expect_ladder(page, TINY_TO_MEND)
    play(reach(page, "Play this pair"), "miny", "mind", "mend")
    expect(page.get_by_role("heading", name="right on par")).to_be_visible()
    reach(reach(page, "Explore"), "Step")
    expect(page.get_by_role("button", name="Step")).to_be_focused()
    reach(reach(reach(page, "Make"), "Class starter"), "Remove puzzle 1")
    expect(page.locator(".puzzle")).to_have_count(5)
