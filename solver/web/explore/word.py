"""One word: its neighbours, and how far it reaches."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from htpy import Node, a, code, dd, div, dl, dt, h2, p, section

from solver.messages import N_, _, n_moves, ngettext
from solver.questions.fields import LIST_FIELDS
from solver.search.checks import as_word, look_up
from solver.search.graph import Graph, graph_of
from solver.search.layers import Layers, spread_from
from solver.search.vertex import most_familiar_first, words_of
from solver.web.address import Address
from solver.web.markup.diagram import bar_chart, figures
from solver.web.markup.words import and_more, prose, size_class, tiles, word_text
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.meanings import NONE_ON_FILE
from solver.words.spelling import differences
from solver.work import Work

MOST_LINKS = 60
ABOUT_ISLANDS = N_(
    "Neighbours are words one move apart. An island is all the words that ladders join together."
)


class Reach(NamedTuple):
    word: str
    dictionary: Dictionary
    layers: Layers


def find_reach(typed: str, dictionary: Dictionary) -> Work[Reach]:
    word = look_up(as_word(typed, "word", dictionary.language), dictionary)
    graph = graph_of(dictionary)
    return Reach(word, dictionary, (yield from spread_from(graph, graph.vertex(word))))


def word_screen(address: Address, reach: Reach, language: Language) -> tuple[Node, str]:
    word, dictionary, layers = reach
    neighbours, island = sum(map(len, layers[1:2])), sum(map(len, layers))

    def links(others: list[str]) -> Node:
        return word_links(address, others, language) or _("none")

    name, meanings = language.capitals(word), language.meanings
    alone = _("{word} has no neighbours in {list}.", word=name, list=dictionary)
    markup = div(".columns")[
        section(".card")[
            h2(class_=size_class([word]), data_reveal=True)[tiles(word, language)],
            p[meanings.meaning(word) or _(NONE_ON_FILE)] if meanings.lengths else None,
            figures({_("Neighbours"): neighbours, _("Island size"): island}),
            p(".quiet")[_(ABOUT_ISLANDS)],
            buckets(graph_of(dictionary), word, links, language),
        ],
        section(".card")[
            h2[prose(_("How far it reaches in {list}", list=dictionary), language)],
            _farthest(address, reach, language) if neighbours else p[prose(alone, language)],
        ],
    ]
    return markup, ngettext(
        "{word} has {count} neighbour, on an island of {size}.",
        "{word} has {count} neighbours, on an island of {size}.",
        neighbours,
        word=name,
        size=island,
    )


def buckets(graph: Graph, word: str, show: Callable[[list[str]], Node], language: Language) -> Node:
    """The word's wildcard patterns, such as T*NY, each with the other words that fit it."""
    alike = [other for other in graph.neighbours(word) if len(other) == len(word)]
    lines: list[Node] = []
    for at in range(len(word)):
        lines.append(dt[code[word_text(f"{word[:at]}*{word[at + 1 :]}", language)]])
        lines.append(dd[show([other for other in alike if differences(word, other) == [at]])])
    return dl(".buckets")[lines]


def word_links(address: Address, words: Sequence[str], language: Language) -> Node:
    base = address.only("view", *LIST_FIELDS).but(page="word")
    links: list[Node] = [
        [a(href=base.but(word=word).href)[word_text(word, language)], " "]
        for word in words[:MOST_LINKS]
    ]
    return [links, and_more(len(words) - MOST_LINKS)] if links else None


def _farthest(address: Address, reach: Reach, language: Language) -> Node:
    farthest = words_of(sorted(reach.layers[-1], key=most_familiar_first))
    how_far = ngettext(
        "The farthest word is {distance} away:",
        "The farthest {count} words are {distance} away:",
        len(farthest),
        distance=n_moves(len(reach.layers) - 1),
    )
    ladder = a(href=address.only(*LIST_FIELDS).but(from_=reach.word, to=farthest[0]).href)
    sizes = {n_moves(moves): len(layer) for moves, layer in enumerate(reach.layers) if moves}
    see = _("See the ladder to {word}", word=language.capitals(farthest[0]))
    return [
        p(".way")[how_far, " ", word_links(address, farthest, language)],
        p[ladder[prose(see, language)]],
        bar_chart(_("Words at each distance"), sizes),
    ]
