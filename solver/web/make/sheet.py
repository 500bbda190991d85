"""A worksheet as its address holds it: the ladders themselves, so that lists may change."""

from itertools import pairwise
from typing import NamedTuple

from solver.errors import BadOption
from solver.exports import csv_lines
from solver.game.puzzles import MOST_PUZZLES
from solver.search.blanks import MOST_MOVES
from solver.search.checks import as_word
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.words.language import ENGLISH, Language
from solver.words.phrases import quoted
from solver.words.spelling import differences
from solver.work import Work

HELP = {
    "": "None",
    "position": "Mark the letter that changes",
    "letters": "Give some letters",
    "clues": "A clue for each rung",
}
LONGEST_TEXT = 200  # a title or a clue


class Sheet(NamedTuple):
    address: Address
    ladders: list[Ladder]
    language: Language = ENGLISH

    @staticmethod
    def at(address: Address, language: Language = ENGLISH) -> "Sheet":
        texts = address.words("puzzles")
        if len(texts) > MOST_PUZZLES:
            raise BadOption(f"A worksheet holds at most {MOST_PUZZLES} puzzles.")
        return Sheet(address, [_ladder(text, language) for text in texts], language)

    def holding(self, ladders: list[Ladder]) -> Address:
        """The address of this sheet with other puzzles. Edits to clues that are gone go too."""
        used = {f"clue-{word}" for ladder in ladders for word in ladder}
        stale = [key for key in self.address.fields if key.startswith("clue-") and key not in used]
        return self.address.but(dict.fromkeys(stale), puzzles=["-".join(each) for each in ladders])

    @property
    def title(self) -> str:
        return self.address["title"][:LONGEST_TEXT].strip() or "Word ladders"

    def loading_clues(self) -> Work[None]:
        hidden = {word for ladder in self.ladders for word in ladder.words[1:-1]}
        return self.language.meanings.loading(hidden)

    def clue(self, word: str) -> str:
        edited = self.address[f"clue-{word}"][:LONGEST_TEXT].strip()
        first_letter = f"starts with {self.language.capitals(word[0])}"
        return edited or self.language.meanings.clue(word) or first_letter

    def as_csv(self) -> str:
        most = max(ladder.moves for ladder in self.ladders)
        heading = ["title", "puzzle", "start", "target", "moves", "answer"]
        rows: list[list[str | int]] = [[*heading, *(f"clue {n}" for n in range(1, most))]]
        for number, ladder in enumerate(self.ladders, 1):
            start, *between, target = ladder.words
            padding = [""] * (most - ladder.moves)
            clues = [*map(self.clue, between), *padding]
            rows.append([self.title, number, start, target, ladder.moves, " ".join(ladder), *clues])
        return csv_lines(rows)


def _ladder(text: str, language: Language) -> Ladder:
    damaged = BadOption(f"This worksheet's link is damaged or cut short at {quoted(text)}.")
    if not 1 <= text.count("-") <= MOST_MOVES or not all(text.split("-")):
        raise damaged
    words = tuple(as_word(word, "word of a puzzle", language) for word in text.split("-"))
    if any(len(a) != len(b) or len(differences(a, b)) != 1 for a, b in pairwise(words)):
        raise damaged
    return Ladder(words, case=language.case)
