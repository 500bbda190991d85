"""Rebuild the bundled dictionary: python -m tools.dictionary [FOLDER]"""

import argparse
from pathlib import Path

from solver.words.bundled import DATA
from tools.dictionary import definitions, lists, sources


def build(folder: Path) -> None:
    notices = {f"notices/{name}": text for name, text in sources.notices().items()}
    for name, text in (lists.files() | definitions.files() | notices).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.dictionary", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DATA, help="where to write")
    if not sources.PACKAGES.is_dir():
        parser.error("the source packages are missing: run `npm ci` in tools/")
    build(parser.parse_args().folder)
