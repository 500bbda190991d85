"""Breadth-first search from many words at once, with one bit of an integer for each."""

from collections.abc import Mapping, Sequence, Set
from functools import reduce
from itertools import compress
from operator import and_, invert, or_, xor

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
        self._words = list(dict.fromkeys([*starts, *buckets]))
        numbers = {word: at for at, word in enumerate(self._words)}
        distinct = {id(bucket): bucket for own in buckets.values() for bucket in own}.values()
        self._buckets = [list(map(numbers.__getitem__, bucket)) for bucket in distinct]
        self._buckets_of: list[list[int]] = [[] for _ in self._words]
        for at, bucket in enumerate(self._buckets):
            for word in bucket:
                self._buckets_of[word].append(at)

        self._suited: Starts = (1 << len(starts)) - 1  # those that have a target
        self._front = [1 << at if at < len(starts) else 0 for at in numbers.values()]
        self._fair = self._front
        self._yet_to_come = [self._suited ^ start for start in self._front]
        self._if_fit = [self._suited if word in fit else 0 for word in self._words]

    @property
    def starts(self) -> list[str]:
        """Those that still have a target."""
        return [start for at, start in enumerate(self._starts) if self._suited >> at & 1]

    @property
    def targets(self) -> dict[str, Starts]:
        return dict(compress(zip(self._words, self._fair, strict=True), self._fair))

    def advance(self) -> Work[None]:
        reached, forked = yield from self._step(self._front, self._unique)
        front = list(map(and_, reached, self._yet_to_come))
        self._yet_to_come = list(map(xor, self._yet_to_come, front))
        reached, _ = yield from self._step(self._fair, forks=False)
        fair = map(and_, map(and_, reached, self._if_fit), front)
        self._fair = list(map(and_, fair, map(invert, forked)) if self._unique else fair)
        suited = self._suited = reduce(or_, filter(None, self._fair), 0)
        self._front = [starts & suited for starts in front]  # the others would only cost time
        self.moves += 1

    def _step(self, front: Front, forks: bool) -> Work[tuple[Front, Front]]:
        """The starts that a move brings to each word; and with `forks`, those it brings twice."""
        reached, forked = [0] * len(front), [0] * len(front)
        entered = set().union(*compress(self._buckets_of, front))
        for batch in batches(map(self._buckets.__getitem__, entered), BATCH):
            for bucket in batch:
                once = twice = 0
                for word in bucket:
                    if starts := front[word]:
                        if forks:
                            twice |= once & starts
                        once |= starts
                for word in bucket:
                    if forks:
                        forked[word] |= twice | (reached[word] & once)
                    reached[word] |= once
            yield SEARCHING
        return reached, forked
