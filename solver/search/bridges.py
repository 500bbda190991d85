"""Rare words that join two ends, where the list's own words cannot.

The bridges become guests in the list for one request, so no other search need know of them.
"""

from collections.abc import Set
from functools import cache, lru_cache

from solver.messages import N_
from solver.search.ladder import Words
from solver.search.layers import end_to_end, most_familiar, search
from solver.search.lightest import MOVE, Lightest, Weigh, find_lightest, sides_of, usual_weight
from solver.search.request import Request
from solver.search.route import best_words
from solver.search.vertex import Vertex
from solver.words.dictionary import Dictionary
from solver.work import Progress, Work

RARE = MOVE << 20  # a rare word's obscurity outweighs any number of moves
BRIDGING = Progress(N_("Looking through the rare words"))


def with_bridges(request: Request) -> Work[Request]:
    """The request with the least obscure rare words that give it a ladder, if it may have them."""
    if not request.may_bridge or (yield from best_words(request)):
        return request
    return request.within(request.dictionary.with_guests((yield from find_bridged(request)) or ()))


def find_bridged(request: Request) -> Work[Words | None]:
    """The best ladder through rare words, for a request that has none without them."""
    wide, weigh = request.widest, _weights_beyond(request.dictionary)
    # With other rules there is much to index, which only this search does a slice at a time.
    if (wide.via or wide.graph.rules) and not (yield from best_words(wide)):
        return None
    if wide.via:
        from solver.search.via import find_way_through

        way = yield from find_way_through(wide, weigh)
        way = way and (yield from best_words(request.within(request.dictionary.with_guests(way))))
    else:
        lightest = yield from find_lightest(*sides_of(wide, weigh), BRIDGING, least_step=MOVE)
        way = lightest and (yield from _first_of_equals(lightest, wide, weigh))
    return way if way and not wide.offends_with(way) else None


@lru_cache(maxsize=4)
def _weights_beyond(listed: Dictionary) -> Weigh:
    @cache
    def weigh(vertex: Vertex) -> int:
        is_rare = vertex.word not in listed.of_length(len(vertex.word))
        return usual_weight(vertex) + (RARE * vertex.obscurity if is_rare else 0)

    return weigh


def _first_of_equals(lightest: Lightest, wide: Request, weigh: Weigh) -> Work[Words | None]:
    """The usual choice among ladders with these bridges, all of whose words the search has met."""
    met = lightest.from_start.weights | lightest.from_target.weights
    way = lightest.words

    def expand(layer: Set[Vertex]) -> Work[set[Vertex]]:
        beside = yield from wide.graph.expand(layer)
        return {it for it in beside if it.word in met and (weigh(it) < RARE or it.word in way)}

    halves = yield from search(expand, wide.start, wide.target)
    return most_familiar(end_to_end(halves)) if halves else None
