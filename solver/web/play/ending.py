"""The markup of a finished game."""

from htpy import Node, a, button, div, h2, h3, p, section, small

from solver.game.hints import Review
from solver.game.records import Record
from solver.game.rules import Game
from solver.game.schedule import number_of
from solver.web.address import Address, link_to
from solver.web.markup.controls import action_button
from solver.web.markup.words import ladder_list, prose
from solver.words.language import Language
from solver.words.phrases import counted


def headline(game: Game) -> str:
    if not game.is_won:
        return f"You gave up. Par is {game.puzzle.par}"
    against = f"{abs(game.over_par)} {'over' if game.over_par > 0 else 'under'} par"
    return f"{counted(game.moves, 'move')}: {against if game.over_par else 'right on par'}"


def share_text(record: Record) -> str:
    """It shows which letters were in place, and never a word."""
    game = record.game
    name = f"Word Ladder #{number_of(record.day)}" if record.day else "Word Ladder"
    score = f"{game.moves if game.is_won else 'X'}/{game.puzzle.par}"
    hints = f", {counted(game.hints, 'hint')}" if game.hints else ""
    rows = (
        "".join("🟩" if a == b else "⬜" for a, b in zip(word, game.puzzle.target, strict=True))
        for word in game.played
    )
    link = "{site}?view=play" if record.is_daily else "{link}"
    return "\n".join([f"{name} {score}{hints}", *rows, link])


def ending(
    address: Address, record: Record, review: Review | None, language: Language, note: Node
) -> Node:
    """There is no review if the word list has changed too much since."""
    game = record.game
    best, strayed = review or (None, None)
    notes = {strayed: small(".kind")["detour"]} if strayed else {}
    story = prose(_story(game, review, language), language)
    pair = Address().but(from_=game.puzzle.start, to=game.puzzle.target)
    practice = address.only("view", "length", "level").but(page="practice", words=record.word_list)
    solved_in = record.word_list if record.word_list.is_own else "full"
    return section(class_=["ending", {"won": game.is_won}])[
        div(".verdict", data_reveal=True)[h2[headline(game)], p[story], note],
        div(".side-by-side")[
            div[h3["Yours"], ladder_list(game.words, language, "Your ladder", notes)],
            div[h3["A best one"], ladder_list(best.words, language, "A best ladder")]
            if best and best.words != game.words
            else None,
        ],
        div(".row")[
            button(".primary", type="button", data_share=share_text(record))["Share result"],
            None if record.day else action_button("Play again", "again"),
            a(".button", href=practice.href)["Practise"],
            a(".button", href=link_to(view="play", page="stats"))["Statistics"],
        ],
        p[a(href=pair.but(words=solved_in).href)["Open this pair in the solver"]],
    ]


def _story(game: Game, review: Review | None, language: Language) -> str:
    hints = f" You took {counted(game.hints, 'hint')}." if game.hints else ""
    if review and review.strayed:
        word = language.capitals(game.words[review.strayed])
        return f"You left a shortest ladder at move {review.strayed}, with {word}.{hints}"
    if review and game.played:
        return ("No ladder is shorter." if game.is_won else "You were still on course.") + hints
    return hints
