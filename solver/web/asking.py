"""The question that an address puts to the search. Solve and Explore read it alike."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.search.every import ShortestLadders
from solver.web.address import LIST_FIELDS, Address
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.spelling import MAX_LETTERS, is_word

QUESTION = ("from", "to", *LIST_FIELDS, "anyway", "avoid", "via", "rules")


class Question(NamedTuple):
    """The arguments of `solve`."""

    start: str
    target: str
    dictionary: Dictionary | Language  # a language, when no list is named
    avoid: list[str]
    via: str
    rules: list[str]

    @staticmethod
    def at(address: Address, dictionary: Dictionary) -> "Question":
        """`dictionary` is the list that the address names, or the default."""
        guests = ends_used_anyway(address, dictionary) if address.list_key.is_own else []
        named = dictionary.with_guests(guests) if address["words"].strip() else dictionary.language
        avoid, rules = address.words("avoid"), address.words("rules")
        return Question(address["from"], address["to"], named, avoid, address["via"], rules)


def ends_used_anyway(address: Address, dictionary: Dictionary) -> list[str]:
    """Only an end counts, so that a word allowed for an earlier pair never becomes a rung."""
    ends = _normalised([address["from"], address["to"]], dictionary)
    allowed = _normalised(address.words("anyway"), dictionary)
    return [word for word in ends if word in allowed and is_word(word) and len(word) <= MAX_LETTERS]


def chosen_words(address: Address, every: ShortestLadders, dictionary: Dictionary) -> list[str]:
    """The words that were chosen in the diagram, the latest first."""
    return _normalised(address.words("through")[: every.moves + 1], dictionary)


def _normalised(texts: Iterable[str], dictionary: Dictionary) -> list[str]:
    return list(map(dictionary.language.case.normalise, texts))
