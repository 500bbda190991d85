"""What went wrong, and the ways on."""

from htpy import Node, a, div, p, span

from solver.web.address import Address
from solver.web.library.storage import MissingList
from solver.web.markup.controls import link_button
from solver.web.markup.words import prose
from solver.words.language import ENGLISH, Language

YOUR_LISTS = Address().but(view="lists")


def problem(message: Node, *remedies: Node) -> Node:
    return div(".problem", data_reveal=True)[
        p(role="alert")[message], div(".row")[remedies] if any(remedies) else None
    ]


def failure(error: Exception, *remedies: Node, language: Language = ENGLISH) -> Node:
    """An error, with these remedies after any that it always has."""
    if isinstance(error, MissingList):
        remedies = (link_button("Your word lists", YOUR_LISTS), *remedies)
    return problem(prose(str(error), language), *remedies)


def offer_button(text: str, address: Address, language: Language) -> Node:
    """One that leads to another language makes that the remembered choice."""
    code = address.list_key.language
    link = a(".button", href=address.href, data_chooses=None if code == language.in_links else code)
    return link[span[prose(text[0].upper() + text[1:], language)]]
