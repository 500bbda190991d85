"""A game as it is stored. docs/storage.md describes the format."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from solver.game.puzzles import Puzzle
from solver.game.rules import Game
from solver.words.keys import DEFAULT_LIST, ListKey
from solver.words.spelling import MAX_LETTERS, is_word

VERSION = 1
MOST = 10**6  # no count in a sound record comes near it


@dataclass(frozen=True)
class Record:
    game: Game
    day: date | None = None  # for a puzzle of the schedule
    is_daily: bool = False  # begun as its day's puzzle, so that it counts for the streak
    word_list: ListKey = DEFAULT_LIST  # a person's own list, if the game is in one
    hint_step: int = 0  # how much has been told about the next move

    @property
    def slot(self) -> str:
        """What all attempts at one puzzle have in common."""
        if self.day:
            return self.day.isoformat()
        return slot_of_pair(self.game.puzzle.start, self.game.puzzle.target, self.word_list)

    def to_data(self) -> dict[str, Any]:
        game = self.game
        return {
            "version": VERSION,
            "start": game.puzzle.start,
            "target": game.puzzle.target,
            "par": game.puzzle.par,
            "played": list(game.played),
            "hints": game.hints,
            "hint_step": self.hint_step,
            "gave_up": game.gave_up,
            "day": self.day and self.day.isoformat(),
            "daily": self.is_daily,
            "list": str(self.word_list),
        }

    @staticmethod
    def from_data(data: object) -> "Record | None":
        """None if the data is damaged, or from a newer version."""
        match data:
            case {
                "version": 1,
                "start": str(start),
                "target": str(target),
                "par": int(par),
                "played": list(played),
                "hints": int(hints),
                "hint_step": int(hint_step),
                "gave_up": bool(gave_up),
                "day": str() | None as day,
                "daily": bool(is_daily),
                "list": str(word_list),
            } if (
                all(_fits(word, len(start)) for word in (start, target, *played))
                and all(0 <= number < MOST for number in (par, hints, hint_step))
                and word_list.isprintable()
            ):
                try:
                    when = date.fromisoformat(day) if day else None
                except ValueError:
                    return None
                game = Game(Puzzle(start, target, par), tuple(played), hints, gave_up)
                return Record(
                    game, when, is_daily and bool(when), ListKey.parse(word_list), hint_step
                )
        return None


def slot_of_pair(start: str, target: str, word_list: ListKey) -> str:
    return "-".join(filter(None, (start, target, word_list.fingerprint)))


def _fits(word: object, length: int) -> bool:
    return isinstance(word, str) and len(word) == length <= MAX_LETTERS and is_word(word)
