"""Changes to a question. Each has a label for the page, and words for the command."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.messages import N_, _, joined, ngettext, printable, quoted
from solver.questions.fields import LIST_FIELDS, Fields, Value
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.words.language import Language
from solver.words.spelling import is_word

LISTS = {"standard": N_("Use the standard list"), "full": N_("Use the full list")}
LANGUAGES = {
    "en": N_("Switch to English"),
    "fr": N_("Switch to French"),
    "es": N_("Switch to Spanish"),
}
RULES = {REARRANGE: N_("Allow rearranging"), ADD_REMOVE: N_("Allow adding or removing a letter")}
ENDS = {
    "from": N_("Start at {word}, the nearest word that leads there"),
    "to": N_("End at {word}, the nearest word in reach"),
}
OPTIONS = ("letters", "moves", "via", "avoid", "rules", "listed")
# Each has its label, and the fields as they are without it.
CONDITIONS: dict[str, tuple[str, Mapping[str, Value]]] = {
    "patterns": (N_("Drop the known letters"), {"letters": None}),
    "moves": (N_("Drop the exact moves"), {"moves": None, "letters": None}),
    "via": (N_("Drop the word to go through"), {"via": None}),
    "avoid": (N_("Lift all bans"), {"avoid": None}),
    "options": (N_("Clear the options"), dict.fromkeys(OPTIONS)),
    "start": (N_("Use any start word"), {"start": None}),
    "target": (N_("Use any target word"), {"target": None}),
    "level": (N_("Use any reading level"), {"level": None}),
    "unique": (N_("Allow more than one answer"), {"unique": None}),
    "detour": (N_("Do without the detour"), {"detour": None}),
    "fair": (N_("Allow shortcuts through rare words"), {"beatable": True}),
    "distinct": (N_("Let puzzles share words"), {"shared": True}),
}


class Change(NamedTuple):
    label: str
    fields: Mapping[str, Value]  # those that it sets
    option: str | None = None  # None if the command has no way to say it

    def then(self, other: "Change") -> "Change":
        label, options = joined([self.label, other.label], " · "), (self.option, other.option)
        option = None if None in options else joined(options, " and ")
        return Change(label, {**self.fields, **other.fields}, option)


NO_CHANGE = Change("", {}, "")


def replace_word(field: str, old: str, new: str, language: Language) -> Change:
    label = _("Change {old} to {new}", old=_name(old, language), new=_name(new, language))
    return Change(label, {field: new}, f"with {new} for {printable(old)}")


def mend_end(field: str, old: str, new: str, language: Language) -> Change:
    """The old word could stand, so the new one is only a question."""
    label = _("Did you mean {word}?", word=_name(new, language))
    return replace_word(field, old, new, language)._replace(label=label)


def move_end(field: str, word: str, language: Language) -> Change:
    return Change(_(ENDS[field], word=_name(word, language)), {field: word}, f"{field} {word}")


def use_anyway(fields: Fields, word: str, language: Language) -> Change:
    """An end that an own list lacks."""
    label = _("Use {word} anyway", word=_name(word, language))
    return Change(label, {"anyway": [*fields.words("anyway"), word]})


def mend_given(given: Sequence[str], old: str, new: str, language: Language) -> Change:
    label = _("Did you mean {new} for {old}?", old=_name(old, language), new=_name(new, language))
    mended = [new if text == old else text for text in given]
    return Change(label, {"given": mended}, f"with {new} for {printable(old)}")


def add_given(given: Sequence[str], word: str, language: Language) -> Change:
    label = _("Add {word}", word=_name(word, language))
    return Change(label, {"given": [*given, word]}, f"with {word}")


def leave_out(given: Sequence[str], texts: Sequence[str], language: Language) -> Change:
    label = _("Leave out {words}", words=joined((_name(text, language) for text in texts), ", "))
    kept = [text for text in given if text not in texts]
    return Change(label, {"given": kept}, f"without {printable(', '.join(texts))}")


def choose_list(tier: str) -> Change:
    return Change(_(LISTS[tier]), {"words": tier}, f"with --words {tier}")


def choose_language(code: str) -> Change:
    return Change(_(LANGUAGES[code]), {"lang": code}, f"with --language {code}")


def allow(fields: Fields, *rules: str) -> Change:
    label = joined((_(RULES[rule]) for rule in rules), " · ")
    option = " and ".join(f"with --{rule}" for rule in rules)
    return Change(label, {"rules": [*fields.words("rules"), *rules]}, option)


def drop(condition: str) -> Change:
    label, fields = CONDITIONS[condition]
    option = None if condition == "options" else f"without --{next(iter(fields))}"
    return Change(_(label), fields, option)


def set_number(field: str, number: int) -> Change:
    labels = {
        "moves": ngettext("Use {count} move", "Use {count} moves", number),
        "length": ngettext("Use {count} letter", "Use {count} letters", number),
        "fewer": _("Make just {count}", count=number),
    }
    return Change(labels[field], {field: number}, f"with --{field} {number}")


def simple_order(fields: Fields, length: int, moves: int, count: int | None) -> Change:
    """In place of an order for puzzles, one with no conditions but who they are for."""
    conditions = fields.without(*LIST_FIELDS, "level", "spelling", "seed").fields
    order = {**dict.fromkeys(conditions), "length": length, "moves": moves, "count": count}
    return Change(_("Make some simple puzzles instead"), order)


def _name(text: str, language: Language) -> str:
    word = language.case.normalise(text)
    return language.capitals(word) if is_word(word) else quoted(text)
