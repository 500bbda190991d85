"""The tabs and the form above each page of Explore."""

from htpy import Node, button, details, div, form, h1, summary

from solver.messages import N_, _
from solver.questions.fields import LIST_FIELDS
from solver.web.address import Address
from solver.web.explore.case import EXAMPLE
from solver.web.markup import controls
from solver.web.markup.controls import field, hidden, text_area, word_field
from solver.web.view import State
from solver.words.language import Language

PAGES = {  # each with its tab and its heading
    "": (N_("Search"), N_("Watch the search")),
    "race": (N_("Race"), N_("One end, or two?")),
    "shortcuts": (N_("Shortcuts"), N_("Why shortcuts fail")),
    "word": (N_("One word"), N_("One word and its neighbours")),
    "list": (N_("Whole list"), N_("The whole word graph")),
    "case": (N_("LeetCode"), N_("LeetCode 126 and 127")),
}
HOME = Address.of(view="explore")
SHARED = ("from", "to", "word", *LIST_FIELDS, "anyway", "avoid", "rules", "length", "speed")
CLASSIC = ("hit", "hot", "dot", "dog", "lot", "log", "cog")
CLASSIC_NAME = N_("Seven words")
EXAMPLE_PAIRS = {"": ("hit", "cog"), "race": ("seal", "toad"), "shortcuts": ("tiny", "mend")}


def page_of(address: Address) -> str:
    return address["page"] if address["page"] in PAGES else ""


def is_classic(address: Address) -> bool:
    """Whether it searches the first example's seven words, which only their own form asks for."""
    ends = {address[name].strip().lower() for name in ("from", "to")}
    is_asked_for = not address.has_ends or (bool(address["example"]) and ends <= set(CLASSIC))
    return is_asked_for and not page_of(address) and not address["words"]


def with_example(address: Address) -> Address:
    """Fill in the words that the address leaves out."""
    page = page_of(address)
    if page == "word":
        return address.but(word=address["word"] or address["from"] or "tiny")
    if page == "case":
        return address.but(case=address["case"] or EXAMPLE)
    if page in EXAMPLE_PAIRS and not address.has_ends:
        start, target = EXAMPLE_PAIRS[page]
        return address.but(from_=start, to=target, example=is_classic(address))
    return address


def top(state: State, earlier_searches: int) -> Node:
    page, address = page_of(state.address), state.address
    if state.language.in_links and not address.has_ends and page not in ("list", "case"):
        address = address.but(from_=state.placeholders[0], to=state.placeholders[1])
    address = with_example(address)
    address = address.but(example=is_classic(address))
    # The first example's seven words mean nothing to the other pages.
    carried = address.but(from_=None, to=None) if is_classic(address) else address
    links = [
        controls.tab(_(text), HOME.but(page=name), carried, *SHARED, is_current=name == page)
        for name, (text, heading) in PAGES.items()
    ]
    unnamed = _(CLASSIC_NAME) if is_classic(address) else ""
    lists = controls.list_choice(state.own_lists, address.list_key, default="", unnamed=unnamed)
    asking = form("#explore.inline", controls.UNCORRECTED)[
        hidden(address, "view", "page", "by", "speed", "anyway", "avoid", "rules", "example"),
        _fields(page, address, state.language),
        hidden(address, "words") if page == "case" else lists,
        button[_("Show")],
    ]
    # A phone folds it. It stays open only while its id lasts, and so until the next answer.
    fold = details(id=f"asking-{earlier_searches}")
    if state.failure and not state.failure.is_partial:
        fold = details("#mending", open=True)
    folded = asking if page == "case" else fold[summary[_("Change words")], asking]
    tabs = controls.tabs(_("Explore"), links)
    return div(".explore-top")[tabs, h1[_(PAGES[page][1])], folded]


def _fields(page: str, address: Address, language: Language) -> Node:
    if page == "word":
        return word_field(_("Word"), "word", address["word"], language)
    if page == "list":
        return field(_("Letters"), "length", address["length"] or "4", inputmode="numeric")
    if page == "case":
        return text_area(_("Paste a test case"), "case", address["case"], rows=2, translate="no")
    return [
        word_field(_("From"), "from", address["from"], language),
        word_field(_("To"), "to", address["to"], language),
    ]
