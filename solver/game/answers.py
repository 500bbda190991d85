"""What a setter needs to know of a ladder: what else could answer it, and how to fill its gaps."""

from collections.abc import Set
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from solver.game.vocabulary import Vocabulary, fit_words
from solver.messages import N_, _, n_moves, ngettext
from solver.search.every import count_ladders, find_every
from solver.search.ladder import Ladder, Words
from solver.search.request import Request, check_request
from solver.search.rules import ADD_REMOVE, NO_RULES, REARRANGE
from solver.words.dictionary import Dictionary
from solver.work import Work

MOST_RIVALS = 3  # ladders looked at for one that is fit to print
MOST_EQUAL = 3  # ladders that are as short as each other
MOST_WAYS = 6


class Standing(NamedTuple):
    """An answer beside all that a player could find."""

    answer: Ladder
    fewest: int  # moves
    ladders: int  # how many are that short
    rival: Ladder | None  # one of them, other than the answer, that is fit to print

    @property
    def is_fair(self) -> bool:
        return self.answer.moves <= self.fewest

    @property
    def remark(self) -> str:
        if not self.is_fair and self.rival:
            message = N_("There is a shorter way, in {moves}, such as {ladder}.")
            return _(message, moves=n_moves(self.fewest), ladder=self.rival)
        if not self.is_fair:
            return _("There is a shorter way, in {moves}.", moves=n_moves(self.fewest))
        if self.ladders == 1:
            return _("No other ladder is this short.")
        if self.rival:
            return ngettext(
                "Pupils could find {count} other ladder this short, such as {ladder}.",
                "Pupils could find {count} other ladders this short, such as {ladder}.",
                self.ladders - 1,
                ladder=self.rival,
            )
        return ngettext(
            "Pupils could find {count} other ladder this short.",
            "Pupils could find {count} other ladders this short.",
            self.ladders - 1,
        )


def judge_answer(answer: Ladder, dictionary: Dictionary) -> Work[Standing]:
    start, target = answer.words[0], answer.words[-1]
    every = yield from count_ladders(check_request(start, target, dictionary.largest))

    def is_printable(ladder: Ladder) -> bool:
        """An equal answer must be in classroom words. For a shorter one, decent ones do."""
        if every.moves == answer.moves:
            return fit_words(dictionary.smallest, len(start), among=ladder).issuperset(ladder)
        return not any(map(dictionary.screening.can_offend, ladder))

    rivals = (ladder for ladder in islice(every, MOST_RIVALS) if ladder != answer)
    rival = next((replace(each, case=answer.case) for each in filter(is_printable, rivals)), None)
    return Standing(answer, every.moves, every.count, rival)


def find_ways_between(
    upper: str, lower: str, taken: Set[str], vocabulary: Vocabulary
) -> Work[list[Words]]:
    """A few ladders between two words, none using a word that is taken.

    Those in suitable words come first, then ways round any word that they all need. Last comes a
    shorter one in other words, if there is one.
    """
    rules = NO_RULES if len(upper) == len(lower) else frozenset({ADD_REMOVE})

    def first_few(words: Dictionary, avoid: Set[str], *more_rules: str) -> Work[list[Words]]:
        every = yield from find_every(Request.of(words, upper, lower, rules | {*more_rules}, avoid))
        return [ladder.words for ladder in islice(every or (), MOST_EQUAL)]

    suitable = vocabulary.narrowed(also=(upper, lower))
    ladders = yield from first_few(suitable, taken)
    ladders = ladders or (yield from first_few(suitable, taken, REARRANGE))
    needed = set.intersection(*(set(each[1:-1]) for each in ladders)) if ladders else set()
    detours = []
    for word in sorted(needed)[:MOST_WAYS]:
        detours += (yield from first_few(suitable, {*taken, word}))[:1]
    ladders = list(dict.fromkeys([*ladders, *sorted(detours, key=len)]))[: MOST_WAYS - 1]
    widest = Vocabulary(vocabulary.source.largest).narrowed(also=(upper, lower))
    shortest = (yield from first_few(widest, taken))[:1]
    return ladders + [each for each in shortest if not ladders or len(each) < len(ladders[0])]
