"""Fills the <!--build:…--> slots of index.html."""

import json
import re
import tomllib
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from htpy import Node, fragment, link, meta, script, style
from markupsafe import Markup, escape

from solver.web.solve.view import first_screen
from tools.site.node import ROOT

FIRST = ["pyodide.asm.wasm", "python_stdlib.zip", "solver.zip"]  # needed for any answer


def page_html(
    scratch: Path,
    files: Mapping[str, Mapping[str, Any]],
    *,
    origin: str,
    head: Node = None,
    footer: Node = None,
    embedded: Node = None,
    build: str | None = None,
) -> str:
    """`origin` is where the policy lets files come from."""
    css, boot = ((scratch / name).read_text("utf-8") for name in ("style.css", "boot.js"))
    imports = json.dumps({"imports": {"./static/interpreter.js": files["interpreter.js"]["url"]}})
    logo = (ROOT / "static" / "icon.svg").read_text("utf-8").strip()
    policy = (
        f"default-src 'none'; base-uri 'none'; form-action 'none'; img-src {origin} data:; "
        f"style-src {_hashed(css)}; connect-src {origin}; manifest-src 'self'; worker-src 'self'; "
        f"script-src {origin} {_hashed(boot)} {_hashed(imports)} 'wasm-unsafe-eval'"
    )
    listing = Markup(json.dumps({"files": files, "first": FIRST}, separators=(",", ":")))
    screen = first_screen()
    slots: dict[str, Node] = {
        "head": [
            meta(http_equiv="Content-Security-Policy", content=policy),
            script(type="importmap")[Markup(imports)],
            link(rel="icon", href=f"data:image/svg+xml,{quote(logo)}"),
            head,
            style[Markup(css)],
        ],
        "logo": Markup(logo),
        "options": screen.options,
        "view": screen.body,
        "footer": footer,
        "scripts": [
            embedded,
            script("#files", type="application/json", data_build=build)[listing],
            script[Markup(boot)],
        ],
    }
    # Inline, the configuration costs no request and needs no TOML parser.
    config = json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")))
    html = (ROOT / "index.html").read_text("utf-8").replace("./pyscript.toml", escape(config))
    slot = re.compile(r"<!--build:(\w+)-->(?:.*<!--/build:\1-->)?", re.DOTALL)
    return slot.sub(lambda found: str(fragment[slots[found[1]]]), html)


def _hashed(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
