"""The command's options, and which of them go together."""

import argparse
import sys
from collections.abc import Sequence
from datetime import date

from solver.errors import BadOption
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.words.classroom import THEMES
from solver.words.language import BUNDLED

FILE_OPTIONS = ("layout", "column", "encoding", "affixes")
LIST_OPTIONS = ("words", *FILE_OPTIONS)
SEARCH_OPTIONS = (*LIST_OPTIONS, "avoid", "via", "rules")
CONDITIONS = ("length", "moves", "seed", "level", "spelling", "theme", "unique", "detour", "shared")
JOBS = {  # each with the options that it takes, besides a language and a format
    "version": (),
    "arrange": LIST_OPTIONS,
    "edges": (*LIST_OPTIONS, "rules"),
    "batch": SEARCH_OPTIONS,
    "make": (*LIST_OPTIONS, *CONDITIONS, "include", "from", "to", "beatable", "answers"),
    "daily": ("mode", "answers"),
    "start": (*SEARCH_OPTIONS, "target", "all", "shorter", "moves", "letters", "limit"),
}
NAMES = {"start": "a start word", "rules": "--add-remove or --rearrange"}


def parser() -> argparse.ArgumentParser:
    command = argparse.ArgumentParser(
        "word-ladder",
        description="Find the shortest ladder between two words, in the most familiar words.",
        epilog="example: word-ladder tiny mend",
    )
    add = command.add_argument
    add("start", nargs="?", help="the start word")
    add("target", nargs="?", help="the target word")
    add("--version", action="store_true", help="print the version")
    add(
        "--words",
        metavar="LIST",
        help="everyday, standard, full, a file, or - for standard input "
        "(default: standard, with rare words only where it has no ladder)",
    )
    add("--language", type=str.lower, choices=BUNDLED, help="of the bundled lists (default: en)")
    add("--avoid", action="append", default=[], metavar="WORDS", help="words not to use")
    add("--via", metavar="WORD", help="a word to go through")
    for rule, meaning in ((ADD_REMOVE, "add or remove a letter"), (REARRANGE, "rearrange them")):
        add(f"--{rule}", dest="rules", action="append_const", const=rule, help=f"also {meaning}")
    add("--all", action="store_true", help="count and list every shortest ladder")
    add("--shorter", action="store_true", help="also list the shorter ladders that rare words give")
    add("--moves", type=int, metavar="N", help="ladders or puzzles of exactly N moves")
    add(
        "--letters",
        default="",
        metavar="PATTERNS",
        help="with --moves: as in --letters=c--d,-,w---",
    )
    add("--limit", type=int, metavar="N", help="list at most N (100 with --all, 10 with --moves)")
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--csv", action="store_true", help="print CSV")
    add = command.add_argument_group("in place of a start and a target").add_argument
    add("--arrange", nargs="+", metavar="WORD", help="put these words in ladder order")
    add("--edges", type=int, metavar="LENGTH", help="print the graph of one word length")
    add("--batch", metavar="FILE", help="solve the pair on each line; - is standard input")
    add("--make", type=int, metavar="N", help="make N puzzles")
    add("--daily", nargs="?", const=date.today(), type=day, metavar="DATE", help="the day's puzzle")
    add = command.add_argument_group("puzzles").add_argument
    add("--answers", action="store_true", help="print the solutions too")
    add("--mode", choices=("classic", "clues"), help="of the daily puzzle")
    add("--length", type=int, metavar="N", help="letters in a word (default: 4)")
    add("--seed", type=int, metavar="N", help="one number always gives one set")
    add("--level", type=str.lower, help="phonics, blends or young")
    add("--spelling", type=str.lower, help="american or british")
    add("--theme", type=str.lower, help=", ".join(THEMES))
    add("--include", action="append", metavar="WORDS", help="words to hide in the puzzles")
    add("--from", metavar="WORD", help="the start of every puzzle")
    add("--to", metavar="WORD", help="or the target of every one")
    add("--unique", action="store_true", help="only one shortest answer")
    add("--detour", action="store_true", help="some move must get no closer to the target")
    add("--beatable", action="store_true", help="rare words may give a shortcut")
    add("--shared", action="store_true", help="allow a word twice")
    add = command.add_argument_group("how to read a file, if not as it seems").add_argument
    add("--layout", help="list, words, column, first, json, code or hunspell")
    add("--column", help="the heading or number of the column of words")
    add("--encoding", help="such as utf-8 or cp1252")
    add("--affixes", metavar="FILE", help="the .aff file of a Hunspell .dic")
    return command


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"give a date like 2027-01-31, not {text!r}") from None


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """The options, with the `job` that they ask for."""
    command = parser()
    options = command.parse_args(arguments)
    given = [
        name for name, value in vars(options).items() if value is not command.get_default(name)
    ]
    job = options.job = next((name for name in JOBS if name in given), "start")
    for name in given:
        if name not in (job, *JOBS[job], "language", "json", "csv"):
            one, other = (NAMES.get(each, f"--{each}") for each in (name, job))
            command.error(f"{one} cannot be used with {other}")
    if job == "start" and options.target is None:
        command.error("give a start word and a target word")
    if options.batch == options.words == "-":
        command.error("--batch and --words cannot both read standard input")
    return options


def check_search(options: argparse.Namespace) -> None:
    if options.letters and options.moves is None:
        raise BadOption("--letters needs --moves.")
    if options.all and (options.via or options.moves is not None):
        raise BadOption("--all cannot be used with --via or --moves.")
    if options.shorter and (options.all or options.moves is not None):
        raise BadOption("--shorter cannot be used with --all or --moves.")
    if options.limit is not None and not options.all and options.moves is None:
        raise BadOption("--limit needs --all or --moves.")
    if options.limit is not None and not 1 <= options.limit <= sys.maxsize:
        raise BadOption(f"--limit must be from 1 to {sys.maxsize:,}.")
