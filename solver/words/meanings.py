"""What the bundled words mean, and clues to them that do not give them away.

A data file has one entry a line, a tab after its key. An entry is a gloss, or names a form and
the entry of its stem. A key like "tin.v" holds the stem's gloss as another part of speech.

    tin     a silvery metal
    tins    =p tin
    tinned  =d tin.v

A line of written clues has a word, and then one or more clues for that very form, each after a tab.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.messages import N_
from solver.words.bundled import DATA, ENGLISH_TIERS
from solver.words.spelling import USUAL_CASE

NONE_ON_FILE = N_("No meaning is on file.")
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
WORD = "[A-Za-z]+"
SUFFIX = "(?<=...)(i?ness|i?ly|i?e[drs]|ing|ion|ful|ity|al|e|y|(?<!s)s)$"
# Words that may start or end an answer by chance, and give nothing away.
GLUE = {"and", "any", "are", "for", "has", "ing", "its", "not", "one", "that", "the", "who", "with"}
SHORTEST_ROOT = 3  # anything shorter turns up inside unrelated words
SHARED_START = 5  # words that begin with this many of the same letters are taken for relatives


class Sense(NamedTuple):
    key: str  # of the entry that holds the gloss
    form: str = ""  # such as "plural", or empty for the stem itself

    @property
    def stem(self) -> str:
        return self.key.partition(".")[0]


class WrittenClues(NamedTuple):
    lengths: range = range(0)
    folder: Path = DATA

    def clue(self, word: str) -> str | None:
        """The first clue. It never changes, because links to worksheets leave it out."""
        return next(iter(self.clues(word)), None)

    def clues(self, word: str) -> list[str]:
        entry = _look_up(word, self.lengths, self.folder)
        return entry.split("\t") if entry else []

    def words(self, length: int) -> frozenset[str]:
        """The words of one length that have a clue."""
        lines = _read(self.folder, length).splitlines() if length in self.lengths else []
        return frozenset(line.partition("\t")[0] for line in lines if line)


NO_CLUES = WrittenClues()


class Meanings(NamedTuple):
    lengths: range = range(0)
    folder: Path = DATA
    written: WrittenClues = NO_CLUES

    def meaning(self, word: str) -> str | None:
        """A short definition, or None for a word that has none or can offend.

        >>> ENGLISH_MEANINGS.meaning("TINS")
        'plural of tin: a silvery metal, or a can made of it'
        """
        sense = self._sense(USUAL_CASE.normalise(word))
        gloss = _look_up(sense.key, self.lengths, self.folder)
        return f"{sense.form} of {sense.stem}: {gloss}" if sense.form else gloss

    def clue(self, word: str) -> str | None:
        """A written clue, or else the meaning with the word and its relatives blanked out.

        None if too little is left.

        >>> ENGLISH_MEANINGS.clue("mice"), ENGLISH_MEANINGS.clue("repaired")
        ('Three blind ones, in a rhyme', 'to mend (past tense)')
        """
        word = USUAL_CASE.normalise(word)
        return self.written.clue(word) or self._clue_from_meaning(word)

    def stem(self, word: str) -> str:
        """
        >>> ENGLISH_MEANINGS.stem("mice"), ENGLISH_MEANINGS.stem("mouse")
        ('mouse', 'mouse')
        """
        return self._sense(word).stem

    def _clue_from_meaning(self, word: str) -> str | None:
        sense = self._sense(word)
        gloss = _look_up(sense.key, self.lengths, self.folder)
        if not gloss or not says_enough(blank_out(gloss, word, sense.stem)):
            return None
        return blank_out(f"{gloss} ({sense.form})" if sense.form else gloss, word, sense.stem)

    def _sense(self, word: str) -> Sense:
        if not word.isalpha():  # "tin.v" is a key, but no word
            return Sense("")
        entry = _look_up(word, self.lengths, self.folder) or ""
        if not entry.startswith("="):
            return Sense(word)
        code, key = entry.removeprefix("=").split()
        return Sense(key, FORMS[code])


NO_MEANINGS = Meanings()
ENGLISH_CLUES = WrittenClues(range(3, 7), DATA / "clues")
ENGLISH_MEANINGS = Meanings(ENGLISH_TIERS.lengths, DATA / "meanings", ENGLISH_CLUES)
meaning = ENGLISH_MEANINGS.meaning
clue = ENGLISH_MEANINGS.clue


def blank_out(text: str, *answers: str) -> str:
    """The text without the words that would give away any of the answers.

    >>> blank_out("someone who bakes bread", "baker")
    'someone who ___ bread'
    """

    def shown(found: re.Match[str]) -> str:
        word = found[0]
        return BLANK if any(_gives_away(word.lower(), answer) for answer in answers) else word

    return re.sub(WORD, shown, text)


def says_enough(clue: str) -> bool:
    """Whether a clue can still be solved: "in a ___ manner" cannot, but three long words may do."""
    long_words = [word for word in re.findall(WORD, clue) if len(word) > SHORTEST_ROOT]
    return BLANK not in clue or len(long_words) >= 3


def _gives_away(word: str, answer: str) -> bool:
    """Whether the two look related. It errs towards yes: a needless blank does little harm."""
    if len(answer) < SHORTEST_ROOT:
        return word in (answer, answer + "s", answer + "ing")
    if answer in word:
        return True
    if len(word) < SHORTEST_ROOT or word in GLUE:
        return False
    root, answer_root = re.sub(SUFFIX, "", word), re.sub(SUFFIX, "", answer)
    return (
        word.startswith(answer_root)
        or answer.startswith(root)
        or answer.endswith(word)
        or word[:SHARED_START] == answer[:SHARED_START]
    )


def _look_up(key: str, lengths: range, folder: Path) -> str | None:
    """One search of the raw text is far quicker in a browser than parsing every line."""
    length = len(key.partition(".")[0])
    if length not in lengths or not key.isascii():
        return None
    text, opening = _read(folder, length), f"\n{key}\t"
    start = text.find(opening)
    return text[start + len(opening) : text.index("\n", start + 1)] if start >= 0 else None


@cache
def _read(folder: Path, length: int) -> str:
    return "\n" + (folder / f"{length}.tsv").read_text("utf-8")
