"""A clued game on show."""

from collections import defaultdict
from dataclasses import replace

from htpy import Node, div, p

from solver.errors import LadderError
from solver.game.clued import CluedGame
from solver.game.fairness import accepted
from solver.game.records import Record
from solver.web.address import Address
from solver.web.games.sets import size_of_set
from solver.web.markup.controls import link_button
from solver.web.page import Action, Page
from solver.web.play.clue_board import clue_board, clue_controls, clue_line, clue_of, how_clues_work
from solver.web.play.entry import Entry
from solver.web.play.keyboard import keyboard
from solver.web.play.table import (
    GIVE_UP,
    Surroundings,
    Table,
    Verdict,
    alert,
    question_before_giving_up,
)
from solver.web.play.verdicts import clue_verdict
from solver.web.running import run
from solver.words.dictionary import Dictionary

TURNS = {"ArrowUp": -1, "ArrowDown": 1}


class ClueTable(Table[CluedGame]):
    def __init__(self, page: Page, address: Address) -> None:
        self._page = page
        self._address = address
        self._known: Dictionary | None = None
        self._rung = 0
        self._missed: set[tuple[int, str]] = set()  # so that no wrong word is charged twice
        self._entries: defaultdict[int, Entry] = defaultdict(Entry)  # each rung keeps its typing
        self._refusal = ""
        self._news = ""

    async def prepare(self, record: Record[CluedGame]) -> None:
        """A teacher's puzzle is played without a list, since a pupil may not have it."""
        if record.day:
            words = self._known = accepted(Dictionary.bundled())
            await run(self._page, words.loading([len(record.game.puzzle.start)]))
        elif record.word_list.language:
            words = Dictionary.bundled(language=record.word_list.language)
            await run(self._page, words.loading(map(len, record.game.puzzle.words)))  # for accents
        else:
            words = Dictionary(record.game.puzzle.words)
            await run(self._page, words.identifying())
        self.language = words.language.preferring(record.game.puzzle.spellings)
        self._settle(record.game)

    @property
    def is_typed_in(self) -> bool:
        return any(entry.typed for entry in self._entries.values())

    async def respond(self, action: Action, record: Record[CluedGame]) -> Record[CluedGame]:
        self._refusal = self._news = ""
        game = self._game_after(action, record.game)
        if game.efforts[self._rung].is_solved:
            self._news = f"{self.language.capitals(game.puzzle.rungs[self._rung])} is right."
        self._settle(game)
        return replace(record, game=game)

    async def catch_up(self, typing: Address, record: Record[CluedGame]) -> Record[CluedGame]:
        game, refusals = record.game, []
        for rung, word in enumerate(typing["entered"].split(",")):
            if word and rung in game.unsolved:
                self._rung, self._entries[rung], self._refusal = rung, Entry(word), ""
                game = self._guess(word, game)
                refusals.append(self._refusal)
        self._refusal = " ".join(filter(None, refusals))
        self._rung = typing.number("position", record.game.unsolved[0])
        for rung, letters in enumerate(typing["typed"].split(",")):
            if letters:
                self._entries[rung] = Entry(letters)
        self._settle(game)
        return replace(record, game=game)

    async def line(self, record: Record[CluedGame]) -> str:
        number, size = self._place_in_set()
        return f"Puzzle {number} of {size}" if size > 1 else clue_line(record)

    async def show(self, record: Record[CluedGame], around: Surroundings) -> tuple[Node, str]:
        game, language = record.game, self.language
        clue = clue_of(game, self._rung, language)
        typed = {rung: entry.typed for rung, entry in self._entries.items()}
        said = language.capitals(typed.get(self._rung, "")) or f"{self._news} {clue}".strip()
        if self.is_confirming:
            said = question_before_giving_up(around)
            message: Node = p[said]
        elif self._refusal:
            message = alert(self._refusal, language)
        else:
            is_first_clue = around.is_newcomer and not game.progress
            message = p(".how")[how_clues_work(game)] if is_first_clue else around.reminder
        markup = [
            clue_board(game, self._rung, typed, language, follow=around.follows),
            div("#message.message")[
                p("#clue", dir="auto")[game.puzzle.clues[self._rung] or "No clue"], message
            ],
            clue_controls(self._way_out(), is_confirming=self.is_confirming),
            keyboard(frozenset("".join(game.puzzle.words)), language),
        ]
        return markup, said

    async def verdict(self, record: Record[CluedGame]) -> Verdict:
        return clue_verdict(record, self.language)

    def _game_after(self, action: Action, game: CluedGame) -> CluedGame:
        rung, entry = self._rung, self._entries[self._rung]
        match action.name, action.value:
            case "letters", text:
                answer = game.puzzle.rungs[rung]  # only for its length
                self._entries[rung] = entry.with_letters(text, answer, self.language.case)
            case "key", "Backspace":
                self._entries[rung] = entry.erase()
            case "key", "Enter" if entry.typed:
                return self._guess(entry.typed, game)
            case "word", _:
                return self._guess(action.form["word"], game)
            case "key", key if key in TURNS:
                unsolved = game.unsolved
                self._rung = unsolved[(unsolved.index(rung) + TURNS[key]) % len(unsolved)]
            case "rung", at if int(at) in game.unsolved:
                self._rung = int(at)
            case "hint", _ if self._address["set"] and _has_had_half(game, rung):
                self._refusal = "That is all the help there is for this word."
            case "hint", _:
                del self._entries[rung]  # it would hide the letter
                return game.give_letter(rung)
            case "give_up", _ if not self._address["set"]:
                return game.give_up()
        return game

    def _place_in_set(self) -> tuple[int, int]:
        if not self._address["set"]:
            return 1, 1
        return self._address.number("number", 1), size_of_set(self._address)

    def _way_out(self) -> Node:
        """A pupil is never shown the answers, and skips a puzzle instead of giving up."""
        if not self._address["set"]:
            return GIVE_UP
        number, size = self._place_in_set()
        following = self._address.but(number=number % size + 1)
        return link_button("Skip", following) if size > 1 else None

    def _guess(self, word: str, game: CluedGame) -> CluedGame:
        try:
            after = game.guess(self._rung, word, self.language, self._known)
        except LadderError as refusal:
            self._refusal = str(refusal)
            return game
        del self._entries[self._rung]
        if after.misses == game.misses:
            return after
        self._refusal = f"{self.language.capitals(word)} is not the word for this clue."
        is_repeat = (self._rung, word) in self._missed
        self._missed.add((self._rung, word))
        return game if is_repeat else after

    def _settle(self, game: CluedGame) -> None:
        """Move on from a rung that is solved, here or in another tab."""
        later = [rung for rung in game.unsolved if rung >= self._rung]
        self._rung = (later or game.unsolved or [0])[0]


def _has_had_half(game: CluedGame, rung: int) -> bool:
    return game.efforts[rung].letters_given >= len(game.puzzle.rungs[rung]) // 2
