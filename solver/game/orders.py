"""An order for puzzles, from the page or from Python: what it gives, or why it cannot be met."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from warnings import warn

from solver.errors import BadOption, TooFewPuzzles
from solver.game.puzzles import MOST_PUZZLES, USUAL_LENGTH, USUAL_MOVES, Puzzle
from solver.game.setter import Terms
from solver.game.spellings import spellings_in
from solver.game.vocabulary import Vocabulary
from solver.game.worksheets import Order, find_nearest, make_ladders
from solver.messages import N_, _, joined, n_letters, n_moves, ngettext
from solver.search.checks import as_listed, as_texts
from solver.search.graph import graph_of
from solver.search.ladder import Ladder, Words
from solver.search.rules import is_move
from solver.words.dictionary import Dictionary, WordSource, as_dictionary
from solver.work import Work, finish

USUAL_COUNT = 10
LEVEL_SIZES = {"phonics": 3, "blends": 4, "young": 4}  # the usual letters, and the usual moves


def make_puzzles(
    length: int | None = None,
    moves: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    dictionary: WordSource = None,
    *,
    start: str | None = None,
    target: str | None = None,
    unique: bool = False,
    detour: bool = False,
    fair: bool = True,
    shared: bool = False,
    level: str | None = None,
    spelling: str | None = None,
    theme: str | None = None,
    include: Iterable[str] = (),
) -> list[Puzzle]:
    """The puzzles that Make gives for these choices and this seed. docs/python.md explains each.

    Where Make would refuse to use a word twice, this does so.

    >>> [puzzle.par for puzzle in make_puzzles(length=4, moves=5, count=3, seed=1)]
    [5, 5, 5]
    """
    words = as_dictionary(dictionary, "everyday")
    vocabulary = Vocabulary(words, level or "", spelling or "")
    if not vocabulary.is_labelled and (level or spelling or (theme and words.tier)):
        raise BadOption(f"Levels, spellings and themes are for the English lists, not {words}.")
    typed = as_texts(include, "the words to include")
    included, size = listed_in(words, typed), LEVEL_SIZES.get(vocabulary.level)
    order = Order(
        vocabulary,
        Terms((size or USUAL_MOVES) if moves is None else moves, unique, detour, fair),
        (size or USUAL_LENGTH) if length is None else length,
        (MOST_PUZZLES if included else USUAL_COUNT) if count is None else count,
        seed,
        start or "",
        target or "",
        included,
        theme or "",
    )
    ladders = [] if shared else finish(make_ladders(order))
    if len(ladders) < order.fewest:
        ladders, _left = finish(fill(replace(order, may_share=True)))
    if left_out := _left_out(order, ladders):
        warn(left_out, stacklevel=2)
    spellings = spellings_in([*typed, order.start, order.target], words.language)
    case = words.language.preferring(tuple(spellings.values())).case
    solutions = (Ladder(ladder, case=case) for ladder in ladders)
    return [Puzzle(it.words[0], it.words[-1], it.moves).set_from(it) for it in solutions]


def fill(order: Order) -> Work[tuple[list[Words], str]]:
    """The ladders, and what to say of included words that none of them hides."""
    ladders = yield from make_ladders(order)
    left_out = _left_out(order, ladders)
    if len(ladders) >= order.fewest:
        return ladders, left_out
    # If there are some, sharing words is a nearer way on than other moves.
    nearest = None if ladders and not order.may_share else (yield from find_nearest(order))
    said = [left_out or _shortfall(order, ladders)]
    if nearest and order.may_share:
        said.append(_("The nearest that is possible is {moves}.", moves=n_moves(nearest)))
    raise TooFewPuzzles(joined(said), len(ladders), nearest)


def listed_in(words: Dictionary, typed: Iterable[str]) -> list[str]:
    return as_listed(map(words.language.case.normalise, filter(str.strip, typed)), words)


def _left_out(order: Order, ladders: list[Words]) -> str:
    """Why each word that the teacher typed is hidden in none of the new puzzles."""
    source, used = order.vocabulary.source, set().union(*ladders, *order.existing)
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for word in dict.fromkeys(order.include):
        if any(word in ladder[1:-1] for ladder in ladders):
            continue
        if any(word in ladder for ladder in ladders):
            by_reason[N_("Could not be hidden, so printed as an end: {words}.")].append(word)
        elif any(word in ladder for ladder in order.existing):
            by_reason[N_("Already on the sheet: {words}.")].append(word)
        elif word not in source.largest:
            by_reason[N_("Not in the word list: {words}.")].append(word)
        elif len(ladders) + len(order.existing) >= MOST_PUZZLES:
            by_reason[N_("No room for: {words}.")].append(word)
        elif len(ladders) == order.count:
            by_reason[N_("Ask for more puzzles, to make room for: {words}.")].append(word)
        elif not order.may_share and any(is_move(word, other) for other in used):
            by_reason[N_("No ladder without using a word twice: {words}.")].append(word)
        else:
            by_reason[N_("No ladder found in {list}: {words}.")].append(word)
    return joined(
        _(reason, words=source.language.listed(words), list=order.vocabulary)
        for reason, words in by_reason.items()
    )


def _shortfall(order: Order, ladders: list[Words]) -> str:
    terms, vocabulary, source = order.terms, order.vocabulary, order.vocabulary.source
    if order.theme:
        return _("No further word of this theme has a ladder in {list}.", list=vocabulary)
    given = source.language.case.normalise(order.start or order.target)
    name = source.language.capitals(given)
    if given and not graph_of(vocabulary.narrowed()).vertex(given).neighbours:
        return _("No word in {list} is one letter away from {word}.", list=vocabulary, word=name)
    some = ngettext(
        "Only {count} such puzzle could be made in {list}.",
        "Only {count} such puzzles could be made in {list}.",
        len(ladders),
        list=vocabulary,
    )
    none = _("No such puzzle could be made in {list}.", list=vocabulary)
    conditions = {
        n_moves(terms.moves): True,
        n_letters(order.length): not given,
        _("from {word}", word=name): order.start,
        _("to {word}", word=name): order.target,
        _("no word used twice on the sheet"): not order.may_share and (ladders or order.existing),
        _("no shortcut through rare words"): terms.fair and source.larger(),
        _("only one answer"): terms.unique,
        _("a detour"): terms.detour,
    }
    asked = joined((text for text, applies in conditions.items() if applies), ", ")
    return joined([some if ladders else none, _("You asked for: {conditions}.", conditions=asked)])
