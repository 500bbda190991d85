"""Finds fair ladders at random, by a search from one start after another.

Most starts give one. When they do not, a wave from many at once shows which are worth trying.
That changes no result, so one seed gives the same ladders whatever has been asked before.
"""

from collections import deque
from collections.abc import Iterator, Set
from heapq import nlargest
from random import Random
from typing import NamedTuple

from solver.errors import GaveUp
from solver.game.fairness import FairPairs, accepted
from solver.messages import N_, _
from solver.search.census import find_reaches
from solver.search.graph import graph_of
from solver.search.ladder import Words
from solver.search.layers import Layers, most_familiar
from solver.search.vertex import alphabetical
from solver.words.dictionary import Dictionary
from solver.words.spelling import differences
from solver.work import Progress, Work

MOST_STARTS = 50_000  # in a larger list, trying them all would take many minutes
STARTS_AT_ONCE = 4000  # bounds the width of a wave's integers, and so its memory
FEWEST_AT_ONCE = 1000  # a narrower wave is hardly quicker
SEARCHES_BEFORE_A_WAVE = 12  # fruitless ones, counted in searches of the whole graph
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
    """Its `usable` words may be taken away between one ladder and the next."""

    def __init__(self, words: Dictionary, usable: set[str], terms: Terms, rng: Random) -> None:
        self.usable, self.terms, self.rng = usable, terms, rng
        self.starts: deque[str] = deque()
        self._words, self._all = words, frozenset(usable)
        self._judge = accepted(words) if terms.fair else words
        self._visited = 0  # words, since the last ladder or wave
        self._remote: dict[str, int] = {}
        # An order that fails is followed by others like it, so the list keeps what was learnt.
        key = self._all, terms.unique, terms.fair
        kept_for, longest = words.graphs.get(Setter, (None, {}))
        self._longest: dict[str, int] = longest if kept_for == key else {}  # moves, from a start
        words.graphs[Setter] = key, self._longest

    def line_up(self, length: int) -> Work[None]:
        """Every word that is worth trying as a start, in a random order."""
        starts, moves = self._all, self.terms.moves
        if self.terms.detour and moves < SHORTEST_DETOUR:
            return
        if moves >= MANY_MOVES and len(starts) <= MOST_STARTS:
            if length not in self._words.graphs:
                self._words.graphs[length] = yield from find_reaches(length, self._words)
            self._remote = self._words.graphs[length]
            starts = frozenset(word for word in starts if self._remote[word] >= moves)
        self.starts.extend(self.rng.sample(sorted(starts), len(starts)))

    def find(self, taken: Taken = frozenset()) -> Work[Iterator[Words] | None]:
        """The ladders from the next start that has any. It then goes to the back of the line."""
        moves, self._visited = self.terms.moves, 0
        while self.starts:
            yield from self._look_ahead()
            start = self.starts.popleft()
            if start not in self.usable or self._longest.get(start, moves) < moves:
                continue
            *layers, last = yield from self.fair_layers(start, self.usable, moves)
            if len(layers) < moves and len(self.usable) == len(self._all):
                self._longest[start] = len(layers)
            ends = sorted(last, key=alphabetical) if len(layers) == moves else []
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
        layer, seen = layers[0], set(layers[0])  # of a search through all the judge's words
        while len(layers) <= moves:
            yield MAKING
            onward = (yield from graph.expand(layers[-1])) - seen
            fair = {each for each in onward if each.word in usable}
            if self.terms.unique and len(layers) > 1:
                fair = {each for each in fair if len(each.neighbours & layer) == 1}
            if not fair:
                break
            if len(layers) < moves:
                layer = onward | (yield from graph.expand(layer - layers[-1])) - seen
                seen |= layer
            layers.append(fair)
        self._visited += len(seen)
        return layers

    def _look_ahead(self) -> Work[None]:
        """If searches have been fruitless, find the longest fair ladder from each next start."""
        length = len(self.starts[0])
        if len(self.starts) > MOST_STARTS and self._visited > MOST_STARTS:
            message = _(
                "Too few such puzzles turned up, and {list} is too large to search through. "
                "Try fewer moves or conditions, or give a start word.",
                list=self._words,
            )
            raise GaveUp(message)
        is_due = self._visited > SEARCHES_BEFORE_A_WAVE * len(self._judge.of_length(length))
        if not is_due or self.starts[0] in self._longest:
            return
        starts = [word for word in self.starts if word not in self._longest][:STARTS_AT_ONCE]
        # Room to spare goes to remote words, which an order for fewer moves would want.
        spare = self._all.intersection(self._remote).difference(starts, self._longest)
        starts += nlargest(FEWEST_AT_ONCE - len(starts), spare, key=self._remote.__getitem__)
        pairs = FairPairs(starts, self._all, self._judge, self.terms.unique)
        longest = dict.fromkeys(starts, 0)
        while pairs.starts:
            yield from pairs.advance()
            longest.update(dict.fromkeys(pairs.starts, pairs.moves))
        self._longest.update(longest)
        self._visited = 0
