"""Games with their places in the calendar, as they are kept, and what they add up to.

Statistics are always derived from results, and never stored.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from solver.game.clued import CluedGame
from solver.game.rules import Game
from solver.game.schedule import MODES
from solver.messages import N_
from solver.search.rules import NO_RULES
from solver.words.keys import DEFAULT_LIST, ListKey

CLASSIC, CLUES = MODES
DAYS_OF_GRACE = 1  # a daily that was begun on its day counts until the end of the next
GAVE_UP = N_("Gave up")
# Wins are named by their penalty: moves over par, or misses and hints.
OUTCOMES = {
    CLASSIC: (N_("Par"), "+1", "+2", "+3", N_("+4 or more"), GAVE_UP),
    CLUES: (N_("Perfect"), N_("1 slip"), N_("2 slips"), N_("3 slips"), N_("4 or more"), GAVE_UP),
}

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
            return slot_of_day(self.day, self.mode, self.word_list.language)
        return _slot_of_game(self.game, self.word_list)

    def is_too_late(self, today: date) -> bool:
        """Whether finishing it today would no longer count for its day."""
        return self.day is not None and (today - self.day).days > DAYS_OF_GRACE


AnyRecord = Record[Any]


def slot_of_day(day: date, mode: str = CLASSIC, language: str = "") -> str:
    """Clues is English in every language."""
    if mode == CLUES:
        return f"{mode}:{day}"
    return f"{day}-{language}" if language else str(day)


def slot_of_pair(
    start: str, target: str, word_list: ListKey, rules: frozenset[str] = NO_RULES
) -> str:
    pair = "-".join(filter(None, (start, target, word_list.fingerprint, word_list.language)))
    return "+".join([pair, *sorted(rules)])


class Statistics(NamedTuple):
    played: int  # these five are for puzzles that were played as their day's
    at_par: int
    streak: int
    best_streak: int
    distribution: dict[str, int]
    others_played: int  # archive and practice
    others_at_par: int


def outcome(record: AnyRecord) -> str:
    *wins, lost = OUTCOMES[record.mode]
    return wins[min(record.game.penalty, len(wins) - 1)] if record.game.is_won else lost


def result_that_counts(results: Iterable[AnyRecord]) -> AnyRecord:
    """Where two devices finished one day's puzzle: the one played as the daily, then the better."""

    def worth(record: AnyRecord) -> tuple[bool, bool, int, int]:
        return record.is_daily, record.game.is_won, -record.game.penalty, -record.game.hints

    return max(results, key=worth)


def afresh(record: AnyRecord) -> AnyRecord:
    puzzle = record.game.puzzle
    game = CluedGame.new(puzzle) if record.mode == CLUES else Game(puzzle, rules=record.game.rules)
    return replace(record, game=game, hint_step=0)


def combined(mine: AnyRecord, other: AnyRecord) -> AnyRecord:
    """Two goes at one puzzle as one: the further or, for Clues, the further at each rung."""
    record = replace(max(mine, other, key=_reach), is_daily=mine.is_daily or other.is_daily)
    if record.mode == CLASSIC or record.game.is_over or mine.game.puzzle != other.game.puzzle:
        return record
    pairs = zip(mine.game.efforts, other.game.efforts, strict=True)
    efforts = tuple(max(pair, key=lambda effort: effort.progress) for pair in pairs)
    return replace(record, game=replace(record.game, efforts=efforts))


def statistics(
    records: Iterable[AnyRecord], today: date, mode: str = CLASSIC, language: str = ""
) -> Statistics:
    """Each language has its own classic dailies."""
    by_day: defaultdict[int, list[AnyRecord]] = defaultdict(list)
    others: list[str] = []
    now, is_yesterday_open = today.toordinal(), False
    for record in records:
        is_foreign = record.day and mode == CLASSIC and record.word_list.language != language
        if record.mode != mode or is_foreign:
            continue
        if not record.game.is_over:
            is_yesterday_open |= record.is_daily and record.day == today - timedelta(1)
        elif record.day and record.is_daily:
            by_day[record.day.toordinal()].append(record)
        else:
            others.append(outcome(record))
    days = {day: outcome(result_that_counts(results)) for day, results in by_day.items()}
    runs: dict[int, int] = {}  # the streak at the end of each day won
    for day in sorted(days):
        if days[day] != GAVE_UP:
            runs[day] = runs.get(day - 1, 0) + 1
    # Today may be unplayed yet. After a journey west, tomorrow may already be played.
    # And yesterday's, if it was begun, can still be finished.
    earliest = now - 2 if is_yesterday_open else now - 1
    latest = max((day for day in days if earliest <= day <= now + 1), default=0)
    tally, best = Counter(days.values()), OUTCOMES[mode][0]
    return Statistics(
        played=len(days),
        at_par=tally[best],
        streak=runs.get(latest, 0),
        best_streak=max(runs.values(), default=0),
        distribution={name: tally[name] for name in OUTCOMES[mode]},
        others_played=len(others),
        others_at_par=others.count(best),
    )


def _reach(record: AnyRecord) -> tuple[bool, int]:
    """Moves that a restart took away count, since they can be brought back."""
    restorable = len(record.game.cleared) if isinstance(record.game, Game) else 0
    return record.game.is_over, max(record.game.progress, restorable)


def _slot_of_game(game: Game | CluedGame, word_list: ListKey) -> str:
    if isinstance(game, Game):
        return slot_of_pair(game.puzzle.start, game.puzzle.target, word_list, game.rules)
    text = "\n".join((*game.puzzle.words, *game.puzzle.clues))
    return f"{CLUES}:{crc32(text.encode()):x}"
