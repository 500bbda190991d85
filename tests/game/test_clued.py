"""Clues charges only for words that could fit, and its hints tell what is not known."""

from datetime import date, timedelta

import pytest

from solver import Dictionary, daily
from solver.errors import IllegalMove
from solver.game.clued import CluedGame, CluedPuzzle
from solver.words.language import ENGLISH

FULL = Dictionary.bundled("full")
GAME = CluedGame.new(daily(date(2027, 1, 2), "clues"))  # CONE BONE BOND BEND BEAD READ REAP


@pytest.mark.parametrize(
    ("game", "rung", "word", "refusal"),
    [
        (GAME.give_hint(0).give_hint(0), 0, "tone", "TONE does not fit the hint"),
        (GAME.give_hint(0), 0, "core", "CORE does not fit the hint"),
        (GAME.guess(0, "bone", ENGLISH), 2, "turn", "TURN is too many letters away from BONE"),
        (GAME, 4, "road", "ROAD is not one letter away from REAP"),
        (GAME, 1, "reap", "REAP is already in the ladder"),
    ],
)
def test_a_word_that_could_not_fit_is_refused_and_not_charged(game, rung, word, refusal):
    with pytest.raises(IllegalMove, match=refusal):
        game.guess(rung, word, ENGLISH, FULL)


def test_hints_give_the_place_that_changes_then_its_letter_and_then_the_word():
    for days in range(60):
        game = CluedGame.new(daily(date(2027, 1, 1) + timedelta(days), "clues"))
        for rung, (above, word) in enumerate(
            zip(game.puzzle.words, game.puzzle.rungs, strict=False)
        ):
            game = game.give_hint(rung)
            place = game.changing_place(rung)
            assert (above[place] != word[place], game.efforts[rung].given) == (True, ())
            game = game.give_hint(rung)
            assert game.efforts[rung].given == (place,)
            game = game.give_hint(rung)
        assert (game.is_won, game.hints) == (True, 3 * len(game.efforts))


def test_with_no_word_beside_it_a_hint_gives_a_letter_that_is_not_in_sight():
    assert GAME.give_hint(2).boxes(2, "") == ["b", "", "", ""]
    assert GAME.give_hint(2).give_hint(2).boxes(2, "") == ["b", "", "", "d"]


@pytest.mark.parametrize(
    ("words", "typings"),
    [
        ("cold cord card", ["cod", "cord"]),
        ("bank bonk book", ["bnk", "bonk"]),
        ("rock rook book", ["rok", "rook"]),
    ],
)
def test_typing_steps_over_a_given_letter_or_types_it(words, typings):
    start, word, target = words.split()
    game = CluedGame.new(CluedPuzzle(start, target, 2, (word,), ("",))).give_hint(0).give_hint(0)
    assert all(game.guess(0, typed, ENGLISH).is_won for typed in typings)


def test_after_any_hints_the_answer_is_taken_whole_or_as_its_missing_letters():
    for days in range(200):
        new = CluedGame.new(daily(date(2027, 1, 1) + timedelta(days), "clues"))
        for rung, word in enumerate(new.puzzle.rungs):
            game = new.give_hint(rung)
            while rung in game.unsolved:
                given = game.efforts[rung].given
                missing = "".join(letter for at, letter in enumerate(word) if at not in given)
                for typed in (word, missing):
                    assert rung not in game.guess(rung, typed, ENGLISH).unsolved
                game = game.give_hint(rung)
