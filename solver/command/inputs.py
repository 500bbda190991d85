"""The word list that the options name, and what is said of it on standard error."""

import os
import sys
from argparse import Namespace
from contextlib import suppress

from solver.command.options import FILE_OPTIONS
from solver.errors import BadOption, BadWordList
from solver.messages import n_words, quoted
from solver.words.dictionary import Dictionary
from solver.words.language import BUNDLED, ENGLISH, Language
from solver.work import finish

Source = Dictionary | Language  # a language, when no list is named
STANDARD_INPUT = "-"


def open_list(options: Namespace) -> Source:
    name, language = options.words, BUNDLED[options.language or ENGLISH.code]
    if name is None or name.lower() in ENGLISH.tiers.names:
        for option in FILE_OPTIONS:
            if getattr(options, option) and not (options.batch and option == "encoding"):
                raise BadOption(f"--{option} needs --words to name a file.")
        return language if name is None else Dictionary.bundled(name.lower(), language.code)
    if not name or (name.isalpha() and not os.path.exists(name)):  # noqa: PTH110 (Path can raise)
        raise BadWordList(f"“{name}” is not everyday, standard, full or a file.")
    if options.language:
        raise BadOption("--language chooses among the bundled lists. Leave it out with a file.")
    return read_list(options)


def read_list(options: Namespace) -> Dictionary:
    """What was read and what was left out is reported on standard error."""
    from solver.words import reader  # slow to import, and seldom wanted

    if options.words != STANDARD_INPUT:
        data, name = reader.file_bytes(options.words), reader.file_name(options.words)
    else:
        data, name = read_input(reader.MAX_BYTES + 1), "standard input"
    job = reader.reading(
        data,
        options.column,
        layout=options.layout,
        encoding=options.encoding,
        affixes=reader.file_bytes(options.affixes) if options.affixes else None,
    )
    words = finish(job)
    tell(f"Read {n_words(len(words))}.", *words.notes)
    for skipped in words.skipped:
        examples = ", ".join(map(quoted, skipped.examples))
        tell(f"{skipped.count:,} left out, {skipped.reason}: {examples}")
    return words.dictionary(name)


def read_input(most: int) -> bytes:
    if not sys.stdin:
        raise BadWordList("There is no standard input to read the words from.")
    try:
        return sys.stdin.buffer.read(most)
    except OSError as error:
        raise BadWordList(f"Standard input cannot be read: {error.strerror}.") from None


def tell(*remarks: str, end: str = "\n") -> None:
    """Write a line to standard error. If that fails, there is nowhere left to say so."""
    if sys.stderr:  # or else `print` would use standard output
        with suppress(OSError):
            print(*remarks, end=end, file=sys.stderr, flush=True)
