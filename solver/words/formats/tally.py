"""Sort entries into words and the rest, keeping count of what is left out and why."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from string import digits

from solver.errors import BadWordList
from solver.words.formats import cells, source
from solver.words.formats.cells import CHUNK, LONGEST_ENTRY, REMARK, STEP, Reason, batches
from solver.words.formats.frequency import floors
from solver.words.spelling import MAX_LETTERS, USUAL_CASE, case_of, is_word
from solver.work import Progress, Work

EXAMPLES, SAMPLED_FREQUENCIES = 3, 5_000
LETTER = re.compile(r"[^\W\d_](?<!\d[eE](?=[-+]?\d))")  # the e of 1e-7 is part of a number


@dataclass(frozen=True)
class Skipped:
    reason: str
    count: int
    examples: tuple[str, ...]


class Tally:
    def __init__(self) -> None:
        self.normalise = USUAL_CASE.normalise
        self.words: defaultdict[int, dict[str, float]] = defaultdict(dict)  # frequencies by length
        self.counts: Counter[Reason] = Counter()
        self.examples: defaultdict[Reason, dict[str, None]] = defaultdict(dict)

    def adding(self, column: list[str], frequencies: Iterator[float]) -> Work[None]:
        self.normalise = case_of("".join(column)).normalise
        for step, some in enumerate(batches(column)):
            # One call is far quicker than many. A long run of accents would take quadratic time.
            joined = "|".join(some)
            is_plain = max(map(len, some)) < LONGEST_ENTRY and joined.count("|") < len(some)
            spellings = self.normalise(joined).split("|") if is_plain else [""] * len(some)
            for cell, word, frequency in zip(some, spellings, frequencies, strict=False):
                group = self.words.get(len(word))
                if group and word not in group and (word.isalpha() or is_word(word)):
                    group[word] = frequency
                elif cell:
                    self._take_apart(cell, word, frequency)
            source.check_limit(sum(map(len, self.words.values())), source.MAX_WORDS, "words")
            yield Progress("Reading words", step * STEP / len(column))

    def _take_apart(self, cell: str, spelling: str, frequency: float) -> None:
        """The slow way, for a repeat, the first word of its length, or more than a bare word."""
        is_whole = spelling.isalpha() or len(cell) > CHUNK
        if not is_whole:
            self.leave_out(Reason.DEFINITION, REMARK.findall(cell))
        for entry in [cell] if is_whole else cells.entries_in(cell):
            word = self.normalise(entry) if len(entry) < LONGEST_ENTRY else entry
            if len(word) > MAX_LETTERS or not is_word(word):
                self._skip(_fault(word[:CHUNK]), [entry])
                continue
            group = self.words[len(word)]
            if word in group:
                self._skip(Reason.REPEAT, [word])
            group[word] = max(frequency, group.get(word, frequency))

    def leave_out(self, reason: Reason, some: Sequence[str]) -> None:
        """Count the cells that have letters."""
        if not "".join(some).isdecimal():
            self._skip(reason, [cell for cell in some if cell.isalpha() or LETTER.search(cell)])

    def _skip(self, reason: Reason, entries: list[str]) -> None:
        self.counts[reason] += len(entries)
        examples = self.examples[reason]
        if len(examples) < EXAMPLES:
            for entry in islice(dict.fromkeys(entries), EXAMPLES - len(examples)):
                examples[cells.printable(entry.strip())] = None

    def skipped(self) -> tuple[Skipped, ...]:
        reasons = filter(self.counts.get, Reason)
        return tuple(Skipped(r.value, self.counts[r], tuple(self.examples[r])) for r in reasons)

    def packed(self) -> dict[int, str]:
        if not self.words:
            found = [f" It has “{each.examples[0]}” ({each.reason})." for each in self.skipped()]
            raise BadWordList(f"No words were found in this list.{''.join(found[-1:])}")
        return {length: " ".join(self.words[length]) for length in sorted(self.words)}

    def scoring(self, is_familiarity: bool) -> Work[dict[int, str]]:
        """A digit of familiarity for each word, by length."""
        total = sum(map(len, self.words.values()))
        every = chain.from_iterable(group.values() for group in self.words.values())
        sample = list(islice(every, 0, None, total // SAMPLED_FREQUENCIES + 1))
        least = range(1, 10) if is_familiarity and max(sample) <= 9 else floors(sample, total)
        scores = dict.fromkeys(sorted(self.words), "")
        for length in scores:
            for some in batches(self.words[length].values()):
                scores[length] += "".join([digits[bisect_right(least, each)] for each in some])
                yield Progress("Scoring words", 1)
        return scores


def _fault(entry: str) -> Reason:
    faults = {
        Reason.TOO_LONG: is_word(entry),
        Reason.UNREADABLE: "\ufffd" in entry,
        Reason.PHRASE: len(entry.split()) > 1,
        Reason.DIGITS: any(map(str.isdigit, entry)),
    }
    return next(filter(faults.get, faults), Reason.PUNCTUATION)
