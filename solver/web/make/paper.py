"""The markup of a worksheet and its answer key. What is on screen is what prints."""

from contextlib import suppress
from functools import lru_cache

from htpy import Node, a, article, div, h2, h3, header, li, ol, p, section, span, strong, textarea
from markupsafe import Markup

from solver.errors import LadderError
from solver.game.answers import judging
from solver.search.ladder import Ladder
from solver.web.address import link_to
from solver.web.make.sheet import LONGEST_TEXT, Sheet
from solver.web.parts import action_button, in_a_line, size_class, tile, tiles
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted
from solver.words.spelling import capitals, differences
from solver.work import Progress, Work

INSTRUCTIONS = {
    "position": " The marked box is the letter that changes.",
    "letters": " Some letters are given.",
    "clues": " Each word has a clue.",
}


def laying_out(sheet: Sheet, dictionary: Dictionary) -> Work[Node]:
    kind = sheet.address["help"]
    own = "" if dictionary.is_bundled else sheet.address["words"]
    puzzles, answers = [], []
    for at, ladder in enumerate(sheet.ladders):
        clues = (
            tuple(sheet.clue(word, dictionary) for word in ladder.words[1:-1])
            if kind == "clues"
            else ()
        )
        puzzles.append(_puzzle(at, ladder, kind, clues, own))
        standing = ""
        with suppress(LadderError):  # the list no longer has these words, but the sheet stands
            found = yield from judging(ladder, dictionary)
            standing = f"Ignoring the help: {found}" if kind and found.ladders > 1 else str(found)
        answers.append(li[strong[in_a_line(ladder)], p[standing]])
        yield Progress("Laying out the worksheet", at / len(sheet.ladders))
    rule = "Change one letter at a time to get from the top word to the bottom word."
    return [
        section("#worksheet.paper")[
            header[h2[sheet.title], p(".name")["Name"]],
            p[rule, " Every step must be a word.", INSTRUCTIONS.get(kind)],
            div(class_=["puzzles", {"clued": kind == "clues"}])[puzzles],
        ],
        section("#key.paper.answer-key")[h2[f"Answer key: {sheet.title}"], ol(".lines")[answers]],
    ]


@lru_cache(maxsize=128)
def _puzzle(at: int, ladder: Ladder, kind: str, clues: tuple[str, ...], own: str) -> Markup:
    """Kept, so that an edit renders only the puzzle that it touches."""
    words, name = ladder.words, f"puzzle {at + 1}"
    between = (
        li[_boxes(words[n - 1], words[n], n, kind), clues and _clue(words[n], clues[n - 1])]
        for n in range(1, ladder.moves)
    )
    play = link_to(view="play", from_=words[0], to=words[-1], words=own)
    key = f"{words[0]}-{words[-1]}"  # ids let focus and edits follow a puzzle that moves
    tools = div(".tools")[
        a(".button", href=play, aria_label=f"Play {name}")["Play"],
        action_button("Replace", "replace", at, aria_label=f"Replace {name}"),
        action_button("↑", "earlier", at, id=f"up-{key}", aria_label=f"Move {name} earlier"),
        action_button("↓", "earlier", at + 1, id=f"down-{key}", aria_label=f"Move {name} later"),
        action_button("×", "remove", at, aria_label=f"Remove {name}"),
    ]
    height = {"long": ladder.moves > 14, "longest": ladder.moves > 28}
    return Markup(
        article(
            id=f"puzzle-{key}", class_=["puzzle", size_class(words), height], data_reveal=not at
        )[
            h3[f"{at + 1}. ", span(".quiet")[counted(ladder.moves, "move")]],
            ol(".ladder")[li[tiles(words[0])], between, li[tiles(words[-1])]],
            tools,
        ]
    )


def _boxes(previous: str, word: str, rung: int, kind: str) -> Node:
    changed = differences(previous, word)[0]
    # Alternate rungs give the new letter and a kept one, so that no rung gives itself away.
    given = (changed + (rung + 1) % 2) % len(word) if kind == "letters" else None
    boxes = (
        tile(letter if at == given else "", changed=kind == "position" and at == changed)
        for at, letter in enumerate(word)
    )
    help_text = {
        "position": f", change letter {changed + 1}",
        "letters": f", letter {(given or 0) + 1} is {capitals(word[given or 0])}",
    }
    return span(".tiles", role="img", aria_label=f"Blank{help_text.get(kind, '')}")[boxes]


def _clue(word: str, text: str) -> Node:
    editor = textarea(
        name=f"clue-{word}",
        data_action="edit",
        aria_label=f"Clue for {capitals(word)}",
        maxlength=LONGEST_TEXT,
        rows=2,
    )
    return [editor[text], span(".clue")[text]]
