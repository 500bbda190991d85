"""A game with its place in the calendar, as it is kept."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar
from zlib import crc32

from solver.game.clued import CluedGame
from solver.game.rules import Game
from solver.game.schedule import MODES
from solver.search.rules import NO_RULES
from solver.words.keys import DEFAULT_LIST, ListKey

CLASSIC, CLUES = MODES
DAYS_OF_GRACE = 1  # a daily that was begun on its day counts until the end of the next

G = TypeVar("G", Game, CluedGame)


@dataclass(frozen=True)
class Record(Generic[G]):
    game: G
    day: date | None = None  # for a puzzle of the schedule
    is_daily: bool = False  # played as its day's puzzle, so that it counts for the streak
    word_list: ListKey = DEFAULT_LIST  # its own list or its language, if not English
    hint_step: int = 0  # how much has been told about the next move

    @property
    def mode(self) -> str:
        return CLUES if isinstance(self.game, CluedGame) else CLASSIC

    @property
    def slot(self) -> str:
        """What all attempts at one puzzle have in common."""
        if self.day:
            return slot_of_day(self.day, self.mode)
        return _slot_of_game(self.game, self.word_list)

    def is_too_late(self, today: date) -> bool:
        """Whether finishing it today would no longer count for its day."""
        return self.day is not None and (today - self.day).days > DAYS_OF_GRACE


AnyRecord = Record[Any]


def slot_of_day(day: date, mode: str = CLASSIC) -> str:
    return day.isoformat() if mode == CLASSIC else f"{mode}:{day.isoformat()}"


def slot_of_pair(
    start: str, target: str, word_list: ListKey, rules: frozenset[str] = NO_RULES
) -> str:
    pair = "-".join(filter(None, (start, target, word_list.fingerprint, word_list.language)))
    return "+".join([pair, *sorted(rules)])


def _slot_of_game(game: Game | CluedGame, word_list: ListKey) -> str:
    if isinstance(game, Game):
        return slot_of_pair(game.puzzle.start, game.puzzle.target, word_list, game.rules)
    text = "\n".join((*game.puzzle.words, *game.puzzle.clues))
    return f"{CLUES}:{crc32(text.encode()):x}"
