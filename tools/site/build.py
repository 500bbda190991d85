"""Writes the site: the page, its hashed files, the service worker and the one-file copy."""

import gzip
import json
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from htpy import a, details, link, meta, p, pre, script, summary

from solver.messages import N_
from tools.site.assets import files_of_languages, gather
from tools.site.node import ROOT
from tools.site.notices import notices
from tools.site.page import Listing, data_url, page_html

ONE_FILE = "word-ladder.html"
PREVIEW = "preview.png"
MEDIA_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}


def build(dist: Path, site_url: str = "") -> None:
    """`site_url` is where the site will be, which only the previews of links need to know."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        assets = gather(scratch)
        shutil.rmtree(dist, ignore_errors=True)
        write_site(dist, scratch, assets, site_url)
        (dist / ONE_FILE).write_bytes(one_file_html(scratch, assets).encode())


def write_site(dist: Path, scratch: Path, assets: Mapping[str, bytes], site_url: str = "") -> None:
    (dist / "static").mkdir(parents=True)
    files = {name: _publish_asset(dist, name, content) for name, content in assets.items()}
    head = [
        link(rel="manifest", href=_publish_manifest(dist)),
        link(rel="apple-touch-icon", href=_publish_icon(dist, "icon-192.png")),
        link(rel="modulepreload", href=files["runtime.js"]["url"]),
        link(rel="modulepreload", href=files["interpreter.js"]["url"]),
        meta(property="og:image", content=_publish_preview(dist, site_url)),
        meta(property="og:image:alt", content="A ladder of letter tiles, from COLD to WARM"),
    ]
    footer = details[
        summary[N_("About")],
        p("#offline"),  # static/js/offline.js fills this in.
        a(href=ONE_FILE, download=True)[N_("Download as one file")],
        a(href=_publish(dist, "licences.txt", notices(scratch).encode()))[N_("Licences")],
    ]

    def render(build_id: str) -> bytes:
        html = page_html(
            scratch, files, allowed_sources="'self'", head=head, footer=footer, build_id=build_id
        )
        return html.encode()

    # The page names every other file by its hash, so its own hash identifies the whole build.
    build_id = _short_hash(render(build_id=""))
    (dist / "index.html").write_bytes(render(build_id))
    languages = [files[name]["url"] for name in files_of_languages()]
    _write_service_worker(dist, scratch, build_id, [url.removeprefix("./") for url in languages])


def one_file_html(scratch: Path, assets: Mapping[str, bytes]) -> str:
    """The whole site in one page, because a page opened from disk can fetch nothing."""
    files: dict[str, Listing] = {}
    embedded = []
    for name, content in assets.items():
        gzipped = _gzip(content)
        media_type = MEDIA_TYPES.get(Path(name).suffix)
        files[name] = Listing(size=len(gzipped), gzipped=True, type=media_type)
        embedded.append(script(id=f"file:{name}", type="text/plain")[data_url(gzipped)])
    # The browser itself imports this one, through the import map, so it cannot be gzipped.
    files["interpreter.js"] = Listing(url=data_url(assets["interpreter.js"], MEDIA_TYPES[".js"]))
    footer = details[summary[N_("Licences")], pre[notices(scratch)]]
    return page_html(
        scratch, files, allowed_sources="blob: data:", footer=footer, embedded=embedded
    )


def _publish(dist: Path, name: str, content: bytes) -> str:
    """Write a file and give its address, which changes with it, so builds cannot be mixed.

    The service worker checks each file against the hash in its address.
    """
    path = PurePosixPath(name)
    url = f"./static/{path.stem}.{_short_hash(content)}{path.suffix}"
    (dist / url).write_bytes(content)
    return url


def _publish_asset(dist: Path, name: str, content: bytes) -> Listing:
    # Servers compress text and WebAssembly as they send them, but not archives.
    is_archive = name.endswith(".zip")
    if is_archive:
        name = f"{name}.pack"
        content = _gzip(content)
    return Listing(url=_publish(dist, name, content), size=len(content), gzipped=is_archive)


def _publish_icon(dist: Path, name: str) -> str:
    return _publish(dist, name, (ROOT / "static" / name).read_bytes())


def _publish_preview(dist: Path, site_url: str) -> str:
    """No visitor loads it, so it stays out of the folder that is kept for offline use."""
    shutil.copy(ROOT / "static" / PREVIEW, dist)
    return f"{site_url.rstrip('/')}/{PREVIEW}" if site_url else PREVIEW


def _publish_manifest(dist: Path) -> str:
    manifest = json.loads((ROOT / "static" / "manifest.json").read_text("utf-8"))
    for icon in manifest["icons"]:
        url = _publish_icon(dist, icon["src"])
        icon["src"] = PurePosixPath(url).name  # The manifest is in the same folder as its icons.
    return _publish(dist, "manifest.json", json.dumps(manifest).encode())


def _write_service_worker(dist: Path, scratch: Path, build_id: str, languages: list[str]) -> None:
    urls = {f"static/{path.name}" for path in (dist / "static").iterdir()}
    values = {"BUILD": build_id, "FILES": sorted(urls - set(languages)), "LANGUAGES": languages}
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items())
    (dist / "sw.js").write_bytes(constants.encode() + (scratch / "sw.js").read_bytes())


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)  # Without a date, equal content has an equal hash.


def _short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
