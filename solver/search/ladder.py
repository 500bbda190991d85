"""A ladder: the words of an answer, in order."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import pairwise

from solver.messages import Named, _, n_moves, n_words
from solver.search.rules import Kind, kind_of_move
from solver.words.spelling import USUAL_CASE, Case

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ladder:
    """
    >>> ladder = Ladder(("cold", "cord", "card"))
    >>> print(ladder, ladder.size, sep="; ")
    COLD, CORD, CARD; 2 moves, 3 words
    """

    words: Words
    rare: Words = field(default=(), compare=False, repr=False)  # rungs that its list lacks
    case: Case = field(default=USUAL_CASE, compare=False, repr=False)  # for printing

    @property
    def moves(self) -> int:
        return len(self.words) - 1

    @property
    def spellings(self) -> Words:
        """The words with their accents, which French and Spanish `words` go without."""
        return tuple(map(self.case.spelt, self.words))

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The kind of each move: "change", "add", "remove" or "rearrange"."""
        return tuple(kind_of_move(*move) for move in pairwise(self.words))

    @property
    def size(self) -> str:
        return _("{moves}, {words}", moves=n_moves(self.moves), words=n_words(len(self.words)))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __str__(self) -> str:
        return Named(", ".join(map(self.case.capitals, self.words)))


def as_ladder(words: Words, guests: Set[str], case: Case) -> Ladder:
    """A ladder that was found in a list with these guests."""
    rare = tuple(word for word in words[1:-1] if word in guests) if guests else ()
    return Ladder(words, rare, case)


def way_back(parents: Mapping[str, str | None], word: str) -> Words:
    """From the start to this word, found by following parents."""
    way = [word]
    while parent := parents.get(way[-1]):
        way.append(parent)
    return tuple(reversed(way))
