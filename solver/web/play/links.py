"""The addresses of games. A teacher's clued puzzles travel inside theirs."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from datetime import date

from solver.errors import BadOption
from solver.game.clued import CluedPuzzle
from solver.game.records import CLASSIC, CLUES, AnyRecord
from solver.game.schedule import MODES
from solver.game.stored import clued_puzzle
from solver.web.address import Address
from solver.words.keys import ListKey
from solver.words.nested import parse_json
from solver.words.phrases import quoted

HOME = Address().but(view="play")
MOST_SET_BYTES = 2**20  # fifty puzzles of fifty moves, with the longest clues, take half of this


def mode_of(address: Address) -> str:
    mode = address["mode"].strip().lower() or CLASSIC
    if mode not in MODES:
        raise BadOption(f"There is no game called {quoted(address['mode'])}.")
    return mode


def today_in(mode: str) -> Address:
    return HOME.but(mode=None if mode == CLASSIC else mode)


def day_in(mode: str, day: date) -> Address:
    return today_in(mode).but(day=day.isoformat())


def address_of(record: AnyRecord) -> Address:
    puzzle = record.game.puzzle
    if record.day:
        return day_in(record.mode, record.day)
    if record.mode == CLUES:
        return address_of_set([puzzle], record.word_list)
    ends = HOME.but(from_=puzzle.start, to=puzzle.target)
    return ends.but(words=record.word_list, rules=sorted(record.game.rules))


def address_of_set(puzzles: Iterable[CluedPuzzle], word_list: ListKey) -> Address:
    """It is packed to keep it short, and so that the answers cannot be read at a glance."""
    text = json.dumps([[puzzle.words, puzzle.clues] for puzzle in puzzles])
    packed = urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    return today_in(CLUES).but(words=word_list, set=packed)


def set_at(address: Address) -> list[CluedPuzzle]:
    try:
        packed = urlsafe_b64decode(address["set"] + "==")
        data = parse_json(zlib.decompressobj().decompress(packed, MOST_SET_BYTES).decode())
    except (ValueError, zlib.error):
        data = None
    entries = data if isinstance(data, list) else []
    pairs = [entry for entry in entries if isinstance(entry, list) and len(entry) == 2]
    puzzles = list(filter(None, (clued_puzzle(words, clues) for words, clues in pairs)))
    if not puzzles or len(puzzles) < len(entries):
        raise BadOption("This puzzle's link is damaged or cut short. Ask for it to be sent again.")
    return puzzles


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadOption(f"{quoted(text)} is not a date like 2026-10-01.") from None
