"""From a file to its text, within the limits, or to a message that says what it is instead."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from solver.errors import BadWordList
from solver.messages import N_, _, quoted

MAX_BYTES = 50 * 2**20
MAX_WORDS = 1_000_000
MAX_ENTRIES = 5_000_000  # in one column, counting those left out
TOO_LARGE = N_("This list has more than {limit} MB, which is the limit.")
TOO_MANY_WORDS = N_("This list has more than {limit} words, which is the limit.")
TOO_MANY_ENTRIES = N_("This list has more than {limit} entries, which is the limit.")

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WINDOWS = tuple(f"cp{page}" for page in range(1250, 1258))
GUESSED = (*UNICODE, *WINDOWS, "mac-roman", "iso8859-2", "koi8-r", "cp932", "cp949", "gb18030")
# Hunspell dictionaries declare these too. To guess among them would only add ways to be wrong.
ENCODINGS = (*GUESSED, *(f"iso8859-{part}" for part in (1, 3, 4, 5, 7, 8, 9, 10, 13, 14, 15)))

KINDS = {  # what a file is instead, by a pattern for its media type
    "pdf": N_("This is a PDF. Copy the words from it and paste them, or save them as plain text."),
    "^image/": N_("This is an image. Type or paste the words, or give a text file."),
    "spreadsheet": N_("This is a spreadsheet workbook. Save the sheet as CSV, and give that file."),
    "document|epub": N_("This is a formatted document. Paste its words, or save it as plain text."),
    "zip|tar|rar|7z|xz|zstd": N_("This is an archive. Unpack it, and give the list inside."),
    "": N_("This is a binary file. If it is a workbook or a document, save it as CSV or text."),
}
MARKUP = ("{\\rtf", "<!doctype html", "<html", "<?xml")  # text, whose tags would pass for words


def check_size(size: int) -> None:
    check_limit(size / 2**20, MAX_BYTES // 2**20, TOO_LARGE)


def check_limit(count: float, limit: int, refusal: str) -> None:
    if count > limit:
        raise BadWordList(_(refusal, limit=limit))


def decode(data: bytes | str, encoding: str | None) -> tuple[str, str | None]:
    """The text, with one kind of line ending, and the encoding that it came in."""
    if isinstance(data, str):
        text, encoding = data, None
    else:
        encoding = _known_encoding(encoding) if encoding else _likely_encoding(data)
        text = data.decode(encoding, "replace")
    text = "\n".join(text.lstrip("\ufeff").replace("\0", " ").replace("\x1a", "").splitlines())
    if not text.strip():
        raise BadWordList(_("This list is empty. Give one that holds words, one on each line."))
    if text.lstrip()[:20].lower().startswith(MARKUP):
        raise BadWordList(_("This is a web page, XML or rich text. Copy its words and paste them."))
    return text, encoding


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


def _known_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        if codecs.lookup(name).name in ENCODINGS:
            return codecs.lookup(name).name
    refusal = N_("There is no encoding {name}. Choose from {names}.")
    raise BadWordList(_(refusal, name=quoted(name), names=", ".join(ENCODINGS)))


def _likely_encoding(data: bytes) -> str:
    import chardet  # slow to load, and pasted text does not need it

    # Left to itself, chardet would stop before an accent that comes late in the file.
    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=GUESSED, compat_names=False)
    if found["encoding"] is None:
        kind = next(kind for kind in KINDS if re.search(kind, found["mime_type"] or ""))
        raise BadWordList(_(KINDS[kind]))
    return found["encoding"]
