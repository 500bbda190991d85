"""What counts as a word, the one spelling under which it is kept, and its accents."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from operator import ne

MAX_LETTERS = 64
SEPARATORS = str.maketrans(dict.fromkeys(",;،؛、，；", " "))  # Arabic and East Asian ones too

# What a paste brings along unseen: soft hyphens, joiners, direction marks, byte-order marks.
INVISIBLE = "[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# Letters in another shape: full-width, ligatures such as "ﬁ", and joined Hebrew and Arabic.
LOOK_ALIKES = "[\uff21-\uff3a\uff41-\uff5a\ufb00-\ufdff\ufe70-\ufefc]+"

# In Turkish, about two in five of the letters i are İ or ı. Elsewhere they are in a few names.
TURKISH_SHARE = 0.05

# Letters that people type as a plainer one, though Unicode does not take them apart.
PLAINER = {"ı": "i", "ς": "σ", "ø": "o", "ł": "l", "đ": "d"}
# The accents that French and Spanish word games ignore. Ñ is a letter of its own.
FOLDS = str.maketrans("áàâäçéèêëíîïóôöúùûüÿ", "aaaaceeeeiiiooouuuuy")


@dataclass(frozen=True)
class Case:
    """How a language pairs its small letters with capitals. Only the letter i differs."""

    has_dotless_i: bool = False

    def normalise(self, text: str) -> str:
        """The spelling under which a word is kept: trimmed, lower case, accents composed.

        >>> USUAL_CASE.normalise(" ME\\u0300RE\\u200b"), USUAL_CASE.normalise("ＣＯＬＤ")
        ('mère', 'cold')
        >>> TURKISH_CASE.normalise("DIŞ DİŞ"), USUAL_CASE.normalise("φωσ")
        ('dış diş', 'φως')
        """
        if text.isascii() and not self.has_dotless_i:
            return text.strip().lower()
        text = re.sub(INVISIBLE, "", text).strip()
        text = re.sub(LOOK_ALIKES, lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", text)
        if self.has_dotless_i:
            text = text.replace("I", "ı")
        # Left to `lower`, İ would become two characters. It chooses ς or σ by the letter's place.
        text = text.replace("İ", "i").replace("ς", "Σ").replace("σ", "Σ")
        return unicodedata.normalize("NFC", text.lower())

    def spelt(self, word: str) -> str:
        """The spelling in which a kept word is shown."""
        return word

    def capitals(self, word: str) -> str:
        return self.upper(self.spelt(word))

    def upper(self, word: str) -> str:
        """Just these letters in capitals, never more or fewer.

        >>> USUAL_CASE.upper("fuß"), TURKISH_CASE.upper("dış diş")
        ('FUß', 'DIŞ DİŞ')
        """
        if self.has_dotless_i:
            word = word.replace("i", "İ")
        upper = word.upper()
        if len(upper) == len(word):
            return upper
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


USUAL_CASE = Case()
TURKISH_CASE = Case(has_dotless_i=True)


def case_of(text: str) -> Case:
    """The case that a list is written in, whether in capitals or not.

    >>> case_of("DIŞ DİŞ") == case_of("dış diş") == TURKISH_CASE
    True
    """
    if text.isascii():
        return USUAL_CASE
    turkish = text.count("İ") + text.count("I\u0307") + text.count("ı")
    others = text.count("I") + text.count("i")
    return TURKISH_CASE if turkish > TURKISH_SHARE * (turkish + others) else USUAL_CASE


def is_word(text: str) -> bool:
    """Whether text is all letters. A combining mark after a letter counts as one more.

    >>> is_word("año"), is_word("किताब"), is_word("it's")
    (True, True, False)
    """
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(letter)[0] in "LM" for letter in text)
    )


def script_of(letter: str) -> str:
    """As Unicode names it: LATIN, CYRILLIC."""
    return unicodedata.name(letter, "").partition(" ")[0]


def with_inner_sigma(word: str) -> str:
    """Greek writes one letter as ς at the end of a word, and as σ elsewhere.

    >>> with_inner_sigma("φως"), with_final_sigma("φωσ")
    ('φωσ', 'φως')
    """
    return word[:-1] + "σ" if word.endswith("ς") else word


def with_final_sigma(word: str) -> str:
    return word[:-1] + "ς" if word.endswith("σ") else word


def split_words(text: str) -> list[str]:
    """
    >>> split_words(" cold,cord; card  ward,")
    ['cold', 'cord', 'card', 'ward']
    """
    return text.translate(SEPARATORS).split()


def without_joiners(words: list[str]) -> list[str]:
    """The two ends, if the words only say "from here to there". Any others stay as they are.

    >>> without_joiners(["cold", "to", "warm"]), without_joiners(["De", "jour", "à", "nuit"])
    (['cold', 'warm'], ['jour', 'nuit'])
    """
    match [word.lower() for word in words]:
        case [_, "to" | "à" | "a", _] | ["from" | "de", _, "to" | "à" | "a", _]:
            return [words[-3], words[-1]]
    return words


def gap(word: str, other: str) -> int:
    """The places at which the two differ, counting those that only the longer one has."""
    return sum(map(ne, word, other)) + abs(len(word) - len(other))


def differences(word: str, other: str) -> list[int]:
    """The positions at which two words of one length differ.

    >>> differences("tiny", "mend")
    [0, 1, 3]
    """
    return [at for at, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]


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
