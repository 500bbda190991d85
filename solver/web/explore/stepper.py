"""A breadth-first search on one screen: its picture, its queue and its code."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from htpy import Node, code, div, h2, li, ol, p, section

from solver.messages import N_, _, numeral
from solver.search.every import find_every
from solver.search.ladder import way_back
from solver.search.request import Request
from solver.search.trace import Trace, trace_breadth_first
from solver.search.vertex import words_of
from solver.web.explore import rings
from solver.web.explore.case import Case
from solver.web.explore.story import story
from solver.web.explore.timeline import Moment, Timeline, moment, settings, sighting
from solver.web.explore.word import buckets
from solver.web.markup.controls import action_button
from solver.web.markup.diagram import path
from solver.web.markup.words import VEIL, prose, some_words, word_run, word_text
from solver.words.language import Language
from solver.work import Work

CODE = (  # indent, line, and the phase in which it runs
    (0, N_("queue = [start]; seen = {{start}}"), "begin"),
    (0, N_("while the queue is not empty:"), "exhausted"),
    (1, N_("word = take the first in the queue"), "take"),
    (1, N_("if word is the target: stop"), "found"),
    (1, N_("for each unseen neighbour of word:"), "add"),
    (2, N_("mark it seen, with word as its parent"), "add"),
    (2, N_("put it last in the queue"), "add"),
    (0, N_("follow parents back from the target"), "walk"),
)
KEY = {
    "now": N_("current"),
    "queued": N_("in the queue"),
    "done": N_("finished"),
    "on": N_("ladder"),
}
MOST_NAMED = 30  # in a search of no more words than this, every dot is labelled
MOST_BRANCHES = 1500  # in a larger one, the lines to parents would hide the dots
QUEUE_SHOWN = 8


class Lesson(NamedTuple):
    """A search, ready to be drawn at any of its moments."""

    request: Request
    trace: Trace
    places: rings.Rings
    branches: list[str]  # the line from each word to its parent, if there are few enough
    case: Case | None = None


@dataclass(frozen=True)
class Asked:
    """What the visitor wants to see, besides the moment itself."""

    opened: str = ""  # "queue" or "seen", to have all of it listed
    is_just_opened: bool = False
    pointed: str = ""


def prepare_lesson(request: Request, through: Sequence[str] = ()) -> Work[Lesson]:
    """The search is led to the ladder that Solve shows, given the words chosen there."""
    start, target = request.start.word, request.target.word
    # In a LeetCode case, the target need not be listed.
    every = (yield from find_every(request)) if target in request.dictionary else None
    lead = next(iter(every.through(through[: every.moves + 1]))).words if every else ()
    avoid = set(words_of(request.avoid))
    trace = yield from trace_breadth_first(request.graph, start, target, avoid, lead)
    layers = trace.layers(len(trace.seen))
    spacing = rings.RADIUS / max(len(layers) - 1, 2)
    places = yield from rings.place_in_rings(layers, spacing, trace.ladder)
    words = trace.seen if len(trace.seen) <= MOST_BRANCHES else []
    ends = ((places.points[trace.parents[word] or word], places.points[word]) for word in words)
    return Lesson(request, trace, places, rings.lines(ends))


def stepper(
    lesson: Lesson, timeline: Timeline, controls: Node, asked: Asked, language: Language
) -> tuple[Node, str]:
    """The markup, and the sentence that tells this step."""
    request, trace, step = lesson.request, lesson.trace, timeline.step
    now = moment(trace, step)
    told = story(now, request.target.word, language, by_layer=bool(timeline.layer_ends))
    screen = section("#stepper.stepper")[
        div(".drawing")[_picture(lesson, now, asked.pointed, language), rings.key(KEY)],
        div(".panel")[
            controls,
            p(class_=["story", {"sighting": step == sighting(trace)}])[prose(told, language)],
            settings(timeline, has_layers=True),
            _queue(now, asked, language),
            None if asked.opened else _code(now),
        ],
    ]
    return [screen, _buckets(request, now.word, language)], told


def _code(now: Moment) -> Node:
    def line(indent: int, text: str, phase: str) -> Node:
        current = "step" if phase == now.phase else None
        return li(class_=f"indent-{indent}", aria_current=current)[code[_(text)]]

    return ol(".code", aria_label=_("The search as code"))[starmap(line, CODE)]


def _queue(now: Moment, asked: Asked, language: Language) -> Node:
    """Its two buttons open the whole of a list in its place."""
    queue = now.queue
    front = (li[word_text(word, language)] for word in queue[:QUEUE_SHOWN])
    more = (
        li(".more", dir="ltr")[f"+{numeral(len(queue) - QUEUE_SHOWN)}"]
        if queue[QUEUE_SHOWN:]
        else None
    )
    chips = ol(".front", aria_label=_("The front of the queue"), dir=language.direction)
    counts = {
        "queue": _("Queue ({count})", count=len(queue)),
        "seen": _("Seen ({count})", count=now.seen),
    }
    buttons = (
        action_button(text, "open", name, aria_expanded=str(name == asked.opened).lower())
        for name, text in counts.items()
    )
    return div(".queue", data_reveal="always" if asked.is_just_opened else None)[
        div(".row")[buttons], _in_full(now, asked.opened, language) or chips[front, more]
    ]


def _picture(lesson: Lesson, now: Moment, pointed: str, language: Language) -> Node:
    trace, places, points = lesson.trace, lesson.places, lesson.places.first(now.seen)
    current = [now.word] if now.phase in ("take", "add", "found") else []
    way = way_back(trace.parents, now.word) if current else now.walked
    ends = [trace.seen[0], lesson.request.target.word]
    is_small = len(trace.seen) <= MOST_NAMED
    others = [[word] for word in points if is_small and word not in way]
    fresh = ((points[now.word], points[each]) for each in now.newest[:MOST_NAMED])
    shapes = [
        places.circles(),
        path(".branches", d="".join(lesson.branches[: now.seen])),
        places.dots(0, now.taken, "done"),
        places.dots(now.taken, now.seen, "queued"),
        path(".fresh", d="".join(rings.lines(fresh))),
        rings.trail(way, points, "lineage" if current else "on"),
        rings.trail(current, points, "now"),
        rings.labels([[*way, *ends], ends, current, *others], pointed, points, language),
    ]
    sizes = ", ".join(numeral(len(layer)) for layer in trace.layers(now.seen))
    description = _("The words seen so far, in rings by distance, of {sizes}.", sizes=sizes)
    return rings.picture(shapes, len(trace.seen), description, "search")


def _in_full(now: Moment, opened: str, language: Language) -> Node:
    if opened == "queue":
        heading = _("The whole queue, front first")
        words: Node = p[word_run(now.queue, language) or _("It is empty.")]
    elif opened == "seen":
        heading = _("Every word seen, by its distance")
        layers = now.trace.layers(now.seen)
        words = ol(".lines", start=0)[(li[word_run(layer, language)] for layer in layers)]
    else:
        return None
    return section("#in-full.card")[h2[heading], div(".long-list", tabindex=0)[words]]


def _buckets(request: Request, word: str, language: Language) -> Node:
    if VEIL in language.capitals(word):
        return None  # its patterns would spell it out

    def some(others: list[str]) -> Node:
        return prose(some_words(others, 12, language), language) or _("no other word")

    heading = _("How the neighbours of {word} are found", word=language.capitals(word))
    return section(".card")[
        h2[prose(heading, language)],
        p(".quiet")[_("Each word is in a bucket for each of its letters, with that one left out.")],
        buckets(request.graph, word, some, language),
        p(".quiet")[_("The other rules give more.")] if request.graph.rules else None,
    ]
