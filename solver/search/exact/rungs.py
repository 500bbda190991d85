"""The words that each rung of a ladder of an exact number of moves could hold."""

from collections.abc import Callable, Set
from itertools import pairwise
from typing import NamedTuple

from solver.messages import N_
from solver.search.exact.patterns import Patterns, those_that_fit, words_that_fit
from solver.search.graph import KEPT_BATCH, NEW_BATCH, NOBODY, Graph
from solver.search.ladder import Words
from solver.search.request import Request
from solver.search.vertex import Vertex, alphabetical
from solver.work import Progress, Work, batches

Rung = frozenset[Vertex]
Rungs = list[Rung]
Step = Callable[[Rung, str | None], Work[Rung | None]]  # from a rung and a pattern; None gives up

MOST_CANDIDATES = 400_000  # over all rungs
MOST_LIKELY = 2500  # familiar words that a rung is given if there is no room for all
EFFORT_TO_LINK = 60  # what finding a word's neighbours is worth in steps, for each kind of move
FILLING = Progress(N_("Filling in the blanks"))


class Blanks(NamedTuple):
    """A printed puzzle that has passed its checks."""

    request: Request
    moves: int
    patterns: Patterns
    spine: Words  # of ladders that ignore the moves and patterns, and that this one may be like


def room_on_a_rung(moves: int) -> int:
    return MOST_CANDIDATES // max(moves - 1, 1)


def affordable_words(request: Request, effort: int) -> int:
    return effort // (EFFORT_TO_LINK * (1 + len(request.graph.rules)))


def find_all_rungs(blanks: Blanks, most: int = MOST_CANDIDATES) -> Work[Rungs | None]:
    """For each rung, the words that fit it and that an end can reach. None if they are too many."""
    request, moves, patterns, _ = blanks

    def step(source: Rung, pattern: str | None) -> Work[Rung | None]:
        words: set[Vertex] = set()
        for batch in batches(source, KEPT_BATCH):  # so as to stop once they are too many
            words |= yield from words_beside(request, set(batch), pattern)
            if len(words) > min(room_on_a_rung(moves), most):
                return None
        return frozenset(words)

    for pattern in set(patterns.values()):
        if not words_that_fit(pattern, request.dictionary):
            return [NOBODY] * (moves + 1)
        yield FILLING
    return (yield from _grow(blanks, {}, step))


def find_likely_rungs(blanks: Blanks, most: int) -> Work[Rungs]:
    """For each rung, the `most` best-known words, and rarer ones that a ladder is likely to need.

    Those are the words on and beside the spine, and all of a rung that few words fit.
    """
    request, _, patterns, spine = blanks
    on_spine = request.graph.vertices(spine)
    needed = on_spine | (yield from request.graph.expand(on_spine))
    known: dict[int, Rung] = {}
    for at, pattern in patterns.items():
        words = words_that_fit(pattern, request.dictionary)
        if len(words) <= most:
            known[at] = request.graph.vertices(words) - request.avoid
        yield FILLING

    def step(source: Rung, pattern: str | None) -> Work[Rung]:
        words = yield from words_beside(request, source, pattern)
        return _most_familiar(words, most) | (needed & words)

    rungs = yield from _grow(blanks, known, step)
    assert rungs  # since this step never gives up
    return rungs


def find_rungs(blanks: Blanks) -> Work[tuple[Rungs, bool]]:
    """The words to try on each rung, and whether they are all that could be there."""
    whole = yield from find_all_rungs(blanks)
    return whole or (yield from find_likely_rungs(blanks, MOST_LIKELY)), bool(whole)


def _grow(blanks: Blanks, known: dict[int, Rung], step: Step) -> Work[Rungs | None]:
    """Fill each rung from one beside it, beginning with the ends and the known rungs."""
    request, moves, patterns, _ = blanks
    rungs = {**known, 0: frozenset([request.start]), moves: frozenset([request.target])}
    # The middle rungs of a long ladder are all alike, so each kind is worked out once.
    following: dict[tuple[Rung, str | None], Rung] = {}
    while len(rungs) <= moves:
        choices = [
            (rungs[filled], at)
            for filled in sorted(rungs)
            for at in (filled + 1, filled - 1)
            if 0 < at < moves and at not in rungs
        ]
        source, at = min(choices, key=lambda choice: len(choice[0]))  # the smallest is least work
        kind = source, patterns.get(at)
        if kind not in following:
            chosen = yield from step(*kind)
            if chosen is None:
                return None
            # Keeping the words before it lets the same rungs serve a shorter ladder.
            following[kind] = chosen if patterns else chosen | source
        rungs[at] = following[kind]
    return [rungs[at] for at in range(moves + 1)]


def words_beside(request: Request, rung: Set[Vertex], pattern: str | None) -> Work[set[Vertex]]:
    words = (yield from request.graph.expand(rung)) - request.avoid
    return those_that_fit(pattern, words) if pattern else words


def _most_familiar(words: Set[Vertex], most: int) -> Rung:
    if len(words) <= most:
        return frozenset(words)
    cut = sorted([vertex.obscurity for vertex in words])[most]
    kept = [vertex for vertex in words if vertex.obscurity < cut]
    tied = sorted([vertex for vertex in words if vertex.obscurity == cut], key=alphabetical)
    return frozenset(kept + tied[: most - len(kept)])


def narrow(graph: Graph, rungs: Rungs) -> Work[Rungs]:
    """Drop words that lead nowhere, and words that another rung cannot do without."""
    rungs = list(rungs)
    places = range(len(rungs))
    settled: set[int] = set()
    reached: dict[tuple[Rung, Rung], Rung] = {}
    while forced := [at for at in places if len(rungs[at]) == 1 and at not in settled]:
        settled.update(forced)
        for at in forced:
            taken = rungs[at]
            without = {rung: rung - taken for rung in set(rungs) if taken <= rung}
            rungs = [without.get(rung, rung) for rung in rungs]
            rungs[at] = taken
            yield FILLING
        for source, at in (*pairwise(places), *pairwise(reversed(places))):
            step = rungs[source], rungs[at]
            if step not in reached:
                reached[step] = yield from _reached(graph, *step)
            rungs[at] = reached[step]
    return rungs


def _reached(graph: Graph, sources: Rung, wanted: Rung) -> Work[Rung]:
    """The wanted words that are next to a source."""
    if len(sources) < len(wanted):  # looking into the fewer words is less work
        return wanted & (yield from graph.expand(sources))
    yield from graph.prepare(wanted)
    stranded = []
    for batch in batches(wanted, NEW_BATCH):
        stranded += [vertex for vertex in batch if sources.isdisjoint(vertex.neighbours)]
        yield FILLING
    return wanted.difference(stranded) if stranded else wanted
