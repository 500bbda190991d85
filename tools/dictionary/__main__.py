"""Rebuild the bundled dictionary: python -m tools.dictionary [FOLDER]"""

import argparse
from pathlib import Path

from solver.words.bundled import DATA
from solver.words.identify import STANDARD_WORDS
from solver.words.language import BUNDLED, Language
from tools.dictionary import definitions, lists, pictures, sources
from tools.dictionary.languages import french, spanish
from tools.dictionary.languages.lexicon import Lexicon

RECIPES = (french.RECIPE, spanish.RECIPE)


def build(folder: Path) -> None:
    files = lists.files() | definitions.files() | pictures.files()
    notices = sources.notices() | pictures.notices()
    for recipe in RECIPES:
        files |= lists.word_files(recipe.language.tiers, Lexicon(recipe).entries())
        notices |= recipe.notices()
    files |= {f"notices/{name}": text for name, text in notices.items()}
    for name, text in files.items():
        _write(folder / name, text)
    for length, file in STANDARD_WORDS.items():
        lines = (_standard_words(language, length, folder) for language in BUNDLED.values())
        _write(folder / file.relative_to(DATA), "".join(lines))


def _standard_words(language: Language, length: int, folder: Path) -> str:
    built = language.tiers._replace(folder=folder / language.tiers.folder.name)
    words = sorted(built.scores("standard", length))
    return f"{language.code} {' '.join(words)}\n"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.dictionary", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DATA, help="where to write")
    if not sources.PACKAGES.is_dir():
        parser.error("the source packages are missing: run `npm ci` in tools/")
    build(parser.parse_args().folder)
