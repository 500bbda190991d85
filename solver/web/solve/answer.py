"""Works out everything that Solve shows for an address."""

from itertools import islice
from typing import NamedTuple

from solver.questions.fields import exact_moves_in, request_in
from solver.search.bridges import with_bridges
from solver.search.every import ShortestLadders, count_ladders
from solver.search.ladder import Ladder
from solver.search.request import Request
from solver.search.route import best_words
from solver.search.shorter import find_shorter
from solver.search.solve import find_ladder
from solver.web.address import Address
from solver.words.dictionary import Dictionary
from solver.work import Work

FIRST_LISTED = 10
MORE_LISTED = 20
MOST_LISTED = 200


class Answer(NamedTuple):
    request: Request
    ladders: tuple[Ladder, ...]  # one, unless blanks were filled
    every: ShortestLadders | None = None
    fits: tuple[int, bool] | None = None  # how many fill the blanks, and whether that is exact
    proven: bool = True
    fewest: int = 0  # moves, in the largest list
    shorter: tuple[Ladder, ...] | None = ()  # None until they have been looked for

    def narrowed(self, address: Address) -> ShortestLadders | None:
        if not self.every or not address["through"]:
            return self.every
        return self.every.through(self.chosen_words(address))

    def chosen_words(self, address: Address) -> list[str]:
        """The words that were chosen in the diagram, the latest first."""
        normalise = self.request.dictionary.language.case.normalise
        return list(map(normalise, address.words("through")[: len(self.ladders[0].words)]))

    def shortened(self, address: Address) -> Ladder | None:
        """The ladder of the length that was chosen, if that is not the usual one."""
        return {str(each.moves): each for each in self.shorter or ()}.get(address["shorter"])

    def picked(self, address: Address) -> Ladder:
        if shortened := self.shortened(address):
            return shortened
        pick = min(address.number("pick", 0), MOST_LISTED)
        return list(islice(self.narrowed(address) or self.ladders, pick + 1))[-1]


def how_many_listed(address: Address) -> int:
    return min(max(address.number("listed", FIRST_LISTED), 1), MOST_LISTED)


def find_answer(address: Address, dictionary: Dictionary) -> Work[Answer]:
    request = request_in(address, dictionary)
    if address.has_blanks:
        return (yield from _fill_blanks(address, request))
    ladder = yield from find_ladder(request)
    request = request.within(request.dictionary.with_guests(ladder.rare))
    every = None if request.via else (yield from count_ladders(request))
    fewest = len((yield from best_words(request.widest)) or ladder.words) - 1
    answer = Answer(request, (ladder,), every, fewest=fewest, shorter=None)
    # The ladder does not wait for any lengths in between, whose search is slower and loads later.
    return answer if fewest < ladder.moves - 1 else (yield from with_shorter(answer))


def with_shorter(answer: Answer) -> Work[Answer]:
    shorter = yield from find_shorter(answer.request, answer.ladders[0].moves)
    return answer._replace(shorter=tuple(shorter))


def _fill_blanks(address: Address, request: Request) -> Work[Answer]:
    from solver.search.exact.blanks import check_blanks, count_fits, find_fillings

    moves, letters, limit = exact_moves_in(address), address["letters"], how_many_listed(address)
    request = yield from with_bridges(request)
    blanks = yield from check_blanks(request, moves, letters)
    ladders, proven = yield from find_fillings(blanks, limit)
    if proven and len(ladders) < limit:
        return Answer(request, ladders, fits=(len(ladders), True))
    count, is_exact = yield from count_fits(blanks)
    return Answer(request, ladders, fits=(max(count, len(ladders)), is_exact), proven=proven)
