"""Games kept in the browser, one entry for each attempt at a puzzle.

An entry is overwritten only while it is a readable, unfinished game: results, damaged entries and
newer formats stay as they are.
"""

import json
from datetime import date
from itertools import count, pairwise
from typing import Literal, NamedTuple, NotRequired, TypedDict

from solver.game.clued import CluedGame, CluedPuzzle, Effort
from solver.game.puzzles import Puzzle
from solver.game.records import CLASSIC, CLUES, AnyRecord, Record, combined, result_that_counts
from solver.game.rules import Game
from solver.messages import N_
from solver.search.rules import ADD_REMOVE, OTHER_RULES, is_move
from solver.web.stored.texts import Read, Texts
from solver.words.decoder import Word, decode, parse_json, version_of
from solver.words.keys import ListKey
from solver.words.language import BUNDLED, ENGLISH
from solver.words.spelling import MAX_LETTERS
from solver.work import Progress, Work

READING = Progress(N_("Reading your games"))


class StoredRecord(TypedDict):
    # A game with a language has version 2, so that no earlier release takes it for English.
    # A daily with one has version 3, as has every clued game.
    version: Literal[1, 2, 3]
    start: Word
    target: Word
    gave_up: bool
    day: str | None
    daily: bool
    list: str
    language: NotRequired[str]


class StoredGame(StoredRecord):
    par: int
    played: tuple[Word, ...]
    hints: int
    hint_step: NotRequired[int]
    rules: NotRequired[tuple[Literal["add-remove", "rearrange"], ...]]
    cleared: NotRequired[tuple[Word, ...]]


class StoredCluedGame(StoredRecord):
    rungs: tuple[Word, ...]
    clues: tuple[str, ...]
    efforts: tuple[Effort, ...]
    spellings: NotRequired[tuple[Word, ...]]


class Games(NamedTuple):
    records: list[AnyRecord]
    unreadable: list[str]  # the text of every other entry


_decoded: dict[str, tuple[str, AnyRecord | None]] = {}  # by key: the latest text, and its record


def has_played(texts: Texts, mode: str) -> bool:
    modes = (CLUES if key.startswith(f"game/{CLUES}:") else CLASSIC for key in texts.keys("game/"))
    return mode in modes


def attempts_at(texts: Texts, slot: str) -> list[AnyRecord]:
    return [record for record in _attempts(slot, texts.read) if record]


def current_game(texts: Texts, slot: str) -> AnyRecord | None:
    """The attempt to show: a day's result is final, but any other can be played again."""
    records = attempts_at(texts, slot)
    results = [record for record in records if record.game.is_over]
    if results and results[0].day:
        return result_that_counts(results)
    in_play = [record for record in records if not record.game.is_over]
    return next(reversed(in_play or results), None)


def read_games(texts: Texts) -> Work[Games]:
    records, unreadable = [], []
    for key, text in texts.entries("game/").items():
        if record := _record(key, text):
            records.append(record)
        else:
            unreadable.append(text)
        yield READING
    return Games(records, unreadable)


def save_game(texts: Texts, record: AnyRecord, *, beside: bool = False) -> bool:
    """Whether storage took it. `beside` leaves the unfinished attempt as it is."""

    def place(read: Read) -> tuple[str, AnyRecord | None]:
        attempts = [*_attempts(record.slot, read), None]
        in_play = [at for at, old in enumerate(attempts) if old and not old.game.is_over]
        at = in_play[-1] if in_play and not beside else len(attempts) - 1
        return f"game/{record.slot}/{at + 1}", attempts[at]

    def reconcile(read: Read) -> tuple[str, str]:
        key, other = place(read)
        return key, json.dumps(to_data(combined(record, other) if other else record))

    texts.remove(f"board/{record.slot}")  # the copy that is drawn before Python has started
    texts.retry()
    key, text = place(texts.read)[0], json.dumps(to_data(record))
    _decoded[key] = text, record  # so that a newcomer's game never waits for the decoder
    return texts.write(key, text, reconcile)


