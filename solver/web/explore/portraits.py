"""One word, and the whole graph of one word length."""

from collections import Counter
from collections.abc import Sequence

from htpy import Node, a, code, dd, div, dl, dt, h2, p, section, span

from solver.search.census import taking_census
from solver.search.graph import graph_of
from solver.search.layers import spreading_from
from solver.search.longest import finding_longest
from solver.search.vertex import most_familiar_first
from solver.web.address import Address
from solver.web.markup.charts import bar_chart, figures
from solver.web.markup.words import ladder_list, size_class, tiles, word_text
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.phrases import counted
from solver.work import Work

MOST_LINKS = 60
MOST_ALONE = 12
ISLAND_SIZES = ((1, "1 word"), (2, "2 words"), (9, "3 to 9"), (99, "10 to 99"), (999, "100 to 999"))


def describing_word(address: Address, word: str, dictionary: Dictionary) -> Work[Node]:
    language, graph = dictionary.language, graph_of(dictionary)
    yield from language.meanings.loading([word])
    vertex = graph.vertex(word)
    layers = yield from spreading_from(graph, vertex)
    farthest = min(layers[-1], key=most_familiar_first).word
    buckets = (
        [dt[code[word_text(pattern, language)]], dd[_links(address, others, language) or "none"]]
        for pattern, others in graph.buckets(word).items()
    )
    ladder = a(href=address.only("words").but(from_=word, to=farthest).href)["See the ladder"]
    far = ["The farthest word is ", _links(address, [farthest], language)]
    sizes = {
        counted(distance, "move"): len(layer) for distance, layer in enumerate(layers) if distance
    }
    if sizes:
        reach = [
            p[far, f"at {counted(len(layers) - 1, 'move')}. ", ladder],
            bar_chart("Words at each distance", sizes),
        ]
    else:
        reach = [p[word_text(word, language), f" has no neighbours in {dictionary}."]]
    return div(".columns")[
        section(".card")[
            h2(class_=size_class([word]))[tiles(word, language)],
            p[language.meanings.meaning(word) or "No meaning is on file."],
            figures({"Neighbours": graph.degree(vertex), "Island size": sum(map(len, layers))}),
            dl(".buckets")[buckets],
        ],
        section(".card")[h2["How far it reaches"], reach],
    ]


def describing_list(address: Address, length: int, dictionary: Dictionary) -> Work[Node]:
    longest = yield from finding_longest(length, dictionary)
    census = yield from taking_census(length, dictionary)
    language, scores = dictionary.language, dictionary.of_length(length)
    sensitive = dictionary.screening.sensitive(length)
    showable = (word for word in census.alone if word not in sensitive)
    alone = sorted(showable, key=scores.__getitem__, reverse=True)[:MOST_ALONE]
    sizes = Counter(
        next((name for most, name in ISLAND_SIZES if size <= most), "1,000 or more")
        for size in reversed(census.islands)
    )
    best = (
        span(".together")[_links(address, [word], language), f"({degree})"]
        for word, degree in census.best_connected
    )
    totals = {"Words": census.words, "Edges": census.edges, "Islands": len(census.islands)}
    return div(".columns")[
        section(".card")[
            h2[f"Words of {counted(length, 'letter')}"],
            figures(totals | {"Alone": len(census.alone)}),
            p[
                "An edge joins two neighbours. ",
                f"The largest island has {counted(census.islands[0], 'word')}.",
            ],
            bar_chart("Islands by size", sizes),
            p(".way")["Best connected: ", best] if census.best_connected else None,
            p(".way")["Some words alone, with no neighbour: ", _links(address, alone, language)]
            if alone
            else None,
        ],
        section(".card")[
            h2[f"The longest shortest ladder: {counted(longest.moves, 'move')}"],
            ladder_list(longest.words, language, "The longest shortest ladder"),
        ],
    ]


def _links(address: Address, words: Sequence[str], language: Language) -> Node:
    base = address.only("view", "words").but(page="word")
    links: list[Node] = [
        [a(href=base.but(word=word).href)[word_text(word, language)], " "]
        for word in words[:MOST_LINKS]
    ]
    unlinked = len(words) - MOST_LINKS
    return [*links, f"and {unlinked:,} more"] if unlinked > 0 else links
