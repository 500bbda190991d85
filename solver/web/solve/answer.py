"""Works out everything that Solve shows for an address."""

from typing import NamedTuple

from solver.search.every import ShortestLadders, counting_ladders
from solver.search.ladder import Ladder
from solver.search.request import Request, checking_request
from solver.search.shortest import finding_ladder, solving
from solver.web.address import Address
from solver.words.dictionary import Dictionary
from solver.work import Work


class Question(NamedTuple):
    """The arguments of `solve`, as an address holds them."""

    start: str
    target: str
    dictionary: Dictionary
    avoid: list[str]
    via: str
    rules: list[str]

    @staticmethod
    def at(address: Address, dictionary: Dictionary) -> "Question":
        avoid, rules = address.words("avoid"), address.words("rules")
        return Question(address["from"], address["to"], dictionary, avoid, address["via"], rules)


class Answer(NamedTuple):
    request: Request
    ladders: tuple[Ladder, ...]  # one, unless blanks were filled
    every: ShortestLadders | None = None
    proven: bool = True
    elsewhere: tuple[tuple[Dictionary, Ladder], ...] = ()  # other tiers, where the length differs


def answering(question: Question) -> Work[Answer]:
    ladder = yield from solving(*question)
    request = yield from checking_request(*question)
    every = None if request.via else (yield from counting_ladders(request))
    elsewhere = []
    for tier in request.dictionary.tiers:
        there = request.within(tier) if tier is not request.dictionary else None
        words = (yield from finding_ladder(there)) if there else None
        if words and len(words) != len(ladder.words):
            elsewhere.append((tier, request.ladder(words)))
    return Answer(request, (ladder,), every, elsewhere=tuple(elsewhere))
