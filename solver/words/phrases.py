"""Small pieces of English for messages."""

LONGEST_QUOTE = 30
SEPARATORS = str.maketrans(dict.fromkeys(",;،؛、，；", " "))  # Arabic and East Asian ones too


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1200, "word")
    ('1 move', '1,200 words')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def quoted(text: str) -> str:
    """What someone typed, cut to a length that suits a message."""
    return f"“{text}”" if len(text) <= LONGEST_QUOTE else f"“{text[: LONGEST_QUOTE - 1]}…”"


def printable(text: str, width: int = 40) -> str:
    """Text made short, and safe to show even in a terminal."""
    shown = "".join(each if each.isprintable() else " " for each in text.strip()[:width])
    return shown + "…" if len(text.strip()) > width else shown


def split_words(text: str) -> list[str]:
    """
    >>> split_words(" cold,cord; card  ward,")
    ['cold', 'cord', 'card', 'ward']
    """
    return text.translate(SEPARATORS).split()
