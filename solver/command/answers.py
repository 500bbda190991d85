"""Works out what the options ask for. Only notes on the way are printed here."""

import warnings
from argparse import Namespace
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

import solver
from solver.command.inputs import Source, tell
from solver.command.options import CONDITIONS, check_search
from solver.search.census import list_edges
from solver.search.checks import as_rules, check_length
from solver.search.ladder import Ladder
from solver.words.dictionary import Dictionary, as_dictionary
from solver.words.spelling import split_words


class Ladders(NamedTuple):
    ladders: Iterable[Ladder]  # the best comes first
    facts: dict[str, Any]  # about them all
    dictionary: Dictionary


class Edges(NamedTuple):
    pairs: Iterable[tuple[str, str]]
    dictionary: Dictionary


Answer = Ladders | Edges | list["solver.Puzzle"]


def answer(options: Namespace, named: Source) -> Answer:
    words = as_dictionary(named)
    match options.job:
        case "arrange":
            from solver.questions.given import read_given  # its reader is slow to import

            orders = solver.arrange(read_given(" ".join(options.arrange)), named)
            return Ladders(orders, {"above": orders[0].above, "below": orders[0].below}, words)
        case "edges":
            check_length(options.edges, words)
            return Edges(list_edges(options.edges, words, as_rules(options.rules)), words)
        case "make":
            return _made(options, named)
        case "daily":
            return [solver.daily(options.daily, options.mode or "classic", words.language.code)]
    return solved(options.start, options.target, options, named)


def solved(start: str, target: str, options: Namespace, named: Source) -> Ladders:
    check_search(options)
    avoid, rules = split_words(",".join(options.avoid)), options.rules or ()
    words = as_dictionary(named)
    if options.all:
        every = solver.shortest_ladders(start, target, named, avoid, rules)
        return Ladders(islice(every, options.limit or 100), {"count": every.count}, words)
    if options.moves is not None:
        constraints = options.letters, avoid, options.via, rules, options.limit or 10
        ladders, proven = solver.fill_blanks(start, target, options.moves, named, *constraints)
        return Ladders(ladders, {"proven": proven}, words)
    asked = start, target, named, avoid, options.via, rules
    shorter = solver.shorter_ladders(*asked) if options.shorter else []
    return Ladders([solver.solve(*asked), *shorter], {}, words)


def _made(options: Namespace, named: Source) -> list["solver.Puzzle"]:
    with warnings.catch_warnings(record=True, action="always") as notes:
        puzzles = solver.make_puzzles(
            count=options.make,
            dictionary=named,
            start=getattr(options, "from"),
            target=options.to,
            fair=not options.beatable,
            include=split_words(",".join(options.include or ())),
            **{name: getattr(options, name) for name in CONDITIONS},
        )
    for note in notes:
        tell(str(note.message))
    return puzzles
