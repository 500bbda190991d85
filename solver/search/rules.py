"""Move rules. Each gives the groups of words that lie one move from a word."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Literal

from solver.errors import BadOption
from solver.search.index import Index
from solver.words.phrases import quoted
from solver.words.spelling import differences

Groups = list[Collection[str]]
Rule = Callable[[str, Mapping[int, Index]], Groups]
Kind = Literal["change", "add", "remove", "rearrange"]

ADD_REMOVE = "add-remove"
REARRANGE = "rearrange"


def change(word: str, indexes: Mapping[int, Index]) -> Groups:
    bucket = indexes[len(word)].bucket
    return [bucket(word[:at], word[at + 1 :]) for at in range(len(word))]


def add_or_remove(word: str, indexes: Mapping[int, Index]) -> Groups:
    longer, shorter = indexes[len(word) + 1], indexes[len(word) - 1]
    cuts = (word[:at] + word[at + 1 :] for at in range(len(word)))
    added = [longer.bucket(word[:at], word[at:]) for at in range(len(word) + 1)]
    return [*added, [cut for cut in cuts if cut in shorter.words]]


def rearrange(word: str, indexes: Mapping[int, Index]) -> Groups:
    return [indexes[len(word)].anagrams(word)]


OTHER_RULES: dict[str, Rule] = {ADD_REMOVE: add_or_remove, REARRANGE: rearrange}


def checked_rules(names: Iterable[str]) -> frozenset[str]:
    rules = frozenset(names)
    if unknown := rules - OTHER_RULES.keys():
        choices = " and ".join(OTHER_RULES)
        raise BadOption(f"There is no rule {quoted(min(unknown))}. The rules are {choices}.")
    return rules


def kind_of_move(word: str, following: str) -> Kind:
    """
    >>> [kind_of_move("cart", word) for word in ("card", "chart", "cat", "trac")]
    ['change', 'add', 'remove', 'rearrange']
    """
    if len(word) != len(following):
        return "add" if len(following) > len(word) else "remove"
    return "change" if len(differences(word, following)) == 1 else "rearrange"


def new_letters(word: str, following: str) -> list[int]:
    """The positions in `following` that the move put there.

    >>> new_letters("cart", "card"), new_letters("cart", "chart"), new_letters("cart", "cat")
    ([3], [1], [])
    """
    if len(word) == len(following):
        return differences(word, following)
    if len(word) > len(following):
        return []
    return differences(word + " ", following)[:1]
