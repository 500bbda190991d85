"""What went wrong, and the ways on."""

from collections.abc import Callable

from htpy import Node, a, div, p, span

from solver.errors import BadWordList, EmptyWord
from solver.messages import _
from solver.web.address import Address
from solver.web.markup.controls import link_button
from solver.web.markup.words import prose
from solver.web.stored.library import MissingList
from solver.web.view import State
from solver.words.language import ENGLISH, Language

YOUR_LISTS = Address.of(view="lists")

Button = Callable[[Node, Address], Node]  # from an offer's label, and the question that it asks


def problem(
    message: str, *ways_on: Node, language: Language = ENGLISH, is_news: bool = False
) -> Node:
    """News is scrolled into view even after an action, whose button may be far from it."""
    return div(".problem", data_reveal="always" if is_news else True)[
        p(role="alert")[prose(message, language)], div(".row")[ways_on] if any(ways_on) else None
    ]


def failure_note(state: State, last_resort: Node = None, button: Button | None = None) -> Node:
    """The reason, at once. The offers follow it one by one, and if there is none, `last_resort`."""
    failure = state.failure
    if not failure:
        return None
    error, asked = failure.error, failure.asked
    afresh = link_button(_("Start afresh"), asked.only("view", "lang"))
    ways_on = _offers(state, button)
    if isinstance(error, MissingList):
        ways_on = [link_button(_("Your word lists"), YOUR_LISTS), afresh]
    elif not failure.task:
        has_other_pages = asked["view"] and not asked["set"]  # a pupil is led nowhere else
        ways_on = [link_button(_("Try again"), asked), afresh if has_other_pages else None]
    elif failure.is_settled and not ways_on and not isinstance(error, EmptyWord):
        ways_on = [afresh if isinstance(error, BadWordList) else last_resort or afresh]
    is_news = bool(failure.task) and not (failure.search or failure.is_settled)
    return problem(error.args[0], *ways_on, language=state.language, is_news=is_news)


def doubts_note(state: State) -> Node:
    """Above an answer to words that may be slips."""
    return div("#doubts.row")[_offers(state)] if state.doubts else None


def _offers(state: State, button: Button | None = None) -> list[Node]:
    failure, language = state.failure, state.language
    offers = (failure.search and failure.search.offers) if failure else state.doubts
    if not offers:
        return []

    def link(label: Node, there: Address) -> Node:
        """One that leads to another language makes that the remembered choice."""
        code = there.words_language or ENGLISH.code
        is_switch = there.words_language != asked.words_language
        return a(".button", href=there.href, data_chooses=code if is_switch else None)[label]

    asked = failure.asked if failure else state.address
    asked = asked.without("pick", "step", "through", "shorter")  # they belong to another answer
    return [
        (button or link)(span[prose(offer.label, language)], asked.but(offer.fields))
        for offer in offers or ()
    ]
