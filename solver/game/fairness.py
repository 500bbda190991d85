"""Which words a puzzle may volunteer, which list judges its par, and which pairs are fair."""

from collections.abc import Container, Sequence, Set
from functools import reduce
from itertools import compress
from operator import and_, or_, xor

from solver.search.graph import graph_of
from solver.search.ladder import Ladder
from solver.search.request import Request
from solver.search.route import best_words
from solver.search.rules import NO_RULES
from solver.search.vertex import words_of
from solver.search.wave import Front, Sources, Wave
from solver.words.dictionary import Dictionary
from solver.work import Work

WELL_KNOWN = 7  # the familiarity of words that nearly everyone knows

Pair = tuple[str, str]


def accepted(dictionary: Dictionary) -> Dictionary:
    """The list whose words a player may use: the largest of its tiers."""
    return dictionary.tiers[-1]


def easiest(dictionary: Dictionary) -> Dictionary:
    """The list that puzzles are set in, unless another is chosen: the smallest of its tiers."""
    return dictionary.tiers[0]


def unfit(dictionary: Dictionary, length: int) -> frozenset[str]:
    """Words that are never part of a puzzle: screened ones, and everyday's least known.

    An own list has none, nor has any part of one.
    """
    screened = dictionary.screening.sensitive(length) | dictionary.screening.awkward(length)
    is_bundled = bool(accepted(dictionary).tier)
    if is_bundled and dictionary is easiest(dictionary):
        scores = dictionary.of_length(length)
        return screened.union(word for word in scores if scores[word] < WELL_KNOWN)
    return screened


def request_without(
    avoid: Set[str], start: str, target: str, dictionary: Dictionary, rules: frozenset[str]
) -> Request:
    """For words that need no checks. The ends themselves are never avoided."""
    graph = graph_of(dictionary, rules)
    avoided = graph.vertices(avoid - {start, target})
    return Request(dictionary, graph, graph.vertex(start), graph.vertex(target), avoided)


def find_ladder_without(
    avoid: Set[str],
    start: str,
    target: str,
    dictionary: Dictionary,
    rules: frozenset[str] = NO_RULES,
) -> Work[Ladder | None]:
    """The best ladder with none of these between its ends. The start need not be in the list."""
    if target not in dictionary:
        return None
    words = yield from best_words(request_without(avoid, start, target, dictionary, rules))
    return Ladder(words, case=dictionary.language.case) if words else None


class FairPairs:
    """Pairs as close in some fit words as they are in the judge's list, a move at a time.

    Each part of a fair ladder is fair. So the fair pairs of one step all grow from those of the
    last, and a start that has none left will never have another.
    """

    def __init__(
        self, starts: Sequence[str], words: Container[str], judge: Dictionary, unique: bool = False
    ) -> None:
        graph = graph_of(judge)
        self.moves = 0
        self._starts = starts
        self._fit_words = words
        self._wave = Wave(graph, list(map(graph.vertex, starts)), forks=unique)
        self._unique = unique
        self._unfit: list[int] = []  # the numbers that the wave has given to the other words
        self._fair: Front = self._wave.front  # for each target, the starts that it suits
        self._suited: Sources = (1 << len(starts)) - 1  # the starts that have a target

    @property
    def starts(self) -> list[str]:
        """Those that still have a target."""
        return [start for at, start in enumerate(self._starts) if self._suited >> at & 1]

    def advance(self) -> Work[None]:
        wave = self._wave
        met_before = len(wave.vertices) if self.moves else 0
        yield from wave.advance()
        for at, vertex in enumerate(wave.vertices[met_before:], met_before):
            if vertex.word not in self._fit_words:
                self._unfit.append(at)
        reached, _ = yield from wave.step(self._fair)
        fair = list(map(and_, reached, wave.front))
        if self._unique:
            fair = list(map(xor, fair, map(and_, fair, wave.forked)))
        for at in self._unfit:
            fair[at] = 0
        suited = reduce(or_, filter(None, fair), 0)
        if suited != self._suited:
            wave.keep(suited)
        self._fair, self._suited = fair, suited
        self.moves += 1

    @property
    def targets(self) -> dict[str, Sources]:
        words = words_of(compress(self._wave.vertices, self._fair))
        return dict(zip(words, filter(None, self._fair), strict=True))
