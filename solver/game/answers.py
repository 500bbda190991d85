"""What a setter needs to know about a puzzle: is it fair, and is its answer the only one?"""

from itertools import islice
from typing import NamedTuple

from solver.errors import DeadEnd
from solver.game.fairness import WELL_KNOWN, accepted, ladder_without, unfit
from solver.search.every import counting
from solver.search.ladder import Ladder
from solver.search.shortest import solving
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted
from solver.words.spelling import capitals
from solver.work import Work


class Standing(NamedTuple):
    """An answer beside all that a player could find."""

    answer: Ladder
    fewest: int  # moves
    ladders: int  # how many are that short
    rival: Ladder | None  # one of them, other than the answer, that is fit to print

    @property
    def is_fair(self) -> bool:
        return self.answer.moves <= self.fewest

    def __str__(self) -> str:
        example = f", such as {self.rival}." if self.rival else "."
        if not self.is_fair:
            return f"Rarer words do it in {counted(self.fewest, 'move')}{example}"
        if self.ladders == 1:
            return "No other answer is as short."
        others = counted(self.ladders - 1, "other answer")
        return f"{others} {'is' if self.ladders == 2 else 'are'} as good{example}"


def answering(start: str, target: str, dictionary: Dictionary) -> Work[Ladder]:
    """The answer to print: in well-known words if that costs no move."""
    shortest = yield from solving(start, target, dictionary)
    start, target = shortest.words[0], shortest.words[-1]
    model = yield from ladder_without(unfit(dictionary, len(start)), start, target, dictionary)
    is_decent = all(dictionary.familiarity(word) >= 0 for word in shortest.words[1:-1])
    if model and (model.moves == shortest.moves or not is_decent):
        return model
    if not is_decent:
        raise DeadEnd(f"{capitals(start)} to {capitals(target)} needs a word that can offend.")
    return shortest


def judging(answer: Ladder, dictionary: Dictionary) -> Work[Standing]:
    judge = accepted(dictionary)
    every = yield from counting(answer.words[0], answer.words[-1], judge)
    # An equal answer is worth printing only in classroom words; a shorter one, in any decent ones.
    least = WELL_KNOWN if dictionary.is_bundled and every.moves == answer.moves else 0
    rivals = (ladder for ladder in islice(every, 3) if ladder != answer)
    rival = next((each for each in rivals if min(map(judge.familiarity, each)) >= least), None)
    return Standing(answer, every.moves, every.count, rival)
