"""A result for each pair in a file, printed as soon as it is found."""

import json
import sys
from argparse import Namespace

from solver.command.answers import solved
from solver.command.formats import described, failure
from solver.command.inputs import Source, tell
from solver.command.pairs import pairs_in, read_lines
from solver.errors import BadOption, LadderError
from solver.exports import csv_line
from solver.messages import n_words, printable
from solver.search.ladder import Ladder
from solver.words.dictionary import as_dictionary


def run_batch(options: Namespace, named: Source) -> int:
    """The exit status."""
    normalise = as_dictionary(named).language.case.normalise
    # Where the results go to the terminal too, they show the progress themselves.
    shows_progress = sys.stderr and sys.stderr.isatty() and not sys.stdout.isatty()
    done = failed = 0
    for done, typed in enumerate(pairs_in(read_lines(options.batch, options.encoding)), 1):
        words = list(map(normalise, typed))
        result = _result(words, options, named)
        failed += isinstance(result, LadderError)
        if options.csv and done == 1:
            print("start,target,moves,answer,error")
        print(_line(words, result, options), flush=True)
        if shows_progress:
            tell(f"{done:,} done, {failed:,} failed", end="\r")
    if failed or shows_progress or not done:
        tell(f"{done:,} done, {failed:,} failed")
    return 1 if failed else 0


def _result(words: list[str], options: Namespace, named: Source) -> Ladder | LadderError:
    if len(words) != 2:
        return BadOption(f"A line needs a start and a target, and this has {n_words(len(words))}.")
    try:
        return next(iter(solved(words[0], words[1], options, named).ladders))
    except LadderError as error:
        return error


def _line(words: list[str], result: Ladder | LadderError, options: Namespace) -> str:
    start, target = words if len(words) == 2 else (" ".join(words), "")
    if options.json:
        report = described(result, options) if isinstance(result, Ladder) else failure(result)
        return json.dumps({"start": start, "target": target, **report})
    if options.csv and isinstance(result, Ladder):
        return csv_line([start, target, result.moves, " ".join(result.spellings), ""])
    if options.csv:
        return csv_line([start, target, "", "", str(result)])
    if isinstance(result, Ladder):
        return str(result)
    return f"error: {printable(' '.join(words))}: {result}"
