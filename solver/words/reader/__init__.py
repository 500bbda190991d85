"""From a word-list file to its words, with none lost on the way. `read.py` is the outline."""

# mypy: implicit-reexport
# ruff: noqa: F401
from solver.words.reader.columns import AmbiguousColumn, Choice
from solver.words.reader.read import LAYOUTS, reading
from solver.words.reader.source import (
    ENCODINGS,
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_WORDS,
    check_size,
    file_bytes,
    file_name,
)
from solver.words.reader.wordlist import How, Skipped, WordList
