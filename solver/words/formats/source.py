"""From a file to its text, or to a message that says what the file is instead."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from solver.errors import BadWordList

MAX_BYTES = 50 * 2**20
MAX_WORDS = 1_000_000
MAX_ENTRIES = 5_000_000  # the words, and all that is skipped from among them
MAX_CELLS = 20_000_000  # in all columns together, which are held in memory

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
GUESSED = {name: f"Unicode ({name.upper()})" for name in UNICODE} | {
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1252": "Western European (Windows-1252)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "ascii": "Unaccented letters (ASCII)",
    "mac-roman": "Western European (Mac Roman)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Chinese (GB18030)",
}
# Hunspell dictionaries declare these too. To guess among them would only add ways to be wrong.
ISO_PARTS = (1, 3, 4, 5, 7, 8, 9, 10, 13, 14, 15)
ENCODINGS = GUESSED | {f"iso8859-{part}": f"ISO 8859-{part}" for part in ISO_PARTS}

COPY = "Copy the words from it and paste them, or save them as plain text."
KINDS = {  # by a pattern for the media type
    "pdf": f"a PDF. {COPY}",
    "^image/": "an image. Type or paste the words, or give a text file.",
    "spreadsheet": "a spreadsheet workbook. Save the sheet as CSV, and give that file.",
    "document|epub": f"a formatted document. {COPY}",
    "zip|tar|rar|7z|xz|zstd": "an archive. Unpack it, and give the list inside.",
    "": "a binary file. If it is a workbook or a document, save it as CSV or plain text.",
}
MARKUP = ("{\\rtf", "<!doctype html", "<html", "<?xml")  # text, whose tags would pass for words


def check_limit(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise BadWordList(f"This list has more than {limit:,} {unit}, which is the limit.")


def check_size(size: int) -> None:
    """Refuse a file by its size, which is known before it is read."""
    if size > MAX_BYTES:
        raise BadWordList(f"This list is larger than {MAX_BYTES // 2**20} MB, which is the limit.")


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
    raise BadWordList(f"There is no encoding “{name}”. Choose from {', '.join(ENCODINGS)}.")


def _likely_encoding(data: bytes) -> str:
    import chardet  # slow to load, and pasted text does not need it

    # Left to itself, chardet would stop before an accent that comes late in the file.
    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=GUESSED, compat_names=False)
    if found["encoding"] is None:
        kind = next(KINDS[kind] for kind in KINDS if re.search(kind, found["mime_type"] or ""))
        raise BadWordList(f"This is not a word list but {kind}")
    return found["encoding"]


def decode(data: bytes | str, encoding: str | None) -> tuple[str, str | None]:
    """The text, with one kind of line ending, and the encoding that it came in."""
    encoding = _known_encoding(encoding) if encoding else None
    if isinstance(data, str):
        text, encoding = data, None
    else:
        encoding = encoding or _likely_encoding(data)
        text = data.decode(encoding, "replace")
    text = text.lstrip("\ufeff").replace("\0", " ")
    for ending in ("\r\n", "\r", "\x1a", "\f", "\v", "\x85", "\u2028"):
        text = text.replace(ending, "\n")
    if not text or text.isspace():
        raise BadWordList("This list is empty. Give one that holds words, one on each line.")
    if text.lstrip()[:20].lower().startswith(MARKUP):
        raise BadWordList(f"This is not a word list but a web page, XML or rich text. {COPY}")
    return text + "\n", encoding
