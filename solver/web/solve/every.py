"""Every shortest ladder: the diagram, the list and the export."""

from itertools import islice, pairwise

from htpy import Node, a, details, div, h2, li, ol, p, section, small, summary

from solver.exports import csv_lines, ladder_heading
from solver.search.every import ShortestLadders
from solver.search.graph import Graph
from solver.search.ladder import Ladder
from solver.search.request import Request
from solver.web.address import Address
from solver.web.markup.controls import action_button
from solver.web.markup.diagram import Chip, Edge, Row, fold, layered
from solver.web.markup.words import in_a_line, word_text
from solver.words.language import Language
from solver.words.phrases import counted
from solver.work import Progress, Work, batches

FIRST_LISTED = 10
MORE_LISTED = 20
MOST_LISTED = 200
MOST_EXPORTED = 100_000
MOST_IN_A_RUNG = 40


def every_ladder(address: Address, request: Request, every: ShortestLadders, shown: Ladder) -> Node:
    language, rungs = request.dictionary.language, every.rungs
    chosen = address.words("through")[: every.moves]

    def through(word: str) -> str:
        return address.but(through=list(dict.fromkeys([word, *chosen]))).href

    rows: list[Row] = []
    for rung in rungs:
        words, more = fold(rung, shown, screens=2)
        order = _untangle(words, rows[-1], request.graph) if rows else words
        chips = [Chip(word, "on" if word in shown.words else "", through(word)) for word in order]
        rows.append(Row(chips, more))
    edges = _edges(rows, shown, request.graph)

    def as_text(rung: list[str]) -> Node:
        links: list[Node] = [
            [a(href=through(word))[word_text(word, language)], " "]
            for word in rung[:MOST_IN_A_RUNG]
        ]
        rest = len(rung) - MOST_IN_A_RUNG
        return li[links, f"and {rest:,} more" if rest > 0 else None]

    return section("#every.card", data_reveal=not chosen and not address["listed"])[
        h2[counted(every.count, "shortest ladder")],
        p["Choose a word to route the ladder through it."],
        layered(rows, edges, language, "Every shortest ladder, one rung to a row"),
        details[summary["The words of each rung"], ol(".lines", start=0)[map(as_text, rungs)]],
        _listing(address, every, shown, language),
    ]


def exporting(every: ShortestLadders, *, as_csv: bool) -> Work[str]:
    done, total = 0, min(every.count, MOST_EXPORTED)
    parts = [csv_lines([ladder_heading(every.moves)])] if as_csv else []
    for ladders in batches(islice(every, total), 100):
        if as_csv:
            parts.append(csv_lines(ladder.words for ladder in ladders))
        else:
            parts += (f"{ladder}\n" for ladder in ladders)
        done += len(ladders)
        yield Progress("Exporting", done / total)
    return "".join(parts)


def _edges(rows: list[Row], shown: Ladder, graph: Graph) -> list[Edge]:
    on_show = set(pairwise(shown.words))
    return [
        Edge(above.word, below.word, (above.word, below.word) in on_show)
        for upper, lower in pairwise(rows)
        for above in upper.chips
        for below in lower.chips
        if graph.are_neighbours(above.word, below.word)
    ]


def _untangle(words: list[str], above: Row, graph: Graph) -> list[str]:
    """Each word goes under the middle of those that lead to it, so that few lines cross."""

    def middle(word: str) -> tuple[float, str]:
        chips = enumerate(above.chips)
        places = [at for at, chip in chips if graph.are_neighbours(chip.word, word)]
        return sum(places) / len(places) if places else len(above.chips), word

    return sorted(words, key=middle)


def _listing(address: Address, every: ShortestLadders, shown: Ladder, language: Language) -> Node:
    listed = min(address.number("listed", FIRST_LISTED), MOST_LISTED)

    def line(ladder: Ladder) -> Node:
        href = address.but(through=ladder.words).href
        return li[
            a(href=href, aria_current=ladder == shown and "true")[in_a_line(ladder, language)]
        ]

    more = a("#more.button", href=address.but(listed=listed + MORE_LISTED).href)["Show more"]
    cut = small[f"An export holds the {MOST_EXPORTED:,} most familiar."]
    return [
        ol(".lines", aria_label="Most familiar first")[map(line, islice(every, listed))],
        div(".row")[
            more if listed < min(every.count, MOST_LISTED) else None,
            action_button("Export as text", "export", "txt"),
            action_button("Export as CSV", "export", "csv"),
        ],
        cut if every.count > MOST_EXPORTED else None,
    ]
