"""Every shortest ladder between two words: counted exactly, and listed on demand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import pairwise

from solver.search.bridges import with_bridges
from solver.search.failures import explain_no_ladder
from solver.search.ladder import Ladder, Words, as_ladder
from solver.search.layers import end_to_end
from solver.search.request import Request, check_request
from solver.search.vertex import words_of
from solver.words.dictionary import WordSource
from solver.words.spelling import Case
from solver.work import Work, finish


@dataclass(frozen=True, eq=False, repr=False)
class ShortestLadders:
    """`count` is how many there are. Iterating yields them, most familiar first.

    It holds its own words and moves, and no graph.
    """

    _layers: list[set[str]]  # only the words that one of the ladders uses
    _onward: Mapping[str, list[str]]  # each word's moves towards the target
    _obscurity: Mapping[str, int]
    _guests: Set[str]
    _case: Case

    @property
    def moves(self) -> int:
        return len(self._layers) - 1

    @property
    def count(self) -> int:
        (start,), (target,) = self._layers[0], self._layers[-1]
        ways_to = {start: 1}
        for layer in self._layers[:-1]:
            for word in layer:
                for to in self._onward[word]:
                    ways_to[to] = ways_to.get(to, 0) + ways_to[word]
        return ways_to[target]

    @property
    def rungs(self) -> list[list[str]]:
        """For each rung, the words that some ladder has there, most familiar first."""
        return [sorted(sorted(layer), key=self._obscurity.__getitem__) for layer in self._layers]

    def through(self, words: Sequence[str]) -> "ShortestLadders":
        """Those that have these words. Where the words clash, earlier ones win."""
        layers = self._layers
        for word in words:
            layers = [{word} if word in layer else set(layer) for layer in layers]
            for layer, following in pairwise(layers):
                following &= {to for each in layer for to in self._onward[each]}
            for following, layer in pairwise(reversed(layers)):
                layer -= {each for each in layer if following.isdisjoint(self._onward[each])}
        return replace(self, _layers=layers)

    def __iter__(self) -> Iterator[Ladder]:
        # A way waits in the queue under the obscurity of the best ladder that it can become.
        # So the first in the queue always grows straight into the next ladder.
        endings = self._best_endings()
        queue: list[tuple[int, Words]] = [(endings[start], (start,)) for start in self._layers[0]]
        while queue:
            total, words = heappop(queue)
            if len(words) == len(self._layers):
                yield as_ladder(words, self._guests, self._case)
                continue
            last = words[-1]
            spent = total - endings[last] + self._obscurity[last]
            for word in endings.keys() & self._onward[last]:
                heappush(queue, (spent + endings[word], (*words, word)))

    def _best_endings(self) -> dict[str, int]:
        """For each word, the least obscurity from there to the target."""
        endings = dict.fromkeys(self._layers[-1], 0)
        for layer in reversed(self._layers[:-1]):
            for word in layer:
                best = min(endings[to] for to in self._onward[word] if to in endings)
                endings[word] = self._obscurity[word] + best
        return endings

    def __repr__(self) -> str:
        return f"<{self.count:,} shortest ladders of {self.moves} moves>"


def shortest_ladders(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    rules: Iterable[str] = (),
) -> ShortestLadders:
    """All the ladders that are as short as the one from `solve`, which comes first.

    >>> words = ["hit", "hot", "dot", "dog", "lot", "log", "cog"]
    >>> shortest_ladders("hit", "cog", words).count
    2
    """
    request = check_request(start, target, dictionary, avoid, None, rules)
    return finish(count_ladders(finish(with_bridges(request))))


def count_ladders(request: Request) -> Work[ShortestLadders]:
    """Like `find_every`, but it raises if there is no ladder, and says why."""
    every = yield from find_every(request)
    if every is None:
        raise (yield from explain_no_ladder(request))
    return every


def find_every(request: Request) -> Work[ShortestLadders | None]:
    """It leaves `via` aside."""
    halves = yield from request.search()
    if halves is None:
        return None
    start = request.start
    words, onward, obscurity = [{start.word}], {}, {start.word: start.obscurity}
    reached = {start}  # the target's side of the search has words that the start does not lead to
    for layer in end_to_end(halves)[1:]:
        previous, reached = reached, set()
        for vertex in previous:
            moves = layer & vertex.neighbours
            onward[vertex.word] = words_of(moves)
            reached |= moves
        words.append(set(words_of(reached)))
        obscurity |= {vertex.word: vertex.obscurity for vertex in reached}
    dictionary = request.dictionary
    return ShortestLadders(words, onward, obscurity, dictionary.guests, dictionary.language.case)
