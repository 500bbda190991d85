"""Finds fair ladders at random, by a search from one start after another.

Most starts give one. When they do not, a wave from many at once shows which are worth trying.
That changes no result, so one seed gives the same ladders whatever has been asked before.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Set
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from solver.errors import GaveUp
from solver.messages import N_, _
from solver.search.census import find_reaches
from solver.search.graph import NOBODY, graph_of
from solver.search.ladder import Words
from solver.search.layers import Layers, most_familiar
from solver.search.vertex import Vertex, alphabetical
from solver.search.wave import Wave
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences
from solver.work import Progress, Work

MOST_STARTS = 50_000  # in a larger list, trying them all would take many minutes
STARTS_AT_ONCE = 4000  # bounds the width of a wave's integers, and so its memory
NARROW_WAVE = 1000  # starts. In a large list, a narrower one is hardly quicker
FEWEST_FOR_A_WAVE = 30  # starts. Fewer are quicker to search from one by one
SEARCHES_BEFORE_A_WAVE = 6  # fruitless ones, counted in searches of the whole graph
MANY_MOVES = 8  # a ladder this long has an end that is remote
SHORTEST_DETOUR = 3  # moves: in fewer, every move gets closer to the target
MAKING = Progress(N_("Making puzzles"))

Taken = Set[frozenset[str]]  # the ends of puzzles, each of which is the same one upside down


class Terms(NamedTuple):
    moves: int
    unique: bool = False
    detour: bool = False
    fair: bool = True  # if not, only the list itself is searched for a shorter way

    def allow(self, start: str, target: str, moves: int, taken: Taken) -> bool:
        lacks_detour = self.detour and len(differences(start, target)) == moves
        return not lacks_detour and frozenset((start, target)) not in taken


class Setter:
    def __init__(
        self, words: Dictionary, usable: frozenset[str], terms: Terms, rng: Random
    ) -> None:
        self.usable, self.terms, self.rng = usable, terms, rng
        self.starts: deque[str] = deque()
        self._words, self._judge = words, words.largest if terms.fair else words
        self._visited = 0  # words, since the last ladder or wave
        self._remote: Mapping[str, int] = {}  # the reach of each word
        self._most_moves = _most_moves_found(self._judge, usable, terms.unique)

    def use_up(self, words: Set[str]) -> None:
        if not self.usable.isdisjoint(words):
            self.usable -= words
            self._most_moves = dict(self._most_moves)  # what is found now holds for no other order
            self._remote = {}

    def line_up(self, length: int) -> Work[None]:
        """Every word that is worth trying as a start, in a random order."""
        starts, moves = sorted(self.usable), self.terms.moves
        if self.terms.detour and moves < SHORTEST_DETOUR:
            return
        if moves >= MANY_MOVES and len(starts) <= MOST_STARTS:
            self._remote = yield from find_reaches(length, self._words)
            starts = [word for word in starts if self._remote[word] >= moves]
        self.starts.extend(self.rng.sample(starts, len(starts)))

    def find(self, taken: Taken = frozenset()) -> Work[Iterator[Words] | None]:
        """The ladders from the next start that has any. It then goes to the back of the line."""
        moves, self._visited = self.terms.moves, 0
        while self.starts:
            if self._visited and self._may_start(self.starts[0]):
                yield from self._look_ahead()
            if not self._may_start(start := self.starts.popleft()):
                continue
            *layers, last = yield from self.fair_layers(start, self.usable, moves)
            if len(layers) < moves:
                self._most_moves[start] = len(layers)
                continue
            ends = sorted(last, key=alphabetical)
            if ends := [end for end in ends if self.terms.allow(start, end.word, moves, taken)]:
                used: set[str] = set().union(*taken)
                self.rng.shuffle(ends)
                ends.sort(key=lambda end: end.word in used)
                self.starts.append(start)
                return (most_familiar([{end}, *map(set, layers[::-1])])[::-1] for end in ends)
        return None

    def fair_layers(self, start: str, usable: Set[str], moves: int) -> Work[Layers]:
        """The words that usable ones lead to in as few moves as any do. No layer is empty."""
        graph = graph_of(self._judge)
        layers = [{graph.vertex(start)}]
        behind: Set[Vertex] = NOBODY
        layer = layers[0]  # of a search through all the judge's words
        while len(layers) <= moves:
            yield MAKING
            onward = yield from graph.expand(layers[-1])
            onward.difference_update(behind, layer)
            fair = {each for each in onward if each.word in usable}
            if self.terms.unique and len(layers) > 1:
                fair = {each for each in fair if len(each.neighbours & layer) == 1}
            if not fair:
                break
            if len(layers) < moves:
                onward |= yield from graph.expand(layer - layers[-1])
                onward.difference_update(behind, layer)
                behind, layer = layer, onward
                self._visited += len(layer)
            layers.append(fair)
        return layers

    def _may_start(self, word: str) -> bool:
        return word in self.usable and self._most_moves.get(word, inf) >= self.terms.moves

    def _look_ahead(self) -> Work[None]:
        """If searches have been fruitless, find the longest fair ladder from each next start."""
        if len(self.starts) > MOST_STARTS and self._visited > MOST_STARTS:
            message = _(
                "Too few such puzzles turned up, and {list} is too large to search through. "
                "Try fewer moves or conditions, or give a start word.",
                list=self._words,
            )
            raise GaveUp(message)
        if self._visited < SEARCHES_BEFORE_A_WAVE * len(self._judge.of_length(len(self.starts[0]))):
            return
        starts = list(islice(filter(self._may_start, self.starts), STARTS_AT_ONCE))
        if len(starts) < FEWEST_FOR_A_WAVE:
            return
        # Room to spare goes to remote words, which an order for fewer moves would want.
        spare = self.usable.intersection(self._remote).difference(starts, self._most_moves)
        room = NARROW_WAVE if len(self.usable) > STARTS_AT_ONCE else STARTS_AT_ONCE
        starts += nlargest(room - len(starts), spare, key=self._remote.__getitem__)
        buckets = yield from graph_of(self._judge).index(len(starts[0])).file_buckets()
        wave = Wave(buckets, starts, self.usable, self.terms.unique)
        found = dict.fromkeys(starts, 0)
        while wave.starts:
            yield from wave.advance()
            found.update(dict.fromkeys(wave.starts, wave.moves))
        self._most_moves.update(found)
        self._visited = 0


@lru_cache(maxsize=1)
def _most_moves_found(judge: Dictionary, usable: frozenset[str], unique: bool) -> dict[str, int]:
    """From each start. An order that fails is followed by others like it, which share this."""
    return {}
