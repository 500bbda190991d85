"""The words that a class may be given."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from solver.errors import BadOption
from solver.messages import N_, _, quoted
from solver.words import classroom
from solver.words.dictionary import Dictionary
from solver.words.language import ENGLISH, Language

WORDS_FOR_LEVEL = {
    "phonics": N_("the words for first phonics"),
    "blends": N_("the words for digraphs and blends"),
    "young": N_("the words for young readers"),
}
TOO_HARD = {
    "phonics": N_("{word} may be too hard for first phonics."),
    "blends": N_("{word} may be too hard for digraphs and blends."),
    "young": N_("{word} may be too hard for young readers."),
}
MISSPELT = {
    "american": N_("{word} is not American spelling."),
    "british": N_("{word} is not British spelling."),
}
WELL_KNOWN = 7  # the familiarity of words that nearly everyone knows
ENDINGS = ("", "s", "es", "d", "ed", "ing")  # CATS in a clue gives away CAT


@dataclass(frozen=True)
class Vocabulary:
    """A list, less what does not suit. An own list is the teacher's choice, and is used whole."""

    source: Dictionary
    level: str = ""  # any, if empty
    spelling: str = ""
    needs_clues: bool = False

    def __post_init__(self) -> None:
        if self.level not in ("", *WORDS_FOR_LEVEL):
            raise BadOption(_("There is no reading level {level}.", level=quoted(self.level)))
        if self.spelling not in ("", *MISSPELT):
            text = quoted(self.spelling)
            raise BadOption(_("Spelling is American or British, not {text}.", text=text))

    @property
    def is_labelled(self) -> bool:
        """Whether levels, spellings, themes and clues apply. Only bundled English has them."""
        return bool(self.source.tier) and self.source.language is ENGLISH

    def suitable(self, length: int) -> frozenset[str]:
        if self.is_labelled:
            return _suitable_english(self, length)
        return fit_words(self.source, length)

    def suitable_like(self, words: Iterable[str]) -> frozenset[str]:
        """Those of any length that these words have."""
        return frozenset().union(*map(self.suitable, set(map(len, words))))

    def themed(self, theme: str) -> list[str]:
        if theme not in classroom.THEMES:
            raise BadOption(_("There is no theme {theme}.", theme=quoted(theme)))
        themed = classroom.theme_words(theme)
        suitable = self.suitable_like(themed)
        if suitable.isdisjoint(themed):
            message = N_("No word of the theme {theme} is in {list}.")
            raise BadOption(_(message, theme=quoted(theme), list=self))
        return [word for word in themed if word in suitable]

    def clue(self, word: str) -> str:
        """Empty for an own list, none of whose words is left out for its clue."""
        return written_clue(word, ENGLISH, self.level) if self.is_labelled else ""

    def narrowed(self, also: Iterable[str] = ()) -> Dictionary:
        """The suitable words as a list to search."""
        return Narrowed(self, frozenset(also))

    def objection_to(self, word: str, language: Language) -> str:
        """Why a teacher might not want a word that they typed. Empty if it suits."""
        source, screening, name = self.source, self.source.screening, language.capitals(word)
        if not source.tier:
            return "" if word in source else _("{word} is not in {list}.", word=name, list=source)
        if word not in source.largest:
            return _("{word} is not in the word list.", word=name)
        is_grown_up = self.is_labelled and word in classroom.grown_up_words()
        if is_grown_up or word in screening.awkward(len(word)) or screening.can_offend(word):
            return _("{word} may not suit a classroom.", word=name)
        if self.is_labelled and self.spelling and word in classroom.foreign_to(self.spelling):
            return _(MISSPELT[self.spelling], word=name)
        if word not in Dictionary.bundled("standard", source.language.code):
            return _("{word} is a rare word.", word=name)
        if self.is_labelled and self.level and word not in classroom.level_words(self.level):
            return _(TOO_HARD[self.level], word=name)
        return "" if word in source.smallest else _("{word} may be new to children.", word=name)

    def __str__(self) -> str:
        has_level = self.level and self.is_labelled
        return _(WORDS_FOR_LEVEL[self.level]) if has_level else str(self.source)


def fit_words(words: Dictionary, length: int, among: Iterable[str] = ()) -> frozenset[str]:
    """Those that a puzzle may have: not screened ones, nor the everyday list's least known."""
    scores, screening = words.of_length(length), words.screening
    listed = frozenset(scores.keys() & among if among else scores)
    if words.tier and words is words.smallest:
        listed = frozenset(word for word in listed if scores[word] >= WELL_KNOWN)
    return listed - screening.sensitive(length) - screening.awkward(length)


@lru_cache(maxsize=8)  # an order that fails is tried again in many ways
def _suitable_english(vocabulary: Vocabulary, length: int) -> frozenset[str]:
    words = fit_words(vocabulary.source, length) - classroom.grown_up_words()
    if vocabulary.level:
        words &= classroom.level_words(vocabulary.level)
    if vocabulary.spelling:
        words -= classroom.foreign_to(vocabulary.spelling)
    # Nearly every everyday word has a clue, so that list is always ready for clues.
    if vocabulary.needs_clues or vocabulary.source.tier == "everyday":
        words &= ENGLISH.meanings.written.words(length)
    return words


@lru_cache(maxsize=4096)
def written_clue(word: str, language: Language, level: str) -> str:
    is_for_children = level and language is ENGLISH
    return (classroom.child_clue if is_for_children else language.meanings.written.clue)(word) or ""


@lru_cache(maxsize=4096)
def named_in(clue: str) -> frozenset[str]:
    """The words that a clue would give away.

    >>> sorted(named_in("Two cats") & {"cat", "cats", "at"})
    ['cat', 'cats']
    """
    words = re.findall(r"\w+", clue.lower())
    return frozenset(word.removesuffix(ending) for word in words for ending in ENDINGS)


class Narrowed(Dictionary):
    def __init__(self, vocabulary: Vocabulary, also: frozenset[str]) -> None:
        super().__init__(())
        self.language = vocabulary.source.language
        self._vocabulary, self._also = vocabulary, also

    def _unpack(self, length: int) -> Mapping[str, int]:
        scores = self._vocabulary.source.largest.of_length(length)
        words = self._vocabulary.suitable(length) | self._also
        return {word: scores[word] for word in sorted(words) if word in scores}
