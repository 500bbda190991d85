"""The markup of the reason why there is no ladder, with ways on."""

from collections.abc import Iterator

from htpy import Node, a, div, small, span

from solver.errors import (
    BadOption,
    GaveUp,
    Impossible,
    LadderError,
    LengthMismatch,
    UnknownWord,
)
from solver.search.rules import ADD_REMOVE
from solver.web.address import Address
from solver.web.markup.controls import link_button
from solver.web.markup.messages import failure, larger_list_offer
from solver.web.markup.words import word_text
from solver.words.language import Language

MOST_BANS_SHOWN = 30
# For each constraint, the offer to drop it, and the fields that hold it.
CONSTRAINTS = {
    "avoid": ("Lift all bans", ("avoid",)),
    "via": ("Drop the word to go through", ("via",)),
    "moves": ("Show the shortest ladder", ("moves", "letters")),
    "patterns": ("Drop the known letters", ("letters",)),
}


def no_ladder(address: Address, error: LadderError, language: Language) -> Node:
    remedies = _remedies(address, error, language)
    return [failure(error, *remedies, language=language), bans(address, language)]


def bans(address: Address, language: Language) -> Node:
    """The avoided words, each as a way to allow it again."""
    words = address.words("avoid")
    if not words:
        return None

    def lift(word: str) -> Node:
        without = address.but(avoid=[other for other in words if other != word])
        name = f"Allow {language.capitals(word)} again"
        return a(".button.lift", href=without.href, aria_label=name)[word_text(word, language)]

    unseen = len(words) - MOST_BANS_SHOWN
    more = small[f"and {unseen:,} more, under Options"] if unseen > 0 else None
    return div(".row")[span["Avoiding"], map(lift, words[:MOST_BANS_SHOWN]), more]


def _remedies(address: Address, error: LadderError, language: Language) -> Iterator[Node]:
    yield larger_list_offer(address, error)
    match error:
        case UnknownWord():
            typed = {name: language.case.normalise(address[name]) for name in ("from", "to", "via")}
            at_fault = [name for name, word in typed.items() if word == error.word]
            for word in error.suggestions:
                corrected = address.but(dict.fromkeys(at_fault, word))
                yield link_button(word_text(word, language), corrected)
        case LengthMismatch():
            wider = address.but(rules=[*address.words("rules"), ADD_REMOVE])
            yield link_button("Allow adding or removing a letter", wider)
        case Impossible():
            offer, names = CONSTRAINTS[error.constraint]
            yield link_button(offer, address.but(dict.fromkeys(names)))
        case BadOption() | GaveUp():
            yield link_button("Clear the options", address.only("from", "to", "words"))
