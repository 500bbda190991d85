"""Finding a word that was typed with other accents than its list gives it."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache

# Letters that people type as a plainer one, though Unicode does not take them apart.
PLAINER = {"ı": "i", "ς": "σ", "ø": "o", "ł": "l", "đ": "d"}
# The accents that French and Spanish word games ignore. Ñ is a letter of its own.
FOLDS = str.maketrans("áàâäçéèêëíîïóôöúùûüÿ", "aaaaceeeeiiiooouuuuy")


def folded(text: str) -> str:
    """Lower-case text as French and Spanish word games spell it.

    >>> folded("cœur brisé"), folded("añadió")
    ('coeur brise', 'añadio')
    """
    return text if text.isascii() else unjoined(text.translate(FOLDS))


def unjoined(text: str) -> str:
    return text.replace("œ", "oe").replace("æ", "ae")


def bare(word: str) -> str:
    """The word with each letter at its plainest. Its length stays the same.

    >>> bare("tête"), bare("łąka"), bare("kız")
    ('tete', 'laka', 'kiz')
    """
    return word if word.isascii() else "".join(map(_bare_letter, word))


@lru_cache(maxsize=4096)
def _bare_letter(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter)
    base, rest = parts[0], parts[1:]
    if not all(map(unicodedata.combining, rest)):  # a Korean syllable, say, and not an accent
        return letter
    return PLAINER.get(base, base)


class Spellings:
    """The words of one length, found by their bare letters.

    >>> Spellings(["pere", "père", "mère"]).of("pére")
    ['pere', 'père']
    """

    def __init__(self, words: Collection[str]) -> None:
        self._words = words
        self._accented: defaultdict[str, list[str]] = defaultdict(list)
        for word in words:
            if not word.isascii() and bare(word) != word:
                self._accented[bare(word)].append(word)

    def of(self, word: str) -> list[str]:
        plain = bare(word)
        unaccented = [plain] if plain in self._words else []
        return unaccented + sorted(self._accented.get(plain, ()))
