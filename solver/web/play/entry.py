"""The word being entered: typed in full, or the last word with one tile chosen."""

from typing import NamedTuple

from solver.words.spelling import USUAL_CASE, Case, is_word


class Entry(NamedTuple):
    typed: str = ""
    position: int | None = None  # of the chosen tile

    def with_letters(self, text: str, last: str, case: Case = USUAL_CASE) -> "Entry":
        """The whole word is spelled anew, since a letter's shape can depend on its place.

        >>> Entry("co").with_letters("R", "cold")
        Entry(typed='cor', position=None)
        >>> Entry(position=2).with_letters("r", "cold")
        Entry(typed='cord', position=2)
        """
        # A vowel sign counts as a letter only after another.
        letters = "".join(each for each in case.normalise(text) if is_word(f"a{each}"))
        if not letters:
            return self
        if len(letters) == len(last):  # a paste, or an input method, gave the whole word
            return Entry(letters, self.position)
        if self.position is None:
            return Entry(case.normalise(self.typed + letters)[: len(last)])
        changed = last[: self.position] + letters[0] + last[self.position + 1 :]
        return Entry(case.normalise(changed), self.position)

    def erase(self) -> "Entry":
        return Entry(self.typed[:-1] if self.position is None else "")

    def choose(self, position: int) -> "Entry":
        """Choose a tile, or let it go again. In a word being typed, retype from there."""
        if self.typed and self.position is None:
            return Entry(self.typed[:position])
        return Entry("", None if position == self.position else position)
