"""Changes to a question. The page shows one as a button, and the command as an option."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import TypeVar

from solver.questions.fields import LIST_FIELDS, Fields, Value
from solver.words.language import Language

F = TypeVar("F", bound=Fields)

# For each condition, the fields as they are without it.
CONDITIONS: dict[str, dict[str, Value]] = {
    "patterns": {"letters": None},
    "moves": {"moves": None, "letters": None},
    "via": {"via": None},
    "avoid": {"avoid": None},
    "options": dict.fromkeys(("letters", "moves", "via", "avoid", "rules", "listed")),
    "start": {"start": None},
    "target": {"target": None},
    "level": {"level": None},
    "unique": {"unique": None},
    "detour": {"detour": None},
    "fair": {"beatable": True},
    "distinct": {"shared": True},
}


@dataclass(frozen=True)
class ReplaceWord:
    field: str
    old: str
    new: str


class MendSlip(ReplaceWord):
    """The old word could stand, so the new one is only a question."""


@dataclass(frozen=True)
class MoveEnd:
    """To the word most like it that a ladder can reach."""

    field: str
    word: str


@dataclass(frozen=True)
class UseAnyway:
    """An end that an own list lacks."""

    word: str


@dataclass(frozen=True)
class AddWord:
    word: str


@dataclass(frozen=True)
class LeaveOut:
    words: tuple[str, ...]


@dataclass(frozen=True)
class ChooseList:
    tier: str


@dataclass(frozen=True)
class ChooseLanguage:
    language: Language


@dataclass(frozen=True)
class AllowRule:
    rule: str


@dataclass(frozen=True)
class Drop:
    condition: str


@dataclass(frozen=True)
class SetNumber:
    field: str
    number: int


@dataclass(frozen=True)
class SimpleOrder:
    """In place of an order for puzzles, one with no conditions but who they are for."""

    length: int
    moves: int
    count: int | None = None


WordChange = ReplaceWord | MoveEnd | UseAnyway | AddWord | LeaveOut
Change = WordChange | ChooseList | ChooseLanguage | AllowRule | Drop | SetNumber | SimpleOrder
Offer = tuple[Change, ...]


def changed(fields: F, changes: Iterable[Change]) -> F:
    """
    >>> changed(Fields([("to", "mned")]), [ReplaceWord("to", "mned", "mend"), Drop("fair")]).fields
    {'to': 'mend', 'beatable': '1'}
    """
    return reduce(_with_change, changes, fields)


def _with_change(fields: F, change: Change) -> F:
    given = fields.given
    match change:
        case ReplaceWord("given", old, new):
            return fields.but(given=[new if word == old else word for word in given])
        case ReplaceWord(field, new=word) | MoveEnd(field, word):
            return fields.but({field: word})
        case UseAnyway(word):
            return fields.but(anyway=[*fields.words("anyway"), word])
        case AddWord(word):
            return fields.but(given=[*given, word])
        case LeaveOut(words):
            return fields.but(given=[word for word in given if word not in words])
        case ChooseList(tier):
            return fields.but(words=tier)
        case ChooseLanguage(language):
            return fields.but(lang=language.code)
        case AllowRule(rule):
            return fields.but(rules=[*fields.words("rules"), rule])
        case Drop(condition):
            return fields.but(CONDITIONS[condition])
        case SetNumber(field, number):
            return fields.but({field: number})
        case SimpleOrder(length, moves, count):
            kept = fields.only(*LIST_FIELDS, "level", "spelling", "seed")
            return kept.but(length=length, moves=moves, count=count)
