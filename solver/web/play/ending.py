"""A finished game: its verdict and its ladder, what to do next, and a result to share."""

from typing import NamedTuple

from htpy import Node, a, button, div, h2, h3, li, ol, p, section, small, span, strong

from solver.game.clued import CluedGame, Effort
from solver.game.course import Review
from solver.game.records import CLASSIC, AnyRecord
from solver.game.rules import Game
from solver.game.schedule import number_of
from solver.messages import N_, _, joined, labelled, n_moves, ngettext
from solver.web.address import Address
from solver.web.markup.controls import action_button, link_button
from solver.web.markup.words import (
    ladder_list,
    prose,
    size_class,
    tiles,
    with_arrows,
    with_previous,
)
from solver.web.play.board import INVITATIONS, Board, reminder
from solver.web.play.games import HOME, address_of, today_in
from solver.web.today import n_days
from solver.words.language import ENGLISH, Language

STATS = HOME.but(page="stats")
CHEERS = (  # by the penalty
    N_("Perfect!"),
    N_("Splendid!"),
    N_("Nicely done!"),
    N_("Well climbed!"),
    N_("You got there!"),
)


class Verdict(NamedTuple):
    penalty: int
    headline: str
    ladder: Node  # the one that the player is left with
    review: Node
    share: str  # it gives away no hidden word


def ending(board: Board) -> tuple[Node, str]:
    """The markup, and what to announce."""
    record, game = board.record, board.record.game
    verdict = _classic_verdict(board) if record.mode == CLASSIC else _clued_verdict(board)
    cheer = _("That was a tough one")
    if game.is_won:
        cheer = _(CHEERS[min(verdict.penalty, len(CHEERS) - 1)])
    is_todays = record.day == board.today.day
    # Tomorrow, a link to "today" would be another puzzle. But some friends are still in yesterday.
    # It names its language, or a friend's own choice would lead to another daily.
    link = (
        today_in(record.mode, board.today.language or ENGLISH.code)
        if is_todays
        else address_of(record)
    )
    share = button(".primary", type="button", data_share=f"{verdict.share}\n{{site}}{link.href}")
    markup = section(class_=["ending", {"won": game.is_won}])[
        div(".verdict", data_reveal=True)[p(".cheer")[cheer], h2[verdict.headline]],
        verdict.ladder,
        div(".row")[share[_("Share result")], _what_next(board)],
        _streak(board) if record.day else None,
        p(".notice")[reminder(board)] if is_todays and reminder(board) else None,
        _warning() if board.streak and board.streak.may_be_lost else None,
        verdict.review,
    ]
    return markup, joined([cheer, verdict.headline])


def clued_ladder(board: Board) -> Node:
    """Every word with its clue, and the words that were tried for it."""
    game, language = board.record.game, board.language
    puzzle, wrong = game.puzzle, [(), *(effort.wrong for effort in game.efforts), ()]

    def row(step: tuple[str, str | None], clue: str, tried: tuple[str, ...]) -> Node:
        nots = tried and small[prose(_("Not {words}", words=language.any_of(tried)), language)]
        letters = tiles(step[0], language, step[1], puzzle.target)
        return li[div(".rung")[letters, span(dir="auto")[clue, nots]]]

    rows = map(row, with_previous(puzzle.words), ("", *puzzle.clues, ""), wrong)
    kinds = ["ladder", "annotated", size_class(puzzle.words)]
    return ol(class_=kinds, aria_label=_("Ladder"))[rows]


def _classic_verdict(board: Board) -> Verdict:
    game, review, language = board.record.game, board.review, board.language
    target, par = game.puzzle.target, game.puzzle.par
    notes = {review.detour.move: small(".kind")[_("detour")]} if review and review.detour else {}
    best, familiar = (review.way.shortest, review.way.familiar) if review else (None, None)
    others = [
        div[h3[name], ladder_list(way.words, language, name, {}, target)]
        for name, way in ((_("A best one"), best), (_("In familiar words"), familiar))
        if way and way.words != game.words and not (game.is_won and game.moves <= way.moves)
    ]
    hints = ngettext("You took {count} hint.", "You took {count} hints.", game.hints)
    story = p[
        prose(joined([_story(game, review, language), hints if game.hints else None]), language)
    ]
    result = _("gave up, par {par}", par=par)
    squares = "🟩" * min(game.moves, par) + "🟨" * game.penalty if game.is_won else ""
    if game.is_won:
        result = _("{moves}, par {par}", moves=n_moves(game.moves), par=par)
    yours = ladder_list(game.words, language, _("Your ladder"), notes, target)
    begun = div[h3[_("Yours")], yours] if game.played else None
    return Verdict(
        game.penalty + bool(game.hints),
        _headline(game),
        yours if game.is_won else div(".side-by-side")[begun, others],
        [
            story,
            div(".side-by-side")[others] if game.is_won else None,
            p[_solver_link(board.record)],
        ],
        _shared_text(board, _("Word Ladder"), result, squares),
    )


