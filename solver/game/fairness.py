"""Which words a puzzle may volunteer, and against which list its par is judged."""

from solver.search.graph import graph_of
from solver.search.ladder import Ladder, most_familiar
from solver.search.layers import layers_between
from solver.words.dictionary import Dictionary
from solver.work import Work

WELL_KNOWN = 7  # the familiarity of words that nearly everyone knows


def accepted(dictionary: Dictionary) -> Dictionary:
    """The list whose words a player may use."""
    return Dictionary.bundled("full") if dictionary.is_bundled else dictionary


def unfit(dictionary: Dictionary, length: int) -> frozenset[str]:
    """Words never volunteered: any that can offend, and the everyday list's least known."""
    key = ("unfit", length)
    if key not in dictionary.indexes:
        least = WELL_KNOWN if dictionary is Dictionary.bundled("everyday") else 0
        words = dictionary.of_length(length).items()
        dictionary.indexes[key] = frozenset(word for word, score in words if score < least)
    found: frozenset[str] = dictionary.indexes[key]
    return found


def model_ladder(
    start: str, target: str, dictionary: Dictionary, avoid: frozenset[str] = frozenset()
) -> Work[Ladder | None]:
    """The best ladder that is fit to show. Its ends need not be in the list."""
    graph = graph_of(dictionary)
    avoid = (avoid | unfit(dictionary, len(start))) - {start, target}
    if start != target and target not in dictionary:
        return None
    layers = yield from layers_between(graph, start, target, avoid)
    return most_familiar(graph, layers) if layers else None
