"""What a browser that cannot run the page is told."""

from urllib.parse import quote

import pytest

from tests.browser.steps import in_both_browsers
from tools.site.node import ROOT

NO_WEBASSEMBLY = "delete window.WebAssembly;"
NO_DECOMPRESSION = "delete window.DecompressionStream;"
NO_SUBMITTER = "window.FormData = class extends FormData { constructor(form) { super(form) } };"


def why_unsupported(page, change=""):
    source = (ROOT / "static/js/support.js").read_text("utf-8")
    module = f"data:text/javascript,{quote(change + source)}"
    return page.evaluate("async (module) => (await import(module)).whyUnsupported()", module)


@in_both_browsers
def test_a_current_browser_is_supported(page):
    assert why_unsupported(page) == ""


@pytest.mark.parametrize(
    "change",
    [NO_DECOMPRESSION, NO_SUBMITTER, NO_DECOMPRESSION + NO_WEBASSEMBLY],
    ids=["Firefox 112", "Chrome 111", "older than WebAssembly"],
)
def test_an_old_browser_is_told_the_oldest_versions(page, change):
    message = why_unsupported(page, change)
    assert "too old" in message
    assert "iOS 16.4" in message
    assert "WebAssembly" not in message


def test_a_new_browser_without_webassembly_is_told_of_its_settings(page):
    message = why_unsupported(page, NO_WEBASSEMBLY)
    assert "Lockdown Mode" in message
    assert "too old" not in message
