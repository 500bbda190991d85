"""The markup for adding a word list, and for showing what was understood of it."""

from collections.abc import Iterable, Sequence

from htpy import Node, a, button, div, form, h1, h2, input, label, li, p, section, textarea, ul

from solver.web.address import Address, link_to
from solver.web.library import name_of
from solver.web.parts import action_button, bar_chart, field, link_button, problem, some_words
from solver.words.phrases import counted, quoted
from solver.words.reader import Choice, WordList


def adding(trouble: Node) -> Node:
    return form("#add.card", data_action="add", autocomplete="off")[
        h1["Your word lists"],
        p[
            "Use another game's words, a spelling list, or another language. "
            "Lists stay on this device."
        ],
        field("Name (optional)", "name", "", maxlength=40),
        label(".drop")[
            "Choose a file, or drop one here: text, CSV, JSON or Hunspell",
            input(type="file", data_action="add"),
        ],
        div(".field")[
            label(for_="pasted")["Or paste the words"],
            textarea("#pasted", name="pasted", rows=3, spellcheck="false"),
        ],
        button["Add pasted words"],
        trouble,
    ]


def column_question(choices: Iterable[Choice]) -> Node:
    answers = (
        action_button(f"{name}: {', '.join(examples)}", "column", name)
        for name, examples in choices
    )
    return problem("More than one column could hold the words. Which is it?", *answers)


def understood(key: str, words: WordList, *, is_saved: bool, is_confirming: bool) -> Node:
    using = Address().but(words=key)
    # The length that is best for ladders: many words, and near four letters.
    length = max(words.counts, key=lambda n: words.counts[n] / (1 + abs(n - 4)) ** 4)
    sized = using.but(length=length)
    skipped = (
        li[f"{each.count:,} skipped, {each.reason}: {', '.join(map(quoted, each.examples))}"]
        for each in words.skipped
    )
    lengths = {counted(length, "letter"): count for length, count in sorted(words.counts.items())}
    unsaved = "This browser's storage is full or blocked, so the list lasts only until you leave."
    remove = [action_button("Keep it", "confirm"), action_button("Yes, remove it", "remove")]
    return section("#chosen.card", data_reveal=True)[
        h2[f"{name_of(key)}: {counted(len(words), 'word')}"],
        None if is_saved else p(".notice")[unsaved],
        div(".row")[
            a(".button.primary", href=using.href)["Solve with it"],
            link_button("Practise", sized.but(view="play", page="practice")),
            link_button("Explore it", sized.but(view="explore", page="list")),
            link_button("Make puzzles", sized.but(view="make")),
        ],
        p(".way")["A sample: ", some_words(words.sample(), 12)],
        ul(".notes")[
            (li[note] for note in words.notes),
            skipped,
            not words.skipped and li["Nothing was skipped."],
        ],
        bar_chart("Words by length", lengths),
        div(".row")[
            action_button("Export", "export"),
            remove if is_confirming else action_button("Remove", "confirm"),
        ],
    ]


def shelf(keys: Sequence[str], chosen: str) -> Node:
    links = (
        li[
            a(href=link_to(view="lists", words=key), aria_current=key == chosen and "true")[
                name_of(key)
            ]
        ]
        for key in keys
    )
    return section(".card")[h2["In this browser"], ul(".lines")[links]] if keys else None
