"""The classic game: what its keys and buttons do, its hints, and its markup."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node, div, li, ol, p, small, span

from solver.errors import DeadEnd, LadderError
from solver.game.course import Way, advise, find_retreat, review_game
from solver.game.rules import Game, what_a_move_is
from solver.messages import _, joined, labelled, n_moves, ngettext
from solver.search.graph import graph_of
from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE
from solver.web import dates
from solver.web.markup import cached_markup
from solver.web.markup.controls import action_button
from solver.web.markup.hints import Step, hint_text
from solver.web.markup.words import marks, prose, size_class, tile, tiles, with_previous
from solver.web.page import Page
from solver.web.play import board as shared
from solver.web.play.board import Board, Hint, Typing
from solver.web.view import Action
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.meanings import NO_MEANINGS

TIPS_UNTIL = 2  # moves: a newcomer is told the rules a little at a time


async def update(page: Page, board: Board, action: Action) -> Board:
    game, entry = board.record.game, board.entry
    last, spare = game.words[-1], int(ADD_REMOVE in game.rules)
    match action.name, action.value:
        case "letters", text:
            if spare and entry.typed:  # a second letter begins a word that may be shorter
                entry = entry._replace(is_overwriting=False)
            board = _typed(board, entry.with_letters(text, last, board.language.case, spare))
            if board.entry.plays_at_once(last):
                return _played(board, board.entry.typed, action)
        case "key", "Backspace":
            return _typed(board, entry.erase())
        case "key", "Enter" if entry.typed:
            return _played(board, entry.word(last), action)
        case "word", _:
            return _played(board, action.form["word"], action)
        case "position", at:
            return board.with_entry(entry.choose(int(at)))
        case "box", at:
            return board.with_entry(entry.tap_box(int(at)))
        case "undo", moves:
            return _with_game(board, game.undo(int(moves)))
        case "restart", _:
            return _with_game(replace(board, wants_familiar=False), game.restart())
        case "give_up", _:
            return _with_game(board, game.give_up())
        case "familiar", _:
            return replace(board, wants_familiar=not board.wants_familiar)
        case "hint", _ if board.record.hint_step < Step.WORD:
            return await _with_next_hint(page, board)
    return board


async def work_out(page: Page, board: Board) -> Board:
    record, game, words = board.record, board.record.game, _words(board)
    with suppress(LadderError):  # the word list may have changed too much since
        if not record.day and not board.way_to_par:
            unplayed = Game(game.puzzle, rules=game.rules)
            board = replace(board, way_to_par=await page.run(advise(unplayed, words)))
        if game.is_over and not board.review:
            board = replace(board, review=await page.run(review_game(game, words)))
    asked = (game.words, record.hint_step, board.wants_familiar)
    if game.is_over or not record.hint_step:
        return replace(board, hint=None)
    if board.hint and board.hint.asked == asked:
        return board
    return replace(board, hint=Hint(asked, *await _find_hint(page, board)))


def render(board: Board) -> tuple[Node, str]:
    """The markup, and what to announce."""
    game, language, words = board.record.game, board.language, _words(board)
    said = board.news
    usual: Node = None
    if board.hint:
        said = board.hint.text
        usual = [p[prose(said, language)], board.hint.button]
    elif game.cleared and not game.played:
        said = _("Restarted. Undo brings back your {moves}.", moves=n_moves(len(game.cleared)))
        usual = p[said]
    elif not board.refusals:
        usual = _standing_advice(board)
    lengths = words.lengths if ADD_REMOVE in game.rules else [len(game.puzzle.start)]
    # A bundled list has only its language's own letters.
    indexes = map(graph_of(words).index, () if words.tier else lengths)
    markup = [
        _ladder(game, board.entry, language, follows=board.follows),
        div("#message.message")[shared.message(board, usual)],
        _controls(bool(game.played), bool(game.cleared), is_confirming=board.is_confirming),
        shared.keyboard(frozenset().union(*(index.letters for index in indexes)), language),
    ]
    return markup, board.news if board.entry.typed else said


def progress_line(board: Board) -> str:
    game, day, way = board.record.game, board.record.day, board.way_to_par
    par = game.puzzle.par
    line = _("Par {par}", par=par)
    # A pair from a link may not be fair, and the player should know before starting.
    if way and way.is_rare and way.shortest.moves == par:
        line = _("Par {par} needs a rare word", par=par)
        if way.familiar:
            moves = way.familiar.moves
            line = _("Par {par} needs a rare word; {moves} without", par=par, moves=moves)
    when = dates.written(day, dates.SHORT) if day and not game.played else None
    so_far = n_moves(game.moves) if game.played and not game.is_over else None
    return joined([when, line, so_far], " · ")


def early_rows(board: Board) -> dict[str, object]:
    game = board.record.game
    return {"words": list(map(board.language.case.spelt, (*game.words, game.puzzle.target)))}


def _words(board: Board) -> Dictionary:
    assert board.words is not None  # only a clued game is played without a list
    return board.words


def _typed(board: Board, entry: Typing) -> Board:
    return replace(board.with_entry(entry), news=board.language.capitals(entry.typed))


def _played(board: Board, word: str, action: Action) -> Board:
    try:
        return _with_game(board, board.record.game.play(word, _words(board)))
    except LadderError as refusal:
        return board.refusing(refusal.message, action)


def _with_game(board: Board, game: Game) -> Board:
    if game == board.record.game:
        return board
    last = _spoken(game.words[-1], game.puzzle.target, board.language)
    record = replace(board.record, game=game, hint_step=0)
    return replace(board, record=record, typing={}, news=f"{last}. {n_moves(game.moves)}.")


async def _with_next_hint(page: Page, board: Board) -> Board:
    """Each press tells more, and is charged only if it does."""
    game, step = board.record.game, board.record.hint_step + 1
    try:
        word = (await page.run(advise(game, _words(board)))).shortest.words[1]
        if step == Step.MEANING and not word.isascii():  # such a word has no meaning on file
            step = Step.WORD
    except LadderError:  # then there is only one thing to say
        step = Step.WORD
    record = replace(board.record, game=replace(game, hints=game.hints + 1), hint_step=step)
    return replace(board, record=record)


async def _find_hint(page: Page, board: Board) -> tuple[str, Node]:
    """Its text, and the button that goes with it."""
    game, words = board.record.game, _words(board)
    try:
        way = await page.run(advise(game, words))
    except LadderError as error:
        undo = error.undo if isinstance(error, DeadEnd) else 0
        return error.message, _undo_button(undo) if undo else None
    ladder = way.familiar if board.wants_familiar and way.familiar else way.shortest
    text = await _hint_in_words(page, ladder, board)
    if board.wants_familiar:
        back = action_button(_("Hint the shortest way"), "familiar")
        return joined([text, _("That is the familiar way.")]), back
    if retreat := await page.run(find_retreat(game, words)):
        better = _("Undoing would save {moves}.", moves=n_moves(retreat.saves))
        return joined([text, better]), _undo_button(retreat.undo)
    return _with_rare_way(text, way) if way.is_rare else (text, None)


async def _hint_in_words(page: Page, ladder: Ladder, board: Board) -> str:
    """If the word's meaning will not load, the hint is worded as for a word without one."""
    step, without = board.record.hint_step, replace(board.language, meanings=NO_MEANINGS)

    async def with_meaning() -> str:
        return hint_text(ladder, step, board.language)

    return await page.extra(with_meaning) or hint_text(ladder, step, without)


