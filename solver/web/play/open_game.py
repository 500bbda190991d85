"""The game on show: its actions, and the passing state between them."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node, div, p

from solver.errors import DeadEnd, LadderError
from solver.game.hints import advising, reviewing
from solver.game.records import Record
from solver.game.rules import Game
from solver.search.graph import graph_of
from solver.web.address import Address
from solver.web.markup.controls import action_button
from solver.web.markup.hints import Step, hint_text
from solver.web.markup.words import prose
from solver.web.page import Action
from solver.web.play.board import board, controls, spoken
from solver.web.play.ending import ending, headline
from solver.web.play.entry import Entry
from solver.web.play.keyboard import keyboard
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted, split_words
from solver.work import Work


class OpenGame:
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
        game = record.game
        self._refusal = ""
        self._is_confirming = action.name == "ask_to_give_up"
        if game.is_over:
            return record
        if action.name == "hint":
            return _with_hint(record)
        after = self._game_after(action, game, dictionary)
        if after == game:
            return record
        self._cleared = game.played if action.name == "restart" else ()
        self.entry = Entry()
        last = spoken(after.words[-1], after.puzzle.target, dictionary.language)
        self._news = f"{last}. {counted(after.moves, 'move')}."
        return replace(record, game=after, hint_step=0)

    def catch_up(self, typing: Address, record: Record, dictionary: Dictionary) -> Record:
        """Play the words that were entered before Python had started, until one is refused."""
        entered, unfinished = typing.words("entered"), typing["typed"]
        for at, word in enumerate(entered):
            self.entry = Entry(word)
            record = self.respond(Action("key", "Enter"), record, dictionary)
            if self._refusal:
                if later := split_words(" ".join([*entered[at + 1 :], unfinished])):
                    self._refusal += f" After it you typed {dictionary.language.listed(later)}."
                return record
        position = typing["position"]
        self.entry = Entry(unfinished, int(position) if position.isdecimal() else None)
        return record

    def showing(
        self, record: Record, dictionary: Dictionary, extra: Node, reminder: Node, *, follow: bool
    ) -> Work[tuple[Node, str]]:
        """The markup, and what to announce.

        `extra` goes above the board, or under the result. `reminder` gives way to any message.
        """
        game, language = record.game, dictionary.language
        if game.is_over:
            review = None
            with suppress(LadderError):
                review = yield from reviewing(game, dictionary)
            notice = p(".notice")[reminder] if reminder else None
            result = ending(self._address, record, review, language, extra)
            return [notice, result], headline(game)
        text, offer = yield from self._composing_message(record, dictionary)
        message: Node = [p[prose(text, language)], offer] if text else reminder
        if self._refusal:
            message = p(role="alert")[prose(self._refusal, language)]
        letters = graph_of(dictionary).index(len(game.puzzle.start)).letters
        markup = [
            board(game, self.entry, language, extra, follow=follow),
            div("#message.message")[message],
            controls(
                can_undo=bool(game.played or self._cleared),
                can_restart=bool(game.played),
                is_confirming=self._is_confirming,
            ),
            keyboard(frozenset(letters), language),
        ]
        return markup, text if text and not self.entry.typed else self._news

    def _game_after(self, action: Action, game: Game, dictionary: Dictionary) -> Game:
        language = dictionary.language
        match action.name, action.value:
            case "letters", text:
                self.entry = self.entry.with_letters(text, game.words[-1], language.case)
                self._news = language.capitals(self.entry.typed)
                if self.entry.position is not None and self.entry.typed:
                    return self._try_to_play(self.entry.typed, game, dictionary)
            case "key", "Backspace":
                self.entry = self.entry.erase()
                self._news = language.capitals(self.entry.typed)
            case "key", "Enter" if self.entry.typed:
                return self._try_to_play(self.entry.typed, game, dictionary)
            case "word", _:
                return self._try_to_play(action.form["word"], game, dictionary)
            case "position", at:
                self.entry = self.entry.choose(int(at))
            case "undo", _ if self._cleared and not game.played:
                return replace(game, played=self._cleared)
            case "undo", moves:
                return game.undo(int(moves))
            case "restart", _:
                return game.undo(game.moves)
            case "give_up", _:
                return game.give_up()
            case "familiar", _:
                self._wants_familiar = True
        return game

    def _try_to_play(self, word: str, game: Game, dictionary: Dictionary) -> Game:
        try:
            return game.play(word, dictionary)
        except LadderError as refusal:
            self._refusal = str(refusal)
            return game

    def _composing_message(self, record: Record, dictionary: Dictionary) -> Work[tuple[str, Node]]:
        """The question or hint under the board, and any button that goes with it."""
        if self._is_confirming:
            cost = " It ends your streak." if record.is_daily else ""
            return f"Give up, and see the answer?{cost}", None
        if not record.hint_step:
            return "", None
        try:
            return (yield from self._hinting(record, dictionary))
        except DeadEnd as stuck:
            undo = action_button(f"Undo {counted(stuck.undo, 'move')}", "undo", stuck.undo)
            return str(stuck), undo if stuck.undo else None
        except LadderError as error:
            return str(error), None

    def _hinting(self, record: Record, dictionary: Dictionary) -> Work[tuple[str, Node]]:
        advice = yield from advising(record.game, dictionary)
        way = advice.familiar if self._wants_familiar and advice.familiar else advice.shortest
        if record.hint_step == Step.MEANING:
            yield from dictionary.language.meanings.loading([way.words[1]])
        text = hint_text(way, record.hint_step, dictionary.language)
        if way is not advice.shortest or not advice.is_rare:
            return text, None
        text += " That way needs a rare word."
        if not advice.familiar:
            return f"{text} There is no way in everyday words.", None
        offer = f"Familiar way: {counted(advice.familiar.moves, 'move')}"
        return text, action_button(offer, "familiar")


def _with_hint(record: Record) -> Record:
    if record.hint_step >= Step.WORD:
        return record
    game = replace(record.game, hints=record.game.hints + 1)
    return replace(record, game=game, hint_step=record.hint_step + 1)
