"""Every shortest ladder: the diagram, the list and the export."""

from itertools import islice, pairwise

from htpy import Node, a, button, details, div, h2, li, ol, p, section, small, summary

from solver.exports import csv_lines, ladder_heading
from solver.search.every import ShortestLadders
from solver.search.graph import Graph
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.diagram import Chip, Row, folded, layered
from solver.web.parts import in_a_line
from solver.words.phrases import counted
from solver.words.spelling import capitals
from solver.work import Progress, Work

PAGE = 10
MOST_LISTED = 200
MOST_EXPORTED = 100_000
MOST_IN_A_RUNG = 40


def every_ladder(address: Address, every: ShortestLadders, shown: Ladder) -> Node:
    scores = every.graph.scores
    layers = [sorted(layer, key=lambda word: (-scores[word], word)) for layer in every.layers]
    earlier = address.words("through")[: every.moves]

    def through(word: str) -> str:
        return address.but(through=list(dict.fromkeys([word, *earlier]))).href

    rows: list[Row] = []
    for layer in layers:
        words, more = folded(layer, shown, screens=2)
        order = _untangled(words, rows[-1], every.graph) if rows else words
        chips = [Chip(w, "on" if w in shown.words else "", through(w)) for w in order]
        rows.append(Row(chips, more))
    edges = [
        (above.word, below.word, bool(above.style and below.style))
        for upper, lower in pairwise(rows)
        for above in upper.chips
        for below in lower.chips
        if below.word in every.graph.neighbours(above.word)
    ]

    def in_text(layer: list[str]) -> Node:
        links: list[Node] = [
            [a(href=through(word))[capitals(word)], " "] for word in layer[:MOST_IN_A_RUNG]
        ]
        rest = len(layer) - MOST_IN_A_RUNG
        return li[links, f"and {rest:,} more" if rest > 0 else None]

    return section("#every.card", data_reveal=not earlier and not address["listed"])[
        h2[counted(every.count, "shortest ladder")],
        p["Choose a word to route the ladder through it."],
        layered(rows, edges, "Every shortest ladder, one rung to a row"),
        details[summary["The words of each rung"], ol(".lines", start=0)[map(in_text, layers)]],
        _listing(address, every, shown),
    ]


def _untangled(words: list[str], above: Row, graph: Graph) -> list[str]:
    """Each word goes under the middle of those that lead to it, so that few lines cross."""

    def middle(word: str) -> tuple[float, str]:
        places = [at for at, chip in enumerate(above.chips) if chip.word in graph.neighbours(word)]
        return sum(places) / len(places) if places else len(above.chips), word

    return sorted(words, key=middle)


def _listing(address: Address, every: ShortestLadders, shown: Ladder) -> Node:
    listed = min(address.number("listed", PAGE), MOST_LISTED)

    def line(ladder: Ladder) -> Node:
        link = a(
            href=address.but(through=ladder.words).href, aria_current=ladder == shown and "true"
        )
        return li[link[in_a_line(ladder)]]

    more = a("#more.button", href=address.but(listed=listed + 2 * PAGE).href)["Show more"]
    cut = f"An export holds the {MOST_EXPORTED:,} most familiar."
    return [
        ol(".lines", aria_label="Most familiar first")[map(line, islice(every, listed))],
        div(".row")[
            listed < min(every.count, MOST_LISTED) and more,
            button(type="button", data_action="export", value="txt")["Export as text"],
            button(type="button", data_action="export", value="csv")["Export as CSV"],
        ],
        every.count > MOST_EXPORTED and small[cut],
    ]


def exporting(every: ShortestLadders, *, as_csv: bool) -> Work[str]:
    ladders, total = islice(every, MOST_EXPORTED), min(every.count, MOST_EXPORTED)
    parts = [csv_lines([ladder_heading(every.moves)])] if as_csv else []
    done = 0
    while batch := list(islice(ladders, 100)):
        rows = (ladder.words for ladder in batch)
        parts.append(csv_lines(rows) if as_csv else "".join(f"{ladder}\n" for ladder in batch))
        yield Progress("Exporting", (done := done + len(batch)) / total)
    return "".join(parts)
