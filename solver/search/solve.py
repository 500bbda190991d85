"""The shortest ladder between two words.

`request` checks the words, `graph` gives their neighbours, and `route` searches it by `layers`.
"""

from collections.abc import Iterable
from dataclasses import replace

from solver.search.bridges import find_bridged
from solver.search.failures import explain_no_ladder
from solver.search.index import Index
from solver.search.ladder import Ladder
from solver.search.layers import moves_in, search
from solver.search.request import Request, check_request
from solver.search.route import best_words
from solver.words.dictionary import WordSource
from solver.work import Work, finish


def solve(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> Ladder:
    """A shortest ladder: of several, the most familiar, then the first alphabetically.

    It uses no word in `avoid`, passes through `via`, and repeats no word. `rules` may add
    "add-remove" and "rearrange" moves. With no `dictionary` it keeps to the standard list if it
    can, and otherwise uses the least obscure rare words, then the fewest moves. Every failure
    is a `LadderError`.

    >>> solve("tiny", "mend").words
    ('tiny', 'tins', 'tens', 'tend', 'mend')
    """
    return finish(find_ladder(check_request(start, target, dictionary, avoid, via, rules)))


def find_ladder(request: Request) -> Work[Ladder]:
    """`solve` as a job, which is how the page runs it."""
    if words := (yield from best_words(request)):
        return request.ladder(words)
    if request.may_bridge and (words := (yield from find_bridged(request))):
        rare = tuple(word for word in words[1:-1] if word not in request.dictionary)
        return replace(request.ladder(words), rare=rare)
    raise (yield from explain_no_ladder(request))


def ladder_length(begin: str, end: str, word_list: Iterable[str]) -> int:
    """The number of words in a shortest ladder, or 0 if there is none.

    `end` must be in the list; `begin` need not be.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    length = len(begin)
    words = {word: None for word in word_list if len(word) == length}
    if end not in words:
        return 0
    words[begin] = None
    # For one search, making a graph of the words would take longer than the search does.
    halves = finish(search(Index(words, {}).expand, begin, end))
    return moves_in(halves) + 1 if halves else 0
