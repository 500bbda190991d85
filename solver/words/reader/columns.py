"""Which column holds the words, and which their frequencies."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.errors import BadWordList
from solver.messages import N_, Quoted, _, joined, printable
from solver.words.reader import cells
from solver.words.reader.cells import KEYS, VALUES, entries_in, filled, most, words_in
from solver.words.spelling import USUAL_CASE, is_word

ALL = "all"
SAMPLE = 200
MOST_COLUMNS = 100  # any further names are the keys of definitions
WORDS = re.compile(
    r"(\w+ )?((head|key)?words?( ?list)?|lemmas?|terms?|ngram|vocabulary"
    r"|mots?|palabras?|palavras?|wort|wörter|parola|woord|слов[оа]|s[lł]o[vw]o|szó"
    r"|kelime(ler)?|sözcük|λέξη|λέξεις|מילה|מילים|(ال)?كلم(ة|ات)|शब्द|単語|单词|단어)"
)
FREQUENCY = re.compile(
    r"(?!.*\b(rank|rang|cum|band|level|class|group|tier|order|index))"
    r"(.*(fr[eé][qck]|occur|zipf|familiarity|popular|per million|proba|weight|häufig|частот).*"
    r"|[nf]|((word|lemma|token|total|raw|corpus|usage) ?)?(counts?|cnt|anzahl))"
)
OTHER_HEADINGS = re.compile(
    r"(definition|meaning|translation|description|clue|hint|note|example|synonym|topic)s?|#|id"
    r"|rank|level|pos|category|type|word \w+|english|french|spanish|german|italian|portuguese"
)

UNKNOWN = -math.inf
SMALL = 50  # distances, lengths, levels and points stay below this
LOPSIDED = 4  # the commonest word has at least this many times the count of the middle one
DECIMAL_COMMA = re.compile(r",(?:\d{1,2}|\d{4,}+)(?![\d,.])|^0,|\.\d{3}[.,]")
FLOAT = re.compile(r"[-+]?(?:\d++\.?|\.\d)\d*+(?:[eE][-+]?\d++)?")
is_number = re.compile(r"\s*+[-+]?[.,]?\d[\d.,'’\s]*+(?:[eE][-+]?\d++)?%?\s*").fullmatch


class Choice(NamedTuple):
    label: str  # what to give as `column`
    examples: tuple[str, ...]


class AmbiguousColumn(BadWordList):
    """Only a person can tell which of the `choices` holds the words."""

    def __init__(self, message: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(message)
        self.choices = tuple(choices)


class Column:
    """It is judged by a sample from all through it, as a sorted list starts with its oddities."""

    def __init__(self, name: str, column: list[str]) -> None:
        step = len(column) // SAMPLE + 1
        self.name, self.cells, self.sample = printable(name), column, filled(column[::step])
        words = [word for cell in self.sample for word in words_in(cell)]
        self.has_running_words = cells.are_running_words(self.sample)
        entries = entries_in("\n".join(map(printable, self.sample)), at_spaces=True)
        running = filter(is_word, entries) if self.has_running_words else ()
        self.examples = tuple(dict.fromkeys(words or running))[:3]
        is_category = 2 * len(set(words)) < len(words)
        self.variety = 1 if is_category else len(set(words)) * step  # about how many words


def names_words(heading: str) -> bool:
    return bool(WORDS.fullmatch(_plain(heading)))


def is_heading(cell: str) -> bool:
    return any(kind.fullmatch(_plain(cell)) for kind in (WORDS, FREQUENCY, OTHER_HEADINGS))


def choices_among(columns: list[Column]) -> tuple[Choice, ...]:
    offered = [Choice(each.name, each.examples) for each in columns if each.examples]
    firsts = tuple(examples[0] for label, examples in offered if label != KEYS)
    return (*offered, Choice(ALL, firsts[:3])) if len(firsts) > 1 else tuple(offered)


def choose(columns: list[Column], asked: str) -> list[Column]:
    """What a person means by a heading, a number from 1 or "all"."""
    numbered = {str(number): each for number, each in enumerate(columns, 1)}
    named = numbered | {each.name.lower(): each for each in reversed(columns)}
    if asked in named:
        return [named[asked]]
    if asked == ALL:
        return [each for each in columns if each.examples and each.name != KEYS] or columns
    missing = _("There is no column “{column}”.", column=Quoted(asked))
    offered = _describe(columns)
    instead = _("It has {columns}.", columns=offered) if offered else _("It has no words.")
    raise BadWordList(joined([missing, instead]))


def likeliest(columns: list[Column], is_doubtful: bool) -> Column:
    """The only column with many different words, or the one among them that is headed so."""
    lists = [each for each in columns if each.name != VALUES] or columns
    greatest = max(each.variety for each in lists)
    rivals = [each for each in lists if 3 * each.variety > greatest] or lists[:1]
    headed = [each for each in lists if names_words(each.name)]
    likely = [each for each in headed if each in rivals] or headed + rivals
    if greatest and (len(likely) > 1 or is_doubtful):
        question = N_("Which column holds the words: {columns}? Give --column or column=.")
        raise AmbiguousColumn(_(question, columns=_describe(columns)), choices_among(columns))
    return likely[0]


def frequency_column(columns: list[Column], words: Column) -> Column | None:
    """One with a heading must say that it is one. One without must look like one."""
    alongside = [each for each in columns if len(each.cells) == len(words.cells)]
    numeric = [each for each in alongside if most(map(is_number, each.sample))]
    headed = [each for each in numeric if FREQUENCY.fullmatch(_plain(each.name))]
    if headed:
        return min(headed, key=lambda each: len(each.name))  # "Frequency", not "Bigram frequency"
    unheaded = [each for each in numeric if words.name.isdecimal() or each.name == VALUES]
    return next((each for each in unheaded if _look_like_frequencies(each.sample)), None)


def numbers(column: list[str], sample: list[str]) -> Iterator[float]:
    """The decimal mark is judged from a sample, since one number, such as 1.234, cannot tell."""
    sample = list(filter(is_number, sample))
    points_group = {len(cell.partition(".")[2]) for cell in sample} == {0, 3}  # 1.234 beside 987
    grouping = "." if points_group or any(map(DECIMAL_COMMA.search, sample)) else ","
    marks = str.maketrans(",", ".", grouping + " \xa0\u202f'’%")
    if all(map(str.isdecimal, column)):
        return map(float, column)
    plain = (cell.strip().translate(marks) for cell in column)
    return (float(cell) if FLOAT.fullmatch(cell) else UNKNOWN for cell in plain)


def _look_like_frequencies(sample: list[str]) -> bool:
    """Whether numbers with no heading are frequencies, and not ranks, distances or years."""
    values = list(numbers(list(filter(is_number, sample)), sample))
    are_shares = not all(value.is_integer() for value in values)
    are_falling = values == sorted(values, reverse=True)
    are_ranks = values == sorted(set(values))
    are_lopsided = max(values) > LOPSIDED * sorted(values)[(len(values) - 1) // 2]
    are_counts = max(values) > SMALL and (are_falling or (are_lopsided and not are_ranks))
    return len(set(values)) > 1 and (are_shares or are_counts)


def ends_in_total(words: list[str], counts: list[str]) -> bool:
    """Whether the last row is a sum, and not the word "total" with its own frequency."""
    *parts, last = numbers(counts[-100:], counts[-100:])
    is_sum = len(parts) > 1 and last > SMALL and last + 1 >= sum(parts)
    return is_sum and words[-1].strip().lower() in ("total", "totals", "grand total", "sum")


def _plain(heading: str) -> str:
    return USUAL_CASE.normalise(printable(heading)).strip('"*,;').replace("_", " ")


def _describe(columns: list[Column]) -> str:
    described = (
        _("“{column}” ({words})", column=Quoted(label), words=joined(map(Quoted, examples), ", "))
        for label, examples in choices_among(columns)
    )
    return joined(described, ", ")
