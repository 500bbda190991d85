"""Messages: whole sentences with named fields, which a gettext catalogue can translate.

>>> message = ngettext("{word} has {count} letter.", "{word} has {count} letters.", 4, word="COLD")
>>> message, message.fields
('COLD has 4 letters.', {'count': '4', 'word': 'COLD'})
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, TypeVar, cast

LONGEST_QUOTE = 30

F = TypeVar("F", bound=Callable[..., Any])

_catalogue = NullTranslations()  # English. Only the page chooses another
_forgetters: list[Callable[[], None]] = []


class Message(str):
    """Text that still knows its fields, so that the page can mark the words among them."""

    template: str
    fields: Mapping[str, str]


class Named(str):
    """A word of the list, as a message names it."""


class Quoted(str):
    """Someone's own text, which may be in any alphabet and hold anything."""


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue
    for forget in _forgetters:
        forget()


def cached_in_language(maxsize: int) -> Callable[[F], F]:
    """`lru_cache`, for a function whose results hold messages."""

    def decorate(function: F) -> F:
        cached = lru_cache(maxsize, typed=True)(function)  # equal texts may be marked otherwise
        _forgetters.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


def _(template: str, /, **fields: object) -> Message:
    return _filled(_catalogue.gettext(template), fields)


def ngettext(one: str, several: str, count: int, /, **fields: object) -> Message:
    """The number is the field `count`."""
    return _filled(_catalogue.ngettext(one, several, count), {"count": count, **fields})


def pgettext(context: str, text: str) -> str:
    """For a word that has other senses elsewhere on the page."""
    return _catalogue.pgettext(context, text)


def labelled(label: str, value: object) -> Message:
    return _("{label}: {value}", label=label, value=value)


def N_(template: str) -> str:
    """Marks a constant for the catalogue. It goes through `_` where it is used."""
    return template


def joined(parts: Iterable[str | None], between: str = " ") -> Message:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out.

    >>> joined(["It is rare.", None, "Try another."])
    'It is rare. Try another.'
    """
    fields = {f"part{at}": part for at, part in enumerate(filter(None, parts))}
    return _filled(between.join(f"{{{name}}}" for name in fields), fields)


def quoted(text: str) -> Message:
    """What someone typed, cut to a length that suits a message."""
    shown = text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"
    return _("“{text}”", text=Quoted(shown))


def printable(text: str, width: int = 40) -> str:
    """Text made short, and safe to show even in a terminal."""
    shown = "".join(each if each.isprintable() else " " for each in text.strip()[:width])
    return shown + "…" if len(text.strip()) > width else shown


def numeral(value: int) -> str:
    # Translators: this stands between the thousands of a number, as in 12,500.
    return f"{value:,}".replace(",", pgettext("between thousands", ","))


def n_moves(count: int) -> Message:
    """It stands alone, or is one field. A sentence that must agree with it needs `ngettext`."""
    return ngettext("{count} move", "{count} moves", count)


def n_words(count: int) -> Message:
    return ngettext("{count} word", "{count} words", count)


def n_letters(count: int) -> Message:
    return ngettext("{count} letter", "{count} letters", count)


def _filled(template: str, fields: Mapping[str, object]) -> Message:
    texts = {name: _as_text(each) for name, each in fields.items()}
    message = Message(template.format_map(texts))
    message.template, message.fields = template, texts
    return message


def _as_text(field: object) -> str:
    if isinstance(field, int):
        return numeral(field)
    return field if isinstance(field, str) else str(field)
