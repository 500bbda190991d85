"""Opens a word-list file, for Python and the command. The page has its bytes already."""

import os
from pathlib import Path

from solver.errors import BadWordList
from solver.words.formats.source import MAX_BYTES, check_size


def file_name(path: str | os.PathLike[str]) -> str:
    """A file's name as text that can be printed: a byte that could not be decoded becomes "?"."""
    return Path(path).name.encode(errors="replace").decode()


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    """What a file holds, unless it is too large."""
    file = Path(path)
    try:
        if file.is_dir():
            raise BadWordList(f"“{file}” is a folder. Give the word-list file inside it.")
        check_size(file.stat().st_size)
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)  # a pipe has no size to check
    except (FileNotFoundError, ValueError):
        raise BadWordList(f"There is no file “{file}”. Check its name and folder.") from None
    except OSError as error:
        raise BadWordList(f"The file “{file}” cannot be opened: {error.strerror}.") from None
