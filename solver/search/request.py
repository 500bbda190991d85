"""A request for a ladder, checked and put in the graph's terms."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace

from solver.errors import BadOption, Impossible, LengthMismatch
from solver.messages import _, n_letters, ngettext
from solver.search.checks import as_listed, as_rules, as_texts, as_word, check_same_length, look_up
from solver.search.graph import NOBODY, Graph, graph_of
from solver.search.ladder import Ladder, Words, as_ladder
from solver.search.layers import Halves, search
from solver.search.rules import ADD_REMOVE, NO_RULES
from solver.search.vertex import Vertex, words_of
from solver.words.dictionary import Dictionary, WordSource, as_dictionary, names_no_list
from solver.work import Work

MOST_AVOIDED = 10_000


@dataclass(slots=True)
class Request:
    dictionary: Dictionary  # with any guests: ends that it lacks, and bridges
    graph: Graph
    start: Vertex
    target: Vertex
    avoid: frozenset[Vertex] = NOBODY
    via: Vertex | None = None
    may_bridge: bool = False  # whether no list was named, so that rare words may be brought in

    @staticmethod
    def of(
        words: Dictionary, start: str, target: str, rules: frozenset[str], avoid: Iterable[str] = ()
    ) -> "Request":
        """For words that need no checks. The ends themselves are never avoided."""
        graph = graph_of(words, rules)
        avoided = graph.vertices(set(avoid) - {start, target})
        return Request(words, graph, graph.vertex(start), graph.vertex(target), avoided)

    def ladder(self, words: Words) -> Ladder:
        return as_ladder(words, self.dictionary.guests, self.dictionary.language.case)

    def name(self, vertex: Vertex) -> str:
        return self.dictionary.language.capitals(vertex.word)

    @property
    def required(self) -> list[Vertex]:
        """The words that every answer has."""
        return [self.start, self.target, self.via] if self.via else [self.start, self.target]

    @property
    def bridges(self) -> list[str]:
        """The rare words that were brought in to join the others."""
        return sorted(self.dictionary.guests.difference(words_of(self.required)))

    @property
    def where(self) -> str:
        """The words that were searched, for messages. To name the bridges could spoil a hint."""
        if not self.bridges:
            return str(self.dictionary)
        return ngettext(
            "{list} with {count} rare word",
            "{list} with {count} rare words",
            len(self.bridges),
            list=self.dictionary,
        )

    @property
    def fields(self) -> dict[str, str]:
        """What a message may name: `start`, `target`, any `via`, and the `list`."""
        names = zip(("start", "target", "via"), map(self.name, self.required), strict=False)
        return dict(names, list=self.where)

    @property
    def legs(self) -> list["Request"]:
        """The parts before and after `via`, each avoiding the other's end; or else the whole."""
        if not self.via:
            return [self]
        return [
            replace(self, target=self.via, via=None, avoid=self.avoid | {self.target}),
            replace(self, start=self.via, via=None, avoid=self.avoid | {self.start}),
        ]

    @property
    def widest(self) -> "Request":
        return self.within(self.dictionary.largest)

    def offends_with(self, words: Words) -> bool:
        """Whether they would volunteer a word that can offend."""
        return any(each.can_offend for each in self.graph.vertices(words).difference(self.required))

    def search(self) -> Work[Halves[Vertex] | None]:
        """The layers of the shortest ladders, leaving `via` aside."""
        return search(self.graph.expand, self.start, self.target, self.avoid)

    def within(self, other: Dictionary) -> "Request":
        """The same request of another list, in which its required words are guests if need be."""
        start, target, *via = required = words_of(self.required)
        other, avoid = other.with_guests(required), words_of(self.avoid)
        request = Request.of(other, start, target, self.graph.rules, avoid)
        request.via = request.graph.vertex(*via) if via else None
        request.may_bridge = self.may_bridge
        return request


def check_request(
    start: str,
    target: str,
    source: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> Request:
    dictionary = as_dictionary(source)
    graph = graph_of(dictionary, as_rules(rules) if rules else NO_RULES)
    # Two words of one length that the graph has met would pass every check.
    are_texts = isinstance(start, str) and isinstance(target, str)
    if are_texts and len(start) == len(target) and start in graph.met and target in graph.met:
        request = Request(dictionary, graph, graph.met[start], graph.met[target])
    else:
        request = _check_ends(dictionary, graph.rules, start, target)
    request.may_bridge = names_no_list(source)
    if avoid or via:
        request = _add_constraints(request, avoid, via)
    return request


def _check_ends(dictionary: Dictionary, rules: frozenset[str], start: str, target: str) -> Request:
    """A list limits only the words between the ends, which may be any word of its largest tier."""
    start = as_word(start, "start", dictionary.language)
    target = as_word(target, "target", dictionary.language)
    start = _look_up_end(start, "start", target, dictionary, rules)
    target = _look_up_end(target, "target", start, dictionary, rules)
    if ADD_REMOVE not in rules:
        check_same_length(start, target, dictionary.language)
    return Request.of(dictionary.with_guests([start, target]), start, target, rules)


def _look_up_end(end: str, role: str, other: str, words: Dictionary, rules: Set[str]) -> str:
    # The other end tells how long a mistyped one should be, unless it is mistyped too.
    is_guide = any(other in tier.of_length(len(other)) for tier in words.tiers)
    length = len(other) if is_guide and ADD_REMOVE not in rules else None
    return look_up(end, words, any_tier=True, likely_length=length, role=role)


def _add_constraints(request: Request, avoid: Iterable[str], via: str | None) -> Request:
    avoided = _avoided(request, avoid)
    if via and str(via).strip():
        word = _check_via(request, via)
        request = request.within(request.dictionary.with_guests([word]))
        if word not in words_of(request.required):
            request.via = request.graph.vertex(word)
    request.avoid = request.graph.vertices(avoided)
    for vertex in request.required:
        if vertex.word in avoided:
            message = _("{word} cannot be both used and avoided.", word=request.name(vertex))
            raise Impossible(message, "avoid")
    return request


def _avoided(request: Request, avoid: Iterable[str]) -> list[str]:
    dictionary, graph = request.dictionary, request.graph
    texts = filter(str.strip, as_texts(avoid, "the words to avoid"))
    words = {as_word(text, "avoid", dictionary.language) for text in texts}
    if len(words) > MOST_AVOIDED:
        raise BadOption(_("At most {most} words can be avoided.", most=MOST_AVOIDED))
    if ADD_REMOVE not in graph.rules:  # then no ladder could use a word of another length
        words = {word for word in words if len(word) == len(request.start.word)}
    # A word that this list lacks stays avoided, in case a larger list is tried.
    return as_listed(words, dictionary)


def _check_via(request: Request, via: str) -> str:
    dictionary = request.dictionary
    length = None if ADD_REMOVE in request.graph.rules else len(request.start.word)
    word = as_word(via, "via", dictionary.language)
    word = look_up(word, dictionary, any_tier=request.may_bridge, likely_length=length, role="via")
    if length and len(word) != length:
        message = _(
            "The word to go through, {word}, has {letters}, and a ladder from {start} to "
            "{target} has only words of {length}.",
            letters=n_letters(len(word)),
            word=dictionary.language.capitals(word),
            length=length,
            **request.fields,
        )
        raise LengthMismatch(message, word)
    return word
