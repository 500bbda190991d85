"""Move rules. Each gives the groups of words that lie one move from a word."""

from collections.abc import Callable, Collection, Mapping
from typing import Literal

from solver.search.index import Index
from solver.search.vertex import Vertex
from solver.words.spelling import differences, with_final_sigma, with_inner_sigma

Groups = list[Collection[Vertex]]
Rule = Callable[[str, Mapping[int, Index]], Groups]
Kind = Literal["change", "add", "remove", "rearrange"]

ADD_REMOVE = "add-remove"
REARRANGE = "rearrange"
NO_RULES: frozenset[str] = frozenset()


def change(word: str, indexes: Mapping[int, Index]) -> Groups:
    index = indexes[len(word)]
    return index.buckets(_cuts(word), word in index.words)


def add_or_remove(word: str, indexes: Mapping[int, Index]) -> Groups:
    longer, shorter = indexes[len(word) + 1], indexes[len(word) - 1]
    # A Greek sigma changes its shape when it stops being the last letter, or becomes it.
    keys = [word] * len(word) + [with_inner_sigma(word)]
    added = longer.buckets(keys, word in indexes[len(word)].words)
    return [*added, shorter.among([*_cuts(word), with_final_sigma(word[:-1])])]


def _cuts(word: str) -> list[str]:
    """The word without each of its letters in turn."""
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def rearrange(word: str, indexes: Mapping[int, Index]) -> Groups:
    return [indexes[len(word)].anagrams(word)]


OTHER_RULES: dict[str, Rule] = {ADD_REMOVE: add_or_remove, REARRANGE: rearrange}


def kind_of_move(word: str, following: str) -> Kind:
    """
    >>> [kind_of_move("cart", word) for word in ("card", "chart", "cat", "trac")]
    ['change', 'add', 'remove', 'rearrange']
    """
    if len(word) != len(following):
        return "add" if len(following) > len(word) else "remove"
    return "change" if len(differences(word, following)) == 1 else "rearrange"


def is_move(word: str, following: str, rules: frozenset[str] = NO_RULES) -> bool:
    """Whether one move turns the one spelling into the other, be they words or not.

    >>> is_move("cart", "cat"), is_move("cart", "cat", frozenset({ADD_REMOVE}))
    (False, True)
    """
    shorter, longer = sorted(map(with_inner_sigma, (word, following)), key=len)
    match kind_of_move(word, following):
        case "change":
            return True
        case "rearrange":
            return REARRANGE in rules and shorter != longer and sorted(shorter) == sorted(longer)
    return ADD_REMOVE in rules and shorter in _cuts(longer)


def new_letters(word: str, following: str) -> list[int]:
    """The positions in `following` that the move put there.

    >>> new_letters("cart", "card"), new_letters("cart", "chart"), new_letters("cart", "cat")
    ([3], [1], [])
    """
    if len(word) == len(following):
        return differences(word, following)
    if len(word) > len(following):
        return []
    shifted = differences(with_inner_sigma(word), following[:-1])  # from the added letter on
    return [shifted[0] if shifted else len(word)]
