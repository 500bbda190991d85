"""An answer as lines of text, JSON or CSV."""

import json
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from typing import Any

import solver
from solver.command.answers import Answer, Edges, Ladders
from solver.errors import LadderError
from solver.exports import csv_line, ladder_heading
from solver.messages import n_moves, ngettext
from solver.search.ladder import Ladder
from solver.words.dictionary import Dictionary
from solver.words.meanings import NONE_ON_FILE


def lines_of(answer: Answer, options: Namespace) -> Iterator[str]:
    if isinstance(answer, Ladders):
        return _ladders(answer, options)
    return _edges(answer, options) if isinstance(answer, Edges) else _puzzles(answer, options)


def failure(error: LadderError) -> dict[str, Any]:
    return {"error": type(error).__name__, "message": str(error)}


def described(ladder: Ladder, options: Namespace) -> dict[str, Any]:
    spelt = {"spellings": ladder.spellings} if options.language else {}
    rare = {"rare": ladder.rare} if ladder.rare else {}
    return {"words": ladder.words, "moves": ladder.moves, "kinds": ladder.kinds, **spelt, **rare}


def _ladders(answer: Ladders, options: Namespace) -> Iterator[str]:
    others, facts, dictionary = iter(answer.ladders), answer.facts, answer.dictionary
    best = next(others)
    ladders = chain([best], others)
    if options.json:
        report = {**described(best, options), **facts, "list": dictionary.name}
        if options.shorter:
            report["shorter"] = [described(ladder, options) for ladder in others]
        elif facts:
            report["ladders"] = [ladder.words for ladder in ladders]
        yield json.dumps(report)
    elif options.csv:
        yield csv_line(ladder_heading(best.moves))
        yield from (csv_line(ladder.spellings) for ladder in ladders)
    elif options.shorter:
        for ladder in ladders:
            listed = dictionary if ladder is best else dictionary.largest
            yield from (str(ladder), *_remarks(ladder, facts, listed), "")
        aside = ", leaving aside words that can offend" if dictionary.larger() else ""
        yield f"No word of {dictionary.largest} gives a shorter one{aside}."
    else:
        yield from chain(map(str, ladders), _remarks(best, facts, dictionary))


def _remarks(best: Ladder, facts: dict[str, Any], dictionary: Dictionary) -> Iterator[str]:
    language = dictionary.language
    if "above" in facts:
        yield best.size
        for place, end in (("above", best.words[0]), ("below", best.words[-1])):
            words = ", ".join(map(language.capitals, facts[place])) or f"nothing in {dictionary}"
            yield f"{place.title()} {language.capitals(end)}: {words}"
        return
    but_for = ngettext(" but for {count} rare word", " but for {count} rare words", len(best.rare))
    yield f"{best.size}, in {dictionary}{but_for if best.rare and dictionary.larger() else ''}"
    if language.meanings.lengths:
        for word in best.rare:
            yield f"{language.capitals(word)}: {language.meanings.meaning(word) or NONE_ON_FILE}"
    elif best.rare:
        yield f"Rare: {language.listed(best.rare)}"
    if "count" in facts:
        yield ngettext(
            "{count} shortest ladder in all", "{count} shortest ladders in all", facts["count"]
        )
    if facts.get("proven") is False:
        yield "The search stopped at its limit, so there may be more familiar ones."


def _edges(edges: Edges, options: Namespace) -> Iterator[str]:
    if options.json:
        yield json.dumps({"edges": list(edges.pairs), "list": edges.dictionary.name})
    elif options.csv:
        yield from map(csv_line, chain([ladder_heading(1)], edges.pairs))
    else:
        yield from map(" ".join, edges.pairs)


def _puzzles(puzzles: list["solver.Puzzle"], options: Namespace) -> Iterator[str]:
    all_clues = [it.clues if isinstance(it, solver.CluedPuzzle) else () for it in puzzles]
    if options.csv:
        numbered = (f"clue {number}" for number, _clue in enumerate(all_clues[0], 1))
        yield csv_line(["start", "target", "moves", "answer", *numbered])
    for puzzle, clues in zip(puzzles, all_clues, strict=True):
        ladder, spelt = puzzle.solution, puzzle.solution.spellings
        if options.json:
            about = {"start": puzzle.start, "target": puzzle.target, "par": puzzle.par}
            about |= {"clues": clues} if clues else {}
            yield json.dumps(about | described(ladder, options))
        elif options.csv:
            yield csv_line([spelt[0], spelt[-1], puzzle.par, " ".join(spelt), *clues])
        else:
            start, target = map(ladder.case.capitals, (puzzle.start, puzzle.target))
            solution = f": {ladder}" if options.answers else ""
            yield f"{start} to {target} in {n_moves(puzzle.par)}{solution}"
            yield from (f"{number}. {clue}" for number, clue in enumerate(clues, 1))
