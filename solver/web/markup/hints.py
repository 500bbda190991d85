"""The wording of a hint. Each step tells more."""

from enum import IntEnum

from solver.messages import _, joined, ngettext
from solver.search.ladder import Ladder
from solver.search.rules import kind_of_move
from solver.words.language import Language
from solver.words.spelling import bare, differences


class Step(IntEnum):
    MOVES_LEFT = 1
    LETTER = 2
    MEANING = 3
    WORD = 4


def hint_text(way: Ladder, step: int, language: Language) -> str:
    last, word = way.words[:2]
    told: list[str] = [ngettext("{count} move to go.", "{count} moves to go.", way.moves)]
    if step >= Step.WORD:
        told.append(_("Play {word}.", word=language.capitals(word)))
    elif step >= Step.LETTER:
        told.append(_move(last, word, language))
    if step == Step.MEANING:
        told.append(_meaning(word, language) or _shape(last, word, language))
    return joined(told)


def _move(last: str, word: str, language: Language) -> str:
    match kind_of_move(last, word):
        case "add":
            return _("Add a letter.")
        case "remove":
            return _("Remove a letter.")
        case "rearrange":
            return _("Rearrange the letters.")
    at = differences(last, word)[0]
    letter = language.capitals(last[at])
    return _("Change letter {place}, the {letter}.", place=at + 1, letter=letter)


def _meaning(word: str, language: Language) -> str | None:
    clue = language.meanings.clue(word)
    if not clue:
        return None
    stop = "" if clue.rstrip('"”').endswith(("?", "!", ".")) else "."
    return _("Clue: {clue}", clue=clue + stop)


def _shape(last: str, word: str, language: Language) -> str:
    """What can be said of a word that has no clue."""
    if kind_of_move(last, word) != "change":
        return _("The word begins with {letter}.", letter=language.capitals(word[0]))
    letter = bare(word[differences(last, word)[0]])
    if not letter.isascii():
        return _("Put a letter beyond A to Z there.")
    return _("Put a vowel there.") if letter in language.vowels else _("Put a consonant there.")
