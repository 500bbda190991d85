"""The clued game: what its keys and buttons do, and its markup."""

from dataclasses import replace

from htpy import Node, div, li, mark, ol, p, span

from solver.errors import LadderError
from solver.game.clued import CluedGame
from solver.messages import _, joined, labelled, n_letters
from solver.search.ladder import Ladder
from solver.web import dates
from solver.web.markup.controls import action_button
from solver.web.markup.pictures import picture_for
from solver.web.markup.words import marks, prose, size_class, tiles
from solver.web.play import board as shared
from solver.web.play.board import Board, Typing
from solver.web.view import Action
from solver.words.identify import alphabet_of

TURNS = {"ArrowUp": -1, "ArrowDown": 1}


def update(board: Board, action: Action) -> Board:
    game, rung, entry = board.record.game, board.rung, board.entry
    answer, is_for_pupils = game.puzzle.rungs[rung], board.words is None
    board = replace(board, news="")
    match action.name, action.value:
        case "letters", text:  # the answer gives only its length
            return board.with_entry(entry.with_letters(text, answer, board.language.case))
        case "key", "Backspace":
            return board.with_entry(entry.erase())
        case "key", "Enter" if entry.typed:
            return _guessed(board, entry.typed, action)
        case "word", _:
            return _guessed(board, action.form["word"], action)
        case "key", key if key in TURNS:
            place = game.unsolved.index(rung) + TURNS[key]
            return replace(board, rung=game.unsolved[place % len(game.unsolved)])
        case "rung", at if int(at) in game.unsolved:
            return replace(board, rung=int(at))
        case "hint", _:
            hinted = game.give_hint(rung)
            effort = hinted.efforts[rung]
            if is_for_pupils and (effort.is_solved or len(effort.given) > len(answer) // 2):
                return board.refusing(_("That is all the help there is for this word."), action)
            return _with_game(board.with_entry(Typing()), hinted)
        case "give_up", _ if not is_for_pupils:
            return _with_game(board, game.give_up())
    return board


def work_out(board: Board) -> Board:
    """Move on from a rung that is solved, here or in another tab."""
    unsolved = board.record.game.unsolved
    later = [rung for rung in unsolved if rung >= board.rung]
    return replace(board, rung=(later or unsolved or [0])[0])


def render(board: Board, skip: Node = None) -> tuple[Node, str]:
    """The markup, and what to announce. A pupil, who has no list, may skip but not give up."""
    game, language = board.record.game, board.language
    so_far = _so_far(board, board.rung)
    usual = p(".how")[prose(so_far, language)] if so_far else shared.reminder(board)
    if board.is_newcomer and not (game.progress or so_far):
        usual = p(".how")[_how_it_works(game)]
    buttons = [
        action_button("↑", "key", "ArrowUp", aria_label=_("Previous clue"), data_repeats=True),
        action_button("↓", "key", "ArrowDown", aria_label=_("Next clue"), data_repeats=True),
        action_button(_("Hint"), "hint"),
        skip if board.words is None else shared.give_up_button(),
    ]
    markup = [
        _ladder(board),
        div("#message.message")[
            p("#clue", dir="auto")[game.puzzle.clues[board.rung] or _("No clue")],
            shared.message(board, None if board.refusals else usual),
        ],
        shared.controls(buttons, is_confirming=board.is_confirming),
        shared.keyboard(alphabet_of("".join(game.puzzle.words), language), language),
    ]
    said = language.capitals(board.entry.typed) or joined([board.news, _spoken(board, board.rung)])
    return markup, said


def progress_line(board: Board) -> str:
    game, day = board.record.game, board.record.day
    solved = _("{number} of {count}", number=game.progress, count=len(game.efforts))
    when = dates.written(day, dates.SHORT) if day else None
    return joined([when, solved, _("In English") if board.today.language else None], " · ")


def early_rows(game: CluedGame) -> dict[str, object]:
    """An unsolved word is empty. What a hint has told of one is left for Python to show."""
    words = [word if word in game.shown else "" for word in game.puzzle.words]
    has_hint = any(game.efforts[rung].hints for rung in game.unsolved)
    return {} if has_hint else {"words": words, "clues": game.puzzle.clues}


def _guessed(board: Board, typed: str, action: Action) -> Board:
    game, rung, language = board.record.game, board.rung, board.language
    try:
        after = game.guess(rung, typed, language, board.words)
    except LadderError as refusal:
        return board.refusing(refusal.message, action)
    board = _with_game(board.with_entry(Typing()), after)
    if after.efforts[rung].is_solved:
        return board
    word = language.capitals("".join(game.boxes(rung, language.case.normalise(typed))))
    return board.refusing(_("{word} is not the word for this clue.", word=word), action)


def _with_game(board: Board, game: CluedGame) -> Board:
    word = board.language.capitals(game.puzzle.rungs[board.rung])
    news = _("{word} is right.", word=word) if game.efforts[board.rung].is_solved else ""
    return replace(board, record=replace(board.record, game=game), news=news)


def _how_it_works(game: CluedGame) -> str:
    if set(Ladder(game.puzzle.words).kinds) == {"change"}:
        return _("Each word is one letter from the next. Tap any row.")
    return _("A step may change, add or remove a letter, or rearrange them. Tap any row.")


def _ladder(board: Board) -> Node:
    game, puzzle, language = board.record.game, board.record.game.puzzle, board.language

    def aside(word: str, clue: str) -> Node:
        frame = span(".aside", dir="auto", aria_hidden="true")
        return frame[picture_for(word, clue, board.level) or clue]

    def shown(word: str, clue: str) -> Node:
        picture = span(role="img", aria_label=language.capitals(word))[tiles(word, language)]
        return li[div(".rung")[picture, aside(word, clue)]]

    def row(rung: int) -> Node:
        if game.efforts[rung].is_solved:
            return shown(puzzle.rungs[rung], puzzle.clues[rung])
        is_chosen = rung == board.rung
        button = action_button(
            [_boxes(board, rung), aside(puzzle.rungs[rung], puzzle.clues[rung])],
            "rung",
            rung,
            class_="rung",
            aria_label=_spoken(board, rung),
            aria_pressed="true" if is_chosen else "false",
        )
        return li(data_reveal="always" if is_chosen and board.follows else None)[button]

    rows = [shown(puzzle.start, _("Start")), map(row, range(len(puzzle.rungs)))]
    return div(id="board", class_=["board", "clue-board", size_class(puzzle.words)])[
        shared.letter_field(language, "ArrowUp ArrowDown"),
        ol(".ladder.annotated", aria_label=_("Your ladder"))[
            rows, shown(puzzle.target, _("Target"))
        ],
    ]


def _boxes(board: Board, rung: int) -> Node:
    game, language = board.record.game, board.language
    letters = game.boxes(rung, board.typing.get(rung, Typing()).typed)
    cursor = letters.index("") if rung == board.rung and "" in letters else None

    def box(at: int, letter: str) -> Node:
        shape = mark if at == game.changing_place(rung) else span
        kinds = {"next": at == cursor, "given": at in game.efforts[rung].given}
        return shape(class_=["tile", kinds])[language.case.upper(letter)]

    return span(".tiles.entry", marks(language))[(box(*each) for each in enumerate(letters))]


def _so_far(board: Board, rung: int) -> str:
    """What a hint has pointed out, and the words that were wrong."""
    game, language = board.record.game, board.language
    effort, place, told = game.efforts[rung], game.changing_place(rung), []
    if place is not None:
        beside = language.capitals(effort.compared_with)
        told.append(_("Change letter {place} of {word}.", place=place + 1, word=beside))
    if effort.wrong:
        told.append(_("It is not {words}.", words=language.any_of(effort.wrong)))
    return joined(told)


def _spoken(board: Board, rung: int) -> str:
    """A rung's clue, as it is read out."""
    game, name = board.record.game, board.language.capitals
    answer, places = game.puzzle.rungs[rung], sorted(game.efforts[rung].given)
    given = (
        _("letter {place} is {letter}", place=at + 1, letter=name(answer[at])) for at in places
    )
    facts = joined([_("Clue {number}", number=rung + 1), n_letters(len(answer)), *given], ", ")
    clue = labelled(facts, game.puzzle.clues[rung] or _("No clue"))
    return joined([clue, _so_far(board, rung)], ". ")
