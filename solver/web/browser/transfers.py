"""What enters and leaves the page: the site's own files, downloads, the clipboard and sharing."""

import asyncio
import io
import os
import sys
import zipfile
from pathlib import Path

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from solver.messages import _
from solver.web.browser.dom import Timer
from solver.web.page import NotLoaded

TIME_TO_SAVE = 60  # seconds for which a download's address must work
PIECE = 500_000  # characters. A huge text would freeze the page as it crossed to JavaScript.
MEDIA_TYPES = {".csv": "text/csv", ".json": "application/json", ".txt": "text/plain"}


async def install(file: Path) -> None:
    """Bring data or code from the site into Python's file system."""
    try:
        response = await window.fetch(f"./static/{os.path.relpath(file)}")
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException:
        raise NotLoaded(
            _(
                "Part of Word Ladder could not load. Check your connection, then try again. "
                "If that does not help, reload the page."
            )
        ) from None
    if file.suffix == ".zip":
        zipfile.ZipFile(io.BytesIO(content)).extractall()
        sys.path_importer_cache.clear()  # folders have gained modules
        await asyncio.sleep(0)  # unpacking and importing would together make a long task
    else:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


async def save_file(name: str, text: str) -> None:
    suffix = Path(name).suffix
    mark = "\ufeff" if suffix == ".csv" else ""  # Excel needs it to read UTF-8
    parts = [mark]
    for at in range(0, len(text), PIECE):
        parts.append(window.Blob.new(to_js([text[at : at + PIECE].encode()])))
        await asyncio.sleep(0)
    file = window.Blob.new(to_js(parts), type=f"{MEDIA_TYPES[suffix]};charset=utf-8")
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(file)
    link.download = name
    link.click()
    Timer().start(TIME_TO_SAVE, lambda: window.URL.revokeObjectURL(link.href))


async def offer_to_share(text: str) -> bool:
    """Whether a share sheet opened. It is the usual way to send text only on a touch screen."""
    if not hasattr(window.navigator, "share") or not window.navigator.maxTouchPoints:
        return False
    try:
        await window.navigator.share(text=text)
    except JsException as error:
        was_closed: bool = error.name == "AbortError"
        return was_closed
    return True


async def copy_text(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # without HTTPS there is no clipboard at all
        return False
    return True
