"""Small pieces of English for messages."""

from collections.abc import Iterable

from solver.words.spelling import capitals


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1200, "word")
    ('1 move', '1,200 words')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """
    >>> listed(["cold", "cord", "card"], "or")
    'COLD, CORD or CARD'
    """
    *others, last = map(capitals, words)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def quoted(text: str) -> str:
    """What someone typed, cut to a length that suits a message."""
    return f"“{text}”" if len(text) <= 30 else f"“{text[:29]}…”"


def split_words(text: str) -> list[str]:
    """
    >>> split_words(" cold,cord; card  ward,")
    ['cold', 'cord', 'card', 'ward']
    """
    return text.replace(",", " ").replace(";", " ").split()
