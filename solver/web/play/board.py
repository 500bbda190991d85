"""The markup of a game in progress."""

from functools import lru_cache

from htpy import Node, button, div, form, li, ol, p, span
from markupsafe import Markup

from solver.game.hints import Advice
from solver.game.rules import Game
from solver.web.parts import action_button, field, rungs, size_class, tile, tiles
from solver.web.play.entry import Entry
from solver.words.meanings import clue
from solver.words.phrases import counted
from solver.words.spelling import capitals, differences

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
MOST_KEYS = 70  # a larger alphabet is typed with the device's own keyboard
HINT_STEPS = 4


def board(game: Game, entry: Entry, introduction: Node, *, follow: bool) -> Node:
    target = game.puzzle.target
    played = [_rung(word, previous, target) for word, previous in rungs(game.words)]
    goal = div(".goal", role="img", aria_label=f"Target: {capitals(target)}")[tiles(target)]
    return div(id="board", class_=["board", size_class([target])])[
        introduction,
        ol(".ladder", aria_label="Your ladder")[played],
        div("#next", data_reveal=follow and (not introduction or entry != Entry()) and "always")[
            _entry(game, entry), goal
        ],
    ]


@lru_cache(maxsize=256)
def _rung(word: str, previous: str | None, target: str) -> Markup:
    return Markup(
        li[div(role="img", aria_label=spoken(word, target))[tiles(word, previous, target)]]
    )


def spoken(word: str, target: str) -> str:
    matching = [capitals(a) for a, b in zip(word, target, strict=True) if a == b]
    return f"{capitals(word)}, with {', '.join(matching)} in place" if matching else capitals(word)


def _entry(game: Game, entry: Entry) -> Node:
    last = game.words[-1]
    cursor = len(entry.typed) if entry.position is None else entry.position
    slots = (
        _slot(at, letter, entry.typed[at : at + 1], at == cursor, at == entry.position)
        for at, letter in enumerate(last)
    )
    return div(".tiles.entry", role="group", aria_label="Next word")[slots]


@lru_cache(maxsize=256)
def _slot(at: int, letter: str, typed: str, is_next: bool, is_chosen: bool) -> Markup:
    slot = action_button(
        capitals(typed),
        "position",
        at,
        class_=["tile", {"next": is_next}],
        data_ghost=capitals(letter),
        aria_label=f"{capitals(typed) or 'Empty'}: change letter {at + 1}, {capitals(letter)}",
        aria_pressed="true" if is_chosen else "false",
    )
    return Markup(slot)


@lru_cache(maxsize=8)
def controls(*, can_undo: bool, can_restart: bool, is_confirming: bool) -> Markup:
    if is_confirming:  # Cancel takes Give up's place, so that a double tap does no harm
        row = [
            action_button("Yes, give up", "give_up", 1, id="confirm"),
            action_button("Cancel", "resume", id="give-up"),
        ]
    else:
        row = [
            action_button("Undo", "undo", 1, aria_disabled=None if can_undo else "true"),
            action_button("Restart", "restart", aria_disabled=None if can_restart else "true"),
            action_button("Hint", "hint"),
            action_button("Give up", "give_up", id="give-up"),
        ]
    return Markup(div(".controls")[row])


@lru_cache(maxsize=4)
def keyboard(alphabet: frozenset[str]) -> Markup:
    if len(alphabet) > MOST_KEYS:
        typing = form(".row", data_action="word", autocomplete="off")
        return Markup(typing[field("Type a word", "word", ""), button["Enter"]])
    extra = "".join(sorted(alphabet.difference(*QWERTY)))
    rows = [extra[at : at + 10] for at in range(0, len(extra), 10)]
    rows += QWERTY if len(extra) < len(alphabet) else [""]
    # Out of the tab order: whoever tabs has a keyboard already.
    keys = [[action_button(capitals(key), "key", key, tabindex=-1) for key in row] for row in rows]
    enter = action_button("Enter", "key", "Enter", class_="wide", tabindex=-1)
    erase = action_button("⌫", "key", "Backspace", class_="wide", aria_label="Delete", tabindex=-1)
    keys[-1] = [enter, *keys[-1], erase]
    return Markup(div(".keyboard", role="group", aria_label="Keyboard")[(div[row] for row in keys)])


def hint_text(advice: Advice, step: int, *, familiar: bool, is_english: bool) -> tuple[str, Node]:
    """Each step tells more: moves left, which letter, the meaning, the word. Also any offer."""
    way = advice.familiar if familiar and advice.familiar else advice.shortest
    last, word = way.words[:2]
    at = differences(last, word)[0]
    text = f"{counted(way.moves, 'move')} to go."
    if step == HINT_STEPS:
        text += f" Play {capitals(word)}."
    elif step > 1:
        text += f" Change letter {at + 1}, the {capitals(last[at])}"
        meaning = step > 2 and (
            (is_english and clue(word)) or f"a word with {_sound(word[at])} there"
        )
        text += f", to get: {meaning}." if meaning else "."
    if way is advice.shortest and advice.is_rare:
        text += " That way needs a rare word."
        if advice.familiar:
            offer = f"Familiar way: {counted(advice.familiar.moves, 'move')}"
            return text, action_button(offer, "familiar")
        text += " There is no way in everyday words."
    return text, None


def _sound(letter: str) -> str:
    if not letter.isascii():
        return "a letter beyond A to Z"
    return "a vowel" if letter in "aeiou" else "a consonant"


def how_to_play() -> Node:
    return div(".how")[
        p["Reach the target one letter at a time, through real words."],
        p[
            "Type a word, or tap a tile to change that letter. ",
            span(".letters-15", aria_hidden="true")[tile("a", matches=True)],
            " matches the target.",
        ],
    ]
