"""What people call their columns."""

import re

WORDS = re.compile(
    r"(\w+ )?((head|key)?words?( ?list)?|lemmas?|terms?|ngram|vocabulary"
    r"|mots?|palabras?|palavras?|wort|wörter|parola|woord|слов[оа])"
)
FREQUENCY = re.compile(
    r"(?!.*(rank|\b(rang|cum|band|level|class|group|tier|order|index)))"
    r"(.*(fr[eé][qck]|occur|zipf|familiarity|popular|per million|proba|weight|häufig|частот).*"
    r"|[nf]|((word|lemma|token|total|raw|corpus|usage) ?)?(counts?|cnt|anzahl)\b(?! of).*)"
)
OTHERS = re.compile(
    r"(definition|meaning|translation|description|clue|hint|note|example|synonym|topic|answer)s?"
    r"|#|id|index|rank|length|level|pos|part of speech|category|type|name|entry|token|spelling"
    r"|word \w+|english|french|spanish|german|italian|portuguese"
)


def is_heading(cell: str, *kinds: re.Pattern[str]) -> bool:
    """Whether this is a heading of one of these kinds, or of any."""
    name = cell[:60].strip(' "*,;\t').lower().replace("_", " ")  # no heading is longer
    return any(kind.fullmatch(name) for kind in kinds or (WORDS, FREQUENCY, OTHERS))


def heads_list(line: str, below: str) -> bool:
    """Whether a line says "word" as a heading, and not as the first rung of a ladder."""
    is_rung = len(line) == len(below) and sum(map(str.__ne__, line, below)) == 1
    return is_heading(line, WORDS) and not is_rung
