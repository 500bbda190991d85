"""Why shortcuts fail: four searches on one pair, and how far each rung is from the target."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from htpy import Element, Node, details, div, h2, h3, p, section, strong, summary, svg

from solver.search.request import Request
from solver.search.trace import Attempt, breadth_first, depth_first, greedy, two_ended
from solver.web.parts import bar, in_a_line, some_words
from solver.words.phrases import counted, listed
from solver.words.spelling import capitals, differences
from solver.work import Work

circle, path, text = map(Element, ("circle", "path", "text"))


def comparing(request: Request) -> Work[Node]:
    dictionary, graph, start, target, *_ = request
    best = yield from two_ended(dictionary, start, target)
    searches = {
        ("Greedy", "Always gets closer."): greedy(graph, start, target),
        ("Depth-first", "Keeps going until it is stuck."): (
            yield from depth_first(graph, start, target)
        ),
        ("Breadth-first", "Tries near words before far ones."): (
            yield from breadth_first(graph, start, target)
        ).as_attempt(),
        ("Two-ended", "Breadth-first from both ends, as Solve does."): best,
    }
    most = max(len(attempt.visited) for attempt in searches.values())
    cards = [_card(*about, attempt, best, most) for about, attempt in searches.items()]
    return [
        section(".card")[
            h2["Letters that differ from the target"],
            p[_lesson(request, best.words)],
            _plot(best.words) if best.arrived else None,
        ],
        section(".searches", aria_label="Four searches")[cards],
    ]


def _lesson(request: Request, ladder: Sequence[str]) -> str:
    gap = len(differences(request.start, request.target))
    ends = f"{listed((request.start, request.target))} differ in {counted(gap, 'letter')}"
    if not ladder:
        return f"{ends}, but no ladder joins them in {request.dictionary}."
    moves = counted(len(ladder) - 1, "move")
    if len(ladder) - 1 == gap:
        return f"{ends}, and {request.dictionary} needs just {moves}: every move gets closer."
    idle = [word for word, _, is_idle in _profile(ladder) if is_idle]
    return (
        f"{ends}, yet {request.dictionary} needs {moves}. "
        f"The {'moves' if idle[1:] else 'move'} to {listed(idle)} "
        f"{'get' if idle[1:] else 'gets'} no closer, and a greedy search never makes such a move."
    )


def _profile(ladder: Sequence[str]) -> Iterator[tuple[str, int, bool]]:
    """Each word, its letters that differ from the target, and whether its move got no closer."""
    gaps = [len(differences(word, ladder[-1])) for word in ladder]
    idle = [False, *(after >= before for before, after in pairwise(gaps))]
    return zip(ladder, gaps, idle, strict=True)


def _plot(ladder: Sequence[str]) -> Node:
    """The ladder runs down the page, so that any number of rungs fits a phone."""
    letters, profile = len(ladder[0]), list(_profile(ladder))
    left, height = min(30 + 10 * letters, 200), 30 * len(ladder) + 24
    across = [left + (270 - left) * gap // letters for gap in range(letters + 1)]
    points = [(across[gap], 40 + 30 * at) for at, (_, gap, _) in enumerate(profile)]
    shapes: list[Node] = [path(".grid-line", d="".join(f"M{x} 22V{height}" for x in across))]
    shapes += [text(".number", x=x, y=10)[gap] for gap, x in enumerate(across)]
    for (word, _, is_idle), (x, y), (x0, y0) in zip(
        profile, points, [points[0], *points], strict=False
    ):
        line = path(class_=["edge", "stressed", {"idle": is_idle}], d=f"M{x0} {y0}L{x} {y}")
        shapes += [line, text(".label", x=2, y=y)[capitals(word)]]
        shapes += [text(".label.idle", x=x + 12, y=y)["no closer"]] if is_idle else []
    shapes += [circle(cx=x, cy=y, r=5) for x, y in points]
    in_words = ", ".join(f"{capitals(word)} {gap}" for word, gap, _ in profile)
    return svg(".diagram", viewBox=f"0 0 372 {height}", role="img", aria_label=in_words)[shapes]


def _card(name: str, idea: str, attempt: Attempt, best: Attempt, most: int) -> Node:
    words, moves = attempt.words, counted(len(attempt.words) - 1, "move")
    if attempt.arrived:
        verdict = f"{moves}: {'shortest' if len(words) == len(best.words) else 'too long'}"
    else:
        verdict = f"Stuck at {capitals(words[-1])}" if words else "No ladder"
    way = (
        in_a_line(words) if len(words) < 13 else f"{in_a_line(words[:6])} … {in_a_line(words[-3:])}"
    )
    return div(".card")[
        h3[name],
        p(".quiet")[idea],
        p[strong[verdict]],
        p(".way")[way],
        bar(len(attempt.visited), most),
        details[
            summary[f"Visited {counted(len(attempt.visited), 'word')}"],
            p(".way")[some_words(attempt.visited, 300)],
        ],
    ]
