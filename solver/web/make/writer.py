"""A ladder that the teacher types: its checks as she types, and suggestions for its gaps."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import htpy
from htpy import Node, details, form, li, ol, p, small, summary

from solver.errors import BadOption, LadderError
from solver.game.answers import find_ways_between
from solver.game.spellings import own_spellings
from solver.game.vocabulary import Vocabulary
from solver.messages import N_, _, joined
from solver.search.checks import MOST_SUGGESTIONS, as_listed, as_word, common_words, suggest
from solver.search.exact.blanks import MOST_MOVES
from solver.search.ladder import Words
from solver.web.make.orders import new_item
from solver.web.make.paper import judge_item
from solver.web.make.sharing import own_clue
from solver.web.markup.controls import UNCORRECTED, action_button, text_area
from solver.web.markup.problems import problem
from solver.web.markup.words import in_a_line, prose, size_class, tiles
from solver.web.stored.games import is_ladder
from solver.web.stored.sheets import LONGEST_TEXT, Item, Sheet
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.spelling import split_words, without_joiners
from solver.work import Work

MOST_GAPS = 3  # that get suggestions at once
ARROWS = str.maketrans(dict.fromkeys("→←>-–—", " "))


class Draft(NamedTuple):
    """What has been typed so far, which may not be a ladder yet."""

    item: Item
    vocabulary: Vocabulary
    gaps: dict[int, list[Words] | None]  # by the word above: ways across, if they were looked for
    remark: str = ""

    @property
    def language(self) -> Language:
        return self.vocabulary.source.language.preferring(self.item.spellings)


def check_draft(sheet: Sheet, vocabulary: Vocabulary) -> Work[Draft]:
    item, known = _typed_item(sheet, vocabulary.source), vocabulary.source.largest
    gaps: dict[int, list[Words] | None] = {}
    for at, (upper, lower) in enumerate(pairwise(item.words)):
        if not is_ladder((upper, lower)):
            gaps[at] = None
            if len(gaps) <= MOST_GAPS and upper in known and lower in known:
                gaps[at] = yield from find_ways_between(upper, lower, set(item.words), vocabulary)
    if not is_ladder(item.words):
        return Draft(item, vocabulary, gaps)
    return Draft(item, vocabulary, gaps, (yield from judge_item(item, vocabulary.source)))


def finished_item(sheet: Sheet, dictionary: Dictionary) -> Item:
    item = _typed_item(sheet, dictionary)
    if not is_ladder(item.words):
        raise BadOption(_("Each word must be one step from the last. Fill the gaps first."))
    if sheet.place_of(item.key) is not None:
        raise BadOption(_("That ladder is on the worksheet already."))
    return item


def takes_clues(sheet: Sheet) -> bool:
    """A draft shows clues only if they will be printed with it."""
    return sheet.help == "clues" or not sheet.items


def writer_form(
    sheet: Sheet, draft: Draft | LadderError | None, language: Language, example: Sequence[str]
) -> Node:
    note = _(
        "Type its words in order, or just its two ends. "
        "A step may change, add or remove a letter, or rearrange them."
    )
    words = text_area(
        _("Your ladder"),
        "writing",
        sheet.writing,
        note,
        rows=2,
        lang=language.code,
        placeholder=" ".join(example).strip(),
        data_action="edit",
    )
    outcome = _checked(sheet, draft) if isinstance(draft, Draft) else None
    if isinstance(draft, LadderError):
        outcome = problem(draft.message, language=language)
    frame = form("#writer", UNCORRECTED, data_action="check", data_with="order")
    return details("#writer-fold", open=bool(sheet.writing and not sheet.items))[
        summary[_("Write a ladder of your own")], frame[words, outcome]
    ]


def _texts(sheet: Sheet) -> list[str]:
    return without_joiners(split_words(sheet.writing.translate(ARROWS)))


def _typed_item(sheet: Sheet, dictionary: Dictionary) -> Item:
    language, texts, most = dictionary.language, _texts(sheet), MOST_MOVES + 1
    if len(texts) > most:
        message = N_("A puzzle has at most {most} words, and this has {count}.")
        raise BadOption(_(message, most=most, count=len(texts)))
    words = tuple(as_listed([as_word(text, "word", language) for text in texts], dictionary))
    for at, word in enumerate(words):
        if word in words[:at]:
            raise BadOption(_("{word} is in the ladder twice.", word=language.capitals(word)))
    clues = tuple(map(dict(sheet.written_clues).get, words[1:-1]))
    spellings = own_spellings(texts, language, adds_accents=not sheet.as_typed)
    return new_item(words, "", spellings)._replace(clues=clues)


def _checked(sheet: Sheet, draft: Draft) -> Node:
    words = draft.item.words
    if len(words) < 2:
        return None
    rows = (
        [_row(sheet, draft, at), _gap(draft, at) if at in draft.gaps else None]
        for at in range(len(words))
    )
    ready = [
        p(".quiet", role="status")[prose(draft.remark, draft.language)],
        action_button(_("Add it to the worksheet"), "add", class_="primary"),
    ]
    return [
        ol(class_=["draft", size_class(words)], aria_label=_("Your ladder so far"))[rows],
        _accents_switch(words, sheet, draft.vocabulary.source.language),
        None if draft.gaps else ready,
    ]


def _accents_switch(words: Words, sheet: Sheet, language: Language) -> Node:
    """JOUE may be a cheek, or JOUÉ typed in haste."""
    unusual = own_spellings(_texts(sheet), language, adds_accents=False).values()
    bare = [word for word in words if word in unusual]
    if not bare:
        return None
    text = _("Accents were added to {words}.", words=language.listed(bare))
    offer, value = _("Spell them as typed"), "1"
    if sheet.as_typed:
        text = _("Usually spelled {words}.", words=language.listed(bare))
        offer, value = _("Add the accents"), ""
    button = action_button(offer, "accents", value, id="accents", class_="plain")
    return p(".quiet")[prose(text, language), " ", button]


def _row(sheet: Sheet, draft: Draft, at: int) -> Node:
    words, language, clue = draft.item.words, draft.language, None
    word, is_hidden = words[at], 0 < at < len(words) - 1
    if is_hidden and takes_clues(sheet):
        clue = htpy.input(
            id=f"draft-{word}",
            name=f"draft-{word}",
            value=dict(sheet.written_clues).get(
                word, own_clue(word, language, draft.vocabulary.level)
            ),
            data_action="edit",
            aria_label=_("Your clue for {word}", word=language.capitals(word)),
            maxlength=LONGEST_TEXT,
            dir="auto",
        )
    objection = draft.vocabulary.objection_to(word, language)
    warnings = filter(None, [objection, _giveaway(sheet, word, language, is_hidden=is_hidden)])
    flags = (small(".flag")[prose(each, language)] for each in warnings)
    previous = words[at - 1] if at and at - 1 not in draft.gaps else None
    return li[tiles(word, language, previous), clue, flags, _mends(draft, at)]


def _mends(draft: Draft, at: int) -> Node:
    """For a word that is in no list, those that it may be a slip for."""
    words, source, name = draft.item.words, draft.vocabulary.source, draft.language.capitals
    if words[at] in source.largest:
        return None
    likely = suggest(words[at], common_words(source), len(words[at - 1]))
    return [
        action_button(
            prose(_("Change to {word}", word=name(word)), draft.language),
            "fill",
            _as_text((*words[:at], word, *words[at + 1 :]), draft.language),
        )
        for word in likely[:MOST_SUGGESTIONS]
        if word not in words
    ]


def _as_text(words: Words, language: Language) -> str:
    return " ".join(map(language.case.spelt, words))


def _giveaway(sheet: Sheet, word: str, language: Language, *, is_hidden: bool) -> str | None:
    for number, item in enumerate(sheet.items, 1):
        if word in (item.words if is_hidden else item.hidden):
            message = N_("{word} is in puzzle {number} too, so one gives the other away.")
            return _(message, word=language.capitals(word), number=number)
    return None


def _gap(draft: Draft, at: int) -> Node:
    words, language, ways = draft.item.words, draft.language, draft.gaps[at]

    def offer(way: Words) -> Node:
        whole = _as_text((*words[:at], *way, *words[at + 2 :]), language)
        notes = joined(draft.vocabulary.objection_to(word, language) for word in way[1:-1])
        caption: Node = [in_a_line(way[1:-1], language), small[prose(notes, language)]]
        return action_button(caption, "fill", whole)

    upper, lower = map(language.capitals, words[at : at + 2])
    told = [_("{start} to {target} is more than one step.", start=upper, target=lower)]
    if ways is not None:
        told.append(_("Choose a way:") if ways else _("No ladder joins them."))
    return li(".gap")[p[prose(joined(told), language)], map(offer, ways or ())]
