"""Buttons, links and fields."""

from collections.abc import Iterable, Mapping, Sequence

import htpy
from htpy import Attribute, Element, Node, a, div, input, label, li, option, p, small, span

from solver.messages import N_, _
from solver.search.ladder import Ladder
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.search.vertex import Vertex, words_of
from solver.web.address import Address
from solver.web.markup import cached_markup
from solver.web.markup.words import and_more, in_a_line, word_text
from solver.words.keys import ListKey, OwnLists
from solver.words.language import Language
from solver.words.spelling import bare

TIERS = {"everyday": N_("Everyday"), "standard": N_("Standard"), "full": N_("Full")}
UNCORRECTED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
MOST_LIFTABLE = 30

ALL_LENGTHS = range(2, 13)  # offered when there are own lists, whose words may be of any length


def link_button(text: Node, address: Address) -> Node:
    return a(".button", href=address.href)[text]


def action_button(text: Node, action: str, value: str | int = "", **attributes: Attribute) -> Node:
    return htpy.button(type="button", data_action=action, value=value, **attributes)[text]


def notice(text: Node, *buttons: Node) -> Node:
    return div(".notice", role="status", data_reveal="always" if buttons else None)[
        p[text], div(".row")[buttons] if buttons else None
    ]


def translated(options: Mapping[str, str]) -> dict[str, str]:
    return {key: _(text) for key, text in options.items()}


def carrying(destination: Address, address: Address, *carried: str) -> dict[str, str]:
    """The attributes of a link that takes these fields along, even before Python has started."""
    there = destination.but(address.only(*carried).fields)
    return {"href": there.href, "data-carries": " ".join(carried)}


def tabs(name: str, *links: Node) -> Node:
    return htpy.nav(".tabs", aria_label=name)[links]


def tab(text: str, there: Address, address: Address, *carried: str, is_current: bool) -> Node:
    return a(carrying(there, address, *carried), aria_current="page" if is_current else None)[text]


def pickable(
    address: Address, ladders: Iterable[Ladder], shown: Ladder, language: Language, name: str = ""
) -> Node:
    """Ladders, each a link that shows it."""

    def line(number: int, ladder: Ladder) -> Node:
        href = address.but(pick=number or None).href
        current = "true" if ladder.words == shown.words else None
        return li[a(href=href, aria_current=current)[in_a_line(ladder, language)]]

    lines = (line(*each) for each in enumerate(ladders))
    return htpy.ol(".lines", aria_label=name or _("Most familiar first"))[lines]


@cached_markup
def field(text: str, name: str, value: str, note: str = "", **attributes: str | int) -> Node:
    return _labelled(text, name, input(_typed_in(name, note), value=value, **attributes), note)


def text_area(
    text: str, name: str, value: str, note: Node = None, above: Node = None, **attributes: Attribute
) -> Node:
    area = htpy.textarea(_typed_in(name, note), **attributes)
    return _labelled(text, name, [above, area[value]], note)


def word_field(text: str, name: str, value: str, language: Language, **attributes: str) -> Node:
    """It shows capitals, which depend on the language."""
    shown = {"class": "word", "lang": language.code, "translate": "no"}
    return field(text, name, value, **shown, **attributes)


def choice(
    text: str, name: str, options: Mapping[str, str], chosen: str, action: str = "", id: str = ""
) -> Node:
    return _choice(text, name, tuple(options.items()), chosen, action, id or name)


@cached_markup
def _choice(
    text: str, name: str, options: Iterable[tuple[str, str]], chosen: str, action: str, id: str
) -> Node:
    items = (option(value=key, selected=key == chosen)[shown] for key, shown in options)
    menu = htpy.select(id=f"field-{id}", name=name, data_action=action or None)
    return _labelled(text, id, menu[items])


def _typed_in(name: str, note: Node) -> dict[str, Attribute]:
    described_by = f"about-{name}" if note else None
    return {"id": f"field-{name}", "aria-describedby": described_by, "dir": "auto", "name": name}


def _labelled(text: str, name: str, control: Node, note: Node = None) -> Node:
    about = small(id=f"about-{name}")[note] if note else None
    return div(".field")[label(for_=f"field-{name}")[text], control, about]


@cached_markup
def checkbox(text: str, name: str, checked: bool, value: str = "1") -> Node:
    return label(".check")[input(type="checkbox", name=name, value=value, checked=checked), text]


def rule_choices(address: Address) -> Node:
    rules = address.words("rules")
    return htpy.fieldset[
        htpy.legend[_("A move may also")],
        checkbox(_("Add or remove a letter"), "rules", ADD_REMOVE in rules, ADD_REMOVE),
        checkbox(_("Rearrange the letters"), "rules", REARRANGE in rules, REARRANGE),
    ]


def hidden(address: Address, *names: str) -> Node:
    """Carries these fields through a form. Empty ones are there to be filled before Python."""
    return [input(type="hidden", name=name, value=address[name]) for name in names]


def folded(address: Address, *names: str, is_open: bool = False, id: str | None = None) -> Element:
    """A section that is folded away unless the address uses one of these fields."""
    is_used = any(address[name] for name in names)
    return htpy.details(id=id, open=is_open or is_used, data_opens_for=" ".join(names))


def length_choice(chosen: str, usual: range, *, has_own_lists: bool) -> Node:
    chosen = chosen or "4"
    lengths = {*map(str, ALL_LENGTHS if has_own_lists else usual), chosen}
    in_order = sorted(lengths, key=lambda length: (len(length), length))
    options = {each: _("{length} letters", length=each) for each in in_order}
    return choice(_("Word length"), "length", options, chosen)


def list_choice(
    own: OwnLists, chosen: ListKey, default: str = "standard", unnamed: str = ""
) -> Node:
    """A default that nobody chose has no value, which keeps it out of addresses.

    With no `default`, that choice is to name no list.
    """
    unchosen = "" if chosen.name else default
    bundled = {"" if name == unchosen else name: _(text) for name, text in TIERS.items()}
    no_list = {} if default else {"": unnamed or _("Familiar first")}
    lists = no_list | bundled | own_options(own, chosen)
    return choice(_("Word list"), "words", lists, str(chosen))


def own_options(own: OwnLists, chosen: ListKey) -> dict[str, str]:
    """A list stays chosen though it is missing, so that no other answers in its place."""
    options = {str(key): text for key, text in own}
    if chosen.is_own:
        options.setdefault(str(chosen), chosen.name)
    return options


def bans(address: Address, language: Language, avoided: Iterable[Vertex] = ()) -> Node:
    """`avoided` is what the search took the words for: NINO may have meant NIÑO."""
    words = set(words_of(avoided))
    by_letters = {bare(word): word for word in sorted(words)}
    typed = map(language.case.normalise, address.words("avoid"))
    meant = [word if word in words else by_letters.get(bare(word), word) for word in typed]
    return liftable(_("Avoiding"), N_("Allow {word} again"), address, "avoid", meant, language)


def liftable(
    heading: str,
    undoing: str,
    address: Address,
    name: str,
    words: Sequence[str],
    language: Language,
) -> Node:
    """The words of a field that limits a search, each as a link that lifts its limit."""

    def lift(word: str) -> Node:
        without = address.but({name: [other for other in words if other != word]}, pick=None)
        purpose = _(undoing, word=language.capitals(word))
        return a(".button.lift", href=without.href, aria_label=purpose)[word_text(word, language)]

    more = and_more(len(words) - MOST_LIFTABLE)
    links = map(lift, words[:MOST_LIFTABLE])
    return div(".row")[span[heading], links, small[more] if more else None] if words else None
