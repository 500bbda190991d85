"""Why shortcuts fail: four searches on one pair, and how far each rung is from the target."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from htpy import Node, details, div, h2, h3, p, section, strong, summary, svg

from solver.messages import N_, _, joined, labelled, n_letters, n_moves, ngettext
from solver.search import trace
from solver.search.request import Request
from solver.search.route import best_words
from solver.search.trace import Attempt
from solver.web.markup.diagram import PHONE_WIDTH, bar, circle, path, text
from solver.web.markup.words import in_a_line, prose, some_words, svg_marks
from solver.words.language import Language
from solver.words.spelling import gap
from solver.work import Work

MOST_IN_A_WAY = 12  # words; a longer way shows only its first and last few
MOST_VISITED = 300
ROW_HEIGHT = 30
ROOM_FOR_A_NUMBER = 22
FIRST_ROW = 40
PLOT_RIGHT = 270  # which leaves room for the label "no closer"


class Search(NamedTuple):
    name: str
    idea: str
    attempt: Attempt


class Comparison(NamedTuple):
    request: Request
    best: Sequence[str]  # empty if there is no ladder
    searches: list[Search]


def compare_searches(request: Request) -> Work[Comparison]:
    graph, ends = request.graph, (request.start.word, request.target.word)
    best = (yield from best_words(request)) or ()
    both = (yield from trace.trace_two_ended(graph, *ends)).as_attempt()
    deep = yield from trace.trace_depth_first(graph, *ends)
    broad = (yield from trace.trace_breadth_first(graph, *ends)).as_attempt()
    searches = [
        Search(N_("Greedy"), N_("Always gets closer."), trace.trace_greedy(graph, *ends)),
        Search(N_("Depth-first"), N_("Keeps going until it is stuck."), deep),
        Search(N_("Breadth-first"), N_("Tries near words before far ones."), broad),
        Search(N_("Two-ended"), N_("Breadth-first from both ends, as Solve does."), both),
    ]
    return Comparison(request, best, searches)


def comparison_screen(comparison: Comparison, language: Language) -> tuple[Node, str]:
    request, best, searches = comparison
    most_visited = max(len(each.attempt.visited) for each in searches)
    cards = [_card(each, best, most_visited, language) for each in searches]
    lesson = _lesson(request, best, language)
    markup = [
        section(".card")[
            h2[_("Letters that differ from the target")],
            p[prose(lesson, language)],
            _plot(best, language) if best else None,
        ],
        section(".searches", aria_label=_("Four searches"))[cards],
    ]
    return markup, lesson


def _lesson(request: Request, ladder: Sequence[str], language: Language) -> str:
    ends, where = (request.start.word, request.target.word), request.where
    apart, moves, words = gap(*ends), len(ladder) - 1, language.listed(ends)
    differ = _("{words} differ in {letters}.", letters=n_letters(apart), words=words)
    if not ladder:
        return joined([differ, _("No ladder joins them in {list}.", list=where)])
    if moves == apart:
        direct = N_("In {list} a ladder needs just {moves}: every move gets closer.")
        return joined([differ, _(direct, moves=n_moves(moves), list=where)])
    idle = _no_closer(ladder)
    detour = ngettext(
        "The move to {words} gets no closer, and a greedy search never makes such a move.",
        "The moves to {words} get no closer, and a greedy search never makes such a move.",
        len(idle),
        words=language.listed(idle),
    )
    return joined([differ, _("Yet {list} needs {count} moves.", list=where, count=moves), detour])


def _no_closer(ladder: Sequence[str]) -> list[str]:
    """The words that are as far from the target as the one before, or farther."""
    target = ladder[-1]
    return [word for before, word in pairwise(ladder) if gap(word, target) >= gap(before, target)]


def _plot(ladder: Sequence[str], language: Language) -> Node:
    """The ladder runs down the page, so that any number of rungs fits a phone."""
    letters, idle = len(ladder[0]), _no_closer(ladder)
    gaps = {word: gap(word, ladder[-1]) for word in ladder}
    left = min(30 + 10 * letters, 200)  # room for the words
    height = ROW_HEIGHT * len(ladder) + 24
    columns = [left + (PLOT_RIGHT - left) * n // letters for n in range(letters + 1)]
    points = [(columns[gaps[word]], FIRST_ROW + ROW_HEIGHT * at) for at, word in enumerate(ladder)]
    shapes: list[Node] = [path(".grid-line", d="".join(f"M{x} 22V{height}" for x in columns))]
    every = math.ceil(ROOM_FOR_A_NUMBER * letters / (PLOT_RIGHT - left))
    shapes += [text(".number", x=x, y=10)[n] for n, x in list(enumerate(columns))[::every]]
    for at, word in enumerate(ladder):
        (from_x, from_y), (x, y) = points[max(at - 1, 0)], points[at]
        style = "edge stressed idle" if word in idle else "edge stressed"
        shapes.append(path(class_=style, d=f"M{from_x} {from_y}L{x} {y}"))
        label = text(".label", svg_marks(word, language), x=2, y=y)
        shapes.append(label[language.capitals(word)])
        if word in idle:
            shapes.append(text(".label.idle", x=x + 12, y=y)[_("no closer")])
    shapes += [circle(cx=x, cy=y, r=5) for x, y in points]
    in_words = ", ".join(f"{language.capitals(word)} {gaps[word]}" for word in ladder)
    frame = svg(".diagram", viewBox=f"0 0 {PHONE_WIDTH} {height}", role="img", aria_label=in_words)
    return div(translate="no")[frame[shapes]]


def _card(search: Search, best: Sequence[str], most_visited: int, language: Language) -> Node:
    words, visited = search.attempt.words, search.attempt.visited
    way = words if len(words) <= MOST_IN_A_WAY else (*words[:6], "…", *words[-3:])
    return div(".card")[
        h3[_(search.name)],
        p(".quiet")[_(search.idea)],
        p[strong[prose(_verdict(search.attempt, best, language), language)]],
        p(".way")[in_a_line(way, language)],
        bar(len(visited), most_visited),
        details[
            summary[ngettext("Visited {count} word", "Visited {count} words", len(visited))],
            p(".way")[prose(some_words(visited, MOST_VISITED, language), language)],
        ],
    ]


def _verdict(attempt: Attempt, best: Sequence[str], language: Language) -> str:
    if attempt.arrived:
        quality = _("shortest") if len(attempt.words) == len(best) else _("too long")
        return labelled(n_moves(len(attempt.words) - 1), quality)
    if attempt.words:
        return _("Stuck at {word}", word=language.capitals(attempt.words[-1]))
    return _("No ladder")
