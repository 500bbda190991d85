"""From a file to its text, or to a message that says what the file is instead."""

import os
import re
from itertools import filterfalse, islice
from pathlib import Path

from solver.errors import BadWordList
from solver.words.reader.limits import MAX_BYTES, check_size

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WINDOWS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257")
OTHERS = ("iso8859-2", "koi8-r", "mac-roman", "cp932", "cp949", "gb18030")
ENCODINGS = UNICODE + WINDOWS + OTHERS  # few, because each one more is a way to guess wrong

HEAD, BLOCK, BLOCKS = 1024, 64, 1024  # multiples of 4, to keep UTF-16 and UTF-32 in step

COPY = "Copy the words from it and paste them, or save them as plain text."
KINDS = {  # by a pattern for the media type
    "pdf": f"a PDF. {COPY}",
    "^image/": "an image. Type or paste the words, or give a text file.",
    "spreadsheet": "a spreadsheet workbook. Save the sheet as CSV, and give that file.",
    "document|epub": f"a formatted document. {COPY}",
    "zip|tar|rar|7z|xz|zstd": "a zip file or other archive. Unpack it, and give the list inside.",
    "": "a binary file. If it is a workbook or a document, save it as CSV or plain text.",
}
MARKUP = {
    r"\{\\rtf": f"a rich text (RTF) document. {COPY}",
    r"<!doctype html|<html": f"a web page. {COPY}",
    r"<\?xml": f"an XML document. {COPY}",
}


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


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding is a guess."""
    import chardet  # slow to load, and pasted text does not need it

    found = chardet.detect(_evidence(data), include_encodings=ENCODINGS, compat_names=False)
    encoding, media_type = found["encoding"], found["mime_type"] or ""
    if encoding is None:
        raise _not_a_list(next(KINDS[kind] for kind in KINDS if re.search(kind, media_type)))
    guess = f"The encoding seems to be {encoding}. If letters look wrong, save the file as UTF-8."
    return data.decode(encoding, "replace"), [] if encoding in UNICODE else [guess]


def _evidence(data: bytes) -> bytes:
    """The head, then only blocks that are not ASCII: the first accent may be megabytes in."""
    blocks = (data[at : at + BLOCK] for at in range(HEAD, len(data), BLOCK))
    telling = () if data.isascii() else islice(filterfalse(bytes.isascii, blocks), BLOCKS)
    return data[:HEAD] + b"".join(telling)


def refuse_markup(text: str) -> None:
    """Some documents are text, yet their tags would pass for words."""
    for opening, kind in MARKUP.items():
        if re.match(opening, text[:HEAD].lstrip(), re.IGNORECASE):
            raise _not_a_list(kind)


def _not_a_list(kind: str) -> BadWordList:
    return BadWordList(f"This is not a word list but {kind}")
