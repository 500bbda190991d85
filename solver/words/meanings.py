"""What the bundled words mean, and clues to them.

A data file has one entry a line, a tab after its key. An entry is a gloss, or names a form and
the entry of its stem. A key like "tin.v" holds the stem's gloss as another part of speech.

    tin     a silvery metal
    tins    =p tin
    tinned  =d tin.v

A missing file raises FileNotFoundError, so that the page can fetch it and ask again.
"""

import re
from functools import cache

from solver.words.bundled import DATA, LENGTHS
from solver.words.spelling import normalise

FORMS = {
    "p": "plural",
    "s": "present tense",
    "d": "past tense",
    "n": "past participle",
    "g": "-ing form",
    "r": "comparative",
    "t": "superlative",
}
BLANK = "___"
_WORD = re.compile("[A-Za-z]+")
_SUFFIX = re.compile("(?<=...)(i?ness|i?ly|i?e[drs]|ing|ion|ful|ity|al|e|y|(?<!s)s)$")
# Words that may start or end an answer by chance, and give nothing away.
_GLUE = re.compile("and|any|are|for|has|ing|its|not|one|that|the|who|with")


def meaning(word: str) -> str | None:
    """A short definition, or None for a word that has none or can offend.

    >>> meaning("TINS")
    'plural of tin: a silvery metal, or a can made of it'
    """
    match _look_up(normalise(word)):
        case stem, form, gloss:
            return f"{form} of {stem}: {gloss}" if form else gloss
    return None


def clue(word: str) -> str | None:
    """The meaning, with the word and its relatives blanked out. None if too little is left.

    >>> clue("tins")
    'a silvery metal, or a can made of it (plural)'
    """
    word = normalise(word)
    match _look_up(word):
        case stem, form, gloss if _says_enough(blank_out(gloss, word, stem)):
            return blank_out(f"{gloss} ({form})" if form else gloss, word, stem)
    return None


def blank_out(text: str, *answers: str) -> str:
    """The text without the words that would give away any of the answers.

    >>> blank_out("someone who bakes bread", "baker")
    'someone who ___ bread'
    """

    def shown(found: re.Match[str]) -> str:
        return BLANK if any(_gives_away(found[0].lower(), a) for a in answers) else found[0]

    return _WORD.sub(shown, text)


def _gives_away(word: str, answer: str) -> bool:
    """Whether the two look related. It errs towards yes: a needless blank does little harm."""
    if len(answer) < 3:
        return word in (answer, answer + "s", answer + "ing")
    if answer in word:
        return True
    if len(word) < 3 or _GLUE.fullmatch(word):
        return False
    root, answer_root = _SUFFIX.sub("", word), _SUFFIX.sub("", answer)
    return (
        word.startswith(answer_root)
        or answer.startswith(root)
        or answer.endswith(word)
        or word[:5] == answer[:5]
    )


def _says_enough(text: str) -> bool:
    """Whether a text can still be solved: "in a ___ manner" cannot."""
    return BLANK not in text or sum(len(word) > 3 for word in _WORD.findall(text)) >= 3


def _look_up(word: str) -> tuple[str, str, str] | None:
    """The word's stem, its form ("" for the stem itself) and the stem's gloss."""
    if not (len(word) in LENGTHS and _WORD.fullmatch(word) and (entry := _entry(word))):
        return None
    if not entry.startswith("="):
        return word, "", entry
    code, key = entry[1:].split()
    return key.partition(".")[0], FORMS[code], _entry(key)


def _entry(key: str) -> str:
    """One search of the raw text is far quicker in a browser than parsing every line."""
    text = _text(len(key.partition(".")[0]))
    start = text.find(f"\n{key}\t")
    return text[start + len(key) + 2 : text.index("\n", start + 1)] if start >= 0 else ""


@cache
def _text(length: int) -> str:
    return "\n" + (DATA / "meanings" / f"{length}.tsv").read_text("utf-8")
