"""Keeping the answer out of an English clue."""

import re

BLANK = "___"
WORD = "[A-Za-z]+"
SUFFIX = "(?<=...)(i?ness|i?ly|i?e[drs]|ing|ion|ful|ity|al|e|y|(?<!s)s)$"
# Words that may start or end an answer by chance, and give nothing away.
GLUE = {"and", "any", "are", "for", "has", "ing", "its", "not", "one", "that", "the", "who", "with"}
SHORTEST_ROOT = 3  # anything shorter turns up inside unrelated words
SHARED_START = 5  # words that begin with this many of the same letters are taken for relatives


def blank_out(text: str, *answers: str) -> str:
    """The text without the words that would give away any of the answers.

    >>> blank_out("someone who bakes bread", "baker")
    'someone who ___ bread'
    """

    def shown(found: re.Match[str]) -> str:
        word = found[0]
        return BLANK if any(_gives_away(word.lower(), answer) for answer in answers) else word

    return re.sub(WORD, shown, text)


def says_enough(clue: str) -> bool:
    """Whether a clue can still be solved: "in a ___ manner" cannot, but three long words may do."""
    long_words = [word for word in re.findall(WORD, clue) if len(word) > SHORTEST_ROOT]
    return BLANK not in clue or len(long_words) >= 3


def _gives_away(word: str, answer: str) -> bool:
    """Whether the two look related. It errs towards yes: a needless blank does little harm."""
    if len(answer) < SHORTEST_ROOT:
        return word in (answer, answer + "s", answer + "ing")
    if answer in word:
        return True
    if len(word) < SHORTEST_ROOT or word in GLUE:
        return False
    root, answer_root = re.sub(SUFFIX, "", word), re.sub(SUFFIX, "", answer)
    return (
        word.startswith(answer_root)
        or answer.startswith(root)
        or answer.endswith(word)
        or word[:SHARED_START] == answer[:SHARED_START]
    )
