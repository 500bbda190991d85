"""Words on the page. Each says its language and direction, and is kept from translators."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from htpy import Node, li, mark, ol, span
from markupsafe import Markup, escape

from solver.messages import Message, Named, Quoted, joined, ngettext
from solver.search.rules import new_letters
from solver.web.markup import cached_markup
from solver.words.language import Language

MOST_TILES = 15  # in a row, as sizes.css has it. A longer word wraps
ARROWS = {"ltr": " → ", "rtl": " ← "}
VEIL = "•"  # stands for each letter of a word that is hidden
VEILED = ' data-veiled=""'  # text cannot hold this, as its quotes would be escaped


def marks(language: Language) -> dict[str, str]:
    """The attributes of an element that holds words of this language."""
    return {"lang": language.code, "dir": language.direction, "translate": "no"}


def svg_marks(word: str, language: Language) -> dict[str, str | None]:
    return {"lang": language.code, "data-veiled": "" if VEIL in language.capitals(word) else None}


def word_text(word: str, language: Language) -> Markup:
    return _marked(language.capitals(word), language)


def with_arrows(words: Iterable[str], language: Language) -> Named:
    return Named(ARROWS[language.direction].join(map(language.capitals, words)))


def in_a_line(words: Iterable[str], language: Language) -> Markup:
    return _marked(with_arrows(words, language), language)


def word_run(words: Iterable[str], language: Language) -> Markup:
    """Any number of words, as one piece of text."""
    text = ", ".join(map(language.capitals, words))
    return _marked(text, language) if text else Markup()


def prose(text: str, language: Language) -> Markup:
    """A message, with the words that it names marked as words.

    >>> from solver.words.language import TURKISH
    >>> print(prose(joined(["A <way> on:", TURKISH.capitals("diş")]), TURKISH))
    A &lt;way&gt; on: <bdi lang="tr" dir="ltr" translate="no">DİŞ</bdi>
    """
    match text:
        case Named():
            return _marked(text, language)
        case Quoted():
            return Markup("<bdi>{}</bdi>").format(text)
        case Message():
            fields = {name: prose(each, language) for name, each in text.fields.items()}
            return escape(text.template).format(**fields)
    return escape(text)


def some_words(words: Sequence[str], most: int, language: Language) -> str:
    """
    >>> some_words(["cold", "cord", "card"], 2, Language())
    'COLD, CORD and 1 more'
    """
    shown, more = joined(map(language.capitals, words[:most]), ", "), len(words) - most
    if more > 0:
        return ngettext("{words} and {count} more", "{words} and {count} more", more, words=shown)
    return shown


def and_more(count: int) -> str | None:
    """What follows a list of links that is cut short."""
    return ngettext("and {count} more", "and {count} more", count) if count > 0 else None


@cached_markup
def tile(capital: str, *, changed: bool = False, matches: bool = False) -> Node:
    shape = mark if changed else span
    return shape(class_=["tile", {"matches": matches}])[capital]


def tiles(word: str, language: Language, previous: str | None = None, target: str = "") -> Markup:
    """A word, marking the letters that its move put there and those that match the target."""
    capitals, changed = language.capitals(word), new_letters(previous, word) if previous else ()
    letters = (
        tile(capital, changed=at in changed, matches=target[at : at + 1] == word[at])
        for at, capital in enumerate(capitals)
    )
    attributes = _attributes(language, is_veiled=VEIL in capitals)
    return Markup(f'<span class="tiles" {attributes}>{"".join(letters)}</span>')


def size_class(words: Iterable[str]) -> str:
    """Tiles shrink so that the longest word fits."""
    return f"letters-{min(max(map(len, words)), MOST_TILES)}"


def with_previous(words: Sequence[str]) -> Iterable[tuple[str, str | None]]:
    """Each word of a ladder, with the one before it."""
    return zip(words, (None, *words), strict=False)


def ladder_list(
    words: Sequence[str],
    language: Language,
    name: str,
    notes: Mapping[int, Node] | None = None,
    target: str = "",
) -> Node:
    items = (
        li[tiles(word, language, previous, target), (notes or {}).get(at)]
        for at, (word, previous) in enumerate(with_previous(words))
    )
    return ol(class_=["ladder", "small", size_class(words)], aria_label=name)[items]


# A page can hold hundreds of words, and a string is far quicker to make than an element.
def _marked(text: str, language: Language) -> Markup:
    return Markup(f"<bdi {_attributes(language, is_veiled=VEIL in text)}>{escape(text)}</bdi>")


@lru_cache(maxsize=16)
def _attributes(language: Language, *, is_veiled: bool) -> str:
    usual = " ".join(f'{name}="{escape(value)}"' for name, value in marks(language).items())
    return usual + VEILED if is_veiled else usual
