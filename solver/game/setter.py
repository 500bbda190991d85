"""Finds fair ladders at random, by a search from one start after another.

Most starts give one. When they do not, a wave from many at once shows which are worth trying.
That changes no result, so one seed gives the same ladders whatever has been asked before.
"""

from collections import deque
from collections.abc import Iterable, Set
from itertools import chain, islice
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
STARTS_AT_ONCE = 2000  # bounds the width of a wave's integers, and so its memory
SEARCHES_BEFORE_A_WAVE = 6  # fruitless ones, counted in searches of the whole graph
MANY_MOVES = 12  # a ladder this long has an end that is remote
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
    def __init__(self, words: Dictionary, terms: Terms, rng: Random) -> None:
        self.terms, self.rng = terms, rng
        self.starts: deque[str] = deque()
        self._words = words
        self._judge = accepted(words) if terms.fair else words
        self._visited = 0  # words, since the last ladder or wave
        # Both are kept with the list, since an order that fails is followed by others like it.
        self._longest: dict[str, int] = words.graphs.setdefault((terms.unique, terms.fair), {})
        self._remote: dict[int, dict[str, int]] = words.graphs.setdefault("reaches", {})

    def line_up(self, starts: Set[str], length: int) -> Work[None]:
        if self.terms.detour and self.terms.moves < SHORTEST_DETOUR:
            return
        if self.terms.moves >= MANY_MOVES and len(starts) <= MOST_STARTS:
            if length not in self._remote:
                reaches = yield from find_reaches(length, self._words)
                self._remote[length] = dict(sorted(reaches.items(), key=lambda each: -each[1]))
            starts = {word for word in starts if self._remote[length][word] >= self.terms.moves}
        self.starts.extend(self.rng.sample(sorted(starts), len(starts)))

    def find(self, usable: Set[str], taken: Taken = frozenset()) -> Work[Words | None]:
        """From the next start that has one. That start then goes to the back of the line."""
        moves, self._visited = self.terms.moves, 0
        while self.starts:
            yield from self._look_ahead()
            start = self.starts.popleft()
            if start not in usable or self._longest.get(start, moves) < moves:
                continue
            *layers, last = yield from self.fair_layers(start, usable, moves)
            ends = sorted(last, key=alphabetical) if len(layers) == moves else []
            if ends := [end for end in ends if self.terms.allow(start, end.word, moves, taken)]:
                used: set[str] = set().union(*taken)
                target = self.rng.choice([end for end in ends if end.word not in used] or ends)
                self.starts.append(start)
                return most_familiar([{target}, *reversed(layers)])[::-1]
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
        if is_due and self.starts[0] not in self._longest:
            # Room to spare goes to remote words, which an order for fewer moves would want.
            starts = dict.fromkeys(chain(self.starts, self._remote.get(length, ())))
            yield from self._measure(each for each in starts if each not in self._longest)

    def _measure(self, unknown: Iterable[str]) -> Work[None]:
        starts = list(islice(unknown, STARTS_AT_ONCE))
        pairs = FairPairs(starts, self._words, self._judge, self.terms.unique)
        longest = dict.fromkeys(starts, 0)
        while pairs.starts:
            yield from pairs.advance()
            longest.update(dict.fromkeys(pairs.starts, pairs.moves))
        self._longest.update(longest)
        self._visited = 0
