"""How large a word list may be."""

from solver.errors import BadWordList

MAX_BYTES = 50 * 2**20
MAX_WORDS = 1_000_000
MAX_ENTRIES = 5_000_000  # the words and everything skipped


def check_size(size: int) -> None:
    """Refuse a file by its size, which is known before it is read."""
    if size > MAX_BYTES:
        raise _too_large(f"is larger than {MAX_BYTES // 2**20} MB")


def check_counts(words: int, entries: int) -> None:
    if words > MAX_WORDS:
        raise _too_large(f"has more than {MAX_WORDS:,} words")
    if entries > MAX_ENTRIES:
        raise _too_large(f"has more than {MAX_ENTRIES:,} entries")


def _too_large(fault: str) -> BadWordList:
    return BadWordList(f"This list {fault}, which is the limit. Keep only the words that you need.")
