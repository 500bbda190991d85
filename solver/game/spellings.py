"""The accents that a setter typed, which a puzzle keeps."""

from collections.abc import Sequence

from solver.words.language import Language
from solver.words.spelling import USUAL_CASE, folded, unjoined

Spellings = dict[str, str]  # by the word that each stands for


def own_spellings(typed: Sequence[str], language: Language, *, adds_accents: bool) -> Spellings:
    """How words were typed, where that is not how they would be shown.

    In French, COTE, CÔTE and CÔTÉ are one word to a ladder only.

    >>> from solver.words.language import FRENCH
    >>> own_spellings(["Côte", "tete"], FRENCH, adds_accents=True)
    {'cote': 'côte'}
    """
    spellings = (unjoined(USUAL_CASE.normalise(text)) for text in typed)
    by_word = {language.case.normalise(spelling): spelling for spelling in spellings}
    return {
        word: spelling
        for word, spelling in by_word.items()
        if spelling != language.case.spelt(word) and not (adds_accents and spelling == word)
    }


def spellings_in(typed: list[str], language: Language) -> Spellings:
    """A list that has any accents is a spelling list, and means its words as they are."""
    has_accents = any(folded(text) != text for text in map(USUAL_CASE.normalise, typed))
    return own_spellings(typed, language, adds_accents=not has_accents)
