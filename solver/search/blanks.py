"""Printed puzzles: ladders of an exact number of moves, with some letters given."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.errors import GaveUp, Impossible
from solver.search.beam import Rungs, finding_best_ways, narrowing
from solver.search.bridges import bridging
from solver.search.checks import check_number
from solver.search.failures import requiring_layers
from solver.search.graph import NOBODY
from solver.search.ladder import Ladder
from solver.search.patterns import Patterns, as_patterns, those_that_fit
from solver.search.request import Request, checking_request
from solver.search.vertex import Vertex, most_familiar_first
from solver.search.via import explaining_no_way_through, routing_through
from solver.words.dictionary import WordSource
from solver.words.phrases import counted
from solver.work import Progress, Work, finish

MOST_MOVES = 50
MOST_LADDERS = 1000
EFFORT = 1_000_000  # steps tried before giving up: seconds, not minutes
MOST_EFFORT = 10**12
EFFORT_TO_EXPLAIN = 1 / 20  # of the effort, for each constraint that might be to blame
EFFORT_TO_COUNT = 50_000
MOST_CANDIDATES = 400_000  # over all rungs; past that, only the most familiar are tried


class Fillings(NamedTuple):
    ladders: tuple[Ladder, ...]  # most familiar first
    proven: bool  # False if the work ran out, so that better or further ladders may exist


class Count(NamedTuple):
    ladders: int
    is_exact: bool  # or else there are at least so many


class Suspect(NamedTuple):
    """The request up to one of its constraints, and the error if that leaves no ladder."""

    request: Request
    patterns: Patterns
    error: Impossible


def fill_blanks(
    start: str,
    target: str,
    moves: int,
    dictionary: WordSource = None,
    patterns: Sequence[str] = (),
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
    limit: int = 10,
    effort: int = EFFORT,
) -> Fillings:
    """Up to `limit` ladders of exactly `moves` moves that repeat no word.

    `patterns` are for the rungs between the ends, in order: "?" is any letter, or alone any word.
    One string may hold them all, with commas, spaces or line breaks between.
    Raises `Impossible` if there is no such ladder, and `GaveUp` if that could not be settled.

    >>> print(fill_blanks("cold", "warm", 4, patterns=["??r?", "c???"]).ladders[0])
    COLD, CORD, CARD, WARD, WARM
    """
    request = finish(checking_request(start, target, dictionary, avoid, via, rules))
    request = finish(bridging(request))
    return finish(filling_blanks(request, moves, patterns, limit, effort))


def filling_blanks(
    request: Request,
    moves: int,
    typed_patterns: Sequence[str] = (),
    limit: int = 10,
    effort: int = EFFORT,
) -> Work[Fillings]:
    check_number(moves, "number of moves", 0, MOST_MOVES)
    check_number(limit, "number of ladders", 1, MOST_LADDERS)
    check_number(effort, "effort", 1, MOST_EFFORT)
    patterns = as_patterns(request, moves, typed_patterns)
    yield from _checking_enough_moves(request, moves)
    fillings = yield from _fitting(request, moves, patterns, limit, effort)
    if fillings.ladders:
        return fillings
    if not fillings.proven:
        raise GaveUp(
            f"The search gave up before finding a ladder of {moves} moves from {request.ends}. "
            "There may still be one: give some letters to narrow it down."
        )
    raise (yield from _blaming(request, moves, patterns, effort))


def counting_fits(request: Request, moves: int, typed_patterns: Sequence[str]) -> Work[Count]:
    """How many ladders fit. Counting them is hard in general, so it stops at a limit."""
    patterns = as_patterns(request, moves, typed_patterns)
    rungs, is_whole = yield from _gathering_candidates(request, moves, patterns)
    rungs = yield from narrowing(request.graph, rungs)
    found = 0
    stack: list[tuple[Vertex, ...]] = [(start,) for start in rungs[0]]
    for _ in range(EFFORT_TO_COUNT):
        if not stack or found == MOST_LADDERS:
            break
        way = stack.pop()
        if len(way) == len(rungs):
            found += request.via is None or request.via in way
        else:
            onward = (rungs[len(way)] & way[-1].neighbours).difference(way)
            stack += [(*way, vertex) for vertex in sorted(onward, key=most_familiar_first)]
        yield Progress("Counting the ladders that fit")
    return Count(found, is_exact=is_whole and not stack)


def _checking_enough_moves(request: Request, moves: int) -> Work[None]:
    yield from requiring_layers(request)
    unbanned = replace(request, avoid=NOBODY)
    fewest = len((yield from requiring_layers(unbanned))) - 1
    if moves < fewest:
        needed = counted(fewest, "move")
        message = f"A ladder from {request.ends} needs at least {needed} in {request.where}."
        for larger in request.dictionary.larger():
            if len((yield from requiring_layers(unbanned.within(larger)))) - 1 == moves:
                message += f" The {larger.tier} list has one of {moves}."
                break
        raise Impossible(message, "moves")
    if not request.via:
        return
    words = yield from routing_through(unbanned, request.via)
    if words is None:
        raise (yield from explaining_no_way_through(unbanned, request.via))
    if moves < len(words) - 1:
        ladder = f"A ladder from {request.ends} through {request.name(request.via)}"
        needed = f"at least {len(words) - 1} moves in {request.where}"
        raise Impossible(f"{ladder} needs {needed}.", "via")


def _fitting(
    request: Request, moves: int, patterns: Patterns, limit: int, effort: int
) -> Work[Fillings]:
    rungs, is_whole = yield from _gathering_candidates(request, moves, patterns)
    ways, is_proven = yield from finding_best_ways(request.graph, rungs, request.via, limit, effort)
    return Fillings(tuple(map(request.ladder, ways)), is_proven and is_whole)


def _gathering_candidates(
    request: Request, moves: int, patterns: Patterns
) -> Work[tuple[Rungs, bool]]:
    """For each rung, words that fit it and that the nearer end can reach; and if that is all."""
    rungs: Rungs = [set() for _ in range(moves + 1)]
    rungs[0], rungs[moves] = {request.start}, {request.target}
    room, is_whole = MOST_CANDIDATES // max(moves - 1, 1), True
    upper, lower = 0, moves  # the rungs between these two are still empty
    while lower - upper > 1:
        if len(rungs[upper]) <= len(rungs[lower]):  # growing the smaller side is less work
            source, rung = upper, upper + 1
            upper = rung
        else:
            source, rung = lower, lower - 1
            lower = rung
        candidates = (yield from request.graph.expanding(rungs[source])) - request.avoid
        if rung in patterns:
            candidates = those_that_fit(patterns[rung], candidates)
        if len(candidates) > room:
            is_whole = False
            candidates = set(sorted(candidates, key=most_familiar_first)[:room])
        rungs[rung] = candidates
    return rungs, is_whole


def _blaming(request: Request, moves: int, patterns: Patterns, effort: int) -> Work[Impossible]:
    """Add the constraints one at a time, and blame the first that provably leaves nothing."""
    *partial, whole = _suspects(request, moves, patterns)
    for suspect in partial:
        fillings = yield from _fitting(
            suspect.request, moves, suspect.patterns, 1, int(effort * EFFORT_TO_EXPLAIN)
        )
        if fillings.proven and not fillings.ladders:
            return suspect.error
    return whole.error


def _suspects(request: Request, moves: int, patterns: Patterns) -> Iterator[Suspect]:
    none = f"No ladder of exactly {counted(moves, 'move')} from {request.ends} in {request.where}"
    bare = replace(request, avoid=NOBODY, via=None)
    yield Suspect(bare, {}, Impossible(f"{none} can be made without repeating a word.", "moves"))
    so_far: Patterns = {}
    for rung, pattern in patterns.items():
        others = ", along with the letters before it" if so_far else ""
        so_far = {**so_far, rung: pattern}
        letters = request.dictionary.language.capitals(pattern)
        message = f"{none} has {letters} after move {rung}{others}."
        yield Suspect(bare, so_far, Impossible(message, "patterns"))
    if patterns:
        none += " with those letters"
    if request.via:
        message = f"{none} goes through {request.name(request.via)}."
        yield Suspect(replace(bare, via=request.via), patterns, Impossible(message, "via"))
    if request.avoid:
        message = f"{none} does without the avoided words."
        yield Suspect(request, patterns, Impossible(message, "avoid"))
