"""Help during a game, and a review after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.errors import BadOption, DeadEnd, EmptyWord
from solver.game.fairness import accepted, easiest, finding_ladder_without
from solver.game.rules import Game
from solver.search.bridges import bridging
from solver.search.checks import as_texts, as_word, check_same_length
from solver.search.every import counting_ladders
from solver.search.ladder import Ladder
from solver.search.request import checking_request
from solver.search.shortest import solving
from solver.words.dictionary import Dictionary, WordSource, as_dictionary
from solver.words.phrases import counted
from solver.work import Work, finish


def hint(played: Iterable[str], target: str, dictionary: WordSource = None) -> str:
    """The next word of the best ladder that is left: never one played, nor one that can offend.

    `played` begins with the start word. If no ladder is left, `DeadEnd` says how far to undo.

    >>> hint(["tiny", "tint"], "mend")
    'mint'
    """
    if dictionary is not None:  # plain words can be read only once
        dictionary = as_dictionary(dictionary)
    playable = accepted(as_dictionary(dictionary))
    language = playable.language
    texts = as_texts(played, "the played words")
    words = [as_word(text, "played word", language) for text in texts]
    target = as_word(target, "target word", language)
    if not words:
        raise EmptyWord("Give the words played so far, beginning with the start word.")
    for word in words:
        check_same_length(word, target, language)
    words = [playable.meant_by(word) or word for word in words]
    request = finish(checking_request(words[-1], target, dictionary))
    if request.target.word in words:
        raise BadOption(f"The ladder has already reached {request.name(request.target)}.")
    request.avoid = request.graph.vertices(words) - {request.start}
    request = finish(bridging(request))
    return finish(_finding_way_on(words, request.target.word, request.dictionary)).words[1]


class Advice(NamedTuple):
    shortest: Ladder
    is_rare: bool  # whether every way that short needs a word beyond the everyday list
    familiar: Ladder | None  # in that case, a longer way in everyday words


def advising(game: Game, dictionary: Dictionary) -> Work[Advice]:
    last, target, easy = game.words[-1], game.puzzle.target, easiest(dictionary)
    shortest = yield from _finding_way_on(game.words, target, dictionary)
    if all(word in easy for word in shortest.words[1:-1]):
        return Advice(shortest, is_rare=False, familiar=None)
    familiar = yield from finding_ladder_without(set(game.words), last, target, easy)
    if familiar and familiar.moves == shortest.moves:
        return Advice(familiar, is_rare=False, familiar=None)
    return Advice(shortest, is_rare=True, familiar=familiar)


class Review(NamedTuple):
    best: Ladder | None  # None if it would need a word that can offend
    strayed: int | None  # the first move that left every shortest ladder


def reviewing(game: Game, dictionary: Dictionary) -> Work[Review]:
    request = yield from checking_request(game.puzzle.start, game.puzzle.target, dictionary)
    every = yield from counting_ladders(request)
    moves = enumerate(zip(game.words, every.rungs, strict=False))
    strayed = next((move for move, (word, rung) in moves if word not in rung), None)
    try:
        advice = yield from advising(Game(game.puzzle), dictionary)
    except DeadEnd:
        return Review(None, strayed)
    return Review(advice.shortest if advice.shortest.moves == every.moves else None, strayed)


def _finding_way_on(words: Sequence[str], target: str, dictionary: Dictionary) -> Work[Ladder]:
    """The best ladder from the last of these words that uses none of the others."""
    sensitive = dictionary.screening.sensitive(len(target))
    for undo in range(len(words)):
        kept = words[: len(words) - undo]
        avoid = sensitive.union(kept)
        ladder = yield from finding_ladder_without(avoid, kept[-1], target, dictionary)
        if ladder and not undo:
            return ladder
        if ladder:
            unscreened = yield from finding_ladder_without(
                set(words), words[-1], target, dictionary
            )
            stuck = "No hint can be given" if unscreened else "There is no way on"
            raise DeadEnd(f"{stuck} from here. Undo {counted(undo, 'move')}.", undo)
    yield from solving(words[0], target, dictionary)  # if there is no ladder at all, this says why
    raise DeadEnd("Every ladder from here needs a word that is never given as a hint.")
