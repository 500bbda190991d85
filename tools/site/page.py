"""Fills the <!--build:…--> slots of index.html."""

import json
import re
import tomllib
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from babel import Locale
from htpy import Node, div, fragment, link, meta, option, script, style
from markupsafe import Markup, escape

from solver.messages import N_
from solver.words.language import BUNDLED, ENGLISH
from tools.site import early
from tools.site.node import ROOT
from tools.translations.catalogues import languages, translations

NEEDED_FOR_ANY_ANSWER = ["pyodide.asm.wasm", "python_stdlib.zip", "solver.zip"]
# A slot is one comment, or a pair of them around what the unbuilt page shows in its place.
SLOT = re.compile(r"<!--build:(?P<name>\w+)-->(?:.*<!--/build:(?P=name)-->)?", re.DOTALL)


class Listing(TypedDict, total=False):
    """What static/js/files.js needs to know to load a file."""

    url: str  # A file that is embedded in the page has none.
    size: int  # The progress bar counts these bytes, and a file of any other size is refused.
    gzipped: bool
    type: str | None  # This is the media type that a gzipped file has once it is unpacked.


def page_html(
    scratch: Path,
    files: Mapping[str, Listing],
    *,
    allowed_sources: str,
    head: Node = None,
    footer: Node = None,
    embedded: Node = None,
    build_id: str | None = None,
) -> str:
    """`allowed_sources` is where the Content Security Policy lets files come from."""
    css = (scratch / "style.css").read_text("utf-8")
    boot_script = (scratch / "boot.js").read_text("utf-8")
    logo = (ROOT / "static" / "icon.svg").read_text("utf-8").strip()
    # Chromium decodes the icon again at each new address, which takes far longer for an SVG.
    icon = data_url((ROOT / "static" / "icon-192.png").read_bytes(), "image/png")
    # PyScript imports the interpreter by the name in pyscript.toml, which holds no hash.
    import_map = json.dumps(
        {"imports": {"./static/interpreter.js": files["interpreter.js"]["url"]}}
    )
    file_list = json.dumps({"files": files, "first": NEEDED_FOR_ANY_ANSWER}, separators=(",", ":"))
    policy = _security_policy(allowed_sources, css, inline_scripts=[boot_script, import_map])
    screen = early.front_door()
    slots: dict[str, Node] = {
        "head": [
            meta(http_equiv="Content-Security-Policy", content=policy),
            script(type="importmap")[Markup(import_map)],
            link(rel="icon", href=icon),
            head,
            style[Markup(css)],
        ],
        "logo": Markup(logo),
        "languages": map(_language_option, [ENGLISH.code, *languages()]),
        "options": screen.options,
        "view": screen.body,
        "footer": footer,
        "scripts": [
            div("#early")[Markup(early.templates())],
            embedded,
            script("#files", type="application/json", data_build=build_id)[Markup(file_list)],
            script[Markup(boot_script)],
        ],
    }

    def fill(slot: re.Match[str]) -> str:
        return str(fragment[slots[slot["name"]]])

    return SLOT.sub(fill, _template_with_inline_config())


def data_url(content: bytes, media_type: str = "") -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _language_option(code: str) -> Node:
    """static/js/language.js reads these. Each is in its own language."""
    catalogue = translations("" if code == ENGLISH.code else code)
    # Translators: name your own language here, in place of English.
    offer = catalogue.gettext(N_("Use Word Ladder in English"))
    name = Locale.parse(code).get_display_name() or code
    has_words = code in BUNDLED and code != ENGLISH.code
    choice = option(
        value=code, lang=code, translate="no", data_offer=offer, data_has_words=has_words
    )
    return choice[name.capitalize()]


def _template_with_inline_config() -> str:
    """As inline JSON, PyScript's configuration costs no request and needs no TOML parser."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    template = (ROOT / "index.html").read_text("utf-8")
    return template.replace("./pyscript.toml", escape(json.dumps(config)))


def _security_policy(allowed_sources: str, inline_style: str, inline_scripts: list[str]) -> str:
    script_hashes = " ".join(_policy_hash(text) for text in inline_scripts)
    directives = [
        "default-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
        f"img-src {allowed_sources} data:",
        f"style-src {_policy_hash(inline_style)}",
        f"connect-src {allowed_sources}",
        "manifest-src 'self'",
        "worker-src 'self'",
        f"script-src {allowed_sources} {script_hashes} 'wasm-unsafe-eval'",
    ]
    return "; ".join(directives)


def _policy_hash(inline_text: str) -> str:
    digest = sha256(inline_text.encode()).digest()
    return f"'sha256-{b64encode(digest).decode()}'"
