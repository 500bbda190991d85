"""Long jobs that can be watched and cancelled.

A job is a generator that yields `Progress` every few milliseconds and returns its result.
The page runs it in slices between frames; everyone else calls `finish`. Calling a job does
nothing until it is run, so its name warns of that with a first word in -ing: `solving`.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    doing: str
    fraction: float | None = None  # None when the end cannot be foreseen
    needs: tuple[Path, ...] = ()  # data files about to be read, which the page fetches first


Work: TypeAlias = Generator[Progress, None, T]


def finish(work: Work[T]) -> T:
    """Run a job to its end, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def need(files: Iterable[Path]) -> Progress:
    """What a job yields before it reads the package's data files."""
    return Progress("Loading", needs=tuple(files))


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """The items a few at a time, so that a job can yield in between.

    >>> list(batches("abcde", 2))
    [['a', 'b'], ['c', 'd'], ['e']]
    """
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
