"""The wording of a hint. Each step tells more."""

from enum import IntEnum

from solver.search.ladder import Ladder
from solver.words.language import Language
from solver.words.phrases import counted
from solver.words.spelling import differences


class Step(IntEnum):
    MOVES_LEFT = 1
    LETTER = 2
    MEANING = 3
    WORD = 4


def hint_text(way: Ladder, step: int, language: Language) -> str:
    last, word = way.words[:2]
    at = differences(last, word)[0]
    moves_left = f"{counted(way.moves, 'move')} to go."
    change = f"Change letter {at + 1}, the {language.capitals(last[at])}"
    match step:
        case Step.MOVES_LEFT:
            return moves_left
        case Step.LETTER:
            return f"{moves_left} {change}."
        case Step.MEANING:
            clue = language.meanings.clue(word) or f"a word with {_kind_of(word[at])} there"
            return f"{moves_left} {change}, to get: {clue}."
    return f"{moves_left} Play {language.capitals(word)}."


def _kind_of(letter: str) -> str:
    if not letter.isascii():
        return "a letter beyond A to Z"
    return "a vowel" if letter in "aeiou" else "a consonant"
