"""A two-ended search, recorded one word at a time, so that it can be shown beside the others."""

from typing import NamedTuple

from solver.search.graph import Graph
from solver.search.ladder import Words, way_back
from solver.search.trace import Attempt
from solver.work import Progress, Work


class Side:
    """What has been reached from one end."""

    def __init__(self, end: str) -> None:
        self.layers = [[end]]
        self.parents: dict[str, str | None] = {end: None}


class Meeting(NamedTuple):
    sides: tuple[Side, Side]  # from the start, and from the target
    visited: list[str]
    reached: list[tuple[int, int]]  # how many words each side had, before and after each visit
    ladder: Words

    def as_attempt(self) -> Attempt:
        return Attempt(self.ladder, bool(self.ladder), self.visited)


def tracing_two_ended(graph: Graph, start: str, target: str) -> Work[Meeting]:
    """The side with the smaller layer grows, until it sees a word of the other side."""
    from_start, from_target = sides = Side(start), Side(target)
    meeting = Meeting(sides, visited=[], reached=[(1, 1)], ladder=())
    if start == target:
        return meeting._replace(ladder=(start,))
    while from_start.layers[-1] and from_target.layers[-1]:
        near, far = sorted(sides, key=lambda side: len(side.layers[-1]))
        near.layers.append([])
        for word in near.layers[-2]:
            new = [other for other in graph.neighbours(word) if other not in near.parents]
            near.parents.update(dict.fromkeys(new, word))
            near.layers[-1] += new
            meeting.visited.append(word)
            meeting.reached.append((len(from_start.parents), len(from_target.parents)))
            if shared := next((other for other in new if other in far.parents), None):
                there, back = (way_back(side.parents, shared) for side in sides)
                return meeting._replace(ladder=there + back[-2::-1])
            yield Progress("Searching from both ends")
    return meeting
