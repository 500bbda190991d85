"""Which words a puzzle may volunteer, and against which list its par is judged."""

from solver.search.graph import graph_of
from solver.search.ladder import Ladder, most_familiar
from solver.search.layers import layers_between
from solver.words import bundled
from solver.words.dictionary import Dictionary
from solver.work import Work

WELL_KNOWN = 7  # the familiarity of words that nearly everyone knows


def accepted(dictionary: Dictionary) -> Dictionary:
    """The list whose words a player may use."""
    return Dictionary.bundled("full") if dictionary.is_bundled else dictionary


def scoring_under(least: int, dictionary: Dictionary, length: int) -> frozenset[str]:
    key = ("under", least, length)
    if key not in dictionary.indexes:
        words = dictionary.of_length(length).items()
        dictionary.indexes[key] = frozenset(word for word, score in words if score < least)
    found: frozenset[str] = dictionary.indexes[key]
    return found


def offensive(dictionary: Dictionary, length: int) -> frozenset[str]:
    """Words that are never given as a hint."""
    return scoring_under(0, dictionary, length)


def unfit(dictionary: Dictionary, length: int) -> frozenset[str]:
    """Words that are never part of a puzzle: those, awkward ones, and everyday's least known."""
    if not dictionary.is_bundled:
        return frozenset()
    least = WELL_KNOWN if dictionary.name == "everyday" else 0
    return scoring_under(least, dictionary, length) | bundled.awkward(length)


def ladder_without(
    avoid: frozenset[str], start: str, target: str, dictionary: Dictionary
) -> Work[Ladder | None]:
    """The best ladder with none of these between its ends. The start need not be in the list."""
    graph = graph_of(dictionary)
    if target not in dictionary:
        return None
    layers = yield from layers_between(graph, start, target, avoid - {start, target})
    return most_familiar(graph, layers) if layers else None
