"""Pieces of markup that the views share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from htpy import (
    Attribute,
    Element,
    Node,
    a,
    button,
    caption,
    dd,
    div,
    dl,
    dt,
    input,
    label,
    li,
    mark,
    nav,
    ol,
    option,
    p,
    select,
    small,
    span,
    svg,
    table,
    tbody,
    td,
    th,
    tr,
)
from markupsafe import Markup

from solver.errors import LadderError, NoRoute, UnknownWord
from solver.search.rules import new_letters
from solver.web.address import Address
from solver.web.library import name_of
from solver.words.spelling import capitals

BUNDLED_LISTS = {"everyday": "Everyday", "standard": "Standard", "full": "Full"}


@lru_cache(maxsize=1024)
def tile(letter: str, *, changed: bool = False, matches: bool = False) -> Markup:
    """Rendered once, because a page holds many and they are most of its markup."""
    shape = mark if changed else span
    return Markup(shape(class_=["tile", {"matches": matches}])[capitals(letter)])


def tiles(word: str, previous: str | None = None, target: str = "") -> Markup:
    """A word, marking the letters that its move put there and those that match the target."""
    changed = new_letters(previous, word) if previous else ()
    letters = (
        tile(letter, changed=at in changed, matches=target[at : at + 1] == letter)
        for at, letter in enumerate(word)
    )
    return Markup(f'<span class="tiles">{"".join(letters)}</span>')


def size_class(words: Iterable[str]) -> str:
    """Tiles shrink so that the longest word fits."""
    longest = max(map(len, words))
    return f"letters-{next((most for most in (4, 5, 6, 8, 11) if longest <= most), 15)}"


def rungs(words: Sequence[str]) -> Iterable[tuple[str, str | None]]:
    """Each word of a ladder, with the one before it."""
    return zip(words, (None, *words), strict=False)


def ladder_list(words: Sequence[str], name: str, notes: Mapping[int, Node] | None = None) -> Node:
    items = (
        li[tiles(word, previous), (notes or {}).get(at)]
        for at, (word, previous) in enumerate(rungs(words))
    )
    return ol(class_=["ladder", "small", size_class(words)], aria_label=name)[items]


def in_a_line(words: Iterable[str]) -> str:
    return " → ".join(map(capitals, words))


def problem(message: str, *remedies: Node) -> Node:
    return div(".problem", data_reveal=True)[
        p(role="alert")[message], div(".row")[remedies] if any(remedies) else None
    ]


def larger_list_offer(address: Address, error: LadderError) -> Node:
    if isinstance(error, UnknownWord | NoRoute) and error.larger:
        return link_button(f"Use the {error.larger} list", address.but(words=error.larger))
    return None


def link_button(text: Node, address: Address) -> Node:
    return a(".button", href=address.href)[text]


def tabs(name: str, links: Mapping[str, Address], current: str) -> Node:
    items = (
        a(href=address.href, aria_current="page" if text == current else None)[text]
        for text, address in links.items()
    )
    return nav(".tabs", aria_label=name)[items]


def field(text: str, name: str, value: str, note: str = "", **attributes: str | int) -> Node:
    key, about = f"field-{name}", f"about-{name}" if note else None
    return div(".field")[
        label(for_=key)[text],
        input(id=key, name=name, value=value, aria_describedby=about, **attributes),
        small(id=about)[note] if note else None,
    ]


def choice(
    text: str, name: str, options: Mapping[str, str], chosen: str, action: str | None = None
) -> Node:
    items = (option(value=key, selected=key == chosen)[shown] for key, shown in options.items())
    key = f"field-{name}"
    return div(".field")[
        label(for_=key)[text], select(id=key, name=name, data_action=action)[items]
    ]


def checkbox(text: str, name: str, checked: bool, value: str = "1") -> Node:
    return label(".check")[input(type="checkbox", name=name, value=value, checked=checked), text]


def length_choice(chosen: str, usual: range, *, has_own_lists: bool) -> Node:
    lengths = {*map(str, range(2, 13) if has_own_lists else usual), chosen or "4"}
    options = {n: f"{n} letters" for n in sorted(lengths, key=lambda n: (len(n), n))}
    return choice("Word length", "length", options, chosen or "4")


def hidden(address: Address) -> Node:
    """Carries these fields through a form."""
    return [input(type="hidden", name=name, value=text) for name, text in address.fields.items()]


def list_choice(own: Iterable[str], chosen: str, default: str = "standard") -> Node:
    """The default list has no value, which keeps it out of addresses."""
    options = {"" if key == default else key: text for key, text in BUNDLED_LISTS.items()}
    options |= {key: name_of(key) for key in own}
    if "~" in chosen:  # still chosen though missing, so that no other list answers in its place
        options.setdefault(chosen, name_of(chosen))
    else:
        chosen = chosen.strip().lower()
    return choice("Word list", "words", options, chosen)


def action_button(text: Node, action: str, value: str | int = "", **attributes: Attribute) -> Node:
    return button(type="button", data_action=action, value=value, **attributes)[text]


def figures(named: Mapping[str, int]) -> Node:
    return dl(".figures")[(div[dt[name], dd[f"{value:,}"]] for name, value in named.items())]


def bar(value: int, most: int) -> Node:
    width = max(100 * value / most, 1) if value else 0
    return svg(".bar", aria_hidden="true")[
        Element("rect")(width=f"{width:.1f}%", height="100%", rx=3)
    ]


def bar_chart(title: str, values: Mapping[str, int]) -> Node:
    """A table with a bar in each row, so that it is its own text equivalent."""
    most = max(values.values(), default=0)
    rows = (
        tr[th(scope="row")[name], td[f"{value:,}"], td[bar(value, most)]]
        for name, value in values.items()
    )
    return table(".bars")[caption[title], tbody[rows]]


def some_words(words: Sequence[str], most: int) -> str:
    """
    >>> some_words(["cold", "cord", "card"], 2)
    'COLD, CORD and 1 more'
    """
    shown = ", ".join(map(capitals, words[:most]))
    return f"{shown} and {len(words) - most:,} more" if len(words) > most else shown
