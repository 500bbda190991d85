"""Which language a list is in, and which bundled languages have a few typed words."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from solver.words.bundled import DATA, LENGTHS
from solver.words.language import BUNDLED, ENGLISH, QWERTY, TURKISH, Language
from solver.words.spelling import TURKISH_CASE, bare, case_of, script_of

Packed = Mapping[int, str]  # for each length, its words with a space between them

SAMPLE = 200  # words looked at, of one length
ENOUGH = 50  # once this many have been looked at, no more lengths are
TELLING_LENGTH = 5  # shorter words are often English by chance, and longer ones have larger files
ENGLISH_SHARE = 0.7  # French lists reach a half: MARE, PORT, PAIN

# Scripts that mostly serve one language, by the first word of their letters' Unicode names.
CODES = {
    "ARABIC": "ar",
    "ARMENIAN": "hy",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "THAI": "th",
}
ALPHABETS = (
    "αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
    "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
)
RIGHT_TO_LEFT = ("R", "AL")  # Unicode's classes for letters such as Hebrew's and Arabic's

# Each line of a file is a language's code, and its standard words of that length.
STANDARD_WORDS = {length: DATA / "standard" / f"standard-{length}.txt" for length in LENGTHS}


def language_of(packed: Packed) -> Language:
    """
    >>> [language_of({4: words}).code for words in ("cold warm", "mère pain", "שלום חלום")]
    ['en', '', 'he']
    """
    sample = _sample(packed)
    if _is_mostly_english(sample) or _has_everyday_english(sample, packed):
        return ENGLISH
    if case_of("".join(sample)) == TURKISH_CASE:
        return TURKISH
    letter = _commonest_letter(sample)
    script = script_of(letter)
    return Language(
        code=CODES.get(script, ""),
        letters=QWERTY if script == "LATIN" else (),
        direction="rtl" if unicodedata.bidirectional(letter) in RIGHT_TO_LEFT else "ltr",
    )


def languages_with(words: Sequence[str]) -> list[Language]:
    """The languages whose standard lists have all these words. Only STANDARD_WORDS are read.

    >>> [language.name for language in languages_with(["Gato", "león"])]
    ['Spanish']
    """
    languages = []
    for code, language in BUNDLED.items():
        kept = {bare(language.case.normalise(word)) for word in words}  # NINO may be NIÑO
        files = [STANDARD_WORDS[len(word)] for word in kept if len(word) in STANDARD_WORDS]
        if kept <= {word for file in files for word in _standard_words(file)[code]}:
            languages.append(language)
    return languages


def alphabet_of(text: str, language: Language) -> frozenset[str] | None:
    """A whole alphabet that the text can be typed in, and so that says nothing of its letters."""
    alphabets = map(frozenset, ("".join(language.letters), *ALPHABETS))
    return next((alphabet for alphabet in alphabets if alphabet.issuperset(text)), None)


def _sample(packed: Packed) -> list[str]:
    """Words from all through the most telling lengths, found without unpacking them."""
    sample: list[str] = []
    for length in sorted(packed, key=lambda length: (abs(length - TELLING_LENGTH), length)):
        if len(sample) >= ENOUGH:
            break
        text, stride = packed[length], length + 1
        step = len(text) // stride // SAMPLE + 1
        sample += [text[at : at + length] for at in range(0, len(text), stride * step)]
    return sample


def _is_mostly_english(sample: list[str]) -> bool:
    english: set[str] = set()
    for length in {len(word) for word in sample if word.isascii()}:
        english.update(ENGLISH.tiers.scores("full", length))
    return sum(word in english for word in sample) >= ENGLISH_SHARE * len(sample)


def _has_everyday_english(sample: list[str], packed: Packed) -> bool:
    """A very large English list is mostly names and rarities, but it has the common words too."""
    if not any(len(word) == TELLING_LENGTH and word.isascii() for word in sample):
        return False
    everyday = ENGLISH.tiers.scores("everyday", TELLING_LENGTH).keys()
    return len(everyday & packed[TELLING_LENGTH].split()) > len(everyday) / 2


def _commonest_letter(sample: list[str]) -> str:
    letters = Counter(filter(str.isalpha, "".join(sample)))
    return max(letters, key=letters.__getitem__, default="a")


@cache
def _standard_words(file: Path) -> dict[str, list[str]]:
    lines = map(str.split, bare(file.read_text("utf-8")).splitlines())
    return {code: words for code, *words in lines}
