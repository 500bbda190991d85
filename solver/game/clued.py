"""A ladder whose hidden rungs each have a clue, and can be solved in any order."""

from dataclasses import dataclass

from solver.game.puzzles import Puzzle


@dataclass(frozen=True)
class CluedPuzzle(Puzzle):
    rungs: tuple[str, ...]  # the hidden words, between the start and the target
    clues: tuple[str, ...]  # one for each of them

    @property
    def words(self) -> tuple[str, ...]:
        return (self.start, *self.rungs, self.target)
