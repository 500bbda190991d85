"""Puts given words into ladder order, as Crossclimb asks."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import combinations, pairwise, starmap

from solver.errors import BadOption, EmptyWord, GaveUp, NoRoute
from solver.messages import N_, _, ngettext
from solver.search.checks import as_listed, as_texts, as_word, check_same_length
from solver.search.graph import Graph, graph_of
from solver.search.ladder import Ladder, Words
from solver.search.layers import find_island
from solver.search.rules import is_move
from solver.search.vertex import most_familiar_first, words_of
from solver.words.dictionary import RAREST, Dictionary, WordSource, as_dictionary
from solver.work import Progress, Work, finish

MOST_WORDS = 50
MOST_ORDERS = 100
EFFORT = 30_000  # beginnings tried: about a second
EFFORT_TO_CHECK = 1000
PATIENCE = 200  # beginnings tried before the search turns to another
ORDERING = Progress(N_("Putting the words in order"))

Links = dict[str, list[str]]  # for each given word, the others that are one move from it
Bits = int  # a set of the given words, with a bit for each


@dataclass(frozen=True, slots=True, eq=False)
class Arrangement(Ladder):
    """A ladder, with listed words that could go above and below it, most familiar first."""

    above: Words = ()
    below: Words = ()


def arrange(words: Iterable[str], dictionary: WordSource = None) -> list[Arrangement]:
    """The ladders that use each of these words once, and no other. There are 100 at most.

    The words need not be in any list. A ladder is given once, and not also upside down. On top
    is the end that comes first when spelt backwards, so the order of the words makes no difference.

    >>> (ladder,) = arrange(["sand", "bend", "band"])
    >>> print(ladder, "hand" in ladder.above)
    SAND, BAND, BEND True
    """
    return finish(find_arrangements(words, as_dictionary(dictionary)))


def find_arrangements(
    typed: Iterable[str], dictionary: Dictionary, *, as_given: bool = False
) -> Work[list[Arrangement]]:
    """With `as_given`, words that are a ladder already come first, that way up."""
    words = _as_words(typed, dictionary)
    orders = yield from _find_orders(words, dictionary, MOST_ORDERS, EFFORT)
    if as_given and all(starmap(is_move, pairwise(words))):
        others = [order for order in orders if list(order) not in (words, words[::-1])]
        orders = [tuple(words), *others][:MOST_ORDERS]
    beside = {word: suggest_beside(word, words, dictionary) for word in words}
    case = dictionary.language.case
    return [Arrangement(each, (), case, beside[each[0]], beside[each[-1]]) for each in orders]


def check_arrangeable(typed: Iterable[str], dictionary: Dictionary) -> Work[None]:
    """Raise what `find_arrangements` would. It looks for one order, and soon gives up."""
    yield from _find_orders(_as_words(typed, dictionary), dictionary, 1, EFFORT_TO_CHECK)


def _as_words(typed: Iterable[str], dictionary: Dictionary) -> list[str]:
    """The different words, in the order given."""
    language = dictionary.language
    texts = [text for text in as_texts(typed, "the words") if any(map(str.isalpha, text))]
    given = list(dict.fromkeys(as_word(text, "word", language) for text in texts))
    if len(given) > MOST_WORDS:
        raise BadOption(_("At most {most} words can be put in order.", most=MOST_WORDS))
    for word in given:
        check_same_length(given[0], word, language)
    words = list(dict.fromkeys(as_listed(given, dictionary)))  # two spellings may be one word
    if len(words) < 2:
        raise EmptyWord(_("Enter at least two different words to put in order."))
    return words


def link_up(words: list[str]) -> Links:
    links: Links = {word: [] for word in words}
    for word, other in combinations(words, 2):
        if is_move(word, other):
            links[word].append(other)
            links[other].append(word)
    return links


def _find_orders(
    words: list[str], dictionary: Dictionary, limit: int, effort: int
) -> Work[list[Words]]:
    """Depth-first search, which tries first the words that have the fewest links left.

    One bad early move can cost it all its effort, so it keeps some for other beginnings: every so
    often, it takes up the shortest that is waiting.
    """
    links = link_up(sorted(words))
    bit = {word: 1 << at for at, word in enumerate(links)}
    beside = {bit[word]: sum(bit[other] for other in links[word]) for word in links}

    def longer(way: Words, left: Bits) -> list[tuple[Words, Bits]]:
        onward = [word for word in (links[way[-1]] if way else links) if bit[word] & left]
        onward.sort(key=lambda word: (beside[bit[word]] & left).bit_count())
        return [((*way, word), left ^ bit[word]) for word in reversed(onward)]

    stack = longer((), sum(beside))  # beginnings, each with the words that it has left
    orders: set[Words] = set()
    for step in range(1, effort):
        if not stack or len(orders) == limit:
            break
        yield ORDERING
        if step % PATIENCE == 0:
            stack.sort(key=lambda beginning: -len(beginning[0]))
        way, left = stack.pop()
        if not left:
            orders.add(min(way, way[::-1], key=lambda order: order[0][::-1]))
        elif _may_follow(bit[way[-1]], left, beside):
            stack += longer(way, left)
    if not orders and not stack:
        raise NoRoute(_why_no_order(link_up(words), dictionary))
    if not orders:
        raise GaveUp(_("The search gave up before finding an order. Try fewer words."))
    return sorted(orders)


def _may_follow(last: Bits, left: Bits, beside: dict[Bits, Bits]) -> bool:
    """Whether the words left hang together from the last, with no two dead ends.

    A dead end is a group that only one word leads to. A ladder that enters one cannot come out, so
    each must lie within the one before.
    """
    unseen, dead_ends = left, []

    def visit(word: Bits) -> Bits:
        """Give the neighbours of all the words that are first seen from here."""
        nonlocal unseen
        touched = beside[word]
        while new := beside[word] & unseen:
            before, child = unseen, new & -new  # its lowest bit alone
            unseen ^= child
            exits = visit(child)
            if exits & (left | last) & ~(before ^ unseen) == word:
                dead_ends.append(before ^ unseen)
            touched |= exits
        return touched

    visit(last)
    return not unseen and all(inner & outer for inner, outer in pairwise(dead_ends))


def suggest_beside(word: str, used: Collection[str], dictionary: Dictionary) -> Words:
    neighbours = sorted(graph_of(dictionary).vertex(word).neighbours, key=most_familiar_first)
    return tuple(each.word for each in neighbours if each.word not in used and not each.can_offend)


def _why_no_order(links: Links, dictionary: Dictionary) -> str:
    listed, first = dictionary.language.listed, next(iter(links))
    if alone := [word for word in links if not links[word]]:
        return ngettext(
            "{words} is not one letter from any other of these words.",
            "{words} are not one letter from any other of these words.",
            len(alone),
            words=listed(alone),
        )
    graph = Graph(lambda _: dict.fromkeys(links, RAREST))
    island = words_of(finish(find_island(graph, graph.vertex(first))))
    if apart := [word for word in links if word not in island]:
        return _("Nothing joins {words} to the other words.", words=listed(apart))
    ends = [word for word in links if len(links[word]) == 1]
    if len(ends) > 2:
        return _(
            "{words} each have one neighbour, but a ladder has only two ends.", words=listed(ends)
        )
    return _("No order of these words makes a ladder that uses each of them once.")
