"""Buttons, links and fields."""

from collections.abc import Iterable, Mapping

from htpy import (
    Attribute,
    Element,
    Node,
    a,
    button,
    details,
    div,
    fieldset,
    input,
    label,
    legend,
    li,
    nav,
    ol,
    option,
    select,
    small,
)

from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.web.address import Address
from solver.web.markup.words import in_a_line
from solver.words.keys import ListKey
from solver.words.language import BUNDLED, ENGLISH, Language

OwnLists = Mapping[ListKey, str]  # each with its label

ALL_LENGTHS = range(2, 13)  # offered when there are own lists, whose words may be of any length


def link_button(text: Node, address: Address) -> Node:
    return a(".button", href=address.href)[text]


def action_button(text: Node, action: str, value: str | int = "", **attributes: Attribute) -> Node:
    return button(type="button", data_action=action, value=value, **attributes)[text]


def carrying(destination: Address, address: Address, *carried: str) -> dict[str, str]:
    """The attributes of a link that takes these fields along, even before Python has started."""
    there = destination.but(address.only(*carried).fields)
    return {"href": there.href, "data-carries": " ".join(carried)}


def tabs(name: str, *links: Node) -> Node:
    return nav(".tabs", aria_label=name)[links]


def tab(
    text: str,
    there: Address,
    address: Address,
    *carried: str,
    is_current: bool,
    only: str | None = None,
) -> Node:
    """`only` is the code of the one language that has it."""
    current = "page" if is_current else None
    return a(carrying(there, address, *carried), aria_current=current, data_only=only)[text]


def pickable(
    address: Address,
    ladders: Iterable[Ladder],
    shown: Ladder,
    language: Language,
    name: str = "Most familiar first",
) -> Node:
    """Ladders, each a link that shows it."""

    def line(number: int, ladder: Ladder) -> Node:
        href, is_shown = address.but(pick=number or None).href, ladder.words == shown.words
        return li[a(href=href, aria_current=is_shown and "true")[in_a_line(ladder, language)]]

    return ol(".lines", aria_label=name)[(line(*each) for each in enumerate(ladders))]


def field(text: str, name: str, value: str, note: str = "", **attributes: str | int) -> Node:
    field_id, note_id = f"field-{name}", f"about-{name}" if note else None
    return div(".field")[
        label(for_=field_id)[text],
        input(
            id=field_id, name=name, value=value, aria_describedby=note_id, dir="auto", **attributes
        ),
        small(id=note_id)[note] if note else None,
    ]


def word_field(text: str, name: str, value: str, language: Language, **attributes: str) -> Node:
    """It shows capitals, which depend on the language."""
    return field(
        text, name, value, "", class_="word", lang=language.code, translate="no", **attributes
    )


def choice(
    text: str,
    name: str,
    options: Mapping[str, str],
    chosen: str,
    action: str | None = None,
    field_id: str = "",
) -> Node:
    items = (option(value=key, selected=key == chosen)[shown] for key, shown in options.items())
    field_id = field_id or f"field-{name}"
    return div(".field")[
        label(for_=field_id)[text], select(id=field_id, name=name, data_action=action)[items]
    ]


def checkbox(text: str, name: str, checked: bool, value: str = "1") -> Node:
    return label(".check")[input(type="checkbox", name=name, value=value, checked=checked), text]


def rule_choices(address: Address) -> Node:
    rules = address.words("rules")
    return fieldset[
        legend["A move may also"],
        checkbox("Add or remove a letter", "rules", ADD_REMOVE in rules, ADD_REMOVE),
        checkbox("Rearrange the letters", "rules", REARRANGE in rules, REARRANGE),
    ]


def hidden(address: Address, *names: str) -> Node:
    """Carries these fields through a form. Empty ones are there to be filled before Python."""
    return [input(type="hidden", name=name, value=address[name]) for name in names]


def folded(address: Address, *names: str, is_open: bool = False) -> Element:
    """A section that is folded away unless the address uses one of these fields."""
    is_used = any(address[name] for name in names)
    return details(open=is_open or is_used, data_opens_for=" ".join(names))


def length_choice(chosen: str, usual: range, *, has_own_lists: bool) -> Node:
    chosen = chosen or "4"
    lengths = {*map(str, ALL_LENGTHS if has_own_lists else usual), chosen}
    in_order = sorted(lengths, key=lambda length: (len(length), length))
    return choice("Word length", "length", {each: f"{each} letters" for each in in_order}, chosen)


def list_choice(
    own: OwnLists, chosen: ListKey, default: str = "standard", unnamed: str = "Familiar first"
) -> Node:
    """A default that nobody chose has no value, which keeps it out of addresses.

    With no `default`, that choice is to name no list.
    """
    unchosen = "" if chosen.name else default
    bundled = {"" if name == unchosen else name: name.title() for name in ENGLISH.tiers.names}
    no_list = {} if default else {"": unnamed}
    lists = no_list | bundled | own_options(own, chosen)
    return [language_choice(chosen), choice("Word list", "words", lists, str(chosen))]


def language_choice(chosen: ListKey, field_id: str = "") -> Node:
    """Of the bundled lists. static/js/language.js remembers it."""
    names = {language.in_links: language.name for language in BUNDLED.values()}
    return choice("Language", "lang", names, chosen.language, field_id=field_id)


def only_in(language: Language, content: Node) -> Node:
    """Absent while the Language choice is another, whether or not its form has been sent."""
    return div(data_only=language.code)[content]


def own_options(own: OwnLists, chosen: ListKey) -> dict[str, str]:
    """A list stays chosen though it is missing, so that no other answers in its place."""
    options = {str(key): text for key, text in own.items()}
    if chosen.is_own:
        options.setdefault(str(chosen), chosen.name)
    return options
