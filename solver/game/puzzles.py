"""A puzzle, and any one that a list can give."""

from dataclasses import dataclass
from random import Random
from typing import Self

from solver.errors import NoRoute
from solver.game.setter import Setter, Terms
from solver.game.vocabulary import fit_words
from solver.messages import N_, _, n_letters
from solver.search.checks import check_length
from solver.search.exact.blanks import check_moves
from solver.search.ladder import Ladder
from solver.words.dictionary import Dictionary, as_dictionary
from solver.words.language import ENGLISH, Language
from solver.work import Work, finish

MOST_PUZZLES = 50
USUAL_LENGTH, USUAL_MOVES = 4, 5


@dataclass(frozen=True)
class Puzzle:
    start: str
    target: str
    par: int  # the fewest moves

    @property
    def solution(self) -> Ladder:
        """The ladder that it was made from, or else the one that Play gives."""
        from solver.game.course import advise  # both import this module
        from solver.game.rules import Game

        source: Ladder | Language = vars(self).get("_source", ENGLISH)
        if isinstance(source, Ladder):
            return source
        return finish(advise(Game(self), as_dictionary(source, "full"))).shortest

    def set_from(self, source: Ladder | Language) -> Self:
        """Note where its solution lies. That is no field, so it is never compared or stored."""
        vars(self)["_source"] = source
        return self


def find_any_puzzle(
    words: Dictionary, seed: int, length: int = 0, moves: int = USUAL_MOVES
) -> Work[Puzzle]:
    """One fair puzzle, as near to this as the list allows."""
    check_moves(moves, least=1)
    words = words.smallest
    best_first = sorted(words.lengths, key=lambda each: (abs(each - USUAL_LENGTH), -each))
    for letters in [length] if length else best_first:
        check_length(letters, words)
        usable = fit_words(words, letters)
        for par in range(moves, 0, -1):
            setter = Setter(words, usable, Terms(par), Random(seed))
            yield from setter.line_up(letters)
            for ladder in (yield from setter.find()) or ():
                return Puzzle(ladder[0], ladder[-1], par)
    if not length:
        raise NoRoute(_("No two words in {list} are joined by a ladder.", list=words))
    message = N_("No two words of {letters} in {list} are joined by a ladder.")
    raise NoRoute(_(message, letters=n_letters(length), list=words))
