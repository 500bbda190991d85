"""The word being entered: typed in full, or the last word with one tile chosen."""

from typing import NamedTuple

from solver.words.spelling import normalise


class Entry(NamedTuple):
    typed: str = ""
    position: int | None = None

    def pressed(self, key: str, last: str) -> tuple["Entry", bool]:
        """The entry after a key, and whether it should now be played.

        >>> Entry("co").pressed("R", "cold")
        (Entry(typed='cor', position=None), False)
        >>> Entry(position=2).pressed("r", "cold")
        (Entry(typed='cord', position=2), True)
        """
        if key == "Enter":
            return self, bool(self.typed)
        if key == "Backspace":
            return Entry(self.typed[:-1] if self.position is None else ""), False
        letter = normalise(key)
        if self.position is None:
            return Entry((self.typed + letter)[: len(last)]), False
        typed = last[: self.position] + letter + last[self.position + 1 :]
        return Entry(typed, self.position), True
