"""A request for a ladder, checked and put in the graph's terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.errors import BadOption, Impossible
from solver.search.checks import as_rules, as_texts, as_word, check_same_length, looking_up
from solver.search.graph import NOBODY, Graph, graph_of
from solver.search.ladder import Ladder, Words
from solver.search.rules import ADD_REMOVE, NO_RULES
from solver.search.vertex import Vertex, words_of
from solver.words.dictionary import Dictionary, WordSource, as_dictionary
from solver.work import Work

MOST_AVOIDED = 10_000


@dataclass(slots=True)
class Request:
    dictionary: Dictionary
    graph: Graph
    start: Vertex
    target: Vertex
    avoid: frozenset[Vertex] = NOBODY
    via: Vertex | None = None

    def ladder(self, words: Words) -> Ladder:
        return Ladder(words, self.dictionary.language.case)

    def name(self, vertex: Vertex) -> str:
        return self.dictionary.language.capitals(vertex.word)

    @property
    def ends(self) -> str:
        """As in "COLD to WARM", for messages."""
        return f"{self.name(self.start)} to {self.name(self.target)}"

    @property
    def required(self) -> list[Vertex]:
        """The words that every answer has."""
        return [self.start, self.target, self.via] if self.via else [self.start, self.target]

    def within(self, other: Dictionary) -> "Request | None":
        """The same request of another tier, or None if that lacks a word that must be used."""
        graph = graph_of(other, self.graph.rules)
        wanted = words_of(self.required)
        if not all(word in other for word in wanted):
            return None
        start, target, *via = map(graph.vertex, wanted)
        return Request(other, graph, start, target, graph.vertices(words_of(self.avoid)), *via)


def checking_request(
    start: str,
    target: str,
    source: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> Work[Request]:
    dictionary = as_dictionary(source)
    graph = graph_of(dictionary, as_rules(rules) if rules else NO_RULES)
    if ADD_REMOVE in graph.rules:
        yield from dictionary.loading(dictionary.lengths)
    # Two words of one length that the graph has met would pass every check.
    first, last = graph.recall(start), graph.recall(target)
    if first and last and len(start) == len(target):
        request = Request(dictionary, graph, first, last)
    else:
        request = yield from _checking_ends(dictionary, graph, start, target)
    if avoid or via:
        yield from _adding_constraints(request, avoid, via)
    return request


def _checking_ends(dictionary: Dictionary, graph: Graph, start: str, target: str) -> Work[Request]:
    start = as_word(start, "start word", dictionary.language)
    target = as_word(target, "target word", dictionary.language)
    if ADD_REMOVE not in graph.rules:
        check_same_length(start, target, dictionary.language)
    start = yield from looking_up(start, dictionary)
    target = yield from looking_up(target, dictionary)
    return Request(dictionary, graph, graph.vertex(start), graph.vertex(target))


def _adding_constraints(request: Request, avoid: Iterable[str], via: str | None) -> Work[None]:
    request.avoid = _avoided(request, avoid)
    if via and str(via).strip():
        request.via = yield from _checking_via(request, via)
    for vertex in request.required:
        if vertex in request.avoid:
            raise Impossible(f"{request.name(vertex)} cannot be both used and avoided.", "avoid")


def _avoided(request: Request, avoid: Iterable[str]) -> frozenset[Vertex]:
    dictionary, graph = request.dictionary, request.graph
    texts = filter(str.strip, as_texts(avoid, "the words to avoid"))
    words = {as_word(text, "word to avoid", dictionary.language) for text in texts}
    if len(words) > MOST_AVOIDED:
        raise BadOption(f"At most {MOST_AVOIDED:,} words can be avoided.")
    if ADD_REMOVE not in graph.rules:  # then no ladder could use a word of another length
        words = {word for word in words if len(word) == len(request.start.word)}
    # A word that this list lacks stays avoided, in case a larger list is tried.
    return graph.vertices(dictionary.meant_by(word) or word for word in words)


def _checking_via(request: Request, via: str) -> Work[Vertex | None]:
    language = request.dictionary.language
    word = as_word(via, "word to go through", language)
    if ADD_REMOVE not in request.graph.rules:
        check_same_length(request.start.word, word, language)
    vertex = request.graph.vertex((yield from looking_up(word, request.dictionary)))
    return None if vertex in (request.start, request.target) else vertex
