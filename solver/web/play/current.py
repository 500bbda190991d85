"""Keeps the game on show in step with storage and the calendar."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from math import ceil

from solver.errors import LadderError
from solver.game.records import CLASSIC, CLUES, AnyRecord, slot_of_day, statistics
from solver.game.schedule import MODES
from solver.messages import joined, labelled
from solver.web.address import Address
from solver.web.page import Page
from solver.web.play import classic, clues
from solver.web.play.board import Board, Streak, Today
from solver.web.play.games import game_at, title_of
from solver.web.stored.games import current_game, has_played, read_games, save_game
from solver.web.view import Action
from solver.words.dictionary import Dictionary
from solver.words.language import Language

STREAK_WORTH_A_WARNING = 3


async def board_at(page: Page, address: Address, shown: Board | None) -> Board:
    """A new day replaces the daily on show, unless that is being played."""
    if shown and not _is_stale(page, shown):
        return await up_to_date(page, shown)
    record = await game_at(page, address)
    words = (await page.library.dictionary(record.word_list)).largest
    words.of_length(len(record.game.puzzle.start))  # so that the first move waits for nothing
    return await up_to_date(page, new_board(page, record, words, words.language))


def new_board(page: Page, record: AnyRecord, words: Dictionary | None, language: Language) -> Board:
    today = _today(page, record)
    is_newcomer = not record.game.is_over and not has_played(page.texts, record.mode)
    return Board(record, words, language, today, today.day, record.is_daily, is_newcomer)


async def up_to_date(page: Page, board: Board) -> Board:
    board = _as_stored(page, board)
    board = replace(board, today=_today(page, board.record))
    if board.record.mode == CLUES:
        return clues.work_out(board)
    return await classic.work_out(page, board)


async def play(page: Page, board: Board, action: Action) -> Board:
    before = _as_stored(page, board)
    if before.record.game.is_over:
        return before
    board = replace(
        before,
        refusals=before.refusals if action.is_early else (),
        is_confirming=action.name == "ask_to_give_up",
        follows=True,
        streak=await count_streak(page, before) if action.name == "ask_to_give_up" else None,
    )
    if board.record.mode == CLUES:
        board = clues.update(clues.work_out(board), action)
    else:
        board = await classic.update(page, board, action)
    if board.record == before.record:
        return board
    save(page, board)
    if action.name == "word":
        page.fill({"field-word": ""})
    return replace(board, last_played=page.now().date())


async def catch_up(page: Page, game: Address) -> None:
    """Judge and save the words of a game that was left before Python had started."""
    with suppress(LadderError):  # a friend's pair may prove to be no game at all
        board = await board_at(page, game, None)
        for action in page.take_early_actions(game):
            board = await page.with_files(partial(play, page, board, action))
        if board.refusals:
            page.toast(labelled(title_of(board.record), joined(board.refusals)))


def save(page: Page, board: Board) -> None:
    record = board.record
    if save_game(page.texts, record) and (early := early_board(board)):
        page.keep_early_board(record.slot, early)
    if record.game.is_over:
        page.ask_to_keep_storage()


def progress_line(board: Board) -> str:
    is_classic = board.record.mode == CLASSIC
    return classic.progress_line(board) if is_classic else clues.progress_line(board)


def early_board(board: Board) -> dict[str, object]:
    """What static/js/early writes on a board. There is nothing for a game that it cannot show."""
    record, game = board.record, board.record.game
    is_plain_pair = record.mode == CLASSIC and not (game.rules or record.word_list.is_own)
    if game.is_over or not (record.day or is_plain_pair):
        return {}
    rows = classic.early_rows(board) if record.mode == CLASSIC else clues.early_rows(game)
    return rows and {"version": 1, "title": title_of(record), "line": progress_line(board), **rows}


def _as_stored(page: Page, board: Board) -> Board:
    """Storage has the last word on the moves, since another tab may have played."""
    record = current_game(page.texts, board.record.slot) or board.record
    if not record.game.is_over and record.day:
        is_in_time = not record.is_too_late(page.now().date())
        record = replace(record, is_daily=record.is_daily and is_in_time)
    elif not record.game.is_over:  # a pair's par may have been set anew
        record = replace(record, game=replace(record.game, puzzle=board.record.game.puzzle))
    if record == board.record:
        return board
    return replace(board, record=record, review=None, streak=None)


def _is_stale(page: Page, board: Board) -> bool:
    """Whether a new day has come, and nobody is in the middle of this game."""
    days_later = (page.now().date() - board.last_played).days
    stored = current_game(page.texts, board.record.slot) if days_later else None
    is_typed_in = any(entry.typed for entry in board.typing.values())
    is_in_play = is_typed_in or (stored and not stored.game.is_over)
    is_fresh_result = stored and days_later == 1 and page.now().hour == 0
    return days_later != 0 and not (is_in_play or is_fresh_result)


def _today(page: Page, record: AnyRecord) -> Today:
    def on(day: date, mode: str) -> AnyRecord | None:
        return current_game(page.texts, slot_of_day(day, mode, language))

    today, language = page.now().date(), page.address().words_language
    todays = {mode: on(today, mode) for mode in MODES}
    unplayed = [mode for mode, each in todays.items() if not (each and each.game.is_over)]
    yesterdays = on(today - timedelta(1), record.mode)
    is_yesterday_open = bool(yesterdays and yesterdays.is_daily and not yesterdays.game.is_over)
    return Today(today, language, unplayed, is_yesterday_open)


async def count_streak(page: Page, board: Board) -> Streak:
    record, day, today = board.record, board.record.day, board.today
    if not (day and record.is_daily):
        return Streak()
    records = (await page.run(read_games(page.texts), idle=True)).records
    if not record.game.is_over:
        earlier = [each for each in records if each.day and each.day < day]
        return Streak(statistics(earlier, day, record.mode, today.language).streak)
    now = page.now()
    days = statistics(records, now.date(), record.mode, today.language).streak
    midnight = datetime.combine(now.date() + timedelta(1), time())
    seconds_left = midnight.timestamp() - now.timestamp()  # which allows for a change of the clocks
    may_be_lost = days >= STREAK_WORTH_A_WARNING and not await page.keeps_storage()
    return Streak(days, ceil(seconds_left / 60), may_be_lost)
