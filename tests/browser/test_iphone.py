"""Pyodide must keep off WebAssembly's garbage collection on iOS, where it crashes iOS 18.

See https://github.com/pyodide/pyodide/issues/5428 and 5670. Pyodide 314.0.8 lacks this guard.
"""

import pytest

from tests.browser.steps import TINY_TO_MEND, expect_ladder, opened

# The trampoline is the small module through which Python calls C functions.
WATCH_FOR_TRAMPOLINE = """
globalThis.usesTrampoline = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    if ("trampoline_call" in instance.exports) usesTrampoline = true;
    return instance;
  },
});
"""


@pytest.mark.parametrize(
    ("device", "uses_trampoline"),
    [
        ("iPhone 15", False),
        ("Desktop Chrome", True),  # This shows that the watch still sees the module.
    ],
)
def test_an_iphone_solves_without_the_trampoline(
    playwright, new_context, site, device, uses_trampoline
):
    page = new_context(user_agent=playwright.devices[device]["user_agent"]).new_page()
    page.add_init_script(WATCH_FOR_TRAMPOLINE)
    expect_ladder(opened(page, f"{site}?from=tiny&to=mend"), TINY_TO_MEND)
    assert page.evaluate("usesTrampoline") is uses_trampoline
