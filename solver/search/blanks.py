"""Printed puzzles: ladders of an exact number of moves, with some letters given."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.errors import BadOption, GaveUp, Impossible
from solver.search.beam import Rungs, Way, best_ways
from solver.search.checks import check_number, several
from solver.search.ladder import Ladder
from solver.search.request import Request, checking, layers_for
from solver.search.rules import ADD_REMOVE
from solver.search.via import ladder_via
from solver.words.dictionary import WordSource
from solver.words.phrases import counted, quoted
from solver.words.spelling import MAX_LETTERS, capitals, is_word, normalise
from solver.work import Work, finish

MOST_MOVES = 50
MOST_LADDERS = 1000
EFFORT = 1_000_000  # steps tried before giving up: seconds, not minutes
MOST_CANDIDATES = 400_000  # over all rungs; past that, only the most familiar are tried


class Fillings(NamedTuple):
    ladders: tuple[Ladder, ...]  # most familiar first
    proven: bool  # False if the work ran out, so that better or further ladders may exist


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
    One string may hold them all, with commas or spaces between.
    Raises `Impossible` if there is no such ladder, and `GaveUp` if that could not be settled.

    >>> print(fill_blanks("cold", "warm", 4, patterns=["??r?", "c???"]).ladders[0])
    COLD, CORD, CARD, WARD, WARM
    """
    request = finish(checking(start, target, dictionary, avoid, via, rules))
    return finish(filling(request, moves, patterns, limit, effort))


def filling(
    request: Request,
    moves: int,
    patterns: Sequence[str] = (),
    limit: int = 10,
    effort: int = EFFORT,
) -> Work[Fillings]:
    check_number(moves, "number of moves", 0, MOST_MOVES)
    check_number(limit, "number of ladders", 1, MOST_LADDERS)
    check_number(effort, "effort", 1, 10**12)
    given = _given_letters(request, moves, patterns)
    yield from layers_for(request)  # fails if there is no ladder of any length
    unbanned = request._replace(avoid=frozenset())
    fewest = len((yield from layers_for(unbanned))) - 1
    ends = f"from {capitals(request.start)} to {capitals(request.target)}"
    if moves < fewest:
        raise Impossible(f"A ladder {ends} needs at least {counted(fewest, 'move')}.", "moves")
    if request.via and moves < (fewest := (yield from ladder_via(unbanned, request.via)).moves):
        through = f"through {capitals(request.via)}"
        raise Impossible(f"A ladder {ends} {through} needs at least {fewest} moves.", "via")

    ways, proven = yield from _searching(request, moves, given, limit, effort)
    if ways:
        return Fillings(tuple(Ladder(words) for _, words in ways), proven)
    if not proven:
        raise GaveUp(
            f"The search gave up before finding a ladder of {moves} moves {ends}. "
            "There may still be one: give some letters to narrow it down."
        )
    raise (yield from _why_none(request, moves, given, effort))


def split_patterns(text: str) -> list[str]:
    """
    >>> split_patterns("c??d, ,w??? ?")
    ['c??d', '', 'w???', '?']
    """
    return [pattern for part in re.split("[,;]", text) for pattern in part.split() or [""]]


def _given_letters(request: Request, moves: int, patterns: Sequence[str]) -> dict[int, str]:
    """The patterns that say something, by rung. People write a blank as ?, _, * or a dot."""
    typed = split_patterns(patterns) if isinstance(patterns, str) else several(patterns, "patterns")
    if len(typed) == moves + 1 and normalise(typed[0]) == request.start:
        typed = typed[1:-1]  # copied from the puzzle, ends and all
    given = {rung: re.sub(r"[_*.]", "?", normalise(text)) for rung, text in enumerate(typed, 1)}
    given = {rung: pattern for rung, pattern in given.items() if pattern not in ("", "?")}
    for rung, pattern in given.items():
        name = f"Pattern {rung}, {quoted(pattern)},"
        if rung >= moves:
            between = counted(max(moves - 1, 0), "word")
            raise BadOption(f"{name} has no rung: this ladder has {between} between its ends.")
        if not is_word(pattern.replace("?", "a")) or len(pattern) > MAX_LETTERS:
            raise BadOption(f"{name} can hold only a word's letters, with ? for a blank.")
        if len(pattern) != len(request.start) and ADD_REMOVE not in request.graph.rules:
            raise BadOption(f"{name} needs {counted(len(request.start), 'letter')} or blanks.")
    return given


def _searching(
    request: Request, moves: int, given: dict[int, str], limit: int, effort: int
) -> Work[tuple[list[Way], bool]]:
    rungs, is_whole = yield from _candidates(request, moves, given)
    ways, proven = yield from best_ways(request.graph, rungs, request.via, limit, effort)
    return ways, proven and is_whole


def _candidates(request: Request, moves: int, given: dict[int, str]) -> Work[tuple[Rungs, bool]]:
    """For each rung, words that fit it and that the nearer end can reach; and if that is all."""
    rungs: Rungs = [set() for _ in range(moves + 1)]
    rungs[0], rungs[moves] = {request.start}, {request.target}
    low, high, is_whole = 0, moves, True
    room, scores = MOST_CANDIDATES // max(moves - 1, 1), request.graph.scores
    while high - low > 1:
        if len(rungs[low]) <= len(rungs[high]):
            source, at = low, (low := low + 1)
        else:
            source, at = high, (high := high - 1)
        words = (yield from request.graph.spreading(rungs[source])) - request.avoid
        if at in given:
            words = set(filter(re.compile(given[at].replace("?", ".")).fullmatch, words))
        if len(words) > room:
            is_whole = False
            words = set(sorted(sorted(words), key=scores.__getitem__, reverse=True)[:room])
        rungs[at] = words
    return rungs, is_whole


def _why_none(request: Request, moves: int, given: dict[int, str], effort: int) -> Work[Impossible]:
    """Add the constraints one at a time, and blame the first that provably leaves nothing."""
    ladder = (
        f"No ladder of exactly {counted(moves, 'move')} "
        f"from {capitals(request.start)} to {capitals(request.target)}"
    )
    bare = request._replace(avoid=frozenset(), via=None)
    stages: list[tuple[Request, dict[int, str], str, str]]
    stages = [(bare, {}, "moves", f"{ladder} can be made without repeating a word.")]
    for rung, pattern in given.items():
        so_far = {at: letters for at, letters in given.items() if at <= rung}
        fits = f"{ladder} has {capitals(pattern)} after move {rung}"
        others = ", along with the letters before it." if len(so_far) > 1 else "."
        stages.append((bare, so_far, "patterns", fits + others))
    ladder += " with those letters" if given else ""
    if request.via:
        through = f"{ladder} goes through {capitals(request.via)}."
        stages.append((bare._replace(via=request.via), given, "via", through))
    if request.avoid:
        stages.append((request, given, "avoid", f"{ladder} does without the avoided words."))
    for trial, letters, constraint, message in stages[:-1]:
        ways, proven = yield from _searching(trial, moves, letters, 1, effort // 20)
        if proven and not ways:
            return Impossible(message, constraint)
    *_, constraint, message = stages[-1]
    return Impossible(message, constraint)
