"""What is known of one word."""

from collections.abc import Iterable

from solver.search.checks import as_rules, as_word, look_up
from solver.search.graph import graph_of
from solver.words.dictionary import WordSource, as_dictionary
from solver.words.language import ENGLISH


def neighbours(word: str, dictionary: WordSource = None, rules: Iterable[str] = ()) -> list[str]:
    """The words one move away: the most familiar first, and then alphabetically."""
    words = as_dictionary(dictionary)
    word = look_up(as_word(word, "word", words.language), words, any_tier=True)
    graph = graph_of(words, as_rules(rules))
    return sorted(graph.neighbours(word), key=lambda other: graph.vertex(other).obscurity)


def meaning(word: str) -> str | None:
    """A short definition of an English word, or None if it has none or can offend."""
    return ENGLISH.meanings.meaning(as_word(word, "word", ENGLISH))


def clue(word: str) -> str | None:
    """A clue to an English word that does not give it away, or None if it has none."""
    return ENGLISH.meanings.clue(as_word(word, "word", ENGLISH))
