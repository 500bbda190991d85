"""A game on show, of either kind: its state, and the parts of its markup that the two share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

import htpy
from htpy import Node, a, button, div, form, p

from solver.game.course import Review, Way
from solver.game.records import CLASSIC, CLUES, AnyRecord
from solver.messages import N_, _, joined, pgettext
from solver.web.markup import cached_markup
from solver.web.markup.controls import UNCORRECTED, action_button, notice, word_field
from solver.web.markup.words import marks, prose
from solver.web.play.games import day_in, today_in
from solver.web.view import Action, State
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.spelling import USUAL_CASE, Case, is_word, with_inner_sigma
from solver.work import batches

MOST_KEYS = 70  # a larger alphabet is typed with the device's own keyboard
KEYS_IN_A_ROW = 10
INVITATIONS = {CLASSIC: N_("Play today's Ladder"), CLUES: N_("Play today's Clues")}


class Typing(NamedTuple):
    """The word being entered: typed in full, or the last word with one letter chosen."""

    typed: str = ""
    position: int | None = None  # of the chosen letter
    is_overwriting: bool = False  # begun by a tap on the first box

    def with_letters(
        self, text: str, last: str, case: Case = USUAL_CASE, spare: int = 0
    ) -> "Typing":
        """The whole word is spelled anew, since a letter's shape can depend on its place.

        It may be longer than the last word by `spare` letters.

        >>> Typing("co").with_letters("R", "cold").typed
        'cor'
        >>> Typing(position=2).with_letters("r", "cold").typed
        'cord'
        """
        # A vowel sign counts as a letter only after another.
        letters = "".join(each for each in case.normalise(text) if is_word(f"a{each}"))
        if not letters:
            return self
        if len(letters) == len(last) > 1:  # a paste, or an input method, gave the whole word
            return self._replace(typed=letters)
        if self.position is None:
            return self._replace(typed=case.normalise(self.typed + letters)[: len(last) + spare])
        changed = last[: self.position] + letters[0] + last[self.position + 1 :]
        return self._replace(typed=case.normalise(changed))

    def erase(self) -> "Typing":
        return self._replace(typed=self.typed[:-1]) if self.position is None else Typing()

    def choose(self, position: int) -> "Typing":
        """Choose a letter, or let it go again. In a word being typed, retype from there."""
        if self.typed and self.position is None:
            return self._replace(typed=self.typed[:position])
        return Typing("", None if position == self.position else position)

    def tap_box(self, position: int) -> "Typing":
        """People tap the first box both to type a word and to change its letter. Either works."""
        return Typing(is_overwriting=True) if position == 0 else self.choose(position)

    def word(self, last: str) -> str:
        """What Enter plays. Boxes that were not overwritten keep the letters that they show."""
        return self.typed + last[len(self.typed) :] if self.is_overwriting else self.typed

    def plays_at_once(self, last: str) -> bool:
        if self.position is not None:
            return bool(self.typed)
        return self.is_overwriting and len(self.typed) == len(last)


class Today(NamedTuple):
    """How things stand around the game."""

    day: date
    language: str  # the page's, which is that of the classic daily. It is empty for English
    unplayed: list[str]  # the modes whose puzzle of today is not finished
    is_yesterday_open: bool  # it was begun as the daily, and can still be finished


class Streak(NamedTuple):
    """It takes every stored game to count, so the board does not wait for it."""

    days: int = 0  # at the game's end, or what giving up would lose
    minutes_to_midnight: int = 0
    may_be_lost: bool = False  # the browser has not promised to keep it


class Hint(NamedTuple):
    asked: tuple[object, ...]  # all that it depends on
    text: str
    button: Node = None


@dataclass(frozen=True)
class Board:
    record: AnyRecord
    words: Dictionary | None  # a teacher's puzzle is played without a list
    language: Language
    today: Today
    last_played: date  # or the date on which it was opened
    was_daily: bool
    is_newcomer: bool
    level: str = ""  # the reading level of a teacher's puzzle

    typing: Mapping[int, Typing] = field(default_factory=dict)  # by rung. A classic game has one
    rung: int = 0
    refusals: tuple[str, ...] = ()
    news: str = ""  # for screen readers
    is_confirming: bool = False  # Give up has been pressed once
    follows: bool = True  # whether to scroll to the word being typed

    streak: Streak | None = None
    wants_familiar: bool = False
    hint: Hint | None = None
    way_to_par: Way | None = None
    review: Review | None = None

    @property
    def entry(self) -> Typing:
        return self.typing.get(self.rung, Typing())

    def with_entry(self, entry: Typing) -> "Board":
        return replace(self, typing={**self.typing, self.rung: entry})

    def refusing(self, reason: str, action: Action) -> "Board":
        """The word stays to be mended, unless the player went on without seeing this."""
        board = self.with_entry(Typing()) if action.is_early else self
        return replace(board, refusals=(*self.refusals, reason))


def game_frame(board: Board, title: str, line: str, menu: Node, content: Node) -> Node:
    """It comes into view from its top, wherever the form that began it was."""
    stage = "finished" if board.record.game.is_over else "playing"
    top = div(".top", data_reveal=True)[htpy.header[htpy.h1(dir="auto")[title], p[line]], menu]
    return htpy.section("#game", class_=stage, data_watches_storage=True)[top, content]


def saving_note(state: State) -> Node:
    warning = _("Games are not being saved: this browser's storage is full or blocked.")
    return None if state.is_saving else notice(warning)


def message(board: Board, usual: Node) -> Node:
    """What stands under the board."""
    refused = prose(joined(board.refusals), board.language)
    return [
        p(role="alert")[refused] if board.refusals else None,
        p[question_before_giving_up(board)] if board.is_confirming else usual,
    ]


def question_before_giving_up(board: Board) -> str:
    cost = _("It ends your streak.") if board.streak and board.streak.days else None
    return joined([_("Give up, and see the answer?"), cost])


def reminder(board: Board) -> Node:
    today, mode = board.today, board.record.mode
    if board.record.day == today.day and today.is_yesterday_open:
        return a(href=day_in(mode, today.day - timedelta(1), today.language).href)[
            _("Finish yesterday's")
        ]
    if board.record.day != today.day and board.was_daily and mode in today.unplayed:
        return a(href=today_in(mode, today.language).href)[_(INVITATIONS[mode])]
    return None


def give_up_button() -> Node:
    return action_button(_("Give up"), "ask_to_give_up", id="give-up")


def controls(buttons: Node, *, is_confirming: bool) -> Node:
    """Cancel takes the place of Give up, so that a second tap does no harm."""
    if is_confirming:
        confirm = action_button(_("Yes, give up"), "give_up", id="confirm")
        return div(".controls")[confirm, action_button(_("Cancel"), "resume", id="give-up")]
    return div(".controls")[buttons]


@cached_markup
def keyboard(letters: frozenset[str] | None, language: Language) -> Node:
    """The language's own rows, under any other letters that the list uses, if those are known."""
    if letters is None or len(letters) > MOST_KEYS:
        typing = form(".row", data_action="word", autocomplete="off")
        word = word_field(_("Type a word"), "word", "", language)
        return typing[word, button[_("Enter")]]

    # Keys are out of the tab order: whoever tabs has a keyboard already.
    def letter_key(letter: str) -> Node:
        capital = language.capitals(letter)
        return action_button(capital, "letters", letter, tabindex=-1, **marks(language))

    def wide_key(text: str, name: str, **attributes: str) -> Node:
        return action_button(text, "key", name, class_="wide", tabindex=-1, **attributes)

    others = sorted(set(map(with_inner_sigma, letters)).difference(*language.letters))
    rows = [*batches(others, KEYS_IN_A_ROW), *(language.letters or [""])]
    keys = [list(map(letter_key, row)) for row in rows]
    delete = wide_key("⌫", "Backspace", aria_label=pgettext("a letter", "Delete"))
    keys[-1] = [wide_key(_("Enter"), "Enter"), *keys[-1], delete]
    frame = div(
        ".keyboard",
        role="group",
        aria_label=_("Keyboard"),
        dir=language.direction,
        data_repeats=True,
    )
    return frame[(div[row] for row in keys)]


@cached_markup
def letter_field(language: Language, other_keys: str = "") -> Node:
    """Seen only while a letter is being composed. It raises no keyboard on a phone."""
    return htpy.input(
        "#letters",
        marks(language) | UNCORRECTED,
        data_letters=f"Backspace {other_keys}",
        aria_label=_("Type the next word"),
        placeholder=" ",
        inputmode="none",
        tabindex=-1,
    )