def to_data(record: AnyRecord) -> dict[str, object]:
    game, puzzle, language = record.game, record.game.puzzle, record.word_list.language
    version = (3 if record.day else 2) if language else 1
    data = {"version": version, "start": puzzle.start, "target": puzzle.target}
    if isinstance(game, CluedGame):
        data |= {
            "version": 3,
            "rungs": puzzle.rungs,
            "clues": puzzle.clues,
            "efforts": game.efforts,
        }
        optional = {"spellings": puzzle.spellings}
    else:
        data |= {"par": puzzle.par, "played": game.played, "hints": game.hints}
        data |= {"hint_step": record.hint_step}
        optional = {"rules": sorted(game.rules), "cleared": game.cleared}
    data |= {"gave_up": game.gave_up, "day": record.day.isoformat() if record.day else None}
    data |= {"daily": record.is_daily, "list": str(record.word_list)}
    optional["language"] = language
    return data | {name: value for name, value in optional.items() if value}


def from_data(data: object) -> AnyRecord | None:
    """None if the data is damaged, or from a newer version."""
    if isinstance(data, dict) and "rungs" in data:
        clued = decode(data if version_of(data) == 3 else _migrated(data), StoredCluedGame)
        return _as_record(clued, _as_clued_game(clued), 0) if clued else None
    classic = decode(data, StoredGame)
    return _as_record(classic, _as_game(classic), classic.get("hint_step", 0)) if classic else None


def clued_puzzle(
    words: tuple[str, ...], clues: tuple[str, ...], spellings: tuple[str, ...]
) -> CluedPuzzle | None:
    """None unless the words are a ladder, with a clue for each between its ends."""
    if not clues or len(words) != len(clues) + 2 or not is_ladder(words):
        return None
    return CluedPuzzle(words[0], words[-1], len(words) - 1, words[1:-1], clues, spellings)


def is_ladder(words: tuple[str, ...]) -> bool:
    every_rule = frozenset(OTHER_RULES)
    return len(words) > 1 and all(is_move(*step, every_rule) for step in pairwise(words))


def _as_record(
    stored: StoredRecord, game: Game | CluedGame | None, hint_step: int
) -> AnyRecord | None:
    language = stored.get("language", "" if stored["version"] == 2 else ENGLISH.code)
    if not game or language not in BUNDLED or not stored["list"].isprintable():
        return None
    try:
        day = date.fromisoformat(stored["day"]) if stored["day"] else None
    except ValueError:
        return None
    key = ListKey.parse(stored["list"], language)
    return Record(game, day, stored["daily"] and bool(day), key, hint_step)


def _as_game(stored: StoredGame) -> Game | None:
    start, target, played = stored["start"], stored["target"], stored["played"]
    rules, cleared = frozenset(stored.get("rules", ())), stored.get("cleared", ())
    if ADD_REMOVE not in rules and len(set(map(len, (start, target, *played, *cleared)))) > 1:
        return None
    puzzle = Puzzle(start, target, stored["par"])
    return Game(puzzle, played, stored["hints"], stored["gave_up"], rules, cleared)


def _as_clued_game(stored: StoredCluedGame) -> CluedGame | None:
    words = (stored["start"], *stored["rungs"], stored["target"])
    puzzle = clued_puzzle(words, stored["clues"], stored.get("spellings", ()))
    if not puzzle or len(stored["efforts"]) != len(puzzle.rungs):
        return None
    for word, effort in zip(puzzle.rungs, stored["efforts"], strict=True):
        beside = effort.compared_with
        if max(effort.given, default=0) >= len(word) or (beside and not is_move(beside, word)):
            return None
    return CluedGame(puzzle, stored["efforts"], stored["gave_up"])


def _migrated(data: dict[str, object]) -> dict[str, object]:
    """Before version 3, an effort ended with how many letters were given, from the first on."""
    old = decode(data.get("efforts"), tuple[tuple[bool, int, int], ...]) or ()
    efforts = [[*each, [], None, list(range(min(each[2], MAX_LETTERS)))] for each in old]
    return data | {"efforts": efforts}


def _attempts(slot: str, read: Read) -> list[AnyRecord | None]:
    attempts = []
    for number in count(1):
        key = f"game/{slot}/{number}"
        if (text := read(key)) is None:
            break
        record = _record(key, text)
        attempts.append(record if record and record.slot == slot else None)
    return attempts


def _record(key: str, text: str) -> AnyRecord | None:
    if key not in _decoded or _decoded[key][0] != text:
        _decoded[key] = text, from_data(parse_json(text))
    return _decoded[key][1]
