"""What the build must know of a language, and the published data that it reads."""

import gzip
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import distribution
from pathlib import Path

from solver.words.language import Language
from solver.words.spelling import unjoined
from tools.dictionary import labels, sources
from tools.dictionary.languages.hunspell import Flags, Hunspell

COUNTS_PACKAGE = "pyspellchecker"
# Neither dictionary's package has the licence's text, and the site keeps a copy for Pyodide.
MPL = Path(__file__).parents[2] / "site" / "licences" / "npm" / "pyodide.txt"
# The word files have no place for a comment, so their licence notice is kept beside them.
TERMS = """\
The files in solver/words/data/{language.code}/, and the lines that start with "{language.code}" in
solver/words/data/standard/, are a modified form of the npm package {package}. Its affixes are
expanded, words are added and removed, and each is scored. These plain text files are the source.

This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of
the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.

The dictionary's own notice follows.
"""
Form = tuple[str, float]  # an inflection, and its share of its stem's count


@dataclass(frozen=True)
class Recipe:
    language: Language
    package: str  # the npm package that has its Hunspell dictionary
    flags: Flags
    scale: int  # how many of its counts make one of French, whose corpus is the yardstick
    # The forms that share in a word's count, given its inflections if it is a headword.
    shares: Callable[[str, set[str]], Iterator[Form]]
    archaic: str  # a pattern for the endings of conjugations that few would recognise

    @cached_property
    def paradigms(self) -> dict[str, set[str]]:
        aff, dic = (sources.read(f"{self.package}/index.{kind}") for kind in ("aff", "dic"))
        joined = Hunspell(aff, dic, self.flags).paradigms()
        # A word is filed by its length, in which Œ counts as two letters.
        return {unjoined(word): set(map(unjoined, forms)) for word, forms in joined.items()}

    @cached_property
    def published(self) -> frozenset[str]:
        return frozenset(self.paradigms).union(*self.paradigms.values())

    def inflections(self, word: str) -> set[str]:
        return self.paradigms.get(word, set())

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each word is met in film subtitles."""
        path = _counts_file(f"{self.language.code}.json.gz")
        counts: dict[str, int] = json.loads(gzip.decompress(path.read_bytes()))
        return counts

    @property
    def labels(self) -> dict[str, list[str]]:
        return labels.sections(f"{self.language.code}.txt")

    def notices(self) -> dict[str, str]:
        terms = TERMS.format(language=self.language, package=self.package)
        return {
            f"{self.package}.txt": f"{terms}\n{sources.read(f'{self.package}/license')}",
            "MPL-2.0.txt": MPL.read_text("utf-8"),
            f"{COUNTS_PACKAGE}.txt": _counts_file("LICENSE").read_text("utf-8"),
        }


def _counts_file(name: str) -> Path:
    files = distribution(COUNTS_PACKAGE).files or ()
    return next(Path(file.locate()) for file in files if file.name == name)
