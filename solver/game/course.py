"""The best way on from a game's last word, which gives its par, its hints and its review.

They all count on the same words: every word that a player may use, except those that can offend.
"""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from solver.errors import BadOption, DeadEnd, EmptyWord
from solver.game.rules import Game
from solver.messages import _, joined, ngettext
from solver.search.bridges import with_bridges
from solver.search.checks import as_listed, as_texts, as_word, check_same_length
from solver.search.ladder import Ladder
from solver.search.request import Request, check_request
from solver.search.route import best_words
from solver.search.rules import ADD_REMOVE, NO_RULES
from solver.search.solve import find_ladder
from solver.words.dictionary import Dictionary, WordSource, as_dictionary, names_no_list
from solver.work import Work, finish


class Way(NamedTuple):
    """The best way on from the last word played."""

    shortest: Ladder
    is_rare: bool  # whether every way that short needs a word beyond the everyday list
    familiar: Ladder | None  # in that case, a longer way in everyday words


class Retreat(NamedTuple):
    """Taking back some moves, for a shorter ladder in the end."""

    undo: int
    saves: int


class Detour(NamedTuple):
    move: int
    better: str  # a familiar word, which would have led to a shorter ladder


class Review(NamedTuple):
    way: Way  # from the start
    detour: Detour | None
    is_on_course: bool  # whether par, or the familiar way, was reached or still could be


def find_way(
    words: Sequence[str], target: str, dictionary: Dictionary, rules: frozenset[str] = NO_RULES
) -> Work[Ladder]:
    """The best ladder from the last of these words that uses none of the others."""
    for undo in range(len(words)):
        ladder = yield from _find_decent(words[: len(words) - undo], target, dictionary, rules)
        if ladder and undo:
            stuck = _("There is no way on from here.")
            if (yield from Request.of(dictionary, words[-1], target, rules, words).search()):
                stuck = _("No hint can be given from here.")  # each way on can offend
            way_out = ngettext("Undo {count} move.", "Undo {count} moves.", undo)
            raise DeadEnd(joined([stuck, way_out]), undo)
        if ladder:
            return ladder
    request = check_request(words[0], target, dictionary, rules=rules)
    yield from find_ladder(request)  # if there is no ladder at all, this says why
    raise DeadEnd(
        _("Every ladder from {start} to {target} needs a word that can offend.", **request.fields)
    )


def advise(game: Game, dictionary: Dictionary) -> Work[Way]:
    target, easy = game.puzzle.target, dictionary.smallest
    shortest = yield from find_way(game.words, target, dictionary, game.rules)
    if all(word in easy for word in shortest.words[1:-1]):
        return Way(shortest, is_rare=False, familiar=None)
    familiar = yield from _find_decent(game.words, target, easy.with_guests([target]), game.rules)
    if familiar and familiar.moves == shortest.moves:
        return Way(familiar, is_rare=False, familiar=None)
    return Way(shortest, is_rare=True, familiar=familiar)


def find_retreat(game: Game, dictionary: Dictionary) -> Work[Retreat | None]:
    """The fewest moves to undo for the shortest ladder, if going on is not as good."""
    totals = yield from _totals(game, dictionary)
    if game.moves not in totals:
        return None
    fewest = min(totals.values())
    kept = max(moves for moves, total in totals.items() if total == fewest)
    return Retreat(game.moves - kept, totals[game.moves] - fewest) if kept < game.moves else None


def review_game(game: Game, dictionary: Dictionary) -> Work[Review]:
    """A move is blamed only if a familiar word did better, and no hint would have advised it.

    A hint keeps to the shortest ladder that is left, or to the shortest in familiar words.
    """
    way = yield from advise(Game(game.puzzle, rules=game.rules), dictionary)
    shortest = yield from _totals(game, dictionary)
    easy = yield from _ways_on(game, dictionary.smallest.with_guests([game.puzzle.target]))
    familiar = {moves: moves + ladder.moves for moves, ladder in easy.items()}
    taken = game.moves if game.is_won else inf
    for before in sorted(familiar.keys() & shortest.keys() - {game.moves}):
        is_longer = shortest.get(before + 1, inf) > shortest[before]
        if is_longer and min(familiar.get(before + 1, inf), taken) > familiar[before]:
            return Review(way, Detour(before + 1, easy[before].words[1]), is_on_course=False)
    reaches = (totals.get(game.moves, inf) <= totals.get(0, 0) for totals in (shortest, familiar))
    return Review(way, None, is_on_course=any(reaches))


def hint(played: Iterable[str], target: str, dictionary: WordSource = None) -> str:
    """The next word of the best ladder that is left: never one played, nor one that can offend.

    `played` begins with the start word. If no ladder is left, `DeadEnd` says how far to undo.

    >>> hint(["tiny", "tint"], "mend")
    'mint'
    """
    if not names_no_list(dictionary):  # plain words can be read only once
        dictionary = as_dictionary(dictionary)
    listed = as_dictionary(dictionary)
    language = listed.language
    words = [as_word(text, "word", language) for text in as_texts(played, "the played words")]
    target = as_word(target, "target", language)
    if not words:
        raise EmptyWord(_("Give the words played so far, beginning with the start word."))
    for word in words:
        check_same_length(word, target, language)
    words = as_listed(words, listed)
    request = check_request(words[-1], target, dictionary)
    if request.target.word in words:
        raise BadOption(_("The ladder has already reached {target}.", **request.fields))
    request.avoid = request.graph.vertices(words) - {request.start}
    request = finish(with_bridges(request))
    return finish(find_way(words, request.target.word, request.dictionary)).words[1]


def _totals(game: Game, dictionary: Dictionary) -> Work[dict[int, int]]:
    """After each number of moves that left a way on: the fewest moves that it could end with."""
    ways = yield from _ways_on(game, dictionary)
    return {moves: moves + way.moves for moves, way in ways.items()}


def _ways_on(game: Game, dictionary: Dictionary) -> Work[dict[int, Ladder]]:
    ways = {}
    for moves in range(game.moves + 1):
        words = game.words[: moves + 1]
        if way := (yield from _find_decent(words, game.puzzle.target, dictionary, game.rules)):
            ways[moves] = way
    return ways


def _find_decent(
    words: Sequence[str], target: str, dictionary: Dictionary, rules: frozenset[str]
) -> Work[Ladder | None]:
    """The last word need not be in the list."""
    lengths = dictionary.lengths if ADD_REMOVE in rules else [len(target)]
    avoid = set(words).union(*map(dictionary.screening.sensitive, lengths))
    request = Request.of(dictionary, words[-1], target, rules, avoid)
    way = (yield from best_words(request)) if target in dictionary else None
    return Ladder(way, case=dictionary.language.case) if way else None
