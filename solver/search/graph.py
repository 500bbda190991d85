"""The word graph: words are vertices, and moves are edges."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Set
from functools import cached_property
from itertools import chain

from solver.messages import N_
from solver.search.index import Groups, Index
from solver.search.rules import ADD_REMOVE, NO_RULES, REARRANGE, is_move, words_a_move_from
from solver.search.vertex import Unlinked, Vertex, words_of
from solver.words.dictionary import RAREST, Dictionary, WithGuests
from solver.work import Progress, Work, batches

NOBODY: frozenset[Vertex] = frozenset()

# Keeping every word's neighbours could take quadratic memory, so there are limits.
MOST_KEPT_FOR_A_WORD = 400
MOST_KEPT = 3_000_000

# How many words take a few milliseconds, if their neighbours must be found, or are kept.
NEW_BATCH = 128
KEPT_BATCH = 2048

SEARCHING = Progress(N_("Searching"))
LINKING = Progress(N_("Linking the words"))


class Graph:
    """Vertices and their neighbours are made when first wanted, and kept while there is room.

    Threads may share a graph, and it takes no lock. Each thing is stored only when it is whole,
    and with `setdefault` where it matters that everyone gets the same object.
    """

    def __init__(
        self, of_length: Callable[[int], Mapping[str, int]], rules: frozenset[str] = NO_RULES
    ) -> None:
        self.rules = rules
        self.islands: dict[int, list[Set[Vertex]]] = {}  # by length, as `census` finds them
        self.reaches: dict[int, dict[str, int]] = {}
        self.met: dict[str, Vertex] = {}  # the listed words that have been given a vertex
        self._of_length = of_length
        self._indexes: dict[int, Index] = {}
        self._neighbour_finder = self._find_neighbours  # one object, shared by every vertex
        self._linked_lengths: set[int] = set()
        self._unlinked: set[Vertex] = set()  # listed words whose neighbours are not kept
        self._room = MOST_KEPT

    def vertex(self, word: str) -> Vertex:
        """A word that is not in the list gets one too: it has neighbours, but is nobody's."""
        if word in self.met:
            return self.met[word]
        scores = self._of_length(len(word))
        vertex = Unlinked(word, scores.get(word, RAREST), self._neighbour_finder)
        if word not in scores:
            return vertex
        self._unlinked.add(vertex)  # before another thread can meet it
        stored = self.met.setdefault(word, vertex)
        if stored is not vertex:
            self._unlinked.remove(vertex)
        return stored

    def vertices(self, words: Iterable[str]) -> frozenset[Vertex]:
        return frozenset(map(self.vertex, words))

    def neighbours(self, word: str) -> list[str]:
        """The words one move from this one, in alphabetical order."""
        return sorted(words_of(self.vertex(word).neighbours))

    def expand(self, layer: Set[Vertex]) -> Work[set[Vertex]]:
        """A new set of every neighbour of these words. It may hold the words themselves."""
        if len(layer) > KEPT_BATCH or (self._unlinked and layer & self._unlinked):
            return (yield from self._expand_in_steps(layer))
        found: set[Vertex] = set()
        for vertex in layer:
            found |= vertex.neighbours
        return found

    def keep(self, vertex: Vertex) -> Groups:
        """Keep a listed word's neighbours. If there is no room, give them instead, in groups.

        The groups may overlap, and may hold the word itself. A bucket is one object for all its
        words, so a search that takes each group just once stays linear.
        """
        if vertex in self._unlinked:
            groups = self._apply_rules(vertex.word)
            size = sum(map(len, groups))
            if size and size > min(MOST_KEPT_FOR_A_WORD, self._room):
                return groups
            self._room -= size
            vertex.link(self._neighbours_in(groups, vertex))
            self._unlinked.discard(vertex)
        return []

    def degree(self, vertex: Vertex) -> int:
        """How many words are one changed letter from a listed word, without listing a crowd."""
        buckets = vertex in self._unlinked and self.keep(vertex)
        return sum(map(len, buckets)) - len(buckets) if buckets else len(vertex.neighbours)

    def index(self, length: int) -> Index:
        if length not in self._indexes:
            shorter = self._of_length(length - 1) if ADD_REMOVE in self.rules else {}
            self._indexes.setdefault(length, Index(self._of_length(length), shorter))
        return self._indexes[length]

    def link(self, length: int) -> Work[None]:
        """Find the neighbours of every word of one length."""
        if length not in self._linked_lengths:
            yield from self.index(length).file_buckets()
            for batch in batches(self._of_length(length), NEW_BATCH):
                for vertex in map(self.vertex, batch):
                    self.keep(vertex)
                yield LINKING
            self._linked_lengths.add(length)

    def prepare(self, layer: Set[Vertex]) -> Work[None]:
        """Get ready to find the neighbours of all these words."""
        for length, count in Counter(map(len, words_of(layer & self._unlinked))).items():
            yield from self.index(length).expect(count, anagrams=REARRANGE in self.rules)
            if ADD_REMOVE in self.rules:
                yield from self.index(length + 1).expect(count)

    def _apply_rules(self, word: str) -> Groups:
        return words_a_move_from(word, self.rules, self.index)

    def _neighbours_in(self, groups: Groups, vertex: Vertex) -> frozenset[Vertex]:
        met = self.met
        found = {met.get(word) or self.vertex(word) for group in groups for word in group}
        found.discard(vertex)
        return frozenset(found) or NOBODY

    def _find_neighbours(self, vertex: Vertex) -> frozenset[Vertex]:
        if vertex.word in self.met and not self.keep(vertex):
            return vertex.neighbours
        return self._neighbours_in(self._apply_rules(vertex.word), vertex)

    def _expand_in_steps(self, layer: Set[Vertex]) -> Work[set[Vertex]]:
        yield from self.prepare(layer)
        found: set[Vertex] = set()
        taken: dict[int, object] = {}  # each group is held, so that its `id` stays its own
        for batch in batches(layer, NEW_BATCH):
            for vertex in batch:
                if vertex not in self._unlinked or not (groups := self.keep(vertex)):
                    found |= vertex.neighbours
                    continue
                for group in groups:
                    if id(group) not in taken:
                        taken[id(group)] = group
                        found |= self.vertices(group)
            yield SEARCHING
        return found


class GuestGraph(Graph):
    """Of a list with a few guests. It consults its host's indexes, which are slow to build."""

    def __init__(self, dictionary: Dictionary, host: Graph) -> None:
        super().__init__(dictionary.of_length, host.rules)
        self._guests, self._host = dictionary.guests, host

    def index(self, length: int) -> Index:
        return self._host.index(length)

    @cached_property
    def _next_to_guests(self) -> set[str]:
        return set().union(*chain.from_iterable(map(self._host._apply_rules, self._guests)))

    def _apply_rules(self, word: str) -> Groups:
        groups = self._host._apply_rules(word)
        if word in self._next_to_guests or word not in self.index(len(word)).words:
            return [*groups, [guest for guest in self._guests if is_move(word, guest, self.rules)]]
        return groups


def graph_of(dictionary: Dictionary, rules: frozenset[str] = NO_RULES) -> Graph:
    """The one graph of this dictionary under these other rules."""
    if rules not in dictionary.graphs:
        if isinstance(dictionary, WithGuests):
            new: Graph = GuestGraph(dictionary, graph_of(dictionary.host, rules))
        else:
            new = Graph(dictionary.of_length, rules)
        dictionary.graphs.setdefault(rules, new)
    graph: Graph = dictionary.graphs[rules]
    return graph
