"""A word as the searches see it."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from solver.words.bundled import ARCANE, DOUBTFUL, SENSITIVE

# What a word costs, by familiarity. Squares make one rare word worse than two middling ones.
OBSCURITY = {familiarity: (9 - familiarity) ** 2 for familiarity in range(10)}
OBSCURITY |= {ARCANE: 200, DOUBTFUL: 500}  # each is worse than two of the grade above
OBSCURITY[SENSITIVE] = 100_000  # a word that can offend is used only if nothing else will do


class Vertex:
    """A graph has one of these for each word, so they are compared by identity.

    Searches are mostly set operations, which are a fifth quicker on these than on strings.
    The order of such a set means nothing: sort by `alphabetical` wherever order matters.
    """

    __slots__ = ("_find_neighbours", "neighbours", "obscurity", "word")
    neighbours: frozenset["Vertex"]

    def __init__(
        self,
        word: str,
        familiarity: int,
        find_neighbours: Callable[["Vertex"], frozenset["Vertex"]],
    ) -> None:
        self.word = word
        self.obscurity = OBSCURITY[familiarity]
        self._find_neighbours = find_neighbours

    def link(self, neighbours: frozenset["Vertex"]) -> None:
        self.neighbours = neighbours
        self.__class__ = Vertex

    @property
    def can_offend(self) -> bool:
        return self.obscurity == OBSCURITY[SENSITIVE]

    def __repr__(self) -> str:
        return f"<Vertex {self.word}>"


class Unlinked(Vertex):
    """Until its neighbours are kept. Python is slower at every attribute of a class like this."""

    __slots__ = ()

    def __getattr__(self, name: str) -> frozenset[Vertex]:
        if name != "neighbours":
            raise AttributeError(name)
        return self._find_neighbours(self)


alphabetical: Callable[[Vertex], str] = attrgetter("word")
most_familiar_first: Callable[[Vertex], tuple[int, str]] = attrgetter("obscurity", "word")


def words_of(vertices: Iterable[Vertex]) -> list[str]:
    return [vertex.word for vertex in vertices]
