"""The markup of a game in progress."""

from functools import lru_cache

from htpy import Node, div, input, li, ol, p, span
from markupsafe import Markup

from solver.game.records import Record
from solver.game.rules import Game
from solver.game.schedule import number_of
from solver.web.markup.controls import action_button
from solver.web.markup.words import marks, size_class, tile, tiles, with_previous
from solver.web.play.entry import Entry
from solver.web.play.pages import long_date
from solver.words.language import Language
from solver.words.phrases import counted


def board(
    game: Game, entry: Entry, language: Language, introduction: Node, *, follow: bool
) -> Node:
    """With `follow`, the board scrolls to the next word, unless that would hide the rules."""
    target = game.puzzle.target
    rungs = [_rung(*pair, target, language) for pair in with_previous(game.words)]
    goal = div(".goal", role="img", aria_label=f"Target: {language.capitals(target)}")
    is_reading_rules = introduction and entry == Entry()
    return div(id="board", class_=["board", size_class([target])])[
        introduction,
        ol(".ladder", aria_label="Your ladder")[rungs],
        div("#next", data_reveal="always" if follow and not is_reading_rules else None)[
            _letter_field(language), _entry(game, entry, language), goal[tiles(target, language)]
        ],
    ]


def heading(record: Record, caveat: str = "") -> tuple[str, str]:
    """A game's title, and the line beside it."""
    game, day = record.game, record.day
    title = f"Daily #{number_of(day)}" if day else "Practice"
    when = f"{long_date(day)} · " if day and not game.played else ""
    so_far = f" · {counted(game.moves, 'move')}" if game.played and not game.is_over else ""
    return title, f"{when}Par {game.puzzle.par}{caveat}{so_far}"


def spoken(word: str, target: str, language: Language) -> str:
    name = language.capitals(word)
    matching = [name[at] for at in range(len(word)) if word[at] == target[at]]
    return f"{name}, with {', '.join(matching)} in place" if matching else name


@lru_cache(maxsize=8)
def controls(*, can_undo: bool, can_restart: bool, is_confirming: bool) -> Markup:
    if is_confirming:  # Cancel takes Give up's place, so that a second tap does no harm
        row = [
            action_button("Yes, give up", "give_up", id="confirm"),
            action_button("Cancel", "resume", id="give-up"),
        ]
    else:
        row = [
            action_button(
                "Undo", "undo", 1, aria_disabled=None if can_undo else "true", data_repeats=True
            ),
            action_button("Restart", "restart", aria_disabled=None if can_restart else "true"),
            action_button("Hint", "hint"),
            action_button("Give up", "ask_to_give_up", id="give-up"),
        ]
    return Markup(div(".controls")[row])


def how_to_play() -> Node:
    return div(".how")[
        p["Reach the target one letter at a time, through real words."],
        p[
            "Type a word, or tap a tile to change that letter. ",
            span(".letters-15", aria_hidden="true", translate="no")[tile("A", matches=True)],
            " matches the target.",
        ],
    ]


@lru_cache(maxsize=256)
def _rung(word: str, previous: str | None, target: str, language: Language) -> Markup:
    picture = div(role="img", aria_label=spoken(word, target, language))
    return Markup(li[picture[tiles(word, language, previous, target)]])


@lru_cache(maxsize=4)
def _letter_field(language: Language) -> Markup:
    """Seen only while a letter is being composed. It raises no keyboard on a phone."""
    field = input(
        "#letters",
        marks(language),
        data_letters=True,
        aria_label="Type the next word",
        placeholder=" ",
        inputmode="none",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        tabindex=-1,
    )
    return Markup(field)


def _entry(game: Game, entry: Entry, language: Language) -> Node:
    last, typed = language.capitals(game.words[-1]), language.capitals(entry.typed)
    cursor = len(typed) if entry.position is None else entry.position
    slots = (
        _slot(at, ghost, typed[at : at + 1], is_next=at == cursor, is_chosen=at == entry.position)
        for at, ghost in enumerate(last)
    )
    row = div(".tiles.entry", marks(language), role="group", aria_label="Next word")
    return row[slots]


@lru_cache(maxsize=256)
def _slot(at: int, ghost: str, typed: str, *, is_next: bool, is_chosen: bool) -> Markup:
    """`ghost` is the letter above, which shows faintly until another is typed."""
    slot = action_button(
        typed,
        "position",
        at,
        class_=["tile", {"next": is_next}],
        data_ghost=ghost,
        aria_label=f"{typed or 'Empty'}: change letter {at + 1}, {ghost}",
        aria_pressed="true" if is_chosen else "false",
    )
    return Markup(slot)
