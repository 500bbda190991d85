"""A ladder whose hidden rungs each have a clue, and can be solved in any order."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.errors import IllegalMove
from solver.game.puzzles import Puzzle
from solver.game.rules import check_alphabet, wrong_length
from solver.messages import N_, _
from solver.search.checks import as_word
from solver.search.ladder import Ladder
from solver.words.decoder import Word
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.spelling import bare, differences


@dataclass(frozen=True)
class CluedPuzzle(Puzzle):
    rungs: tuple[str, ...]  # the hidden words, between the start and the target
    clues: tuple[str, ...]  # one for each of them
    spellings: tuple[str, ...] = ()  # its maker's, where they are not the usual ones

    @property
    def words(self) -> tuple[str, ...]:
        return (self.start, *self.rungs, self.target)


class Effort(NamedTuple):
    """How one hidden rung has gone so far."""

    is_solved: bool = False
    misses: int = 0
    hints: int = 0
    wrong: tuple[Word, ...] = ()  # the words of those misses
    compared_with: Word | None = None  # the word beside it whose changing letter a hint pointed out
    given: tuple[int, ...] = ()  # the places whose letters hints gave

    @property
    def progress(self) -> tuple[bool, int]:
        return self.is_solved, self.misses + self.hints


@dataclass(frozen=True)
class CluedGame:
    """
    >>> from solver.words.language import ENGLISH
    >>> puzzle = CluedPuzzle("cat", "dog", 3, ("cot", "cog"), ("Baby's bed", "Gear tooth"))
    >>> game = CluedGame.new(puzzle).guess(1, "dot", ENGLISH).guess(1, "COG", ENGLISH)
    >>> game.unsolved, game.penalty
    ([0], 1)
    """

    puzzle: CluedPuzzle
    efforts: tuple[Effort, ...]
    gave_up: bool = False

    @staticmethod
    def new(puzzle: CluedPuzzle) -> "CluedGame":
        return CluedGame(puzzle, (Effort(),) * len(puzzle.rungs))

    @property
    def unsolved(self) -> list[int]:
        return [rung for rung, effort in enumerate(self.efforts) if not effort.is_solved]

    @property
    def shown(self) -> list[str]:
        hidden = [self.puzzle.rungs[rung] for rung in self.unsolved]
        return [word for word in self.puzzle.words if word not in hidden]

    @property
    def is_won(self) -> bool:
        return not self.unsolved

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up

    @property
    def progress(self) -> int:
        return len(self.efforts) - len(self.unsolved)

    @property
    def hints(self) -> int:
        return sum(effort.hints for effort in self.efforts)

    @property
    def misses(self) -> int:
        return sum(effort.misses for effort in self.efforts)

    @property
    def penalty(self) -> int:
        return self.hints + self.misses

    def leads_to(self, other: "CluedGame") -> bool:
        """Whether the other could be this game, played further."""
        return self.puzzle == other.puzzle and set(other.unsolved) <= set(self.unsolved)

    def changing_place(self, rung: int) -> int | None:
        """The one that a hint pointed out."""
        beside = self.efforts[rung].compared_with
        return differences(beside, self.puzzle.rungs[rung])[0] if beside else None

    def boxes(self, rung: int, typed: str) -> list[str]:
        """Typing steps over the letters that hints gave, though they may be typed too."""
        answer, letters = self.puzzle.rungs[rung], list(typed)
        if len(typed) >= len(answer):
            return letters
        boxes, given = [], self.efforts[rung].given
        for place, letter in enumerate(answer):
            if place not in given:
                boxes.append(letters.pop(0) if letters else "")
                continue
            boxes.append(letter)
            wanted = [answer[at] for at in range(place, len(answer)) if at not in given]
            if letters[:1] == [letter] and wanted[:1] != [letter]:
                letters.pop(0)
        return boxes

    def guess(
        self, rung: int, text: str, language: Language, known: Dictionary | None = None
    ) -> "CluedGame":
        """A guess that could not be right is refused, and is no miss. Nor is one made again."""
        word = "".join(self.boxes(rung, as_word(text, "word", language)))
        answer, effort = self.puzzle.rungs[rung], self.efforts[rung]
        if self.is_over or effort.is_solved:
            raise IllegalMove(_("That rung is finished."))
        if word in (answer, bare(answer)):
            return self._with(rung, effort._replace(is_solved=True))
        check_alphabet(word, answer)
        if len(word) != len(answer):
            raise wrong_length(len(answer))
        if word in self.shown:
            raise IllegalMove(_("{word} is already in the ladder.", word=language.capitals(word)))
        if known is not None and word not in known:
            raise IllegalMove(_("{word} is not in the word list.", word=language.capitals(word)))
        self._check_fit(rung, word, language)
        if word in effort.wrong:
            return self
        missed = effort._replace(misses=effort.misses + 1, wrong=(*effort.wrong, word))
        return self._with(rung, missed)

    def give_hint(self, rung: int) -> "CluedGame":
        """What the player does not know: the place that changes, its letter, and then the rest."""
        effort, answer = self.efforts[rung], self.puzzle.rungs[rung]
        if self.is_over or effort.is_solved:
            return self
        effort, nearest = effort._replace(hints=effort.hints + 1), self._nearest_shown(rung)
        beside = next((word for word, rows in nearest.items() if rows == 1), None)
        if beside:  # which shows every letter but one
            unknown = differences(effort.compared_with or beside, answer)
        else:  # the letters that no word in sight has come first
            new = Counter(place for word in nearest for place in differences(word, answer))
            unknown = sorted(range(len(answer)), key=lambda place: -new[place])
        places = [place for place in unknown if place not in effort.given]
        if beside and places and not effort.compared_with:
            return self._with(rung, effort._replace(compared_with=beside))
        is_whole = not places or len(effort.given) + 1 == len(answer)
        given = (*effort.given, *places[:1])
        return self._with(rung, effort._replace(given=given, is_solved=is_whole))

    def give_up(self) -> "CluedGame":
        return self if self.is_over else replace(self, gave_up=True)

    def _check_fit(self, rung: int, word: str, language: Language) -> None:
        answer, effort = self.puzzle.rungs[rung], self.efforts[rung]
        name, beside = language.capitals, effort.compared_with
        for other, rows in self._nearest_shown(rung).items():
            if len(differences(other, word)) > rows:
                near = N_("{word} is not one letter away from {other}.")
                far = N_("{word} is too many letters away from {other} to fit here.")
                raise IllegalMove(_(near if rows == 1 else far, word=name(word), other=name(other)))
        changes_another = beside and differences(beside, word) != differences(beside, answer)
        if changes_another or any(word[place] != answer[place] for place in effort.given):
            raise IllegalMove(_("{word} does not fit the hint.", word=name(word)))

    def _nearest_shown(self, rung: int) -> dict[str, int]:
        """Above and then below, with their distance in rows, where each step changes a letter."""
        words, here, shown = self.puzzle.words, rung + 1, self.shown
        above = max(at for at in range(here) if words[at] in shown)
        below = min(at for at in range(here + 1, len(words)) if words[at] in shown)
        ways = {words[above]: words[above : here + 1], words[below]: words[here : below + 1]}
        ladders = {word: Ladder(way) for word, way in ways.items()}
        return {word: way.moves for word, way in ladders.items() if set(way.kinds) == {"change"}}

    def _with(self, rung: int, effort: Effort) -> "CluedGame":
        return replace(self, efforts=(*self.efforts[:rung], effort, *self.efforts[rung + 1 :]))
