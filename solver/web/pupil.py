"""The pupils' page: one teacher's set of puzzles, with no way to an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from htpy import Node, a, button, div, h1, h2, li, ol, p, section, small, span

from solver.errors import BadOption
from solver.game.clued import CluedGame
from solver.game.records import Record, afresh
from solver.messages import _, joined, labelled, pgettext
from solver.web.address import Address
from solver.web.markup.controls import action_button, field, link_button, tabs
from solver.web.markup.problems import failure_note
from solver.web.markup.words import in_a_line, with_arrows
from solver.web.page import Page
from solver.web.play import clues, current
from solver.web.play.board import Board, game_frame, saving_note
from solver.web.play.ending import clued_ladder, n_hints, n_wrong_words, slips
from solver.web.stored.games import current_game, save_game
from solver.web.stored.sets import puzzles_in
from solver.web.view import Action, Go, Screen, State, View, page_title
from solver.words.dictionary import Dictionary
from solver.words.keys import ListKey

Games = Sequence[Record[CluedGame]]


@dataclass(frozen=True)
class PupilState(State):
    lasting = ("claimed", "name", "cleared")

    claimed: str = ""  # the set whose stored answers are known to be this pupil's
    name: str = ""  # it is never stored, since the next child would see it
    cleared: Games = ()  # what starting afresh took away

    games: Games = ()
    board: Board | None = None

    @property
    def unsolved(self) -> list[int]:
        """Their numbers, from the one after the puzzle on show."""
        numbers = [number for number, each in enumerate(self.games, 1) if not each.game.is_over]
        return sorted(numbers, key=lambda number: number <= self.address.number("number", 0))


async def update(page: Page, state: PupilState, action: Action) -> PupilState | Go:
    overview = state.address.without("number")
    match action.name:
        case "go_on":
            return replace(state, claimed=state.address["set"])
        case "afresh":
            begun = list(filter(_is_begun, state.games))
            for record in begun:
                save_game(page.texts, afresh(record))
            return replace(state, claimed=overview["set"], name="", cleared=begun).go(overview)
        case "bring_back":
            for record in state.cleared:
                save_game(page.texts, record)
            return replace(state, cleared=())
        case "name":
            return replace(state, name=action.value)
        case _ if state.board:
            return replace(state, board=await current.play(page, state.board, action))
    return state


async def work_out(page: Page, state: PupilState) -> PupilState:
    address, key = state.address, ListKey(language=state.address.list_key.language)
    new = [Record(CluedGame.new(puzzle), word_list=key) for puzzle in puzzles_in(address)]
    games = [current_game(page.texts, record.slot) or record for record in new]
    # A pupil may not have the teacher's list, so only its language is known.
    words = Dictionary(word for record in new for word in record.game.puzzle.words)
    state = replace(
        state,
        games=games,
        language=state.language if key.language else words.language,
        claimed=state.claimed if any(map(_is_begun, games)) else address["set"],
        cleared=[each for each in state.cleared if afresh(each) in games],
    )
    number = address.number("number", 0)
    if number > len(games):
        raise BadOption(_("This link has no puzzle {number}.", number=number))
    if not number or state.claimed != address["set"]:
        return state
    record = games[number - 1]
    language = state.language.preferring(record.game.puzzle.spellings)
    board = state.board or current.new_board(page, record, None, language)
    return replace(
        state, board=await current.up_to_date(page, replace(board, level=address["level"]))
    )


def render(state: PupilState) -> Screen:
    title = state.address["title"].strip() or _("Word ladders")
    if state.board:
        markup, said = _puzzle(state, state.board)
        place = _(
            "Puzzle {number} of {count}", number=state.address["number"], count=len(state.games)
        )
        menu = tabs(title, a(href=state.address.without("number").href)[_("All puzzles")])
        frame = game_frame(state.board, title, place, menu, [saving_note(state), markup])
        body = div(class_={"for-children": bool(state.board.level)})[frame]
        return Screen(page_title(title), body, say=said)
    content = _overview(state, title) if state.claimed == state.address["set"] else _question()
    card = section("#set.card", data_reveal=True)[
        h1(dir="auto")[title], saving_note(state), content
    ]
    return Screen(page_title(title), card if state.games else failure_note(state))


def _puzzle(state: PupilState, board: Board) -> tuple[Node, str]:
    """A pupil is never shown the answers, and skips a puzzle instead of giving up."""
    onward = state.address.but(number=next(iter(state.unsolved), None))
    if not board.record.game.is_over:
        skip = link_button(_("Skip"), onward) if len(state.unsolved) > 1 else None
        return clues.render(board, skip)
    text, cheer = _("Next puzzle") if state.unsolved else _("See how you did"), _("Well done!")
    markup = section(".ending.won")[
        p(".cheer")[cheer], clued_ladder(board), _main_link(text, onward)
    ]
    return markup, joined([cheer, slips(board.record.game)])


def _question() -> Node:
    return [
        p[_("Someone has begun these puzzles here. Was it you?")],
        action_button(_("Yes, go on"), "go_on", class_="primary"),
        action_button(_("No, start afresh"), "afresh"),
    ]


def _overview(state: PupilState, title: str) -> Node:
    address, is_begun = state.address, any(map(_is_begun, state.games))
    lines, report = [], [title, state.name.strip()]
    for number, record in enumerate(state.games, 1):
        puzzle, result = record.game.puzzle, _result(record)
        ends, language = (puzzle.start, puzzle.target), state.language.preferring(puzzle.spellings)
        link = a(href=address.but(number=number).href)[f"{number}. ", in_a_line(ends, language)]
        lines.append(li(class_={"solved": record.game.is_over})[span[link, small[result]]])
        report.append(labelled(f"{number}. {with_arrows(ends, language)}", result))
    lead: Node = h2[_("All done! Show this to your teacher.")]
    if state.unsolved:
        lead = [
            p[_("Each clue is for a word. Together the words make a ladder.")],
            _main_link(
                _("Go on") if is_begun else pgettext("to begin", "Start"),
                address.but(number=state.unsolved[0]),
            ),
        ]
    handing_in: Node = [
        field(
            _("Your name, if you like"), "pupil", state.name, data_action="name", autocomplete="off"
        ),
        div(".row")[
            button(type="button", data_copy=joined(report, "\n"))[_("Copy for your teacher")],
            action_button(_("Start afresh"), "afresh"),
        ],
    ]
    undo = action_button(_("Bring back the earlier answers"), "bring_back", class_="plain")
    return [
        lead,
        ol(".listing")[lines],
        handing_in if is_begun else None,
        undo if state.cleared else None,
    ]


def _result(record: Record[CluedGame]) -> str:
    game = record.game
    if not _is_begun(record):
        return _("Not begun")
    facts = [
        _("Solved") if game.is_won else _("Not finished"),
        n_hints(game.hints),
        n_wrong_words(game.misses),
    ]
    return joined(facts, ", ")


def _main_link(text: str, address: Address) -> Node:
    return a(".button.primary", href=address.href)[text]


def _is_begun(record: Record[CluedGame]) -> bool:
    return bool(record.game.progress or record.game.penalty)


VIEW = View(PupilState, update, work_out, render)
