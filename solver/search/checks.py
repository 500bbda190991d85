"""Checks on what people type and pass, and the words to suggest when a check fails.

They are made once, at the edge. Searches trust their input.
"""

from collections.abc import Iterable
from typing import NamedTuple

from solver.errors import (
    BadOption,
    BlockedWord,
    EmptyWord,
    LengthMismatch,
    NoRoute,
    NotLetters,
    UnknownWord,
)
from solver.messages import N_, _, joined, n_letters, quoted
from solver.search.graph import graph_of
from solver.search.rules import ADD_REMOVE, OTHER_RULES
from solver.search.vertex import Vertex, words_of
from solver.words.dictionary import Dictionary, as_dictionary
from solver.words.language import Language
from solver.words.spelling import MAX_LETTERS, is_word, split_words

MOST_SUGGESTIONS = 4


class Complaints(NamedTuple):
    """What can be wrong with the word in one field."""

    empty: str = N_("Enter a word.")
    not_letters: str = N_("The word can hold only letters, and {text} does not.")
    too_long: str = N_("The word is too long: no word has over {most} letters.")
    blocked: str = N_("That word is left out of these word lists. Try another.")
    not_in_list: str = N_("{word} is not in {list}.")
    not_in_any: str = N_("{word} is not in any of the {language} word lists.")


COMPLAINTS = {
    "word": Complaints(),
    "start": Complaints(
        N_("Enter a start word."),
        N_("The start word can hold only letters, and {text} does not."),
        N_("The start word is too long: no word has over {most} letters."),
        N_("The start word is left out of these word lists. Try another."),
    ),
    "target": Complaints(
        N_("Enter a target word."),
        N_("The target word can hold only letters, and {text} does not."),
        N_("The target word is too long: no word has over {most} letters."),
        N_("The target word is left out of these word lists. Try another."),
    ),
    "via": Complaints(
        N_("Enter a word to go through."),
        N_("The word to go through can hold only letters, and {text} does not."),
        N_("The word to go through is too long: no word has over {most} letters."),
        N_("The word to go through is left out of these word lists. Try another."),
        N_("The word to go through, {word}, is not in {list}."),
        N_("The word to go through, {word}, is not in any of the {language} word lists."),
    ),
    "avoid": Complaints(
        N_("Enter a word to avoid."),
        N_("The word to avoid can hold only letters, and {text} does not."),
        N_("The word to avoid is too long: no word has over {most} letters."),
    ),
}


def as_word(text: str, role: str, language: Language) -> str:
    """Typed text as a word. The role, a key of `COMPLAINTS`, says which field it is from."""
    if text is not None and not isinstance(text, str):
        raise NotLetters(f"A word must be text, not {type(text).__name__}.")
    word, complaints = language.case.normalise(text or ""), COMPLAINTS[role]
    if not word:
        raise EmptyWord(_(complaints.empty))
    if not is_word(word):
        raise NotLetters(_(complaints.not_letters, text=quoted(text.strip())))
    if len(word) > MAX_LETTERS:
        raise UnknownWord(_(complaints.too_long, most=MAX_LETTERS), word)
    return word


def as_texts(value: Iterable[str] | None, name: str) -> list[str]:
    """Pieces of text, given singly or in one string."""
    if value is None or isinstance(value, str):
        return split_words(value or "")
    if not isinstance(value, Iterable):
        raise BadOption(f"Give {name} as a list, not {type(value).__name__}.")
    return [str(each or "") for each in value]


def as_rules(names: Iterable[str]) -> frozenset[str]:
    rules = frozenset(as_texts(names, "the rules"))
    if unknown := rules - OTHER_RULES:
        rule = quoted(min(unknown))
        raise BadOption(
            _("There is no rule {rule}. The rules are add-remove and rearrange.", rule=rule)
        )
    return rules


def as_listed(words: Iterable[str], dictionary: Dictionary) -> list[str]:
    """For words that need not be listed. Each takes the accents of a listed word, if one fits."""
    largest = dictionary.largest
    return [largest.meant_by(word) or word for word in words]


def check_number(value: int, least: int, most: int, complaint: str) -> None:
    if not (isinstance(value, int) and least <= value <= most):
        raise BadOption(_(complaint, least=least, most=most))