def _with_rare_way(text: str, way: Way) -> tuple[str, Node]:
    told = [text, _("That way needs a rare word.")]
    if not way.familiar:
        return joined([*told, _("There is no way in everyday words.")]), None
    offer = _("Familiar way: {moves}", moves=n_moves(way.familiar.moves))
    return joined(told), action_button(offer, "familiar")


def _undo_button(moves: int) -> Node:
    return action_button(ngettext("Undo {count} move", "Undo {count} moves", moves), "undo", moves)


def _standing_advice(board: Board) -> Node:
    game = board.record.game
    if game.rules:
        return p[what_a_move_is(game.rules)]
    if shared.reminder(board) or not board.is_newcomer or game.moves > TIPS_UNTIL:
        return shared.reminder(board)
    if not game.moves:
        return p(".how")[
            _(
                "Reach the target by typing real words, changing one letter each time. "
                "Par is the fewest moves that it takes."
            )
        ]
    tip = _("A filled tile matches the target. Tap a letter to change just that one.")
    return p(".how")[span(aria_hidden="true", translate="no")[tile("A", matches=True)], " ", tip]


def _ladder(game: Game, entry: Typing, language: Language, *, follows: bool) -> Node:
    target, ghosts = game.puzzle.target, str(language.capitals(game.words[-1]))
    if ADD_REMOVE in game.rules:
        # One box more, for a letter that is added. A word that is typed in full may be shorter.
        is_typed_in_full = entry.typed and not entry.is_overwriting and entry.position is None
        ghosts = " " * (len(ghosts) + 1) if is_typed_in_full else f"{ghosts} "
    typed = language.case.upper(entry.typed)
    cursor = len(typed) if entry.position is None else entry.position
    boxes = (
        _box(at, ghost, typed[at : at + 1], is_next=at == cursor, is_chosen=at == entry.position)
        for at, ghost in enumerate(ghosts)
    )
    rungs = [_rung(*pair, target, language) for pair in with_previous(game.words)]
    goal = div(".goal", role="img", aria_label=labelled(_("Target"), language.capitals(target)))
    return div(id="board", class_=["board", size_class([*game.words, ghosts, target])])[
        div(".ladder")[
            ol(aria_label=_("Your ladder"))[rungs],
            div("#next", data_reveal="always" if follows else None)[
                shared.letter_field(language),
                div(".tiles.entry", marks(language), role="group", aria_label=_("Next word"))[
                    boxes
                ],
                small(".to-climb")[_("Target")],
                goal[tiles(target, language)],
            ],
        ]
    ]


