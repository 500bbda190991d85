"""Par, and how a game stands against it.

Par, hints, the review and the answer all come from `finding_way`, so they count on the same words:
every word that a player may use, except those that can offend.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import DeadEnd
from solver.game.fairness import easiest, finding_ladder_without
from solver.game.rules import Game
from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE, NO_RULES
from solver.search.shortest import solving
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted
from solver.work import Work


class Way(NamedTuple):
    """The best way on from the last word played."""

    shortest: Ladder
    is_rare: bool  # whether every way that short needs a word beyond the everyday list
    familiar: Ladder | None  # in that case, a longer way in everyday words


class Retreat(NamedTuple):
    """Taking back some moves, for a shorter ladder in the end."""

    undo: int
    saves: int


class Review(NamedTuple):
    best: Ladder
    strayed: int | None  # the first move after which no ladder as short as the best was left
    is_best_familiar: bool = False  # a win that only rare words could beat


def finding_way(
    words: Sequence[str], target: str, dictionary: Dictionary, rules: frozenset[str] = NO_RULES
) -> Work[Ladder]:
    """The best ladder from the last of these words that uses none of the others."""
    for undo in range(len(words)):
        ladder = yield from _finding_decent(words[: len(words) - undo], target, dictionary, rules)
        if ladder and not undo:
            return ladder
        if ladder:
            any_way = yield from finding_ladder_without(
                set(words), words[-1], target, dictionary, rules
            )
            stuck = "No hint can be given" if any_way else "There is no way on"
            raise DeadEnd(f"{stuck} from here. Undo {counted(undo, 'move')}.", undo)
    # If there is no ladder at all, this says why.
    yield from solving(words[0], target, dictionary, rules=rules)
    ends = " to ".join(map(dictionary.language.capitals, (words[0], target)))
    raise DeadEnd(f"Every ladder from {ends} needs a word that can offend.")


def advising(game: Game, dictionary: Dictionary) -> Work[Way]:
    target, easy = game.puzzle.target, easiest(dictionary)
    shortest = yield from finding_way(game.words, target, dictionary, game.rules)
    if all(word in easy for word in shortest.words[1:-1]):
        return Way(shortest, is_rare=False, familiar=None)
    familiar = yield from _finding_decent(
        game.words, target, easy.with_guests([target]), game.rules
    )
    if familiar and familiar.moves == shortest.moves:
        return Way(familiar, is_rare=False, familiar=None)
    return Way(shortest, is_rare=True, familiar=familiar)


def finding_retreat(game: Game, dictionary: Dictionary) -> Work[Retreat | None]:
    """The fewest moves to undo for the shortest ladder, if going on is not as good."""
    totals = yield from _totalling(game, dictionary)
    if game.moves not in totals:
        return None
    fewest = min(totals.values())
    kept = max(moves for moves, total in totals.items() if total == fewest)
    return Retreat(game.moves - kept, totals[game.moves] - fewest) if kept < game.moves else None


def reviewing(game: Game, dictionary: Dictionary) -> Work[Review]:
    best, _, familiar = yield from advising(Game(game.puzzle, rules=game.rules), dictionary)
    if game.is_won and familiar and best.moves < game.moves <= familiar.moves:
        return Review(best, None, is_best_familiar=True)
    totals = yield from _totalling(game, dictionary)
    on_course = [moves for moves, total in totals.items() if total <= best.moves]
    last_on_course = max(on_course)
    return Review(best, last_on_course + 1 if last_on_course < game.moves else None)


def _totalling(game: Game, dictionary: Dictionary) -> Work[dict[int, int]]:
    """After each number of moves that left a way on: the fewest moves that it could end with."""
    totals = {}
    for moves in range(game.moves + 1):
        words = game.words[: moves + 1]
        if way := (yield from _finding_decent(words, game.puzzle.target, dictionary, game.rules)):
            totals[moves] = moves + way.moves
    return totals


def _finding_decent(
    words: Sequence[str], target: str, dictionary: Dictionary, rules: frozenset[str]
) -> Work[Ladder | None]:
    lengths = dictionary.lengths if ADD_REMOVE in rules else [len(target)]
    avoid = set(words).union(*map(dictionary.screening.sensitive, lengths))
    return finding_ladder_without(avoid, words[-1], target, dictionary, rules)
