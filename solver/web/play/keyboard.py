"""The markup of a game's keyboard."""

from functools import lru_cache

from htpy import Node, button, div, form, input
from markupsafe import Markup

from solver.web.markup.controls import action_button, word_field
from solver.web.markup.words import marks
from solver.words.language import Language
from solver.words.spelling import with_inner_sigma
from solver.work import batches

MOST_KEYS = 70  # a larger alphabet is typed with the device's own keyboard
KEYS_IN_A_ROW = 10


@lru_cache(maxsize=4)
def keyboard(letters: frozenset[str], language: Language) -> Markup:
    """The language's own rows, under any other letters that the list uses."""
    if len(letters) > MOST_KEYS:
        typing = form(".row", data_action="word", autocomplete="off")
        return Markup(typing[word_field("Type a word", "word", "", language), button["Enter"]])
    others = sorted(set(map(with_inner_sigma, letters)).difference(*language.letters))
    rows = [*batches(others, KEYS_IN_A_ROW), *(language.letters or [""])]
    keys = [[_letter_key(letter, language) for letter in row] for row in rows]
    keys[-1] = [_key("Enter", "Enter"), *keys[-1], _key("⌫", "Backspace", aria_label="Delete")]
    frame = div(
        ".keyboard", role="group", aria_label="Keyboard", dir=language.direction, data_repeats=True
    )
    return Markup(frame[(div[row] for row in keys)])


@lru_cache(maxsize=4)
def letter_field(language: Language, other_keys: str = "") -> Markup:
    """Seen only while a letter is being composed. It raises no keyboard on a phone."""
    field = input(
        "#letters",
        marks(language),
        data_letters=f"Backspace {other_keys}",
        aria_label="Type the next word",
        placeholder=" ",
        inputmode="none",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        tabindex=-1,
    )
    return Markup(field)


# Keys are out of the tab order: whoever tabs has a keyboard already.
def _letter_key(letter: str, language: Language) -> Node:
    return action_button(
        language.capitals(letter), "letters", letter, tabindex=-1, **marks(language)
    )


def _key(text: str, name: str, **attributes: str) -> Node:
    return action_button(text, "key", name, class_="wide", tabindex=-1, **attributes)
