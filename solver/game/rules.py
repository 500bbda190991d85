"""The rules of play."""

from dataclasses import dataclass, replace

from solver.errors import IllegalMove
from solver.game.puzzles import Puzzle
from solver.search.checks import as_word, check_not_blocked
from solver.words.accents import bare
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences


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
        name = dictionary.language.capitals
        typed, last = as_word(text, "word", dictionary.language), self.words[-1]
        if self.is_over:
            raise IllegalMove("This game is over.")
        if len(typed) != len(last):
            raise IllegalMove(f"The word needs {len(last)} letters.")
        word = self._meant_by(typed, dictionary)
        changed = len(differences(last, word))
        if changed != 1:
            how = f"changes {changed} letters" if changed else "changes nothing"
            raise IllegalMove(f"{name(word)} {how}. Change just one letter of {name(last)}.")
        if word in self.words:
            raise IllegalMove(f"{name(word)} is already in your ladder.")
        if word not in dictionary and word != self.puzzle.target:  # lists change; puzzles do not
            check_not_blocked(word, dictionary)
            raise IllegalMove(f"{name(word)} is not in the word list.")
        return replace(self, played=(*self.played, word))

    def _meant_by(self, typed: str, dictionary: Dictionary) -> str:
        """Accents may be left out, or put in, where that leaves only one move."""
        spellings = dictionary.spellings_of(typed)
        moves = [word for word in spellings if len(differences(self.words[-1], word)) == 1]
        is_exact = typed in spellings and bare(typed) != typed
        if is_exact or typed in moves or not moves:
            return dictionary.meant_by(typed) or typed
        if len(moves) > 1:
            choices = dictionary.language.listed(moves, "or")
            raise IllegalMove(f"Did you mean {choices}? Type it with its accents.")
        return moves[0]

    def undo(self, moves: int = 1) -> "Game":
        if self.is_over:
            return self
        return replace(self, played=self.played[: max(self.moves - moves, 0)])

    def give_up(self) -> "Game":
        return self if self.is_over else replace(self, gave_up=True)
