"""Ways on from a pair that makes no game. Each is tried before it is offered."""

from collections.abc import Awaitable, Callable, Iterator

from solver.errors import LadderError, LengthMismatch, NoRoute, NotLetters, UnknownWord
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.web.address import Address
from solver.words.language import Language

RULES = {REARRANGE: "allow rearranging", ADD_REMOVE: "allow adding or removing a letter"}
Offer = tuple[str, Address]
Attempt = Callable[[Address], Awaitable[object]]  # it raises if there is no game there


async def offers_for(
    address: Address, error: LadderError, language: Language, attempt: Attempt
) -> list[Offer]:
    offers = []
    for text, changed in _ideas(address, error, language):
        try:
            await attempt(changed)
        except LadderError:
            continue
        offers.append((text, changed))
    return offers


def _ideas(address: Address, error: LadderError, language: Language) -> Iterator[Offer]:
    ends = {name: language.case.normalise(address[name]) for name in ("from", "to")}
    if isinstance(error, UnknownWord):
        at_fault = [name for name, word in ends.items() if word == error.word]
        for word in error.suggestions:
            yield language.capitals(word), address.but(dict.fromkeys(at_fault, word))
    elif isinstance(error, NotLetters):
        letters = {name: "".join(filter(str.isalpha, word)) for name, word in ends.items()}
        yield " to ".join(map(language.capitals, letters.values())), address.but(letters)
    elif isinstance(error, NoRoute | LengthMismatch):
        rules = address.words("rules")
        for rule, text in RULES.items():
            if rule not in rules:
                yield text, address.but(rules=[*rules, rule])
