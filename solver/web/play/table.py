"""One game as it is played: its actions, and the passing state between them."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node, div, p

from solver.errors import DeadEnd, LadderError
from solver.game.hints import advising, reviewing
from solver.game.records import Record
from solver.game.rules import Game
from solver.search.graph import graph_of
from solver.web.address import Address
from solver.web.page import Action
from solver.web.parts import action_button
from solver.web.play.board import HINT_STEPS, board, controls, hint_text, keyboard, spoken
from solver.web.play.ending import ending, headline
from solver.web.play.entry import Entry
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted
from solver.words.spelling import capitals
from solver.work import Work


class Table:
    def __init__(self, address: Address) -> None:
        self._address = address
        self.entry = Entry()
        self._refusal = ""
        self._news = ""
        self._is_confirming = False
        self._wants_familiar = False
        self._cleared: tuple[str, ...] = ()  # what Restart took away, which Undo brings back

    def respond(self, action: Action, record: Record, dictionary: Dictionary) -> Record:
        """The record after an action."""
        game = after = record.game
        self._refusal, self._is_confirming = "", False
        match action.name, action.value:
            case "key", key:
                entry, is_played = self.entry.pressed(key, game.words[-1])
                after = self._played(entry.typed, game, dictionary) if is_played else game
                self.entry, self._news = entry, capitals(entry.typed)
            case "word", _:
                after = self._played(action.form["word"], game, dictionary)
            case "position", _ if self.entry.typed and self.entry.position is None:
                self.entry = Entry(self.entry.typed[: int(action.value)])  # retype from there
            case "position", at:
                self.entry = Entry("", None if self.entry.position == int(at) else int(at))
            case "undo", _ if self._cleared and not game.played:
                after = replace(game, played=self._cleared) if not game.is_over else game
            case "undo", moves:
                after = game.undo(int(moves))
            case "restart", _ if game.played:
                self._cleared = game.played
                return self._moved(record, game.undo(game.moves))
            case "give_up", is_sure:
                after, self._is_confirming = game.give_up() if is_sure else game, not is_sure
            case "familiar", _:
                self._wants_familiar = True
            case "hint", _ if record.hint_step < HINT_STEPS and not game.is_over:
                hinted = replace(game, hints=game.hints + 1)
                return replace(record, game=hinted, hint_step=record.hint_step + 1)
        if after == game:
            return record
        self._cleared = ()
        return self._moved(record, after)

    def _moved(self, record: Record, after: Game) -> Record:
        self.entry = Entry()
        self._news = (
            f"{spoken(after.words[-1], after.puzzle.target)}. {counted(after.moves, 'move')}."
        )
        return replace(record, game=after, hint_step=0)

    def _played(self, word: str, game: Game, dictionary: Dictionary) -> Game:
        try:
            return game.play(word, dictionary)
        except LadderError as refusal:
            self._refusal = str(refusal)
            return game

    def showing(
        self, record: Record, dictionary: Dictionary, extra: Node, *, follow: bool
    ) -> Work[tuple[Node, str]]:
        """The markup, and what to announce. `extra` goes above the board, or under the result."""
        game = record.game
        if game.is_over:
            review = None
            with suppress(LadderError):
                review = yield from reviewing(game, dictionary)
            return ending(self._address, record, review, extra), headline(game)
        text, offer = yield from self._message(record, dictionary)
        note = p(role="alert")[self._refusal] if self._refusal else [text and p[text], offer]
        letters = frozenset(graph_of(dictionary).index(len(game.puzzle.start)).letters)
        markup = [
            board(game, self.entry, extra, follow=follow),
            div("#message.message")[note],
            controls(
                can_undo=bool(game.played or self._cleared),
                can_restart=bool(game.played),
                is_confirming=self._is_confirming,
            ),
            keyboard(letters),
        ]
        return markup, text if text and not self.entry.typed else self._news

    def _message(self, record: Record, dictionary: Dictionary) -> Work[tuple[str, Node]]:
        if self._is_confirming:
            return "Give up, and see the answer?" + " It ends your streak." * record.is_daily, None
        if not record.hint_step:
            return "", None
        try:
            advice = yield from advising(record.game, dictionary)
        except DeadEnd as stuck:
            undo = action_button(f"Undo {counted(stuck.undo, 'move')}", "undo", stuck.undo)
            return str(stuck), undo if stuck.undo else None
        except LadderError as error:
            return str(error), None
        return hint_text(
            advice,
            min(record.hint_step, HINT_STEPS),
            familiar=self._wants_familiar,
            is_english=dictionary.is_english(len(record.game.puzzle.start)),
        )
