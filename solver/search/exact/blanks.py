"""Printed puzzles: ladders of an exact number of moves, with some letters given.

`rungs` lists the words that each rung could hold, and `fitting` finds the best ladders through
them. A first search of a few likely words gives ladders to beat, by which `bounds` rules out most
of the other words before the second.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.errors import GaveUp, Impossible
from solver.messages import N_, _, joined, n_moves
from solver.search.bridges import with_bridges
from solver.search.checks import check_number
from solver.search.exact.bounds import find_bounds, find_rungs_within
from solver.search.exact.fitting import Best, fit_ladders
from solver.search.exact.patterns import as_patterns
from solver.search.exact.rungs import (
    Blanks,
    affordable_words,
    find_all_rungs,
    find_likely_rungs,
    find_rungs,
)
from solver.search.failures import explain_no_ladder
from solver.search.graph import NOBODY
from solver.search.ladder import Ladder, Words
from solver.search.layers import moves_in
from solver.search.request import Request, check_request
from solver.search.route import best_words
from solver.words.dictionary import WordSource
from solver.work import Work, finish

MOST_MOVES = 50
MOST_LADDERS = 1000
EFFORT = 1_000_000  # steps tried before giving up: about a second
MOST_EFFORT = 10**12
EFFORT_TO_COUNT = 100_000
EFFORT_TO_GLANCE = 30_000
SHARE_AT_FIRST = 1 / 5  # of the effort
SHARE_TO_EXPLAIN = 1 / 20  # of the effort, for each constraint that might be to blame
# How many familiar words a rung is given at first, and at a glance.
MOST_AT_FIRST = 300
MOST_AT_A_GLANCE = 100


class Fillings(NamedTuple):
    ladders: tuple[Ladder, ...]  # most familiar first
    proven: bool  # False if the work ran out, so that better or further ladders may exist


class Stage(NamedTuple):
    """A puzzle up to one of its constraints, and what to say if that one leaves no ladder."""

    blanks: Blanks
    constraint: str
    reason: str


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
    request = check_request(start, target, dictionary, avoid, via, rules)
    complaint = N_("The number of ladders must be a whole number from {least} to {most}.")
    check_number(limit, 1, MOST_LADDERS, complaint)
    complaint = "The effort must be a whole number from {least} to {most}."
    check_number(effort, 1, MOST_EFFORT, complaint)
    blanks = finish(check_blanks(finish(with_bridges(request)), moves, patterns))
    return finish(find_fillings(blanks, limit, effort))


def check_fillable(request: Request, moves: int, patterns: Sequence[str], limit: int) -> Work[None]:
    """Raise what `find_fillings` would. Any ladder will do, so this is usually far quicker."""
    blanks = yield from check_blanks(request, moves, patterns)
    if not (yield from _glance(blanks)):
        yield from find_fillings(blanks, limit)


def count_fits(blanks: Blanks) -> Work[tuple[int, bool]]:
    """How many ladders fit, and whether that is all. Counting is hard, so it stops at a limit."""
    request, found = blanks.request, Best(MOST_LADDERS, any_will_do=True)
    # A few familiar words usually reach the limit, and listing all the others is slow.
    likely = yield from find_likely_rungs(blanks, MOST_AT_FIRST)
    yield from fit_ladders(request, likely, found, EFFORT_TO_COUNT)
    if found.is_full:
        return MOST_LADDERS, False
    rungs = yield from find_all_rungs(blanks, affordable_words(request, EFFORT))
    is_all = rungs is not None and (yield from fit_ladders(request, rungs, found, EFFORT_TO_COUNT))
    return len(found.ladders), is_all


def check_moves(moves: int, least: int = 0) -> None:
    complaint = N_("The number of moves must be a whole number from {least} to {most}.")
    check_number(moves, least, MOST_MOVES, complaint)


def check_blanks(request: Request, moves: int, typed_patterns: Sequence[str]) -> Work[Blanks]:
    """The fewest moves are judged with no word avoided, so that `_explain` can blame those."""
    check_moves(moves)
    patterns = as_patterns(request, moves, typed_patterns)
    unbanned = replace(request, avoid=NOBODY)
    halves = (yield from request.search()) and (yield from unbanned.search())
    if not halves:
        raise (yield from explain_no_ladder(request))
    if moves < moves_in(halves):
        raise (yield from _explain_too_few(unbanned, moves, moves_in(halves)))
    shortest = yield from best_words(unbanned)
    if shortest is None:
        raise (yield from explain_no_ladder(unbanned))
    if request.via and moves < len(shortest) - 1:
        message = _(
            "A ladder from {start} to {target} through {via} needs at least {moves} in {list}.",
            moves=n_moves(len(shortest) - 1),
            **request.fields,
        )
        raise Impossible(message, "via")
    if request.avoid:
        shortest = (yield from best_words(request)) or shortest
    return Blanks(request, moves, patterns, shortest)


def find_fillings(blanks: Blanks, limit: int, effort: int = EFFORT) -> Work[Fillings]:
    request, best = blanks.request, Best(limit)
    is_proven = yield from _find_best(blanks, best, effort)
    if is_proven and not best.ladders:
        raise (yield from _explain(blanks, int(effort * SHARE_TO_EXPLAIN)))
    # A glance can be luckier, and `check_fillable` may have promised what it finds.
    ladders = best.ladders or (yield from _glance(blanks))
    if not ladders:
        gave_up = _(
            "The search gave up before finding a ladder of {moves} from {start} to {target}.",
            moves=n_moves(blanks.moves),
            **request.fields,
        )
        advice = _("There may still be one: give some letters to narrow it down.")
        raise GaveUp(joined([gave_up, advice]))
    return Fillings(tuple(map(request.ladder, ladders)), is_proven)


def _find_best(blanks: Blanks, best: Best, effort: int) -> Work[bool]:
    """Add ladders to `best`, and give whether they are proven the best."""
    request, moves, patterns, spine = blanks
    bounds = yield from find_bounds(request)
    widened = blanks._replace(spine=(*spine, *bounds.words))
    likely = yield from find_likely_rungs(widened, MOST_AT_FIRST)
    yield from fit_ladders(request, likely, best, int(effort * SHARE_AT_FIRST))
    if not best.is_full:
        rungs, is_whole = yield from find_rungs(blanks)
        return (yield from fit_ladders(request, rungs, best, effort)) and is_whole
    within = yield from find_rungs_within(bounds, moves, patterns, best.ladders[-1], effort)
    return within is not None and (yield from fit_ladders(request, within, best, effort))


def _glance(blanks: Blanks) -> Work[list[Words]]:
    """A ladder, if a short look at a few words finds one."""
    rungs = yield from find_likely_rungs(blanks, MOST_AT_A_GLANCE)
    best = Best(1, any_will_do=True)
    yield from fit_ladders(blanks.request, rungs, best, EFFORT_TO_GLANCE)
    return best.ladders


def _explain_too_few(request: Request, moves: int, fewest: int) -> Work[Impossible]:
    message = _(
        "A ladder from {start} to {target} needs at least {moves} in {list}.",
        moves=n_moves(fewest),
        **request.fields,
    )
    for larger in request.dictionary.larger():
        halves = yield from request.within(larger).search()
        if halves and moves_in(halves) == moves:
            way_on = _("The {tier} list has one of {moves}.", tier=_(larger.tier), moves=moves)
            return Impossible(joined([message, way_on]), "moves", larger.tier)
    return Impossible(message, "moves")


def _explain(blanks: Blanks, effort: int) -> Work[Impossible]:
    """Blame the first constraint that, with those before it, provably leaves nothing.

    More constraints leave no more ladders, so it is found by halving.
    """
    stages = list(_add_each_constraint(blanks))
    first, last = 0, len(stages) - 1
    while first < last:
        middle = (first + last) // 2
        if (yield from _is_impossible(stages[middle].blanks, effort)):
            last = middle
        else:
            first = middle + 1
    none_fits = _(
        "No ladder of exactly {moves} from {start} to {target} in {list} fits.",
        moves=n_moves(blanks.moves),
        **blanks.request.fields,
    )
    return Impossible(joined([none_fits, stages[last].reason]), stages[last].constraint)


def _is_impossible(blanks: Blanks, effort: int) -> Work[bool]:
    """Whether it can be proven that no ladder fits."""
    if (yield from _glance(blanks)):
        return False
    rungs, any_one = (yield from find_all_rungs(blanks)), Best(1, any_will_do=True)
    # It stops at the first ladder, so it comes to its end only if there is none.
    return rungs is not None and (yield from fit_ladders(blanks.request, rungs, any_one, effort))


def _add_each_constraint(blanks: Blanks) -> Iterator[Stage]:
    request, patterns = blanks.request, blanks.patterns
    so_far = blanks._replace(request=replace(request, avoid=NOBODY, via=None), patterns={})
    yield Stage(so_far, "moves", _("None can be made without repeating a word."))
    for rung, pattern in patterns.items():
        row = {"letters": request.dictionary.language.capitals(pattern), "rung": rung}
        if so_far.patterns:
            reason = _(
                "None has {letters} after move {rung}, along with the letters before it.", **row
            )
        else:
            reason = _("None has {letters} after move {rung}.", **row)
        so_far = so_far._replace(patterns={**so_far.patterns, rung: pattern})
        yield Stage(so_far, "patterns", reason)
    if request.via:
        if patterns:
            reason = _("None with those letters goes through {via}.", **request.fields)
        else:
            reason = _("None goes through {via}.", **request.fields)
        yield Stage(so_far._replace(request=replace(request, avoid=NOBODY)), "via", reason)
    if request.avoid and patterns:
        yield Stage(blanks, "avoid", _("None with those letters does without the avoided words."))
    elif request.avoid:
        yield Stage(blanks, "avoid", _("None does without the avoided words."))
