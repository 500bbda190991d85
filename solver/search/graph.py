"""The word graph: words are vertices, and moves are edges."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Set

from solver.search.index import Index
from solver.search.rules import ADD_REMOVE, OTHER_RULES, REARRANGE, Groups, change
from solver.words.dictionary import Dictionary
from solver.work import Progress, Work, finish

# Keeping every word's neighbours could take quadratic memory, so there are limits.
CROWD = 400  # for one word
ROOM = 3_000_000  # for all of them
NOTHING: frozenset[str] = frozenset()


class Graph:
    """A word's neighbours are found when first wanted, and then kept in `known`."""

    def __init__(
        self, of_length: Callable[[int], Mapping[str, int]], rules: frozenset[str] = NOTHING
    ) -> None:
        self.rules = rules
        self.known: dict[str, frozenset[str]] = {}
        self.scores: dict[str, int] = {}  # familiarity, for every length opened so far
        self.islands: dict[str, Set[str]] = {}
        self._of_length = of_length
        self._moves = [change, *(OTHER_RULES[name] for name in sorted(rules))]
        self._indexes: dict[int, Index] = {}
        self._open: set[int] = set()
        self._complete: set[int] = set()
        self._room = ROOM

    def index(self, length: int) -> Index:
        if length not in self._indexes:
            words = self._of_length(length)
            self._indexes[length] = Index(words, length)
            self.scores.update(words)
        return self._indexes[length]

    def neighbours(self, word: str) -> Set[str]:
        """The words one move from this one, which need not be in the list itself."""
        if word in self.known:
            return self.known[word]
        return finish(self.spreading([word])) - {word}

    def groups(self, word: str) -> Groups:
        """The word's neighbours as the rules give them. The words of a crowd share one group."""
        if len(word) not in self._open:
            finish(self._opening(len(word)))
        return [group for move in self._moves for group in move(word, self._indexes)]

    def degree(self, word: str) -> int:
        """How many words are one changed letter away, without listing those of a crowd."""
        if word in self.known:
            return len(self.known[word])
        return sum(len(bucket) - 1 for bucket in self.groups(word))

    def buckets(self, word: str) -> dict[str, list[str]]:
        """The word's wildcard patterns, such as "t*ny", each with the other words that fit it."""
        return {
            f"{word[:at]}*{word[at + 1 :]}": sorted(set(bucket) - {word})
            for at, bucket in enumerate(self.groups(word)[: len(word)])
        }

    def spreading(self, words: Collection[str]) -> Work[set[str]]:
        """A new set of every neighbour of these words. It may hold the words themselves."""
        known = self.known
        found: set[str] = set()
        crowds: dict[int, Collection[str]] = {}
        for done, word in enumerate(words, 1):
            if (near := known.get(word)) is not None:
                found |= near
            else:
                if len(word) not in self._open:
                    yield from self._opening(len(word))
                groups = self.groups(word)
                if sum(map(len, groups)) <= CROWD and word in self.scores and self._room > 0:
                    near = known[word] = NOTHING.union(*groups) - {word}
                    self._room -= len(near)
                    found |= near
                else:
                    crowds.update(zip(map(id, groups), groups, strict=True))
            if not done % 128:
                yield Progress("Searching")
        found.update(*crowds.values())
        return found

    def completing(self, length: int) -> Work[None]:
        """Find the neighbours of every word of one length, which is far quicker in bulk."""
        if length in self._complete:
            return
        index = self.index(length)
        yield from index.filing()
        buckets = index.shared_buckets()
        size = sum(len(bucket) ** 2 for bucket in buckets)
        if not self.rules and size <= self._room:
            near: defaultdict[str, set[str]] = defaultdict(set)
            for done, bucket in enumerate(buckets):
                for word in bucket:
                    near[word].update(bucket)
                if not done % 1024:
                    yield Progress("Linking the words")
            self.known.update(dict.fromkeys(index.words.keys() - near.keys(), NOTHING))
            for done, (word, others) in enumerate(near.items()):
                others.remove(word)
                self.known[word] = frozenset(others)
                if not done % 2048:
                    yield Progress("Linking the words")
            self._room -= size
        self._complete.add(length)

    def _opening(self, length: int) -> Work[None]:
        """Ready the indexes that a move from a word of this length consults."""
        reach = 1 if ADD_REMOVE in self.rules else 0
        for other in range(length - reach, length + reach + 1):
            yield from self.index(other).opening()
        if REARRANGE in self.rules:
            yield from self.index(length).filing_anagrams()
        self._open.add(length)


def graph_of(dictionary: Dictionary, rules: frozenset[str] = NOTHING) -> Graph:
    """The one graph of this dictionary under these other rules."""
    graph: Graph | None = dictionary.indexes.get(rules)
    if graph is None:
        graph = dictionary.indexes[rules] = Graph(dictionary.of_length, rules)
    return graph
