"""A language's words, each with its usual spelling, its list and its score."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cached_property

from solver.words.bundled import ARCANE, SENSITIVE
from solver.words.spelling import folded
from tools.dictionary.languages.recipe import Recipe
from tools.dictionary.lists import EVERYDAY_SCORE, Entry

STANDARD_SCORE = 3
RECOGNISED_SCORE = 2  # for a rare form of a known word, which is the best kind of bridge
LEAST_COUNTS = (130, 250, 500, 1000, 2000, 6000, 20_000)  # for each score from 3 to 9
UNSEEN = 50  # the count that the source gives to a word that it never met
# Most longer words are rare inflections, which seldom join a ladder and would more than double
# the download. `_is_kept` says which of them stay.
LONGEST_UNCOUNTED = 8
MOST_NOUN_FORMS = 3  # a plural and two feminines. A headword with more inflections is a verb.
VERDICTS = ("blocked", "sensitive", "awkward")  # the first to cover a word decides


class Lexicon:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._labels = recipe.labels
        self._scores = {
            word: int(heading)
            for heading in filter(str.isdigit, self._labels)
            for word in self._labels[heading]
        }
        self._rare = set(self._labels["rare"])  # spellings, since ÇAS is rare and CAS is not
        self._ordinary = set(map(folded, self._labels["ordinary"]))

    def entries(self) -> Iterator[Entry]:
        language, junk = self._recipe.language, set(map(folded, self._labels["junk"]))
        letters = set("".join(language.letters))
        labelled = {folded(word): (word, score) for word, score in self._scores.items()}
        named = (*labelled, *map(folded, self._labels["blocked"]))
        for word in sorted({*self._commonest, *named} - junk):
            if len(word) not in language.tiers.lengths or not letters.issuperset(word):
                continue
            count, spelling = self._commonest.get(word, (0, word))
            spelling, score = labelled.get(word) or (spelling, self._score(word, count))
            if count or word in labelled or self._is_kept(word):
                yield self._entry(spelling, score)

    def _is_kept(self, word: str) -> bool:
        """Whether a word with no count is short, a headword, or a known noun's inflection."""
        return len(word) <= LONGEST_UNCOUNTED or word in self._headwords_and_nouns

    @cached_property
    def _headwords_and_nouns(self) -> set[str]:
        forms = set(self._recipe.paradigms)
        for headword, inflections in self._recipe.paradigms.items():
            is_known = self._recipe.counts.get(headword, 0) > UNSEEN
            if is_known and len(inflections) <= MOST_NOUN_FORMS:
                forms |= inflections
        return set(map(folded, forms))

    def _entry(self, spelling: str, score: int) -> Entry:
        verdict = self._verdict(folded(spelling))
        if verdict == "blocked":
            return Entry(spelling, "blocked", 0)
        if verdict == "sensitive":
            return Entry(spelling, "full", SENSITIVE)
        is_awkward = verdict == "awkward"
        if score < STANDARD_SCORE:
            return Entry(spelling, "full", score, is_awkward)
        score = min(score, EVERYDAY_SCORE) if is_awkward else score
        group = "everyday" if score >= EVERYDAY_SCORE else "standard"
        return Entry(spelling, group, score, is_awkward)

    def _score(self, word: str, count: float) -> int:
        reached = bisect(LEAST_COUNTS, count / self._recipe.scale)
        if reached:
            return STANDARD_SCORE + reached - 1
        if word in self._forms_of_known_words:
            return RECOGNISED_SCORE
        return 0 if count > UNSEEN else ARCANE

    @cached_property
    def _forms_of_known_words(self) -> set[str]:
        recipe = self._recipe
        least, archaic = LEAST_COUNTS[0] * recipe.scale, re.compile(f"(?:{recipe.archaic})$")
        known = (word for word, count in self._counts.items() if count >= least)
        forms = {form for word in known for form in recipe.inflections(word)} - self._rare
        return {folded(form) for form in forms if not archaic.search(form)}

    @cached_property
    def _commonest(self) -> dict[str, tuple[float, str]]:
        """For each published word, folded, the count and spelling of its commonest reading."""
        counts = self._counts
        best: dict[str, tuple[float, str]] = {}
        # With no count to choose by, a headword is likelier to be meant than an inflection.
        headwords = self._recipe.paradigms
        for spelling in sorted(headwords) + sorted(self._recipe.published.difference(headwords)):
            word, count = folded(spelling), counts.get(spelling, 0)
            if word not in best or count > best[word][0]:
                best[word] = count, spelling
        return best

    @cached_property
    def _counts(self) -> dict[str, float]:
        """Each spelling's own count, or its share of another's if that is more."""
        recipe = self._recipe
        # The words that it never met come from other word lists, which must not shape ours.
        seen = {word: count for word, count in recipe.counts.items() if count > UNSEEN}
        labelled = {
            word: LEAST_COUNTS[score - STANDARD_SCORE] * recipe.scale
            for word, score in self._scores.items()
            if score >= STANDARD_SCORE
            and (word in recipe.counts or recipe.inflections(word))  # not a labelled inflection
        }
        counts: dict[str, float] = {}
        for word, counted in (seen | labelled).items():
            count = self._unless_rare(word, counted)
            for form, share in [(word, 1), *recipe.shares(word, recipe.inflections(word))]:
                if count * share >= UNSEEN:
                    counts[form] = max(counts.get(form, 0), self._unless_rare(form, count * share))
        return counts

    def _unless_rare(self, spelling: str, count: float) -> float:
        return min(count, UNSEEN) if spelling in self._rare else count

    def _verdict(self, word: str) -> str:
        if word in self._ordinary:
            return "ordinary"
        for heading, (words, pattern) in self._screens.items():
            if word in words or pattern.fullmatch(word):
                return heading
        return "ordinary"

    @cached_property
    def _screens(self) -> dict[str, tuple[set[str], re.Pattern[str]]]:
        return {heading: self._screen(self._labels[heading]) for heading in VERDICTS}

    def _screen(self, entries: list[str]) -> tuple[set[str], re.Pattern[str]]:
        patterns = "|".join(folded(entry).replace("*", ".*") for entry in entries if "*" in entry)
        return set(map(folded, self._with_forms(entries))), re.compile(patterns)

    def _with_forms(self, entries: Iterable[str]) -> Iterator[str]:
        """The plural in S is for the entries that are no headword of the dictionary."""
        for entry in entries:
            yield from (entry, entry + "s", *self._recipe.inflections(entry))
