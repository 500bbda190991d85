"""The rules of a move: which words lie one move from a word, and what a given move does."""

from collections.abc import Callable
from typing import Literal

from solver.search.index import Groups, Index
from solver.words.spelling import differences, gap, with_final_sigma, with_inner_sigma

Kind = Literal["change", "add", "remove", "rearrange"]

ADD_REMOVE = "add-remove"
REARRANGE = "rearrange"
NO_RULES: frozenset[str] = frozenset()
OTHER_RULES = frozenset([ADD_REMOVE, REARRANGE])


def words_a_move_from(word: str, rules: frozenset[str], index_of: Callable[[int], Index]) -> Groups:
    index = index_of(len(word))
    groups = index.changed(word)
    if ADD_REMOVE in rules:
        # A Greek sigma changes its shape when it becomes the last letter.
        cut = index.shorter & [*_cuts(word), with_final_sigma(word[:-1])]
        groups = [*groups, cut, *index_of(len(word) + 1).grown(word)]
    return groups + index.rearranged(word) if REARRANGE in rules else groups


def _cuts(word: str) -> list[str]:
    """The word without each of its letters in turn."""
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def kind_of_move(word: str, following: str) -> Kind:
    """
    >>> [kind_of_move("cart", word) for word in ("card", "chart", "cat", "trac")]
    ['change', 'add', 'remove', 'rearrange']
    """
    if len(word) != len(following):
        return "add" if len(following) > len(word) else "remove"
    return "change" if gap(word, following) == 1 else "rearrange"


def is_move(word: str, following: str, rules: frozenset[str] = NO_RULES) -> bool:
    """Whether one move turns the one spelling into the other, be they words or not.

    >>> is_move("cart", "cat"), is_move("cart", "cat", frozenset({ADD_REMOVE}))
    (False, True)
    """
    kind = kind_of_move(word, following)
    if kind == "change":
        return True
    shorter, longer = sorted(map(with_inner_sigma, (word, following)), key=len)
    if kind == "rearrange":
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
