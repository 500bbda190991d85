"""Checks on what people type and pass, made once at the edge. Searches trust their input."""

import re
from collections.abc import Iterable

from solver.errors import (
    BadOption,
    BlockedWord,
    EmptyWord,
    LengthMismatch,
    NoRoute,
    NotLetters,
    UnknownWord,
)
from solver.search.graph import graph_of
from solver.search.rules import ADD_REMOVE
from solver.words import bundled
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted, listed, quoted, split_words
from solver.words.spelling import MAX_LETTERS, capitals, is_word, normalise, without_accents
from solver.work import Work

MOST_SUGGESTIONS = 4


def spelled(text: str, role: str) -> str:
    """Typed text as a word. The role, such as "start word", is for the messages."""
    if not isinstance(text, str | None):
        raise NotLetters(f"The {role} must be text, not {type(text).__name__}.")
    word = normalise(text or "")
    if not word:
        raise EmptyWord(f"Enter a {role}.")
    if not is_word(word):
        raise NotLetters(
            f"The {role} can hold only letters, and {quoted(str(text).strip())} does not."
        )
    if len(word) > MAX_LETTERS:
        raise UnknownWord(f"The {role} is too long: no word has over {MAX_LETTERS} letters.", word)
    return word


def several(value: Iterable[str] | None, name: str) -> list[str]:
    """Pieces of text, given singly or in one string."""
    if value is None or isinstance(value, str):
        return split_words(value or "")
    if not isinstance(value, Iterable):
        raise BadOption(f"Give {name} as a list, not {type(value).__name__}.")
    return [str(each or "") for each in value]


def check_number(value: int, name: str, least: int, most: int) -> None:
    if not (isinstance(value, int) and least <= value <= most):
        raise BadOption(f"The {name} must be a whole number from {least} to {most:,}.")


def check_has_length(dictionary: Dictionary, length: int) -> None:
    check_number(length, "word length", 1, MAX_LETTERS)
    if not dictionary.of_length(length):
        raise NoRoute(f"There are no words of {counted(length, 'letter')} in {dictionary}.")


def check_lengths(word: str, other: str) -> None:
    if len(word) != len(other):
        raise LengthMismatch(
            f"{capitals(word)} has {counted(len(word), 'letter')} and {capitals(other)} has "
            f"{len(other)}. A ladder needs words of the same length."
        )


def check_not_blocked(word: str, dictionary: Dictionary) -> None:
    if dictionary.is_bundled and bundled.is_blocked(word):
        raise BlockedWord("That word is left out of these word lists. Try another.", word)


def checking_known(word: str, dictionary: Dictionary) -> Work[str]:
    """The word as the list has it, which differs only where two letters share a capital."""
    if word in dictionary.of_length(len(word)):
        return word
    check_not_blocked(word, dictionary)
    suggestions = yield from near_spellings(word, dictionary)
    if alike := [other for other in suggestions if capitals(other) == capitals(word)]:
        return alike[0]
    message = f"{capitals(word)} is not in {dictionary}."
    if dictionary.is_bundled and len(word) not in bundled.LENGTHS:
        message += f" Its words have {bundled.LENGTHS[0]} to {bundled.LENGTHS[-1]} letters."
    larger = next((other.name for other in dictionary.larger() if word in other), None)
    if larger:
        message += f" It is in the {larger} list."
    if suggestions:
        message += f" Did you mean {listed(suggestions, 'or')}?"
    raise UnknownWord(message, word, suggestions, larger)


def _plain(letter: str) -> str:
    return capitals(without_accents(letter))


def near_spellings(word: str, dictionary: Dictionary) -> Work[list[str]]:
    """Words that this may be a slip for: other accents first, then swaps, then one letter off."""
    graph = graph_of(dictionary, frozenset([ADD_REMOVE]))
    edits = yield from graph.spreading([word])
    index, scores = graph.index(len(word)), graph.scores
    swaps = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)}
    forms = (
        [letter for letter in index.letters if _plain(letter) == plain] or [typed]
        for typed, plain in zip(word, map(_plain, word), strict=True)
    )
    pattern = "".join(f"[{''.join(letters)}]" for letters in forms)
    accented = set(re.findall(pattern, "\n".join(index.words)))

    def rank(other: str) -> tuple[bool, bool, bool, int, str]:
        resized = len(other) != len(word)
        return other not in accented, other not in swaps, resized, -scores[other], other

    decent = (other for other in accented | swaps | edits if scores.get(other, -1) >= 0)
    return sorted(decent, key=rank)[:MOST_SUGGESTIONS]