def _headline(game: Game) -> str:
    if not game.is_won:
        return _("You gave up. Par is {par}", par=game.puzzle.par)
    against = _("right on par")
    if game.over_par > 0:
        against = _("{count} over par", count=game.over_par)
    elif game.over_par < 0:
        against = _("{count} under par", count=-game.over_par)
    return labelled(n_moves(game.moves), against)


def _story(game: Game, review: Review | None, language: Language) -> str | None:
    if not review:
        return _("No ladder can be shown in today's word list.")
    if review.detour:
        move, better = review.detour.move, language.capitals(review.detour.better)
        message = N_("Move {move}, {word}, was a detour: {better} leads there sooner.")
        return _(message, move=move, word=language.capitals(game.words[move]), better=better)
    if not game.is_won:
        return _("You were still on course.") if game.played and review.is_on_course else None
    if game.moves < review.way.shortest.moves:
        return _("You used a word that par leaves aside.")
    if game.moves == review.way.shortest.moves:
        return _("Not one move wasted.")
    return _("Only rare words give a shorter ladder.") if review.is_on_course else None


def _clued_verdict(board: Board) -> Verdict:
    game: CluedGame = board.record.game
    score = _("{number} of {count} solved", number=game.progress, count=len(game.efforts))
    share = _shared_text(board, _("Word Ladder Clues"), score, "".join(map(_square, game.efforts)))
    headline = (
        _("Every clue solved") if game.is_won else _("You gave up, with {score}", score=score)
    )
    return Verdict(game.penalty, headline, clued_ladder(board), p[slips(game)], share)


def slips(game: CluedGame) -> str:
    wrong = n_wrong_words(game.misses)
    if game.misses and game.hints:
        return _("With {wrong_words} and {hints}.", wrong_words=wrong, hints=n_hints(game.hints))
    if game.penalty:
        return _("With {slips}.", slips=wrong if game.misses else n_hints(game.hints))
    return _("No wrong word, and no hint.")


def n_wrong_words(count: int) -> str:
    return ngettext("{count} wrong word", "{count} wrong words", count)


def n_hints(count: int) -> str:
    return ngettext("{count} hint", "{count} hints", count)


def _shared_text(board: Board, name: str, result: str, squares: str) -> str:
    day, game = board.record.day, board.record.game
    ends = with_arrows((game.puzzle.start, game.puzzle.target), board.language)
    outcome = joined([result, n_hints(game.hints) if game.hints else None], ", ")
    title = joined([name, f"#{number_of(day)}" if day else None])
    return joined([title, labelled(ends, outcome), squares], "\n")


def _square(effort: Effort) -> str:
    if not effort.is_solved:
        return "⬜"
    return "🟨" if effort.misses or effort.hints else "🟩"


def _streak(board: Board) -> Node:
    if not board.record.is_daily:
        return p(".quiet")[_("This was a past day's puzzle, so it leaves your streak alone.")]
    if not board.streak:
        return div(".streak")
    hours, minutes = divmod(board.streak.minutes_to_midnight, 60)
    wait = _("{minutes} min", minutes=minutes)
    if hours:
        wait = _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    countdown = p[_("Next puzzle in"), " ", strong[wait]]
    streak = a(href=STATS.href)[_("Streak:"), " ", strong[n_days(board.streak.days)]]
    return div(".streak")[
        p[streak], None if board.record.mode in board.today.unplayed else countdown
    ]


def _what_next(board: Board) -> Node:
    again, unplayed = action_button(_("Play again"), "again"), board.today.unplayed
    another = action_button(_("Another puzzle"), "another")
    dailies = [
        link_button(_(INVITATIONS[mode]), today_in(mode, board.today.language)) for mode in unplayed
    ]
    return (dailies or another) if board.record.day else [another, again]


def _warning() -> Node:
    warning = _("This browser may delete your streak if you stay away.")
    return p(".quiet")[warning, " ", a(href=STATS.href)[_("Keep it safe")]]


def _solver_link(record: AnyRecord) -> Node:
    puzzle, own = record.game.puzzle, record.word_list
    pair = Address.of(from_=puzzle.start, to=puzzle.target, rules=sorted(record.game.rules))
    there = pair.but(words=own if own.is_own else "full", lang=own.language)
    return a(href=there.href)[_("Open this pair in the solver")]