def _spoken(word: str, target: str, language: Language) -> str:
    name = language.capitals(word)
    matching = ", ".join(name[at] for at in range(len(word)) if word[at] == target[at : at + 1])
    return _("{word}, with {letters} in place", word=name, letters=matching) if matching else name


@cached_markup
def _rung(word: str, previous: str | None, target: str, language: Language) -> Node:
    picture = div(role="img", aria_label=_spoken(word, target, language))
    return li[picture[tiles(word, language, previous, target)]]


@cached_markup
def _box(at: int, ghost: str, typed: str, *, is_next: bool, is_chosen: bool) -> Node:
    """`ghost` is the letter above, which shows faintly until another is typed."""
    change = _("change letter {place}, {letter}", place=at + 1, letter=ghost)
    purpose = change if ghost.strip() else _("add a letter")
    return action_button(
        typed,
        "box",
        at,
        class_=["tile", {"next": is_next}],
        data_ghost=ghost,
        aria_label=labelled(typed or _("Empty"), purpose),
        aria_pressed="true" if is_chosen else "false",
    )


@cached_markup
def _controls(has_moves: bool, was_restarted: bool, *, is_confirming: bool) -> Node:
    cannot_undo = None if has_moves or was_restarted else "true"
    buttons = [
        action_button(_("Undo"), "undo", 1, aria_disabled=cannot_undo, data_repeats=True),
        action_button(_("Restart"), "restart", aria_disabled=None if has_moves else "true"),
        action_button(_("Hint"), "hint"),
        shared.give_up_button(),
    ]
    return shared.controls(buttons, is_confirming=is_confirming)
