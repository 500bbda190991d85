"""The pages as they print: the pupils' pages, and then the answer key."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import htpy
from htpy import Node, div, h2, h3, li, ol, p, section, small, span
from markupsafe import Markup

from solver.errors import LadderError
from solver.game.answers import judge_answer
from solver.game.rules import what_a_move_is
from solver.messages import N_, Quoted, _, joined, labelled, n_moves
from solver.search.ladder import Ladder, Words
from solver.search.rules import ADD_REMOVE, REARRANGE, kind_of_move, new_letters
from solver.web.address import Address
from solver.web.make import pages
from solver.web.make.pages import Part
from solver.web.make.sharing import clues_of, link_for_pupils, qr_code
from solver.web.markup import cached_markup
from solver.web.markup.pictures import picture_for
from solver.web.markup.words import in_a_line, marks, prose, size_class, tile, tiles
from solver.web.stored.sheets import Item, Sheet
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.work import Progress, Work, batches

ABOUT_HELP = {
    "position": N_("A marked box is a new letter."),
    "letters": N_("Some letters are given."),
    "clues": N_("Use the clues."),
}
STEPS = {  # alone, and before a clue
    "change": (N_("Change one letter."), N_("Change one letter to make:")),
    "add": (N_("Add a letter."), N_("Add a letter to make:")),
    "remove": (N_("Take away a letter."), N_("Take away a letter to make:")),
    "rearrange": (N_("Rearrange the letters."), N_("Rearrange the letters to make:")),
}
RULES = {"add": ADD_REMOVE, "remove": ADD_REMOVE, "rearrange": REARRANGE}
LAYING_OUT = Progress(N_("Laying out the worksheet"))
ANSWERS_TO_A_PAGE = 12
# In millimetres: the title's font and its room beside the name, the instructions, and a QR code.
TITLE_FONT, TITLE_WIDTH, INSTRUCTIONS_FONT, CODE_HEIGHT = 6, 105, 3.6, 46


class Style(NamedTuple):
    help: str
    has_steps: bool  # whether each rung says what to do
    language: Language


class Paper(NamedTuple):
    """Fifty puzzles take too long to lay out in one go, so a job does it before they are shown."""

    pages: list[Markup]
    pupils: Address | None
    lacks_code: bool  # one was asked for, but the link is too long
    remarks: Mapping[Words, str]  # for the key. They take a search each, so an edit reuses them


def lay_out(
    sheet: Sheet,
    address: Address,
    language: Language,
    words: Dictionary | None,
    site: str,
    before: Paper | None,
) -> Work[Paper]:
    pupils = link_for_pupils(sheet, address, language)
    remarks = dict(before.remarks if before else {})
    code = qr_code(site + pupils.href) if sheet.code and pupils else None
    printed = yield from _pupils_pages(sheet, Style(sheet.help, bool(sheet.rule), language), code)
    for some in batches(enumerate(sheet.items, 1), ANSWERS_TO_A_PAGE):
        answers = []
        for number, item in some:
            if words is not None and item.words not in remarks:
                remarks[item.words] = yield from judge_item(item, words)
            answers.append(_answer(number, item, remarks.get(item.words, ""), language))
            yield LAYING_OUT
        printed.append(_key_page(sheet, answers))
    return Paper(printed, pupils, bool(sheet.code and not code), remarks)


def judge_item(item: Item, dictionary: Dictionary) -> Work[str]:
    """What else a pupil could answer. Nothing is said where that cannot be worked out."""
    words = item.words
    ladder = Ladder(words, case=dictionary.language.preferring(item.spellings).case)
    are_ends_listed = all(end in dictionary.largest for end in (words[0], words[-1]))
    if set(ladder.kinds) == {"change"} and are_ends_listed:
        with suppress(LadderError):  # the list lacks these words, but the sheet stands
            return (yield from judge_answer(ladder, dictionary)).remark
    return ""


def _pupils_pages(sheet: Sheet, style: Style, code: Node) -> Work[list[Markup]]:
    size, instructions = pages.SIZES[sheet.size], _instructions(sheet)
    top = pages.height_of_text(sheet.heading, TITLE_FONT, TITLE_WIDTH) + pages.BETWEEN
    room = pages.HEIGHT - top - pages.height_of_text(instructions, INSTRUCTIONS_FONT, pages.WIDTH)
    room -= CODE_HEIGHT if code else 0
    wholes = (_whole(at, item, style) for at, item in enumerate(sheet.items))
    parts = [part for whole in wholes for part in pages.cut_to_fit(whole, size, room)]
    header = [
        htpy.header[h2(dir="auto")[sheet.heading], p(".name")[_("Name")]],
        p(".instructions")[instructions],
    ]
    printed: list[Markup] = []
    while parts:
        page = pages.next_page(parts[: int(sheet.per_page or len(parts))], size, room)
        grid = div(".puzzles", data_box=page.box, data_columns=page.columns)
        ladders = []
        for part in page.parts:
            ladders.append(_puzzle(part, sheet.items[part.puzzle], style))
            yield LAYING_OUT
        scan = div(".scan")[small[_("Scan to play")], code] if code else None
        printed.append(
            Markup(section(class_=["page", sheet.size or None])[header, grid[ladders], scan])
        )
        parts = parts[len(page.parts) :]
    return printed


@cached_markup
def _answer(number: int, item: Item, remark: str, language: Language) -> Node:
    line = in_a_line(item.words, language.preferring(item.spellings))
    return li(value=number)[htpy.strong[line], p[prose(remark, language)]]


def _key_page(sheet: Sheet, answers: Sequence[Node]) -> Markup:
    advice = _("Any ladder of real words that fits the boxes is right.")
    if sheet.help:
        advice = _("The help on the sheet points to the ladder in bold. Others may fit without it.")
    heading = h2[prose(labelled(_("Answer key"), Quoted(sheet.heading)), Language())]
    return Markup(section(".page.answer-key")[heading, p[advice], ol[answers]])


def _instructions(sheet: Sheet) -> str:
    kinds = {kind for words in sheet.ladders for kind in Ladder(words).kinds}
    rules = frozenset(RULES[kind] for kind in kinds & RULES.keys())
    sentences = [
        _("Get from the top word to the bottom word."),
        what_a_move_is(rules) if rules else _("Change one letter at a time."),
        _("Every step must be a word."),
        _(ABOUT_HELP[sheet.help]) if sheet.help else None,
    ]
    return joined(sentences)


def _whole(at: int, item: Item, style: Style) -> Part:
    texts = (joined(_beside(item, row, style)) for row in range(len(item.words)))
    return Part(at, range(len(item.words)), max(map(len, item.words)), tuple(texts))


@cached_markup
def _puzzle(part: Part, item: Item, style: Style) -> Node:
    words, language = item.words, style.language.preferring(item.spellings)

    def row(at: int) -> Node:
        if at in (0, len(words) - 1):
            return li[tiles(words[at], language)]
        boxes = _boxes(words, at, style._replace(language=language))
        step, clue = _beside(item, at, style)
        if not (step or clue):
            return li[boxes]
        shown = picture_for(words[at], clue, item.level) or clue
        return li[boxes, span(".beside-rung", dir="auto")[span(".quiet")[step], " ", shown]]

    about = _("continued") if part.rows.start else n_moves(len(words) - 1)
    heading = h3[f"{part.puzzle + 1}. ", span(".quiet")[about]]
    ladder = ol(class_=["ladder", {"annotated": any(part.texts)}, size_class(words)])
    return htpy.article(".puzzle")[heading, ladder[map(row, part.rows)]]


def _boxes(words: Words, rung: int, style: Style) -> Node:
    word, above = style.language.capitals(words[rung]), words[rung - 1]
    is_rearranged = kind_of_move(above, words[rung]) == "rearrange"
    new = [] if is_rearranged else new_letters(above, words[rung])
    boxes, label = [tile("")] * len(word), _("Blank")
    if style.help == "position" and new:
        boxes[new[0]] = tile("", changed=True)
        label = _("Blank, letter {place} is new", place=new[0] + 1)
    elif style.help == "letters":
        # Alternate rungs give the new letter and a kept one, so that no rung gives itself away.
        changed = new[0] if new else 0
        given = changed if rung % 2 else (changed + 1) % len(word)
        boxes[given] = tile(word[given])
        label = _("Blank, letter {place} is {letter}", place=given + 1, letter=word[given])
    return _labelled(tuple(boxes), label, style.language)


@cached_markup
def _labelled(boxes: tuple[Markup, ...], label: str, language: Language) -> Node:
    return span(".tiles", marks(language), role="img", aria_label=label)[boxes]


def _beside(item: Item, row: int, style: Style) -> tuple[str, str]:
    """What a rung says to do, and its clue. Either may be empty."""
    if row in (0, len(item.words) - 1):
        return "", ""
    clue = clues_of(item, style.language)[row - 1] if style.help == "clues" else ""
    alone, before_clue = STEPS[kind_of_move(*item.words[row - 1 : row + 1])]
    return _(before_clue if clue else alone) if style.has_steps else "", clue
