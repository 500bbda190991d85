"""The `word-ladder` command: `options` reads it, `answers` works it out, and `formats` words it."""

import errno
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from solver.command.answers import answer
from solver.command.formats import failure, lines_of
from solver.command.inputs import Source, open_list, tell
from solver.command.options import parse
from solver.errors import LadderError
from solver.words.language import ENGLISH


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return run(parse(arguments))
    except BrokenPipeError:  # which only means that `head` has had enough
        return 0
    except OSError as error:
        tell(f"word-ladder: could not write the answer: {error.strerror}")
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        flush(sys.stdout)
        flush(sys.stderr)


def run(options: Namespace) -> int:
    if not sys.stdout:
        raise OSError(errno.EBADF, "standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a redirect on Windows could not hold every word
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    if options.version:
        from importlib.metadata import version  # slow to import

        print("word-ladder", version("word-ladder-solver"), flush=True)
        return 0
    named: Source = ENGLISH
    try:
        named = open_list(options)
        if options.job == "batch":
            from solver.command.batch import run_batch  # its reader is slow to import

            return run_batch(options, named)
        for line in lines_of(answer(options, named), options):
            print(line)
    except LadderError as error:
        from solver.command.advice import advice  # only a failure needs it

        tell(f"word-ladder: {error}{advice(options, named, error)}")
        if options.json:
            with suppress(OSError):  # the failure has been told, and keeps its exit status
                print(json.dumps(failure(error)))
        return 1
    sys.stdout.flush()
    return 0


def flush(stream: TextIO | None) -> None:
    """What cannot be written is thrown away, or Python would try it again as it exits."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
