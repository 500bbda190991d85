"""The notices of everything that the site ships, as one text file."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from tools.site.assets import PYTHON_PACKAGES
from tools.site.node import MODULES, ROOT


def notices(scratch: Path) -> str:
    return "\n\n\n".join(f"{'=' * 78}\n{name}\n\n{text.strip()}" for name, text in _all(scratch))


def _all(scratch: Path) -> Iterator[tuple[str, str]]:
    yield "Word Ladder", (ROOT / "LICENSE").read_text("utf-8")
    yield "Third-party work", (ROOT / "NOTICES.md").read_text("utf-8")
    for path in sorted((ROOT / "solver/words/data/notices").iterdir()):
        yield path.stem, path.read_text("utf-8")
    for name in PYTHON_PACKAGES:
        package = distribution(name)
        licences = (file for file in package.files or () if file.name.startswith("LICEN"))
        yield f"{name} {package.version}", "\n".join(file.read_text("utf-8") for file in licences)
    for name in sorted(json.loads((scratch / "packages.json").read_text("utf-8"))):
        facts = json.loads((MODULES / name / "package.json").read_text("utf-8"))
        texts = [path.read_text("utf-8") for path in sorted((MODULES / name).glob("LICEN*"))]
        yield f"{name} {facts['version']}", "\n".join([f"Licence: {facts['license']}\n", *texts])
