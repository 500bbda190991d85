"""The shape of every view: a frozen state, and three functions.

    update(page, state, action)   the state after an action. Anything that it saves, it saves last
    work_out(page, state)         the state with what is to be shown. It changes nothing outside
    render(state)                 the markup. It is pure

A state that has not been worked out renders as the view's tabs and form. The build shows that
before Python has started, and the app shows it around a failure.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Self, TypeVar

from htpy import Node

from solver.questions.fields import Task
from solver.web.address import Address
from solver.words.keys import OwnLists
from solver.words.language import ENGLISH, Language

if TYPE_CHECKING:
    from solver.questions.changes import Change
    from solver.questions.offers import OfferSearch
    from solver.web.page import Page


class Upload(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


class Action(NamedTuple):
    """A click, key or submitted form that is not simply a new address."""

    name: str
    value: str = ""
    form: Address = Address()
    uploads: tuple[Upload, ...] = ()
    field: str = ""  # the name of a field that was changed
    is_early: bool = False  # made before Python started, so nobody has seen what came before it


class Later(NamedTuple):
    """An action that a screen asks to be sent, once it is on show."""

    name: str
    seconds: float = 0


class Screen(NamedTuple):
    title: str
    body: Node
    options: Node = None  # the options of the Solve form
    say: str = ""  # for screen readers
    later: Later | None = None
    language: Language = ENGLISH  # of its words, for the Solve form's fields
    placeholders: tuple[str, str] = ENGLISH.example


def page_title(subject: str = "") -> str:
    return f"{subject} · Word Ladder" if subject else "Word Ladder"


class Failure(NamedTuple):
    error: Exception
    asked: Address
    task: Task | None = None  # with one, the app looks for offers
    is_partial: bool = False  # the view is shown beside it, so it stays until the view drops it
    search: "OfferSearch | None" = None
    is_settled: bool = False  # no more offers will come


@dataclass(frozen=True)
class State:
    lasting: ClassVar[tuple[str, ...]] = ()  # fields that are kept for the view's next address

    address: Address
    own_lists: OwnLists = ()
    language: Language = ENGLISH  # of the address's word list
    is_saving: bool = True  # false while something waits for room in storage
    failure: Failure | None = None
    doubts: "tuple[Change, ...]" = ()  # about typed words that have an answer, but may be slips
    unveiled: Address | None = None  # where words that can offend were asked for

    @property
    def placeholders(self) -> tuple[str, str]:
        """Two words for empty fields to show. No two are sure to be in an own list."""
        return ("", "") if self.address.list_key.is_own else self.language.example

    def moved_to(self, address: Address) -> Self:
        kept = {name: getattr(self, name) for name in ("unveiled", *self.lasting)}
        return type(self)(address, **kept)

    def failed(self, failure: Failure) -> Self:
        """Only what the form needs is left."""
        blank = self.moved_to(failure.asked)
        return replace(blank, own_lists=self.own_lists, language=self.language, failure=failure)

    def go(self, address: Address) -> "Go":
        return Go(replace(self, address=address))


class Go(NamedTuple):
    """What `update` gives for a new screen, which Back can leave. A bare state stays in place."""

    state: State


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class View(Generic[S]):
    state: type[S]
    update: Callable[["Page", S, Action], Awaitable[S | Go]]
    work_out: Callable[["Page", S], Awaitable[S]]
    render: Callable[[S], Screen]
    task: Task | None = None  # what `work_out` does, so that its failures get offers
    pages: tuple[str, ...] = ("",)  # what `page` can be in its addresses
    likely_length: Callable[[Address], int] | None = None  # from a form that is being filled in
