"""Breadth-first search from many words at once, with one bit of an integer for each."""

from collections.abc import Mapping, Sequence, Set
from functools import reduce
from itertools import compress, count
from operator import or_

from solver.search.graph import SEARCHING
from solver.search.index import Groups
from solver.work import Work, batches

Starts = int  # a set of them: bit i stands for start i
Front = list[Starts]  # by the number of a word, since lists are three times as quick as dicts

BATCH = 1024


class Wave:
    """It finds fair pairs: those that some fit words join in as few moves as any words do.

    Each part of a fair ladder is fair. So the pairs of one move more all grow from those of the
    last, and a start that has none left will never have another.
    """

    def __init__(
        self, buckets: Mapping[str, Groups], starts: Sequence[str], fit: Set[str], unique: bool
    ) -> None:
        """With `unique`, a pair has one shortest ladder."""
        self.moves = 0
        self._starts, self._unique = starts, unique
        # No shortest ladder passes through a word that has only one bucket.
        useful = [word for word, own in buckets.items() if len(own) > 1 or word in fit]
        self._words = list(dict.fromkeys([*starts, *useful]))
        members: dict[int, list[int]] = {}
        for at, word in enumerate(self._words):
            for bucket in buckets.get(word, ()):
                members.setdefault(id(bucket), []).append(at)
        self._buckets = [bucket for bucket in members.values() if len(bucket) > 1]
        self._buckets_of: list[list[int]] = [[] for _ in self._words]
        for at, numbers in enumerate(self._buckets):
            for number in numbers:
                self._buckets_of[number].append(at)

        self._suited: Starts = (1 << len(starts)) - 1  # those that have a target
        self._front = [1 << at if at < len(starts) else 0 for at in range(len(self._words))]
        self._fair = self._front
        self._yet_to_come = [self._suited ^ start for start in self._front]
        self._is_fit = [word in fit for word in self._words]

    @property
    def starts(self) -> list[str]:
        """Those that still have a target."""
        return [start for at, start in enumerate(self._starts) if self._suited >> at & 1]

    @property
    def targets(self) -> dict[str, Starts]:
        return dict(compress(zip(self._words, self._fair, strict=True), self._fair))

    def advance(self) -> Work[None]:
        front, fair, yet_to_come, unique = self._front, self._fair, self._yet_to_come, self._unique
        reached, fairly_reached, forked = ([0] * len(front) for _ in range(3))
        entered = set().union(*compress(self._buckets_of, front))
        for batch in batches(map(self._buckets.__getitem__, entered), BATCH):
            for bucket in batch:
                once = twice = fairly = 0  # the starts that enter the bucket
                for word in bucket:
                    if starts := front[word]:
                        twice |= once & starts if unique else 0
                        once |= starts
                        fairly |= fair[word]
                once &= self._suited  # the others would only cost time
                for word in bucket if once else ():
                    if new := once & yet_to_come[word]:
                        if unique:
                            forked[word] |= new & (twice | reached[word])
                        reached[word] |= new
                        if self._is_fit[word]:
                            fairly_reached[word] |= new & fairly
            yield SEARCHING
        for word in compress(count(), reached):
            yet_to_come[word] ^= reached[word]
            if forked[word]:
                fairly_reached[word] &= ~forked[word]
        self._front, self._fair = reached, fairly_reached
        self._suited = reduce(or_, filter(None, fairly_reached), 0)
        self.moves += 1
