"""Help during a game, and a review after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.errors import BadOption, DeadEnd, EmptyWord
from solver.game.fairness import accepted, ladder_without, offensive
from solver.game.rules import Game
from solver.search.checks import check_lengths, checking_known, several, spelled
from solver.search.every import counting
from solver.search.ladder import Ladder
from solver.search.request import checking, layers_for
from solver.words.dictionary import Dictionary, WordSource, as_dictionary
from solver.words.phrases import counted
from solver.words.spelling import capitals
from solver.work import Work, finish


def hint(played: Iterable[str], target: str, dictionary: WordSource = None) -> str:
    """The next word of the best ladder that is left: never one played, nor one that can offend.

    `played` begins with the start word. If no ladder is left, `DeadEnd` says how far to undo.

    >>> hint(["tiny", "tint"], "mend")
    'mint'
    """
    dictionary = as_dictionary(dictionary)
    words = [spelled(word, "played word") for word in several(played, "the played words")]
    target = spelled(target, "target word")
    if not words:
        raise EmptyWord("Give the words played so far, beginning with the start word.")
    for word in words:
        check_lengths(word, target)
    finish(checking_known(words[-1], accepted(dictionary)))
    finish(checking_known(target, dictionary))
    if target in words:
        raise BadOption(f"The ladder has already reached {capitals(target)}.")
    return finish(way_on(words, target, dictionary)).words[1]


def way_on(words: Sequence[str], target: str, dictionary: Dictionary) -> Work[Ladder]:
    """The best ladder from the last of these words that uses none of the others."""
    never = offensive(dictionary, len(target))
    for undo in range(len(words)):
        so_far = words[: len(words) - undo]
        ladder = yield from ladder_without(never.union(so_far), so_far[-1], target, dictionary)
        if ladder and not undo:
            return ladder
        if ladder:
            is_open = yield from ladder_without(frozenset(words), words[-1], target, dictionary)
            stuck = "No hint can be given" if is_open else "There is no way on"
            raise DeadEnd(f"{stuck} from here. Undo {counted(undo, 'move')}.", undo)
    yield from layers_for((yield from checking(words[0], target, dictionary)))  # says why not
    raise DeadEnd("Every ladder from here needs a word that is never given as a hint.")


class Advice(NamedTuple):
    shortest: Ladder
    is_rare: bool  # whether every way that short needs a word beyond the everyday list
    familiar: Ladder | None  # in that case, a longer way in everyday words


def advising(game: Game, dictionary: Dictionary) -> Work[Advice]:
    target = game.puzzle.target
    shortest = yield from way_on(game.words, target, dictionary)
    everyday = Dictionary.bundled("everyday")
    if not dictionary.is_bundled or all(word in everyday for word in shortest.words[1:-1]):
        return Advice(shortest, False, None)
    familiar = yield from ladder_without(frozenset(game.words), game.words[-1], target, everyday)
    if familiar and familiar.moves == shortest.moves:
        return Advice(familiar, False, None)
    return Advice(shortest, True, familiar)


class Review(NamedTuple):
    best: Ladder | None  # None if it would need a word that can offend
    strayed: int | None  # the first move that left every shortest ladder


def reviewing(game: Game, dictionary: Dictionary) -> Work[Review]:
    ends = game.puzzle.start, game.puzzle.target
    every = yield from counting(*ends, dictionary)
    on_course = (word in layer for word, layer in zip(game.words, every.layers, strict=False))
    strayed = next((move for move, is_on in enumerate(on_course) if not is_on), None)
    try:
        best = (yield from advising(Game(game.puzzle), dictionary)).shortest
    except DeadEnd:
        return Review(None, strayed)
    return Review(best if best.moves == every.moves else None, strayed)
