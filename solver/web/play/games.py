"""Between a game and its address, and what it is called."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from solver.errors import BadOption, LadderError
from solver.game.clued import CluedGame, CluedPuzzle
from solver.game.course import find_way
from solver.game.puzzles import Puzzle
from solver.game.records import CLASSIC, CLUES, AnyRecord, Record, slot_of_day, slot_of_pair
from solver.game.rules import Game
from solver.game.schedule import MODES, daily, number_of
from solver.messages import _, quoted
from solver.questions.fields import Fields, Task
from solver.search.checks import as_listed, as_rules, as_word
from solver.search.request import check_request
from solver.web.address import Address
from solver.web.page import Page
from solver.web.stored.games import current_game
from solver.web.stored.sets import SetPuzzle, address_of_set
from solver.words.dictionary import Dictionary
from solver.words.keys import ListKey
from solver.words.language import ENGLISH
from solver.work import Work

HOME = Address.of(view="play")


async def game_at(page: Page, address: Address) -> AnyRecord:
    """The stored game if there is one, or else a new one."""
    if address.has_ends:
        return await _game_of_pair(page, address)
    today, mode = page.now().date(), mode_of(address)
    day = parse_day(address["day"]) if address["day"] else today
    language = address.words_language if mode == CLASSIC else ""
    if stored := current_game(page.texts, slot_of_day(day, mode, language)):  # with its own puzzle
        return stored
    if day > today:
        raise BadOption(_("The puzzle for {day} is not out yet.", day=day))
    return new_record(
        daily(day, mode, language or ENGLISH.code), day, language, is_daily=day == today
    )


def new_record(puzzle: Puzzle, day: date, language: str, *, is_daily: bool) -> AnyRecord:
    if isinstance(puzzle, CluedPuzzle):
        return Record(CluedGame.new(puzzle), day, is_daily)
    return Record(Game(puzzle), day, is_daily, ListKey(language=language))


def mode_of(fields: Fields) -> str:
    mode = fields["mode"].strip().lower() or CLASSIC
    if mode not in MODES:
        raise BadOption(_("There is no game called {name}.", name=quoted(fields["mode"])))
    return mode


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadOption(_("{text} is not a date like 2026-10-01.", text=quoted(text))) from None


def today_in(mode: str, language: str) -> Address:
    return HOME.but(mode=None if mode == CLASSIC else mode, lang=language)


def day_in(mode: str, day: date, language: str) -> Address:
    return today_in(mode, language).but(day=day.isoformat())


def address_of(record: AnyRecord) -> Address:
    puzzle = record.game.puzzle
    if record.day:
        return day_in(record.mode, record.day, record.word_list.language)
    if record.mode == CLUES:
        alone = address_of_set([SetPuzzle(puzzle.words, puzzle.clues, puzzle.spellings)])
        return alone.but(record.word_list.fields)
    ends = HOME.but(from_=puzzle.start, to=puzzle.target)
    return ends.but(record.word_list.fields, rules=sorted(record.game.rules))


def title_of(record: AnyRecord) -> str:
    if not record.day:
        return _("Practice") if record.mode == CLASSIC else _("Clues")
    if record.mode == CLASSIC:
        return _("Ladder #{number}", number=str(number_of(record.day)))
    return _("Clues #{number}", number=str(number_of(record.day)))


async def _game_of_pair(page: Page, address: Address) -> AnyRecord:
    key, words = address.list_key.untiered, await page.library.dictionary(address.list_key)
    start, target, rules = _pair_in(address, words)
    stored = current_game(page.texts, slot_of_pair(start, target, key, rules))
    if not stored:
        return Record(Game(await page.run(_set_par(address, words)), rules=rules), word_list=key)
    if not stored.game.is_over:
        # Its par must be that of today's hints. If it has no ladder now, it can still be seen.
        with suppress(LadderError):
            puzzle = await page.run(_set_par(address, words))
            return replace(stored, game=replace(stored.game, puzzle=puzzle))
    return stored


def _pair_in(fields: Fields, words: Dictionary) -> tuple[str, str, frozenset[str]]:
    if mode_of(fields) == CLUES:
        raise BadOption(_("A pair of your own has no clues. Make a worksheet to write some."))
    start = as_word(fields["from"], "start", words.language)
    target = as_word(fields["to"], "target", words.language)
    start, target = as_listed([start, target], words)
    if start == target:
        raise BadOption(_("A game needs two different words."))
    return start, target, as_rules(fields.words("rules"))


def _set_par(fields: Fields, words: Dictionary) -> Work[Puzzle]:
    start, target, rules = _pair_in(fields, words)
    check_request(start, target, words.largest, rules=rules)
    way = yield from find_way([start], target, words.largest, rules)
    return Puzzle(start, target, way.moves)


PLAYING = Task("ladder", _set_par)
