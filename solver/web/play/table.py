"""What the two kinds of game on show have in common."""

from typing import Generic, NamedTuple

from htpy import Node, div, p

from solver.game.records import G, Record
from solver.web.address import Address
from solver.web.markup.controls import action_button
from solver.web.markup.words import prose
from solver.web.page import Action
from solver.words.language import Language

GIVE_UP = action_button("Give up", "ask_to_give_up", id="give-up")


class Surroundings(NamedTuple):
    """What the rest of Play has to tell a game in progress."""

    is_newcomer: bool
    would_end_streak: bool  # by giving up
    reminder: Node  # it gives way to any message
    follows: bool  # whether to scroll to the word being entered


class Verdict(NamedTuple):
    """A finished game, in words and pictures."""

    cheer: str
    headline: str
    story: Node
    ladders: Node
    share: str


class Table(Generic[G]):
    """The game on show: its actions, and the passing state between them."""

    language: Language
    is_confirming = False

    async def prepare(self, record: Record[G]) -> None:
        """Load the words that the game needs."""
        raise NotImplementedError

    @property
    def is_typed_in(self) -> bool:
        raise NotImplementedError

    async def respond(self, action: Action, record: Record[G]) -> Record[G]:
        """The record after an action."""
        raise NotImplementedError

    async def catch_up(self, typing: Address, record: Record[G]) -> Record[G]:
        """The record after what was typed before Python had started."""
        raise NotImplementedError

    async def line(self, record: Record[G]) -> str:
        """What stands under the game's title."""
        raise NotImplementedError

    async def show(self, record: Record[G], around: Surroundings) -> tuple[Node, str]:
        """The markup of a game in progress, and what to announce."""
        raise NotImplementedError

    async def verdict(self, record: Record[G]) -> Verdict:
        raise NotImplementedError


def question_before_giving_up(around: Surroundings) -> str:
    cost = " It ends your streak." if around.would_end_streak else ""
    return f"Give up, and see the answer?{cost}"


def alert(text: str, language: Language) -> Node:
    return p(role="alert")[prose(text, language)]


def controls(buttons: Node, *, is_confirming: bool) -> Node:
    """Cancel takes the place of Give up, so that a second tap does no harm."""
    if is_confirming:
        confirm = action_button("Yes, give up", "give_up", id="confirm")
        return div(".controls")[confirm, action_button("Cancel", "resume", id="give-up")]
    return div(".controls")[buttons]
