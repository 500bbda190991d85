"""The markup of one moment of a breadth-first search."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from htpy import Node, a, code, dd, details, div, dl, dt, h2, li, ol, p, section, span, summary

from solver.search.ladder import way_back
from solver.search.request import Request
from solver.search.trace import Trace
from solver.web.address import Address
from solver.web.explore.steps import Moment, last_step, moment
from solver.web.markup.controls import action_button
from solver.web.markup.diagram import Chip, Edge, Row, fold, layered
from solver.web.markup.words import in_a_line, prose, some_words, with_arrows, word_text
from solver.words.language import Language
from solver.words.phrases import counted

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
    address: Address, request: Request, trace: Trace, step: int, *, playing: bool
) -> tuple[Node, str]:
    """The markup, and the sentence that tells this step."""
    now, language = moment(trace, step), request.dictionary.language
    story = _story(trace, now, language)
    seen = trace.seen[: now.seen]
    layers = [seen[start:end] for start, end in pairwise([*trace.layer_starts, now.seen])]
    as_text = (li[_few(layer, 40, language)] for layer in layers if layer)
    lines = (
        li(class_=f"indent-{indent}", aria_current=phase == now.phase and "step")[code[line]]
        for indent, line, phase in CODE
    )
    markup = section("#stepper.stepper")[
        div(".transport")[
            _controls(address, step, last_step(trace), playing),
            p(".story")[_told(trace, now, language)],
        ],
        div(".card")[
            h2["Layers"],
            _picture(trace, now, layers, language),
            p(".key")[(span(class_=style)[name] for style, name in KEY.items())],
            details[
                summary["The layers as text"],
                ol(".lines", start=0)[as_text],
            ],
        ],
        div(".card")[
            h2["The search"], ol(".code")[lines], dl(".state")[_state(request, trace, now)]
        ],
    ]
    return markup, story


def _controls(address: Address, step: int, last: int, playing: bool) -> Node:
    at_start, at_end = step == 0 and "true", step == last and "true"
    by_layer = address["by"] == "layer"
    return [
        div(".row", data_repeats=True)[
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


def _told(trace: Trace, now: Moment, language: Language) -> Node:
    """The story as markup. A whole ladder is one run of text, so that it reads in its direction."""
    if now.phase == "walk" and now.walked == trace.ladder:
        return [f"{counted(len(trace.ladder) - 1, 'move')}: ", in_a_line(trace.ladder, language)]
    return prose(_story(trace, now, language), language)


def _story(trace: Trace, now: Moment, language: Language) -> str:
    word = language.capitals(_current(trace, now))
    match now.phase:
        case "begin":
            return f"The queue holds only the start word, {word}."
        case "take":
            distance = counted(trace.layer_of(now.taken - 1), "move")
            return f"Take {word} from the front of the queue. It is {distance} from the start."
        case "add":
            new = _newest(trace, now)
            added = f"{counted(len(new), 'unseen neighbour')}: {some_words(new, 5, language)}"
            return f"{word} has {added if new else 'no unseen neighbours'}."
        case "found":
            return f"{word} is the target. Every nearer word came first, so no ladder is shorter."
        case "exhausted":
            return f"The queue is empty after {counted(now.seen, 'word')}, so there is no ladder."
    if now.walked == trace.ladder:
        return f"{counted(len(trace.ladder) - 1, 'move')}: {with_arrows(trace.ladder, language)}"
    parent = trace.ladder[-len(now.walked) - 1]
    return f"The parent of {language.capitals(now.walked[0])} is {language.capitals(parent)}."


def _current(trace: Trace, now: Moment) -> str:
    """The word last taken from the queue or, before any is, the start."""
    return trace.seen[max(now.taken - 1, 0)]


def _newest(trace: Trace, now: Moment) -> list[str]:
    return trace.seen[trace.lengths[now.taken - 1] : now.seen] if now.phase == "add" else []


def _picture(trace: Trace, now: Moment, layers: Sequence[list[str]], language: Language) -> Node:
    current = trace.seen[now.taken - 1] if now.taken and now.phase != "exhausted" else None
    lineage = way_back(trace.parents, current) if current else ()
    queue, important = set(trace.seen[now.taken : now.seen]), [*lineage, *_newest(trace, now)]

    def style(word: str) -> str:
        if word in now.walked:
            return "on"
        if word == current:
            return "now"
        return "queued" if word in queue else "done"

    rows = []
    for layer in layers:
        words, more = fold(layer, important) if layer else ([], 0)
        rows.append(Row([Chip(word, style(word)) for word in words], more))
    parents = {chip.word: trace.parents[chip.word] for row in rows for chip in row.chips}
    edges = [
        Edge(parent, word, is_stressed=word in now.walked or parent == current)
        for word, parent in parents.items()
        if parent
    ]
    sizes = ", ".join(f"{len(layer):,}" for layer in layers if layer)
    return layered(
        rows, edges, language, f"The words seen so far, by distance. Layer sizes: {sizes}"
    )


def _state(request: Request, trace: Trace, now: Moment) -> Iterator[Node]:
    word, language = _current(trace, now), request.dictionary.language
    queue, newest_first = trace.seen[now.taken : now.seen], trace.seen[: now.seen][::-1]
    yield dt["Buckets of ", word_text(word, language)]
    for pattern, others in request.graph.buckets(word).items():
        fitting = _few(others, 6, language) or "no other word"
        yield dd[code[word_text(pattern, language)], " ", fitting]
    yield dt[f"Queue ({len(queue):,})"]
    yield dd(".tall")[_few(queue, 10, language) or "empty"]
    yield dt[f"Seen ({now.seen:,}), newest first"]
    yield dd(".tall")[_few(newest_first, 10, language)]


def _few(words: Sequence[str], most: int, language: Language) -> Node:
    return prose(some_words(words, most, language), language)
