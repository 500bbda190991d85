"""Sort entries into words and the rest, keeping count of what is skipped and why."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from itertools import chain, islice, repeat

from solver.errors import BadWordList
from solver.words.reader.frequency import UNKNOWN, floors
from solver.words.reader.limits import check_counts
from solver.words.reader.table import LONGEST_CELL, bare, printable
from solver.words.reader.wordlist import Skipped, WordList
from solver.words.spelling import MAX_LETTERS, is_word, normalise
from solver.work import Progress, Work

EXAMPLES = 3
SAMPLED_FREQUENCIES = 5_000
STEP = 20_000  # words scored in one step


class Reason(StrEnum):
    HEADING = "a title, heading or comment"
    PHRASE = "more than one word"
    DIGITS = "has digits"
    PUNCTUATION = "has punctuation or symbols"
    UNREADABLE = "has unreadable characters"
    TOO_LONG = f"longer than {MAX_LETTERS} letters"
    REPEAT = "a repeat"


class Tally:
    def __init__(self) -> None:
        self.by_length: defaultdict[int, dict[str, float]] = defaultdict(dict)
        self.has_frequencies = False
        self.skipped: Counter[Reason] = Counter()
        self.examples: defaultdict[Reason, list[str]] = defaultdict(list)

    def __len__(self) -> int:
        return sum(map(len, self.by_length.values()))

    def add(self, entries: Iterable[str], frequencies: list[float] | None = None) -> None:
        self.has_frequencies |= frequencies is not None
        for word, frequency in zip(_spellings(entries), frequencies or repeat(0.0), strict=False):
            if not (word.isalpha() or is_word(word) or is_word(word := normalise(bare(word)))):
                if word:
                    self.skip(_fault(word), word)
            elif len(word) > MAX_LETTERS:
                self.skip(Reason.TOO_LONG, word)
            elif word in (group := self.by_length[len(word)]):
                group[word] = max(group[word], frequency)
                self.skip(Reason.REPEAT, word)
            else:
                group[word] = frequency
        check_counts(len(self), len(self) + self.skipped.total())

    def skip(self, reason: Reason, entry: str) -> None:
        self.skipped[reason] += 1
        examples = self.examples[reason]
        if len(examples) < EXAMPLES and (example := printable(entry)) not in examples:
            examples.append(example)

    def packing(self, is_familiarity: bool, notes: list[str]) -> Work[WordList]:
        skipped = tuple(
            Skipped(reason.value, self.skipped[reason], tuple(self.examples[reason]))
            for reason in Reason
            if self.skipped[reason]
        )
        if not self:
            raise _no_words(skipped)
        yield Progress("Sorting words", 0.9)
        least = list(map(float, range(1, 10))) if is_familiarity else self._floors()
        words, scores = {}, {}
        for done, (length, group) in enumerate(sorted(self.by_length.items())):
            progress = Progress("Sorting words", 0.9 + 0.1 * done / len(self.by_length))
            yield progress
            words[length] = " ".join(group)
            if self.has_frequencies:
                scores[length] = yield from _scoring(group.values(), least, progress)
        return WordList(words, scores, skipped, tuple(notes))

    def _floors(self) -> list[float]:
        every = chain.from_iterable(group.values() for group in self.by_length.values())
        step = len(self) // SAMPLED_FREQUENCIES + 1
        sample = list(islice(every, 0, None, step)) if self.has_frequencies else [UNKNOWN]
        return floors(sample, len(self))


def _scoring(frequencies: Iterable[float], least: list[float], progress: Progress) -> Work[str]:
    digits = map("0123456789".__getitem__, map(partial(bisect_right, least), frequencies))
    done = []
    while some := "".join(islice(digits, STEP)):
        done.append(some)
        yield progress
    return "".join(done)


def _spellings(entries: Iterable[str]) -> list[str]:
    """Normalise many entries in one call, which is several times quicker than one by one."""
    # Cut short first: composing a long run of accents takes quadratic time.
    cells = [entry.strip()[:LONGEST_CELL] for entry in entries]
    spellings = normalise("|".join(cells)).split("|")
    return spellings if len(spellings) == len(cells) else list(map(normalise, cells))


def _fault(entry: str) -> Reason:
    if "\ufffd" in entry:
        return Reason.UNREADABLE
    if entry.endswith(":"):
        return Reason.HEADING
    if len(entry.split(None, 1)) > 1:
        return Reason.PHRASE
    return Reason.DIGITS if any(map(str.isdigit, entry)) else Reason.PUNCTUATION


def _no_words(skipped: tuple[Skipped, ...]) -> BadWordList:
    most = max(skipped, key=lambda each: each.count, default=None)
    cause = f" It has entries such as “{most.examples[0]}” ({most.reason})." if most else ""
    return BadWordList(
        f"No words were found in this list.{cause} Give words made of letters, one on each line."
    )
