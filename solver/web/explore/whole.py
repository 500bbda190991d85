"""The whole graph of one word length."""

import math
from collections import Counter
from collections.abc import Set
from itertools import chain
from typing import NamedTuple

from htpy import Node, details, div, h2, li, p, section, span, summary, ul

from solver.messages import N_, _, joined, labelled, n_letters, n_moves, n_words, ngettext, numeral
from solver.search.census import Census, list_islands, take_census
from solver.search.graph import Graph, graph_of
from solver.search.ladder import Ladder
from solver.search.layers import spread_from
from solver.search.longest import find_longest
from solver.search.vertex import Vertex, words_of
from solver.web.address import Address
from solver.web.explore import rings
from solver.web.explore.word import ABOUT_ISLANDS, word_links
from solver.web.markup.controls import action_button
from solver.web.markup.diagram import bar_chart, figures
from solver.web.markup.words import ladder_list, prose, word_run
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.work import Work

MOST_ALONE = 12
ISLANDS_AT_ONCE = 50
ISLAND_SIZES = {  # by the most words in each
    1: N_("1 word"),
    2: N_("2 words"),
    9: N_("3 to 9"),
    99: N_("10 to 99"),
    999: N_("100 to 999"),
    math.inf: N_("1,000 or more"),
}
KEY = {"queued": N_("the largest island"), "other": N_("smaller islands"), "done": N_("alone")}
# The outer edge of each of those parts, and the width of the last two.
LARGEST, SMALLER, ALONE = 0.72 * rings.RADIUS, 0.88 * rings.RADIUS, 1.04 * rings.RADIUS
BAND = 0.11 * rings.RADIUS


class Survey(NamedTuple):
    length: int
    dictionary: Dictionary
    census: Census
    longest: Ladder
    places: rings.Rings  # the first is the centre of the largest island
    small_islands: list[list[str]]  # of two words or more, largest first
    alone: list[str]  # the most familiar first


def take_survey(length: int, dictionary: Dictionary) -> Work[Survey]:
    longest = yield from find_longest(length, dictionary)
    census = yield from take_census(length, dictionary)
    largest, *others = yield from list_islands(length, dictionary)
    small = [sorted(words_of(island)) for island in others if len(island) > 1]
    places = yield from _place_island(graph_of(dictionary), largest)
    in_small = list(chain.from_iterable(small))
    outermost = [word for word in census.alone if word not in places.points]
    for words, edge in ((in_small, SMALLER), (outermost, ALONE)):
        yield from places.add_ring(words, rings.CENTRE, rings.UP * edge, BAND)
    alone = sorted(census.alone, key=dictionary.of_length(length).__getitem__, reverse=True)
    return Survey(length, dictionary, census, longest, places, small, alone)


def whole_list(
    address: Address, survey: Survey, pointed: str, language: Language
) -> tuple[Node, str]:
    census, longest, letters = survey.census, survey.longest, n_letters(survey.length)
    heading = _("Words of {letters} in {list}", letters=letters, list=survey.dictionary)
    islands = ngettext("{count} island", "{count} islands", len(census.islands))
    said = joined([heading, n_words(census.words), islands], ", ")
    return div(".columns")[
        section(".card")[
            h2[prose(heading, language)],
            _picture(survey, pointed, language),
            p[_("Point at a dot to see its word."), " ", _(ABOUT_ISLANDS)],
            _small_islands(address, survey, language),
        ],
        _figures(address, survey, language),
        section(".card")[
            h2[labelled(_("The longest shortest ladder"), n_moves(longest.moves))],
            ladder_list(longest.words, language, _("The longest shortest ladder")),
        ],
    ], said


def _figures(address: Address, survey: Survey, language: Language) -> Node:
    census = survey.census
    sizes = Counter[str]()
    for size, count in sorted(Counter(census.islands).items()):
        sizes[_(next(name for most, name in ISLAND_SIZES.items() if size <= most))] += count
    best = (
        span(".together")[word_links(address, [word], language), f"({degree})"]
        for word, degree in census.best_connected
    )
    totals = {
        _("Words"): census.words,
        _("Edges"): census.edges,
        _("Islands"): len(census.islands),
        _("Alone"): len(census.alone),
    }
    alone = word_links(address, survey.alone[:MOST_ALONE], language)
    largest = _("The largest island has {words}.", words=n_words(census.islands[0]))
    return section(".card")[
        h2[_("In figures")],
        figures(totals),
        p[_("An edge joins two neighbours."), " ", largest],
        bar_chart(_("Islands by size"), sizes),
        p(".way")[_("Best connected:"), " ", best] if census.best_connected else None,
        p(".way")[_("Some words alone, with no neighbour:"), " ", alone] if survey.alone else None,
        action_button(_("Download the edge list"), "edges"),
        p(".quiet")[_("It has two neighbours on each line, as NetworkX's read_edgelist expects.")],
    ]


def _small_islands(address: Address, survey: Survey, language: Language) -> Node:
    islands, listed = survey.small_islands, address.number("listed", ISLANDS_AT_ONCE)
    if not islands:
        return None
    count, then_listed = numeral(len(islands)), listed + 4 * ISLANDS_AT_ONCE
    more = action_button(_("Show more of the {count}", count=count), "listed", then_listed)
    return details(open=bool(address["listed"]))[
        summary[_("List the smaller islands ({count})", count=count)],
        ul(".notes")[(li[word_run(island, language)] for island in islands[:listed])],
        more if listed < len(islands) else None,
    ]


def _place_island(graph: Graph, island: Set[Vertex]) -> Work[rings.Rings]:
    """The largest island lies in rings around its best-connected word, and the rest outside it."""
    centre = min(island, key=lambda each: (each.can_offend, -graph.degree(each), each.word))
    layers = [sorted(words_of(layer)) for layer in (yield from spread_from(graph, centre))]
    return (yield from rings.place_in_rings(layers, LARGEST / max(len(layers) - 1, 1)))


def _picture(survey: Survey, pointed: str, language: Language) -> Node:
    places, points, largest = survey.places, survey.places.points, survey.census.islands[0]
    first_alone = largest + sum(map(len, survey.small_islands))
    shapes = [
        places.dots(0, largest, "queued"),
        places.dots(largest, first_alone, "other"),
        places.dots(first_alone, len(points), "done"),
        rings.labels([[next(iter(points))]], pointed, points, language),
    ]
    description = _("Every word as a dot. The largest island is in rings around its centre.")
    return div(".drawing")[rings.picture(shapes, len(points), description, "atlas"), rings.key(KEY)]
