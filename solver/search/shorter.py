"""The shorter ladders that rarer words allow: the most familiar of each length."""

from collections.abc import Iterable

from solver.search.checks import common_words
from solver.search.ladder import Ladder, as_ladder
from solver.search.request import Request, check_request
from solver.search.route import best_words
from solver.search.solve import find_ladder
from solver.words.dictionary import WordSource
from solver.work import Work, finish

EFFORT = 50_000  # for each length, since there may be dozens


def shorter_ladders(
    start: str,
    target: str,
    dictionary: WordSource = None,
    avoid: Iterable[str] = (),
    via: str | None = None,
    rules: Iterable[str] = (),
) -> list[Ladder]:
    """The full list's most familiar ladder of each length below that of `solve`, longest first.

    None needs a word that can offend. An own list has no rarer words, so it gives none.

    >>> [(ladder.moves, ladder.rare) for ladder in shorter_ladders("tiny", "mend")]
    [(3, ('miny',))]
    """
    request = check_request(start, target, dictionary, avoid, via, rules)
    return finish(find_shorter(request, finish(find_ladder(request)).moves))


def find_shorter(request: Request, moves: int) -> Work[list[Ladder]]:
    """For a request whose answer has so many moves."""
    wide, common = request.widest, common_words(request.dictionary)
    shortest = yield from best_words(wide)
    if not shortest or len(shortest) > moves:
        return []
    found = []
    if between := range(moves - 1, len(shortest) - 1, -1):
        from solver.search.exact.fitting import fit_each_length
        from solver.search.exact.rungs import Blanks, find_rungs

        rungs, _is_whole = yield from find_rungs(Blanks(wide, between[0], {}, shortest))
        found = yield from fit_each_length(wide, rungs, between, EFFORT)
    return [
        as_ladder(words, {word for word in words if word not in common}, common.language.case)
        for words in (*found, shortest)
        if not wide.offends_with(words)
    ]
