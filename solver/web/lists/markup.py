"""The form that adds a word list, the choices of how to read it, and the lists themselves."""

from collections.abc import Sequence

import htpy
from htpy import Node, a, bdi, button, div, form, h1, h2, h3, label, li, p, section, small, span, ul

from solver.errors import LadderError
from solver.messages import N_, Quoted, _, joined, labelled, n_letters, n_words, quoted
from solver.web.address import Address
from solver.web.markup import controls
from solver.web.markup.controls import action_button, choice, link_button, notice
from solver.web.markup.diagram import bar_chart
from solver.web.markup.problems import YOUR_LISTS, problem
from solver.web.markup.words import prose, some_words
from solver.web.stored.lists import ListFacts
from solver.words.keys import ListKey
from solver.words.language import ENGLISH, Language
from solver.words.reader import ENCODINGS, LAYOUTS, AmbiguousColumn, Choice, How, Skipped, WordList
from solver.words.reader.columns import ALL

LONGEST_NAME = 40
BEST_LENGTH = 4
REGIONS = {
    N_("Unaccented letters"): ("ascii",),
    N_("Western European"): ("cp1252", "mac-roman", "iso8859-1", "iso8859-15"),
    N_("Central European"): ("cp1250", "iso8859-2"),
    N_("Baltic"): ("cp1257", "iso8859-4", "iso8859-13"),
    N_("Maltese or Esperanto"): ("iso8859-3",),
    N_("Nordic"): ("iso8859-10",),
    N_("Celtic"): ("iso8859-14",),
    N_("Cyrillic"): ("cp1251", "koi8-r", "iso8859-5"),
    N_("Greek"): ("cp1253", "iso8859-7"),
    N_("Turkish"): ("cp1254", "iso8859-9"),
    N_("Hebrew"): ("cp1255", "iso8859-8"),
    N_("Arabic"): ("cp1256",),
    N_("Japanese"): ("cp932",),
    N_("Korean"): ("cp949",),
    N_("Chinese"): ("gb18030",),
}


def add_form(trouble: Node) -> Node:
    return form("#add.card", data_action="add", autocomplete="off")[
        h1[_("Your word lists")],
        p[
            _(
                "Use another game's words, a spelling list, or another language. "
                "Lists stay on this device."
            )
        ],
        controls.field(_("Name (optional)"), "name", "", maxlength=LONGEST_NAME),
        label(".drop")[
            span(".button")[_("Choose a file")],
            _("or drop one here: text, CSV, JSON, or Hunspell with its .aff file"),
            htpy.input(".unseen", type="file", data_action="add", multiple=True),
        ],
        controls.text_area(_("Or paste the words"), "pasted", "", rows=3, spellcheck="false"),
        button[_("Add pasted words")],
        trouble,
    ]


def refusal(error: LadderError) -> Node:
    """Why a list was not read. If the reader has a question, these are its answers."""
    if not isinstance(error, AmbiguousColumn):
        return problem(error.message)
    answers = (action_button(_described(each), "column", each.label) for each in error.choices)
    return problem(_("It is not clear which column holds the words. Which is it?"), *answers)


def reading_choices(how: How | None, asked: How, *, is_file: bool, has_affixes: bool) -> Node:
    """They show how the list was read or, if it was not, what has been tried."""
    shown, automatic = how or asked, {} if how else {"": _("Work it out")}
    layouts = automatic | controls.translated(LAYOUTS)
    choices = [choice(_("Reading"), "layout", layouts, shown.layout or "", "reread")]
    if shown.columns:
        columns = {each.label: _described(each) for each in shown.columns}
        choices.append(choice(_("Column"), "column", columns, shown.column or "", "reread"))
    if is_file:
        encodings = automatic | {name: _encoding_label(name) for name in ENCODINGS}
        choices.append(choice(_("Encoding"), "encoding", encodings, shown.encoding or "", "reread"))
    picker = htpy.input(".unseen", type="file", data_action="affixes")
    affixes = div(".row")[label(".button")[_("Add its .aff file"), picker]]
    wants_affixes = shown.layout == "hunspell" and not has_affixes
    return [div("#reading.grid")[choices], affixes if wants_affixes else None]


def list_card(
    key: ListKey,
    words: WordList,
    language: Language,
    notices: Node,
    choices: Node,
    is_confirming: bool,
) -> Node:
    """`choices` are other ways to read the list, while its source is at hand."""
    using, sample = Address.of(words=key), words.sample()
    sized = using.but(length=_length_for_ladders(words))
    lengths: dict[str, int] = {n_letters(n): count for n, count in sorted(words.counts.items())}
    removal = [action_button(_("Remove"), "confirm")]
    if is_confirming:
        removal = [
            action_button(_("Keep it"), "confirm"),
            action_button(_("Yes, remove it"), "remove"),
        ]
    sampled = _("A sample: {words}", words=some_words(sample, len(sample), language))
    return section("#chosen.card", data_reveal=True)[
        h2[prose(labelled(Quoted(key.name), n_words(len(words))), Language())],
        notices,
        div(".row")[
            a(".button.primary", href=using.href)[_("Solve with it")],
            link_button(_("Practise"), sized.but(view="play", page="practice")),
            link_button(_("Explore it"), sized.but(view="explore", page="list")),
            link_button(_("Make puzzles"), sized.but(view="make")),
        ],
        h3[_("How it was read")],
        choices,
        p(".way")[prose(sampled, language)],
        ul(".notes")[
            (li[note] for note in words.notes),
            map(_left_out, words.skipped) if words.skipped else li[_("Nothing was left out.")],
            None if choices else li[_("To read it in another way, add it again.")],
        ],
        bar_chart(_("Words by length"), lengths),
        div(".row")[action_button(_("Export"), "export"), removal],
    ]


def replacement_offer(earlier: ListFacts) -> Node:
    text = _(
        "You have another list called {name}: {details}. "
        "Links and games made with that one need it.",
        name=quoted(earlier.key.name),
        details=earlier.details,
    )
    return notice(
        prose(text, ENGLISH),
        action_button(_("Replace it"), "replace", str(earlier.key)),
        action_button(_("Keep both"), "keep_both"),
    )


def all_lists(lists: Sequence[ListFacts], chosen: ListKey | None) -> Node:
    def line(facts: ListFacts) -> Node:
        href = YOUR_LISTS.but(words=facts.key).href
        current = "true" if facts.key == chosen else None
        link = a(href=href, aria_current=current)[bdi[facts.key.name]]
        return li[link, " ", small[facts.details]]

    listing = ul(".lines")[map(line, lists)]
    return section("#shelf.card")[h2[_("In this browser")], listing] if lists else None


def _left_out(skipped: Skipped) -> Node:
    text = _(
        "{count} left out, {reason}: {examples}",
        count=skipped.count,
        reason=_(skipped.reason.replace("{", "{{").replace("}", "}}")),  # it comes from storage
        examples=joined(map(quoted, skipped.examples), ", "),
    )
    return li[prose(text, ENGLISH)]


def _length_for_ladders(words: WordList) -> int:
    """A length with many words. Each letter away from the best length counts heavily against it."""
    counts = words.counts
    return max(counts, key=lambda length: counts[length] / (1 + abs(length - BEST_LENGTH)) ** 4)


def _encoding_label(name: str) -> str:
    region = next((region for region, names in REGIONS.items() if name in names), N_("Unicode"))
    return f"{_(region)} ({name})"


def _described(column: Choice) -> str:
    name = _("Column {number}", number=column.label) if column.label.isdecimal() else column.label
    return labelled(_("All columns") if column.label == ALL else name, ", ".join(column.examples))
