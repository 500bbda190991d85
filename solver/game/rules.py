"""The rules of play."""

from dataclasses import dataclass, replace

from solver.errors import IllegalMove
from solver.game.puzzles import Puzzle
from solver.search.checks import check_not_blocked, spelled
from solver.search.graph import graph_of
from solver.words.dictionary import Dictionary
from solver.words.phrases import listed
from solver.words.spelling import capitals, differences, without_accents


@dataclass(frozen=True)
class Game:
    """
    >>> game = Game(Puzzle("cold", "warm", 4)).play("CORD", Dictionary.bundled("full"))
    >>> game.words, game.undo().words
    (('cold', 'cord'), ('cold',))
    """

    puzzle: Puzzle
    played: tuple[str, ...] = ()  # the words after the start
    hints: int = 0
    gave_up: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return (self.puzzle.start, *self.played)

    @property
    def moves(self) -> int:
        return len(self.played)

    @property
    def is_won(self) -> bool:
        return self.words[-1] == self.puzzle.target

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up

    @property
    def over_par(self) -> int:
        return self.moves - self.puzzle.par

    def play(self, text: str, dictionary: Dictionary) -> "Game":
        word, last = spelled(text, "word"), self.words[-1]
        name = capitals(word)
        if self.is_over:
            raise IllegalMove("This game is over.")
        if len(word) != len(last):
            raise IllegalMove(f"The word needs {len(last)} letters.")
        if word not in dictionary:
            near = sorted(graph_of(dictionary).neighbours(last))
            if alike := [each for each in near if without_accents(each) == without_accents(word)]:
                raise IllegalMove(
                    f"{name} is not in the word list. Did you mean {listed(alike, 'or')}?"
                )
        changed = len(differences(last, word))
        if changed != 1:
            how = f"changes {changed} letters" if changed else "changes nothing"
            raise IllegalMove(f"{name} {how}. Change just one letter of {capitals(last)}.")
        if word in self.words:
            raise IllegalMove(f"{name} is already in your ladder.")
        if word not in dictionary and word != self.puzzle.target:  # lists change; puzzles do not
            check_not_blocked(word, dictionary)
            raise IllegalMove(f"{name} is not in the word list.")
        return replace(self, played=(*self.played, word))

    def undo(self, moves: int = 1) -> "Game":
        return (
            self
            if self.is_over
            else replace(self, played=self.played[: max(self.moves - moves, 0)])
        )

    def give_up(self) -> "Game":
        return self if self.is_over else replace(self, gave_up=True)
