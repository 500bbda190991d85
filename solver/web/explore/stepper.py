"""The markup of one moment of a breadth-first search."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from htpy import Node, a, code, dd, details, div, dl, dt, h2, li, ol, p, section, span, summary

from solver.search.graph import Graph
from solver.search.layers import way_back
from solver.search.trace import Trace
from solver.web.address import Address
from solver.web.diagram import Chip, Row, folded, layered
from solver.web.explore.steps import Moment, last_step, moment
from solver.web.parts import action_button, in_a_line, some_words
from solver.words.phrases import counted
from solver.words.spelling import capitals

CODE = (  # indent, line, and the phase in which it runs
    (0, "queue = [start]; seen = {start}", "begin"),
    (0, "while the queue is not empty:", "exhausted"),
    (1, "word = take the first in the queue", "take"),
    (1, "if word is the target: stop", "found"),
    (1, "for each unseen neighbour of word:", "add"),
    (2, "mark it seen, with word as its parent", "add"),
    (2, "put it last in the queue", "add"),
    (0, "follow parents back from the target", "walk"),
)
KEY = {"now": "current", "queued": "in the queue", "done": "finished", "on": "ladder"}


def stepper(
    address: Address, graph: Graph, trace: Trace, step: int, *, playing: bool
) -> tuple[Node, str]:
    """The markup, and the sentence that tells this step."""
    now = moment(trace, step)
    story = _story(trace, now)
    layers = [
        trace.seen[a : min(b, now.seen)] for a, b in pairwise([*trace.layer_starts, now.seen])
    ]
    lines = (
        li(class_=f"indent-{indent}", aria_current=phase == now.phase and "step")[code[line]]
        for indent, line, phase in CODE
    )
    markup = section("#stepper.stepper")[
        div(".transport")[_controls(address, step, last_step(trace), playing), p(".story")[story]],
        div(".card")[
            h2["Layers"],
            _picture(trace, now, layers),
            p(".key")[(span(class_=style)[name] for style, name in KEY.items())],
            details[
                summary["The layers as text"],
                ol(".lines", start=0)[(li[some_words(layer, 40)] for layer in layers if layer)],
            ],
        ],
        div(".card")[h2["The search"], ol(".code")[lines], dl(".state")[_state(graph, trace, now)]],
    ]
    return markup, story


def _controls(address: Address, step: int, last: int, playing: bool) -> Node:
    at_start, at_end = step == 0 and "true", step == last and "true"
    by_layer = address["by"] == "layer"
    return [
        div(".row")[
            action_button("Start", "jump", 0, aria_disabled=at_start),
            action_button("Back", "move", -1, aria_disabled=at_start),
            action_button("Pause" if playing else "Play", "play", class_="primary"),
            action_button("Step", "move", 1, aria_disabled=at_end),
            action_button("End", "jump", last, aria_disabled=at_end),
        ],
        p[
            f"Step {step:,} of {last:,}, by {'layer' if by_layer else 'word'}. ",
            a(href=address.but(by=None if by_layer else "layer").href)[
                f"Go by {'word' if by_layer else 'layer'}"
            ],
        ],
    ]


def _story(trace: Trace, now: Moment) -> str:
    word = capitals(trace.seen[max(now.taken - 1, 0)])
    match now.phase:
        case "begin":
            return f"The queue holds only the start word, {word}."
        case "take":
            distance = counted(trace.layer_of(now.taken - 1), "move")
            return f"Take {word} from the front of the queue. It is {distance} from the start."
        case "add":
            new = _newest(trace, now)
            added = f"{counted(len(new), 'unseen neighbour')}: {some_words(new, 5)}"
            return f"{word} has {added if new else 'no unseen neighbours'}."
        case "found":
            return f"{word} is the target. Every nearer word came first, so no ladder is shorter."
        case "exhausted":
            return f"The queue is empty after {counted(now.seen, 'word')}, so there is no ladder."
    if now.walked == trace.ladder:
        return f"{counted(len(trace.ladder) - 1, 'move')}: {in_a_line(trace.ladder)}"
    parent = trace.ladder[-len(now.walked) - 1]
    return f"The parent of {capitals(now.walked[0])} is {capitals(parent)}."


def _newest(trace: Trace, now: Moment) -> list[str]:
    return trace.seen[trace.lengths[now.taken - 1] : now.seen] if now.phase == "add" else []


def _picture(trace: Trace, now: Moment, layers: Sequence[list[str]]) -> Node:
    current = trace.seen[now.taken - 1] if now.taken and now.phase != "exhausted" else None
    lineage = way_back(trace.parents, current) if current else ()
    queue, important = set(trace.seen[now.taken : now.seen]), [*lineage, *_newest(trace, now)]

    def style(word: str) -> str:
        if word in now.walked:
            return "on"
        return "now" if word == current else "queued" if word in queue else "done"

    rows = []
    for layer in layers:
        words, more = folded(layer, important) if layer else ([], 0)
        rows.append(Row([Chip(word, style(word)) for word in words], more))
    edges = [
        (parent, chip.word, chip.word in now.walked or parent == current)
        for row in rows
        for chip in row.chips
        if (parent := trace.parents[chip.word])
    ]
    sizes = ", ".join(f"{len(layer):,}" for layer in layers if layer)
    return layered(rows, edges, f"The words seen so far, by distance. Layer sizes: {sizes}")


def _state(graph: Graph, trace: Trace, now: Moment) -> Iterator[Node]:
    queue, seen = trace.seen[now.taken : now.seen], trace.seen[: now.seen]
    word = trace.seen[max(now.taken - 1, 0)]
    yield dt[f"Buckets of {capitals(word)}"]
    for pattern, others in graph.buckets(word).items():
        yield dd[code[capitals(pattern)], " ", some_words(others, 6) or "no other word"]
    yield [dt[f"Queue ({len(queue):,})"], dd(".tall")[some_words(queue, 10) or "empty"]]
    yield [dt[f"Seen ({len(seen):,}), newest first"], dd(".tall")[some_words(seen[::-1], 10)]]
