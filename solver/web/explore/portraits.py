"""One word, and the whole graph of one word length."""

from collections import Counter
from collections.abc import Iterable

from htpy import Node, a, code, dd, div, dl, dt, h2, p, section, span

from solver.search.facts import finding_longest, taking_census
from solver.search.graph import graph_of
from solver.search.layers import layers_from
from solver.web.address import Address
from solver.web.parts import bar_chart, figures, ladder_list, size_class, tiles
from solver.words.dictionary import Dictionary
from solver.words.meanings import meaning
from solver.words.phrases import counted
from solver.words.spelling import capitals
from solver.work import Work

MOST_LINKS = 60
ISLAND_SIZES = ((1, "1 word"), (2, "2 words"), (9, "3 to 9"), (99, "10 to 99"), (999, "100 to 999"))


def describing_word(address: Address, word: str, dictionary: Dictionary) -> Work[Node]:
    gloss, graph = dictionary.is_english(len(word)) and meaning(word), graph_of(dictionary)
    layers = yield from layers_from(graph, word)
    farthest = min(layers[-1], key=lambda other: (-graph.scores[other], other))
    buckets = (
        [dt[code[capitals(pattern)]], dd[_links(address, others) or "none"]]
        for pattern, others in graph.buckets(word).items()
    )
    ladder = a(href=address.only("words").but(from_=word, to=farthest).href)["See the ladder"]
    far = ["The farthest word is ", _links(address, [farthest])]
    sizes = {
        counted(distance, "move"): len(layer) for distance, layer in enumerate(layers) if distance
    }
    return div(".columns")[
        section(".card")[
            h2(class_=size_class([word]))[tiles(word)],
            p[gloss or "No meaning is on file."],
            figures({"Neighbours": graph.degree(word), "Island size": sum(map(len, layers))}),
            dl(".buckets")[buckets],
        ],
        section(".card")[
            h2["How far it reaches"],
            [
                p[far, f"at {counted(len(layers) - 1, 'move')}. ", ladder],
                bar_chart("Words at each distance", sizes),
            ]
            if sizes
            else p[f"{capitals(word)} has no neighbours in {dictionary}."],
        ],
    ]


def describing_list(address: Address, length: int, dictionary: Dictionary) -> Work[Node]:
    longest = yield from finding_longest(length, dictionary)
    census = yield from taking_census(length, dictionary)
    scores = dictionary.of_length(length)
    alone = sorted((word for word in census.alone if scores[word] >= 0), key=lambda w: -scores[w])
    sizes = Counter(
        next((name for most, name in ISLAND_SIZES if size <= most), "1,000 or more")
        for size in reversed(census.islands)
    )
    best = (
        span(".together")[_links(address, [word]), f"({degree})"]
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
            p(".way")["Some words alone, with no neighbour: ", _links(address, alone[:12])]
            if alone
            else None,
        ],
        section(".card")[
            h2[f"The longest shortest ladder: {counted(longest.moves, 'move')}"],
            ladder_list(longest.words, "The longest shortest ladder"),
        ],
    ]


def _links(address: Address, words: Iterable[str]) -> Node:
    base, every = address.only("view", "words").but(page="word"), list(words)
    links: list[Node] = [
        [a(href=base.but(word=w).href)[capitals(w)], " "] for w in every[:MOST_LINKS]
    ]
    return [*links, f"and {len(every) - MOST_LINKS:,} more"] if every[MOST_LINKS:] else links
