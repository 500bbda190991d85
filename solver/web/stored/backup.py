"""The backup file, which holds a browser's games, word lists and worksheets."""

import json
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal

from solver.errors import BadBackup
from solver.game.records import CLUES, AnyRecord, combined
from solver.messages import N_, _, ngettext
from solver.web.page import Page
from solver.web.stored.games import attempts_at, from_data, read_games, save_game, to_data
from solver.web.stored.kept_sheets import beside_others, keep, kept_in, kept_links
from solver.web.stored.library import Library
from solver.web.stored.lists import is_readable
from solver.web.stored.texts import Texts
from solver.web.view import Upload
from solver.words.decoder import decode, packed, parse_json, unpacked, version_of
from solver.words.keys import ListKey
from solver.work import Progress, Work

MOST_MB = 100
IMPORTING = Progress(N_("Importing"))
VERSION = 2  # version 1 had no sheets, and packed no game


@dataclass(frozen=True)
class Backup:
    """Each thing is checked by itself, so that one that is damaged spoils no other."""

    format: Literal["word-ladder-backup"]
    version: Literal[1, 2]
    games: tuple[Any, ...]
    unreadable: tuple[Any, ...] = ()
    lists: dict[str, Any] = field(default_factory=dict)
    sheets: tuple[Any, ...] = ()


class Outcome(Enum):
    """What an import did with some things, as its report says it."""

    ADDED = N_("Added {things}.")
    FURTHER = N_("Took {things} that had got further in the backup than here.")
    KNOWN = N_("Skipped {things} that this browser has already.")
    BEHIND = N_("Skipped {things} that had got as far or further here.")
    UNREADABLE = N_("Skipped {things} that could not be read.")
    UNSAVED = N_("Could not save {things}: storage is full or blocked. Keep the file.")


async def export_backup(page: Page) -> str:
    records, unreadable = await page.run(read_games(page.texts))
    lists = {str(key): await page.library.read(key) for key in await page.library.keys()}
    # A clued game holds its answers, which may be those of a set that a class is yet to finish.
    games = [packed(to_data(each)) if each.mode == CLUES else to_data(each) for each in records]
    sheets = tuple(kept_links(page.texts))
    backup = Backup("word-ladder-backup", 2, tuple(games), tuple(unreadable), lists, sheets)
    return json.dumps(vars(backup))


async def import_backup(page: Page, file: Upload) -> list[str]:
    """Add what a backup has and this browser lacks, and say what became of everything in it."""
    if file.size > MOST_MB * 2**20:
        raise BadBackup(_("A backup is at most {size} MB.", size=MOST_MB))
    data = parse_json((await file.read()).decode("utf-8-sig", "replace"))
    backup = decode(data, Backup)
    if version_of(data) > VERSION and data.get("format") == "word-ladder-backup":
        raise BadBackup(_("This backup is from a newer version. Reload, and try again."))
    if not backup:
        raise BadBackup(_("This file is not a Word Ladder backup, or it is damaged."))
    games = await page.run(_merge_games(backup, page.texts))
    lists = Counter([await _merge_list(page.library, *each) for each in backup.lists.items()])
    sheets = Counter(_merge_sheet(page.texts, link) for link in backup.sheets)
    report: list[str] = []
    for outcome in Outcome:
        if count := games[outcome]:
            report.append(_(outcome.value, things=ngettext("{count} game", "{count} games", count)))
        if count := lists[outcome]:
            things = ngettext("{count} word list", "{count} word lists", count)
            report.append(_(outcome.value, things=things))
        if count := sheets[outcome]:
            things = ngettext("{count} worksheet", "{count} worksheets", count)
            report.append(_(outcome.value, things=things))
    return report or [_("This backup is empty.")]


def _merge_games(backup: Backup, texts: Texts) -> Work[Counter[Outcome]]:
    texts.retry()
    here, records = (yield from read_games(texts)), []
    for data in (*backup.games, *backup.unreadable):
        records.append(from_data(unpacked(data) if isinstance(data, str) else data))
        yield IMPORTING
    only_here = set(here.records).difference(records)
    unmatched = Counter(here.records)  # one pair may have been won in the same way twice
    outcomes: Counter[Outcome] = Counter()
    for done, record in enumerate(records):
        if record is None:
            outcomes[Outcome.UNREADABLE] += 1
        elif unmatched[record]:
            unmatched[record] -= 1
            is_waiting = not texts.is_saving and texts.is_waiting(json.dumps(to_data(record)))
            outcomes[Outcome.UNSAVED if is_waiting else Outcome.KNOWN] += 1
        else:
            outcomes[_merge_game(record, texts, only_here)] += 1
        yield IMPORTING._replace(fraction=done / len(records))
    return outcomes


def _merge_game(record: AnyRecord, texts: Texts, only_here: set[AnyRecord]) -> Outcome:
    """A result that the backup has too did not finish this game, which must be a later one."""
    if record.game.is_over:
        return Outcome.ADDED if save_game(texts, record, beside=True) else Outcome.UNSAVED
    others = attempts_at(texts, record.slot)
    results = [other for other in others if other.game.is_over and other in only_here]
    if any(record.day or record.game.leads_to(other.game) for other in results):
        return Outcome.BEHIND
    in_play = next((other for other in others if not other.game.is_over), None)
    merged = combined(in_play, record) if in_play else record
    if in_play and merged.game == in_play.game:
        return Outcome.BEHIND
    if not save_game(texts, merged):
        return Outcome.UNSAVED
    return Outcome.FURTHER if in_play else Outcome.ADDED


def _merge_sheet(texts: Texts, link: object) -> Outcome:
    kept = kept_in(link) if isinstance(link, str) else None
    if not kept:
        return Outcome.UNREADABLE
    kept = beside_others(kept, texts.read)
    if texts.read(kept.key) and not texts.is_waiting(kept.address.href):
        return Outcome.KNOWN
    return Outcome.ADDED if keep(texts, kept) else Outcome.UNSAVED


async def _merge_list(library: Library, name: str, text: object) -> Outcome:
    key = ListKey.parse(name)
    if not key.is_own or not name.isprintable() or not isinstance(text, str):
        return Outcome.UNREADABLE
    is_kept = key in await library.keys() and library.is_saved(key)
    if is_kept and is_readable(await library.read(key)):
        return Outcome.KNOWN
    if not is_readable(text):
        return Outcome.UNREADABLE
    await library.write(key, text)
    return Outcome.ADDED if library.is_saved(key) else Outcome.UNSAVED
