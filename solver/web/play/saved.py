"""Games kept in the browser, one entry for each attempt at a puzzle.

Storage is read afresh, so tabs always see each other's moves. An entry is overwritten only while it
is a readable, unfinished game: results, damaged entries and newer formats stay as they are.
"""

import json
from collections import Counter
from functools import lru_cache
from itertools import count

from solver.errors import BadBackup
from solver.game.records import VERSION, Record
from solver.web.page import GameStore
from solver.words.nested import parse_json
from solver.work import Progress, Work

BACKUP = "word-ladder-backup"
MOST_BACKUP_BYTES = 20 * 2**20


@lru_cache(maxsize=10_000)
def _record(text: str) -> Record | None:
    return Record.from_data(parse_json(text))


class SavedGames:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}  # what storage would not take

    @property
    def is_saving(self) -> bool:
        return not self._unsaved

    def keys(self) -> list[str]:
        stored = self._store.keys()
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith("game/"))

    def current(self, slot: str) -> Record | None:
        """The attempt to show: a day's result is final, but a pair can be played again."""
        records = [record for record in self._attempts(slot) if record]
        for record in records:
            is_final_result = record.day and record.game.is_over
            is_pair_in_play = not record.day and not record.game.is_over
            if is_final_result or is_pair_in_play:
                return record
        return records[-1] if records else None

    def save(self, record: Record) -> None:
        attempts = self._attempts(record.slot)
        in_play = (at for at, old in enumerate(attempts) if old and not old.game.is_over)
        self._write(record, next(in_play, len(attempts)))

    def reading(self) -> Work[tuple[list[Record], list[str]]]:
        """Every record, and the text of every entry that is not one."""
        records, unreadable = [], []
        for key in self.keys():
            text = self._text(key) or ""
            if record := _record(text):
                records.append(record)
            else:
                unreadable.append(text)
            yield Progress("Reading your games")
        return records, unreadable

    def exporting(self) -> Work[str]:
        records, unreadable = yield from self.reading()
        games = [record.to_data() for record in records]
        backup = {"format": BACKUP, "version": VERSION, "games": games, "unreadable": unreadable}
        return json.dumps(backup)

    def merging(self, content: bytes) -> Work[tuple[int, int]]:
        """Add what a backup has and this browser lacks. Counts the added and the unreadable."""
        match parse_json(content.decode("utf-8-sig", "replace")):
            case {"format": str(kind), "version": 1, "games": list(games)} if kind == BACKUP:
                pass
            case {"format": str(kind), "version": int(version)} if kind == BACKUP and version > 1:
                raise BadBackup(
                    "This backup is from a newer version. Reload the page and try again."
                )
            case _:
                raise BadBackup("This file is not a Word Ladder backup, or it is damaged.")
        here, _ = yield from self.reading()
        unmatched, slots = Counter(here), {record.slot for record in here}
        added = unreadable = 0
        for done, record in enumerate(map(Record.from_data, games)):
            if record is None:
                unreadable += 1
            elif unmatched[record]:
                unmatched[record] -= 1
            elif record.game.is_over or record.slot not in slots:
                self._write(record, len(self._attempts(record.slot)))
                added += 1
            yield Progress("Importing", done / len(games))
        return added, unreadable

    def _attempts(self, slot: str) -> list[Record | None]:
        attempts = []
        for number in count(1):
            if (text := self._text(f"game/{slot}/{number}")) is None:
                break
            record = _record(text)
            attempts.append(record if record and record.slot == slot else None)
        return attempts

    def _text(self, key: str) -> str | None:
        return self._unsaved.get(key) or self._store.read(key)

    def _write(self, record: Record, attempt: int) -> None:
        self._unsaved[f"game/{record.slot}/{attempt + 1}"] = json.dumps(record.to_data())
        for key, text in list(self._unsaved.items()):  # earlier failures get another try
            if not self._store.write(key, text):
                break
            del self._unsaved[key]
