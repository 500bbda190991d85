"""The markup of a worksheet and its answer key. What is on screen is what prints."""

from contextlib import suppress
from functools import lru_cache

from htpy import (
    Node,
    a,
    article,
    bdi,
    div,
    h2,
    h3,
    header,
    li,
    ol,
    p,
    section,
    span,
    strong,
    textarea,
)
from markupsafe import Markup

from solver.errors import LadderError
from solver.game.answers import judging
from solver.game.clued import CluedPuzzle
from solver.search.ladder import Ladder
from solver.web.address import link_to
from solver.web.make.sheet import LONGEST_TEXT, Sheet
from solver.web.markup.controls import action_button
from solver.web.markup.words import in_a_line, marks, prose, size_class, tile, tiles
from solver.web.play.links import address_of_set
from solver.words.dictionary import Dictionary
from solver.words.keys import ListKey
from solver.words.language import Language
from solver.words.phrases import counted
from solver.words.spelling import differences
from solver.work import Progress, Work

INSTRUCTIONS = {
    "position": " The marked box is the letter that changes.",
    "letters": " Some letters are given.",
    "clues": " Each word has a clue.",
}
# Moves past which a puzzle needs smaller boxes to fit a printed page.
LONG, LONGEST = 14, 28


def laying_out(sheet: Sheet, dictionary: Dictionary) -> Work[Node]:
    kind, own, language = sheet.address["help"], sheet.address.list_key.if_own, sheet.language
    if kind == "clues":
        yield from sheet.loading_clues()
    puzzles, answers = [], []
    for at, ladder in enumerate(sheet.ladders):
        clues = tuple(map(sheet.clue, ladder.words[1:-1])) if kind == "clues" else ()
        puzzles.append(_puzzle(at, ladder, kind, clues, own, language))
        standing = ""
        with suppress(LadderError):  # the list no longer has these words, but the sheet stands
            found = yield from judging(ladder, dictionary)
            standing = f"Ignoring the help: {found}" if kind and found.ladders > 1 else str(found)
        answers.append(li[strong[in_a_line(ladder, language)], p[prose(standing, language)]])
        yield Progress("Laying out the worksheet", at / len(sheet.ladders))
    rule = "Change one letter at a time to get from the top word to the bottom word."
    return [
        section("#worksheet.paper")[
            header[h2(dir="auto")[sheet.title], p(".name")["Name"]],
            p[rule, " Every step must be a word.", INSTRUCTIONS.get(kind)],
            div(class_=["puzzles", {"clued": kind == "clues"}])[puzzles],
        ],
        section("#key.paper.answer-key")[
            h2["Answer key: ", bdi[sheet.title]], ol(".lines")[answers]
        ],
    ]


@lru_cache(maxsize=128)
def _puzzle(
    at: int, ladder: Ladder, kind: str, clues: tuple[str, ...], own: ListKey, language: Language
) -> Markup:
    """Kept, so that an edit renders only the puzzle that it touches."""
    words, name = ladder.words, f"puzzle {at + 1}"
    between = (
        li[
            _boxes(ladder, rung, kind, language),
            _clue(words[rung], clues[rung - 1], language) if clues else None,
        ]
        for rung in range(1, ladder.moves)
    )
    play = link_to(view="play", from_=words[0], to=words[-1], words=own)
    if clues:
        puzzle = CluedPuzzle(words[0], words[-1], ladder.moves, words[1:-1], clues)
        play = address_of_set([puzzle], own).href
    key = f"{words[0]}-{words[-1]}"  # ids let focus and edits follow a puzzle that moves
    tools = div(".tools")[
        a(".button", href=play, aria_label=f"Play {name}")["Play"],
        action_button("Replace", "replace", at, aria_label=f"Replace {name}"),
        action_button("↑", "earlier", at, id=f"up-{key}", aria_label=f"Move {name} earlier"),
        action_button("↓", "earlier", at + 1, id=f"down-{key}", aria_label=f"Move {name} later"),
        action_button("×", "remove", at, aria_label=f"Remove {name}"),
    ]
    height = {"long": ladder.moves > LONG, "longest": ladder.moves > LONGEST}
    return Markup(
        article(
            id=f"puzzle-{key}", class_=["puzzle", size_class(words), height], data_reveal=not at
        )[
            h3[f"{at + 1}. ", span(".quiet")[counted(ladder.moves, "move")]],
            ol(".ladder")[li[tiles(words[0], language)], between, li[tiles(words[-1], language)]],
            tools,
        ]
    )


def _boxes(ladder: Ladder, rung: int, kind: str, language: Language) -> Node:
    word = language.capitals(ladder.words[rung])
    changed = differences(ladder.words[rung - 1], ladder.words[rung])[0]
    boxes, label = [tile("")] * len(word), "Blank"
    if kind == "position":
        boxes[changed] = tile("", changed=True)
        label += f", change letter {changed + 1}"
    elif kind == "letters":
        # Alternate rungs give the new letter and a kept one, so that no rung gives itself away.
        given = changed if rung % 2 else (changed + 1) % len(word)
        boxes[given] = tile(word[given])
        label += f", letter {given + 1} is {word[given]}"
    return span(".tiles", marks(language), role="img", aria_label=label)[boxes]


def _clue(word: str, text: str, language: Language) -> Node:
    editor = textarea(
        name=f"clue-{word}",
        data_action="edit",
        aria_label=f"Clue for {language.capitals(word)}",
        maxlength=LONGEST_TEXT,
        rows=2,
        dir="auto",
    )
    return [editor[text], span(".clue", dir="auto")[text]]
