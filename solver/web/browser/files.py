"""Brings the package's data and later code from the site into Python's file system."""

import asyncio
import io
import os
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import window

from solver.web.page import NotLoaded, delivered_as


class Files:
    def __init__(self) -> None:
        self._installed: set[Path] = set()

    def missing(self, files: Iterable[Path]) -> set[Path]:
        return set(map(delivered_as, files)) - self._installed

    async def install(self, files: Iterable[Path]) -> None:
        await asyncio.gather(*map(self._install, files))

    async def _install(self, file: Path) -> None:
        content = await _fetch(os.path.relpath(file))
        if file.suffix == ".zip":
            zipfile.ZipFile(io.BytesIO(content)).extractall()
            sys.path_importer_cache.clear()  # folders have gained modules
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        self._installed.add(file)


async def _fetch(name: str) -> bytes:
    try:
        response = await window.fetch(f"./static/{name}")
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException:
        raise NotLoaded(
            "Part of Word Ladder could not load. Check your connection, then try again. "
            "If that does not help, reload the page."
        ) from None
    return content
