"""The rules of play."""

from dataclasses import dataclass, replace

from solver.errors import IllegalMove
from solver.game.puzzles import Puzzle
from solver.messages import N_, _, joined, n_letters, ngettext, quoted
from solver.search.checks import as_word, check_not_blocked
from solver.search.rules import ADD_REMOVE, NO_RULES, REARRANGE, is_move
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences, script_of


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
    rules: frozenset[str] = NO_RULES  # what a move may do besides changing a letter
    cleared: tuple[str, ...] = ()  # what a restart took away, which an undo brings back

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

    @property
    def penalty(self) -> int:
        return max(self.over_par, 0)

    @property
    def progress(self) -> int:
        return self.moves

    def leads_to(self, other: "Game") -> bool:
        """Whether the other could be this game, played further."""
        return other.played[: self.moves] == self.played

    def play(self, text: str, dictionary: Dictionary) -> "Game":
        name = dictionary.language.capitals
        typed, last = as_word(text, "word", dictionary.language), self.words[-1]
        if self.is_over:
            raise IllegalMove(_("This game is over."))
        if typed not in dictionary:
            check_alphabet(typed, last)
        if len(typed) != len(last) and ADD_REMOVE not in self.rules:
            raise wrong_length(len(last))
        word = self._meant_by(typed, dictionary)
        if not is_move(last, word, self.rules):
            raise IllegalMove(self._why_no_move(word, dictionary))
        if word in self.words:
            raise IllegalMove(_("{word} is already in your ladder.", word=name(word)))
        if word not in dictionary and word != self.puzzle.target:  # lists change; puzzles do not
            check_not_blocked(word, dictionary)
            raise IllegalMove(_("{word} is not in the word list.", word=name(word)))
        return replace(self, played=(*self.played, word), cleared=())

    def _why_no_move(self, word: str, dictionary: Dictionary) -> str:
        last, name = self.words[-1], dictionary.language.capitals
        names = {"word": name(word), "last": name(last)}
        if self.rules and word != last:
            fault = _("{word} is not one move from {last}.", **names)
            return joined([fault, what_a_move_is(self.rules)])
        if word == last:
            return _("{word} changes nothing. Change just one letter of {last}.", **names)
        return _(
            "{word} changes {letters}. Change just one letter of {last}.",
            letters=n_letters(len(differences(last, word))),
            **names,
        )

    def _meant_by(self, typed: str, dictionary: Dictionary) -> str:
        """Accents may be left out of a word that is no word without them."""
        spellings = dictionary.spellings_of(typed)
        moves = [word for word in spellings if is_move(self.words[-1], word, self.rules)]
        if typed in spellings or not moves:
            return dictionary.meant_by(typed) or typed
        if len(moves) > 1:
            choices = dictionary.language.any_of(moves)
            raise IllegalMove(_("Did you mean {words}? Type it with its accents.", words=choices))
        return moves[0]

    def undo(self, moves: int = 1) -> "Game":
        if self.is_over:
            return self
        if not self.played:
            return replace(self, played=self.cleared, cleared=())
        if moves >= self.moves > 1:
            return self.restart()  # so much is lost that it can be brought back
        return replace(self, played=self.played[: max(self.moves - moves, 0)])

    def restart(self) -> "Game":
        can_restart = self.played and not self.is_over
        return replace(self, played=(), cleared=self.played) if can_restart else self

    def give_up(self) -> "Game":
        return self if self.is_over else replace(self, gave_up=True)


def what_a_move_is(rules: frozenset[str]) -> str:
    if ADD_REMOVE in rules and REARRANGE in rules:
        return _("Change, add or remove one letter, or rearrange them all.")
    if ADD_REMOVE in rules:
        return _("Change, add or remove one letter.")
    if REARRANGE in rules:
        return _("Change one letter, or rearrange them all.")
    return _("Change one letter.")


def check_alphabet(typed: str, like: str) -> None:
    if set(map(script_of, typed)).isdisjoint(map(script_of, like)):
        message = N_("{text} is in another alphabet. Switch your keyboard, or use the keys here.")
        raise IllegalMove(_(message, text=quoted(typed.upper())))


def wrong_length(needed: int) -> IllegalMove:
    return IllegalMove(
        ngettext("The word needs {count} letter.", "The word needs {count} letters.", needed)
    )
