"""The forms for adding a word list, and for choosing how it is read."""

from htpy import Node, button, div, form, h1, input, label, p, textarea

from solver.errors import LadderError
from solver.web.lists.source import LONGEST_NAME, Source
from solver.web.markup.controls import action_button, choice, field
from solver.web.markup.messages import problem
from solver.words.reader import ENCODINGS, LAYOUTS, AmbiguousColumn, Choice, How

AUTOMATIC = {"": "Work it out"}


def add_form(trouble: Node) -> Node:
    return form("#add.card", data_action="add", autocomplete="off")[
        h1["Your word lists"],
        p[
            "Use another game's words, a spelling list, or another language. "
            "Lists stay on this device."
        ],
        field("Name (optional)", "name", "", maxlength=LONGEST_NAME),
        label(".drop")[
            "Choose a file, or drop one here: text, CSV, JSON or Hunspell",
            input(type="file", data_action="add", multiple=True),
        ],
        div(".field")[
            label(for_="pasted")["Or paste the words"],
            textarea("#pasted", name="pasted", rows=3, dir="auto", spellcheck="false"),
        ],
        button["Add pasted words"],
        trouble,
    ]


def refusal(error: LadderError) -> Node:
    """Why a list was not read. If the reader has a question, these are its answers."""
    if not isinstance(error, AmbiguousColumn):
        return problem(str(error))
    answers = (action_button(_described(each), "column", each.label) for each in error.choices)
    return problem(error.question, *answers)


def reading_choices(source: Source, how: How | None) -> Node:
    """They show how the list was read or, if it was not, what has been tried."""
    layout = how.layout if how else source.layout
    encoding = (how.encoding if how else source.encoding) or ""
    layouts, encodings = LAYOUTS, ENCODINGS
    if not how:
        layouts, encodings = AUTOMATIC | LAYOUTS, AUTOMATIC | ENCODINGS
    choices = [choice("Reading", "layout", layouts, layout, "reread")]
    if how and how.columns:
        columns = {each.label: _described(each) for each in how.columns}
        choices.append(choice("Column", "column", columns, how.column or "", "reread"))
    if isinstance(source.content, bytes):
        choices.append(choice("Encoding", "encoding", encodings, encoding, "reread"))
    wants_affixes = layout == "hunspell" and source.affixes is None
    affixes = label(".button")[
        "Add its .aff file", input(".unseen", type="file", data_action="affixes")
    ]
    return [div("#reading.grid")[choices], div(".row")[affixes] if wants_affixes else None]


def _described(column: Choice) -> str:
    name = f"Column {column.label}" if column.label.isdecimal() else column.label
    return f"{name}: {', '.join(column.examples)}"
