"""Writes the site: the page, its hashed files, the service worker and the one-file copy."""

import gzip
import json
import shutil
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from htpy import a, details, link, pre, script, summary

from tools.site.assets import gather
from tools.site.node import ROOT
from tools.site.notices import notices
from tools.site.page import page_html

ONE_FILE = "word-ladder.html"
TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
ICONS = ("icon-192.png", "icon-512.png")


def build(dist: Path) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        assets = gather(scratch)
        shutil.rmtree(dist, ignore_errors=True)
        (dist / "static").mkdir(parents=True)
        write_site(dist, scratch, assets)
        (dist / ONE_FILE).write_bytes(one_file(scratch, assets).encode())


def write_site(dist: Path, scratch: Path, assets: Mapping[str, bytes]) -> None:
    def publish(name: str, content: bytes) -> str:
        """A file's address changes whenever it does, so builds cannot be mixed."""
        path = PurePosixPath(name)
        url = f"./static/{path.stem}.{_digest(content)}{path.suffix}"
        (dist / url).write_bytes(content)
        return url

    files = {}
    for name, content in assets.items():
        # Servers compress text and WebAssembly as they send them, but not archives.
        packed = name.endswith(".zip")
        sent = _packed(content) if packed else content
        url = publish(f"{name}.pack" if packed else name, sent)
        files[name] = {"url": url, "size": len(sent), "packed": packed}
    icons = {name: publish(name, (ROOT / "static" / name).read_bytes()) for name in ICONS}
    manifest = json.loads((ROOT / "static" / "manifest.json").read_text("utf-8"))
    for icon in manifest["icons"]:
        icon["src"] = PurePosixPath(icons[icon["src"]]).name
    links = {
        "manifest": publish("manifest.json", json.dumps(manifest).encode()),
        "apple-touch-icon": icons["icon-192.png"],
        "modulepreload": str(files["runtime.js"]["url"]),
    }
    licences = publish("licences.txt", notices(scratch).encode())

    def page(build: str) -> bytes:
        head = [link(rel=rel, href=url) for rel, url in links.items()]
        head.append(link(rel="modulepreload", href=str(files["interpreter.js"]["url"])))
        footer = [a(href=ONE_FILE, download=True)["Download as one file"]]
        footer.append(a(href=licences)["Licences"])
        html = page_html(scratch, files, origin="'self'", head=head, footer=footer, build=build)
        return html.encode()

    name = _digest(page(""))
    urls = sorted(f"static/{path.name}" for path in (dist / "static").iterdir())
    worker = f"const BUILD = {json.dumps(name)}, FILES = {json.dumps(urls)};\n"
    (dist / "index.html").write_bytes(page(name))
    (dist / "sw.js").write_bytes(worker.encode() + (scratch / "sw.js").read_bytes())


def one_file(scratch: Path, assets: Mapping[str, bytes]) -> str:
    """The whole site in one page, because a page opened from disk can fetch nothing."""
    packed = {name: _packed(content) for name, content in assets.items()}
    files: dict[str, dict[str, object]] = {
        name: {"size": len(content), "packed": True, "type": TYPES.get(Path(name).suffix)}
        for name, content in packed.items()
    }
    files["interpreter.js"] = {"url": _data_url(assets["interpreter.js"], TYPES[".js"])}
    embedded = [
        script(id=f"file:{name}", type="text/plain")[_data_url(content)]
        for name, content in packed.items()
    ]
    footer = details[summary["Licences"], pre[notices(scratch)]]
    return page_html(scratch, files, origin="blob: data:", footer=footer, embedded=embedded)


def _packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _data_url(content: bytes, media_type: str = "") -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