def check_length(length: int, dictionary: Dictionary) -> None:
    complaint = N_("The word length must be a whole number from {least} to {most}.")
    check_number(length, 1, MAX_LETTERS, complaint)
    if not dictionary.of_length(length):
        message = _(
            "There are no words of {letters} in {list}.", letters=n_letters(length), list=dictionary
        )
        raise NoRoute(message)


def check_same_length(word: str, other: str, language: Language) -> None:
    if len(word) != len(other):
        lengths = _(
            "{word} has {letters} and {other} has {length}.",
            letters=n_letters(len(word)),
            word=language.capitals(word),
            other=language.capitals(other),
            length=len(other),
        )
        raise LengthMismatch(joined([lengths, _("A ladder needs words of the same length.")]))


def check_not_blocked(word: str, dictionary: Dictionary, role: str = "word") -> None:
    if dictionary.screening.is_blocked(word):
        raise BlockedWord(_(COMPLAINTS[role].blocked), word)


def look_up(
    word: str,
    dictionary: Dictionary,
    *,
    any_tier: bool = False,
    likely_length: int | None = None,
    role: str = "word",
) -> str:
    """The listed word that was meant. If there is none, the error suggests some.

    With `any_tier`, a word of a larger list will do.
    """
    check_not_blocked(word, dictionary, role)  # first, or other accents could make it a listed word
    larger = dictionary.larger()
    # A word that a larger list has is meant as it is spelled: ANO is no slip for AÑO.
    is_rare = word not in dictionary and any(word in other for other in larger)
    listed = None if is_rare else dictionary.meant_by(word)
    if not listed and any_tier and larger:
        listed = dictionary.largest.meant_by(word)
    if listed:
        return listed
    suggestions = suggest(word, dictionary, likely_length)[:MOST_SUGGESTIONS]
    raise _unknown(word, dictionary, role, suggestions)


def common_words(dictionary: Dictionary) -> Dictionary:
    """The list whose words are not rare: a language's standard one, or all of an own list."""
    return as_dictionary(dictionary.language) if dictionary.tier else dictionary


def _unknown(word: str, dictionary: Dictionary, role: str, suggestions: list[str]) -> UnknownWord:
    language, lengths, larger = dictionary.language, dictionary.lengths, dictionary.larger()
    holder = next((other.tier for other in larger if other.meant_by(word)), None)
    name, complaints = language.capitals(word), COMPLAINTS[role]
    if larger and not holder:
        said = [_(complaints.not_in_any, word=name, language=_(language.name))]
    else:
        said = [_(complaints.not_in_list, word=name, list=dictionary)]
    if dictionary.tier and len(word) not in lengths:
        least, most = lengths[0], lengths[-1]
        said.append(_("Words here have {least} to {most} letters.", least=least, most=most))
    if holder:
        said.append(_("It is in the {tier} list.", tier=_(holder)))
    if suggestions:
        said.append(_("Did you mean {words}?", words=language.any_of(suggestions)))
    return UnknownWord(joined(said), word, suggestions, holder)


def suggest(word: str, dictionary: Dictionary, likely_length: int | None) -> list[str]:
    """Other accents come first, then swapped letters, then a missed letter, then other slips.

    If any has the likely length, only those do.
    """
    graph = graph_of(dictionary, frozenset([ADD_REMOVE]))
    accented = graph.vertices(dictionary.spellings_of(word))
    swapped = graph.vertices(dictionary.of_length(len(word)).keys() & _swaps(word))
    edited = graph.vertex(word).neighbours

    def unlikeliness(other: Vertex) -> tuple[list[bool], int, str]:
        kinds = other in accented, other in swapped, len(other.word) > len(word)
        return [not is_of_kind for is_of_kind in kinds], other.obscurity, other.word

    decent = [other for other in accented | swapped | edited if not other.can_offend]
    fitting = [other for other in decent if len(other.word) == likely_length]
    return words_of(sorted(fitting or decent, key=unlikeliness))


def _swaps(word: str) -> list[str]:
    """
    >>> _swaps("mned")
    ['nmed', 'mend', 'mnde']
    """
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]
