"""Play: a game, or one of the pages beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from htpy import Node, a, div, p

from solver.errors import LadderError, NoRoute
from solver.game.puzzles import find_any_puzzle
from solver.game.records import CLUES, AnyRecord, afresh, slot_of_day
from solver.messages import N_, _, joined, n_letters
from solver.questions.fields import LIST_FIELDS
from solver.web.address import Address
from solver.web.markup import cached_markup
from solver.web.markup.controls import action_button, carrying, tab, tabs
from solver.web.markup.problems import failure_note, problem
from solver.web.page import Page
from solver.web.play import classic, clues, current, practice, results
from solver.web.play.board import Board, game_frame, question_before_giving_up, saving_note
from solver.web.play.ending import ending
from solver.web.play.games import HOME, PLAYING, mode_of, title_of
from solver.web.stored.backup import export_backup, import_backup
from solver.web.stored.games import Games, current_game, read_games
from solver.web.view import Action, Go, Later, Screen, State, View, page_title
from solver.words.language import Language

PAGES = {
    "practice": N_("Practice"),
    "archive": N_("Archive"),
    "stats": N_("Stats"),
    "help": N_("Help"),
}
CLOCK = 15  # seconds between looks at the date


@dataclass(frozen=True)
class PlayState(State):
    board: Board | None = None
    today: date | None = None
    month: Mapping[date, AnyRecord | None] = field(default_factory=dict)  # for Archive
    unfinished: Sequence[tuple[AnyRecord, Language]] = ()  # for Practice
    games: Games | None = None  # the rest are for Stats
    may_be_lost: bool = False
    imported: Sequence[str] = ()  # what an import did
    not_imported: str = ""  # or why it did nothing
    left: Board | None = None  # at an earlier address, with its letters that were not entered

    def moved_to(self, address: Address) -> Self:
        return replace(super().moved_to(address), left=self.board or self.left)


async def update(page: Page, state: PlayState, action: Action) -> PlayState | Go:
    board = state.board
    match action.name:
        case "practise":
            return state.go(await _practice_game(page, action.form))
        case "another":  # with the settings of the last practice game, if this was one
            settings = state.address.only("length", "level", "rules", *LIST_FIELDS)
            if board and settings.list_key.is_own:  # it may have no words of the usual length
                settings = settings.but(length=len(board.record.game.puzzle.start))
            return state.go(await _practice_game(page, settings))
        case "again" if board and board.record.game.is_over and not board.record.day:
            current.save(page, replace(board, record=afresh(board.record)))
            return replace(state, board=None)
        case "export":
            await page.download(f"word-ladder-{page.now().date()}.json", await export_backup(page))
        case "import":
            try:
                report = await import_backup(page, action.uploads[0])
            except LadderError as error:
                return replace(state, imported=(), not_imported=error.message)
            page.ask_to_keep_storage()
            return replace(state, imported=report, not_imported="")
        case "refresh" if board:
            if board.record.game.is_over:
                board = replace(board, streak=await current.count_streak(page, board))
            return replace(state, board=replace(board, follows=False))
        case _ if board:
            return replace(state, board=await current.play(page, board, action))
    return state


async def work_out(page: Page, state: PlayState) -> PlayState:
    address, today = state.address, page.now().date()
    state = replace(state, today=today)
    match _page(address):
        case "":
            board, left = await current.board_at(page, address, state.board), state.left
            if left and left.record.game == board.record.game:
                board = replace(board, typing=left.typing, rung=left.rung)
            return replace(state, board=board, left=None)
        case "archive":
            days, mode = results.days_of_month(address, today), mode_of(address)
            slots = {day: slot_of_day(day, mode, address.words_language) for day in days}
            month = {day: current_game(page.texts, slot) for day, slot in slots.items()}
            return replace(state, month=month)
        case "practice":
            return replace(state, unfinished=await _unfinished(page))
        case "stats":
            games = await page.run(read_games(page.texts))
            may_be_lost = bool(games.records or state.own_lists) and not await page.keeps_storage()
            return replace(state, games=games, may_be_lost=may_be_lost)
    return state


def render(state: PlayState) -> Screen:
    address, page = state.address, _page(state.address)
    if state.board and not state.failure:
        return _game(state, state.board)
    another = action_button(_("Play a pair that works"), "another") if address.has_ends else None
    body = [
        _menu(address),
        div(data_watches_storage=True, hidden=True) if page else None,
        saving_note(state),
        _page_content(state, page),
        failure_note(state, another),
    ]
    return Screen(page_title(_(PAGES.get(page, N_("Play")))), body)


def _game(state: PlayState, board: Board) -> Screen:
    address, record = state.address, board.record
    if record.game.is_over:
        markup, said = ending(board)
    elif record.mode == CLUES:
        markup, said = clues.render(board)
    else:
        markup, said = classic.render(board)
    title, line = title_of(record), current.progress_line(board)
    return Screen(
        page_title(title),
        game_frame(board, title, line, _menu(address), [saving_note(state), markup]),
        say=question_before_giving_up(board) if board.is_confirming else said,
        later=Later("refresh", 0 if record.game.is_over and not board.streak else CLOCK),
    )


def _page_content(state: PlayState, page: str) -> Node:
    address = state.address
    match page:
        case "" if address.has_ends:
            return practice.pair_form(state)
        case "practice":
            forms = [
                practice.practice_form(address, state.own_lists),
                practice.pair_form(state),
            ]
            return [div(".columns")[forms], practice.unfinished_games(state.unfinished)]
        case "archive" if state.today:
            return results.archive(address, state.today, state.month)
        case "stats" if state.today and state.games:
            report = problem(state.not_imported) if state.not_imported else None
            if state.imported:
                report = div(".notice", role="status")[(p[line] for line in state.imported)]
            backup = results.backup_card(report, may_be_lost=state.may_be_lost)
            return [
                results.statistics_cards(state.games, state.today, address.words_language),
                backup,
            ]
        case "help":
            return practice.help_card(address)
    return None


@cached_markup
def _menu(address: Address) -> Node:
    page = _page(address)
    is_today = not (page or address["day"] or address.has_ends)
    is_clues = address["mode"] == CLUES

    def link(text: str, there: Address, *, is_current: bool) -> Node:
        return tab(text, there, address, *LIST_FIELDS, is_current=is_current)

    return tabs(
        _("Play"),
        link(_("Daily Ladder"), HOME, is_current=is_today and not is_clues),
        link(_("Daily Clues"), HOME.but(mode=CLUES), is_current=is_today and is_clues),
        [link(_(PAGES[name]), HOME.but(page=name), is_current=name == page) for name in PAGES],
        a(".more", carrying(HOME.but(page="practice"), address, *LIST_FIELDS))[_("More")],
    )


def _page(address: Address) -> str:
    return address["page"] if address["page"] in PAGES else ""


async def _practice_game(page: Page, form: Address) -> Address:
    words, length = await page.library.dictionary(form.list_key), form.number("length", 4)
    moves = length + practice.EXTRA_MOVES.get(form["level"], 0)
    try:
        puzzle = await page.run(find_any_puzzle(words, page.seed(), length, moves))
    except NoRoute as error:  # an own list may have ladders of some other length
        puzzle = await page.run(find_any_puzzle(words, page.seed(), moves=moves))
        instead = _("This puzzle has {letters}.", letters=n_letters(len(puzzle.start)))
        page.toast(joined([error.message, instead]))
    return HOME.but(form.fields, from_=puzzle.start, to=puzzle.target)


async def _unfinished(page: Page) -> list[tuple[AnyRecord, Language]]:
    records = (await page.run(read_games(page.texts))).records
    in_play = [record for record in records if not record.game.is_over]
    shown = [record for record in in_play if current_game(page.texts, record.slot) == record]
    shown.sort(key=lambda record: (bool(record.day), str(record.day)), reverse=True)
    return [(record, await page.library.language(record.word_list)) for record in shown]


VIEW = View(PlayState, update, work_out, render, PLAYING, ("", *PAGES))
