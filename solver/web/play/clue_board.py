"""The markup of a clued game in progress."""

from collections.abc import Mapping

from htpy import Node, div, li, ol, span

from solver.game.clued import CluedGame
from solver.game.records import Record
from solver.search.ladder import Ladder
from solver.web.markup.controls import action_button
from solver.web.markup.words import marks, size_class, tiles
from solver.web.play.keyboard import letter_field
from solver.web.play.names import short_date
from solver.web.play.table import controls
from solver.words.language import Language


def clue_board(
    game: CluedGame, chosen: int, typed: Mapping[int, str], language: Language, *, follow: bool
) -> Node:
    puzzle = game.puzzle

    def shown(word: str, clue: str) -> Node:
        picture = span(role="img", aria_label=language.capitals(word))[tiles(word, language)]
        return li[div(".rung")[picture, _aside(clue)]]

    def row(rung: int) -> Node:
        if game.efforts[rung].is_solved:
            return shown(puzzle.rungs[rung], puzzle.clues[rung])
        is_chosen = rung == chosen
        boxes = _boxes(game, rung, typed.get(rung, ""), language, is_chosen=is_chosen)
        button = action_button(
            [boxes, _aside(puzzle.clues[rung])],
            "rung",
            rung,
            class_="rung",
            aria_label=clue_of(game, rung, language),
            aria_pressed="true" if is_chosen else "false",
        )
        return li(data_reveal="always" if is_chosen and follow else None)[button]

    rows = [shown(puzzle.start, "Start"), map(row, range(len(puzzle.rungs)))]
    return div(id="board", class_=["board", "clue-board", size_class(puzzle.words)])[
        letter_field(language, "ArrowUp ArrowDown"),
        ol(".ladder", aria_label="Your ladder")[rows, shown(puzzle.target, "Target")],
    ]


def clue_of(game: CluedGame, rung: int, language: Language) -> str:
    """A rung's clue, as it is read out."""
    word, given = game.puzzle.rungs[rung], game.efforts[rung].letters_given
    begins = f", begins {' '.join(language.case.upper(word[:given]))}" if given else ""
    return f"Clue {rung + 1}, {len(word)} letters{begins}: {game.puzzle.clues[rung] or 'none'}"


def how_clues_work(game: CluedGame) -> str:
    if set(Ladder(game.puzzle.words).kinds) == {"change"}:
        return "Each word is one letter from the next. Tap any row."
    return "A step may change, add or remove a letter, or rearrange them. Tap any row."


def clue_line(record: Record[CluedGame]) -> str:
    game, day = record.game, record.day
    when = f"{short_date(day)} · " if day else ""
    return f"{when}{game.progress} of {len(game.efforts)}"


def clue_controls(way_out: Node, *, is_confirming: bool) -> Node:
    buttons = [
        action_button("↑", "key", "ArrowUp", aria_label="Previous clue", data_repeats=True),
        action_button("↓", "key", "ArrowDown", aria_label="Next clue", data_repeats=True),
        action_button("Hint", "hint"),
        way_out,
    ]
    return controls(buttons, is_confirming=is_confirming)


def _aside(text: str) -> Node:
    return span(".aside", dir="auto", aria_hidden="true")[text]


def _boxes(game: CluedGame, rung: int, typed: str, language: Language, *, is_chosen: bool) -> Node:
    """Letters that hints gave show faintly, until they are typed over."""
    word = game.puzzle.rungs[rung]
    given = language.case.upper(word[: game.efforts[rung].letters_given])
    letters = language.case.upper(typed)
    boxes = (
        span(
            class_=["tile", {"next": is_chosen and at == len(letters)}],
            data_ghost=given[at : at + 1],
        )[letters[at : at + 1]]
        for at in range(len(word))
    )
    return span(".tiles.entry", marks(language))[boxes]
