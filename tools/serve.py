"""Serves a folder on this computer as GitHub Pages would: `python -m tools.serve [PORT]`."""

import gzip
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any

COMPRESSED = {".html", ".js", ".mjs", ".css", ".json", ".txt", ".tsv", ".toml", ".py", ".wasm"}


class Pages(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().do_GET()
        compress = path.suffix in COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", "")
        body = _body(path, path.stat().st_mtime_ns, compress)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)
        return None

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor left
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@lru_cache(maxsize=256)
def _body(path: Path, modified: int, compress: bool) -> bytes:
    return gzip.compress(path.read_bytes(), 6) if compress else path.read_bytes()


@contextmanager
def serving(folder: Path, port: int = 0, handler: type[Pages] = Pages) -> Iterator[str]:
    """Gives the folder's address. If the port is taken, any free one is used."""
    requests = partial(handler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), requests)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), requests)
    Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


if __name__ == "__main__":
    with serving(Path("dist"), int(sys.argv[1]) if sys.argv[1:] else 8000) as address:
        print(f"Word Ladder is at {address} (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            Event().wait()
