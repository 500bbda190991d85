"""What counts as a word, and how one is shown."""

import unicodedata

MAX_LETTERS = 64


def normalise(text: str) -> str:
    """The one spelling under which a word is kept: trimmed, lower case, accents composed.

    >>> normalise(" MÈRE ") == "m\\u00e8re"
    True
    """
    if text.isascii():
        return text.strip().lower()
    # The dotted capital I is the only letter that would grow when lowered.
    composed = unicodedata.normalize("NFC", text.strip()).replace("İ", "i")
    return unicodedata.normalize("NFC", composed.lower())


def is_word(text: str) -> bool:
    """Whether text is all letters. A combining mark after a letter counts as one more.

    >>> is_word("año"), is_word("किताब"), is_word("it's")
    (True, True, False)
    """
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(letter)[0] in "LM" for letter in text)
    )


def capitals(word: str) -> str:
    """The word in capitals, never longer or shorter.

    >>> capitals("fuß")
    'FUß'
    """
    upper = word.upper()
    if len(upper) == len(word):
        return upper
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def without_accents(word: str) -> str:
    """
    >>> without_accents("tête")
    'tete'
    """
    parts = unicodedata.normalize("NFD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))


def differences(word: str, other: str) -> list[int]:
    """The positions at which two words of one length differ.

    >>> differences("tiny", "mend")
    [0, 1, 3]
    """
    return [at for at, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]
