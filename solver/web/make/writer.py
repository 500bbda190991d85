"""A ladder that the teacher types: its checks as they type, and suggestions for its gaps."""

from collections.abc import Iterator
from itertools import pairwise

from htpy import Node, div, form, h2, input, label, li, ol, p, small, textarea

from solver.errors import BadOption
from solver.game.gaps import finding_fillings
from solver.game.vocabulary import Vocabulary
from solver.search.blanks import MOST_MOVES
from solver.search.checks import as_word
from solver.search.ladder import Words
from solver.search.rules import is_move
from solver.web.make.clues import own_clue
from solver.web.make.forms import QUIET
from solver.web.make.key import judging_words
from solver.web.make.sheet import EVERY_RULE, LONGEST_TEXT, Item, Sheet, is_ladder
from solver.web.markup.controls import action_button
from solver.web.markup.words import in_a_line, prose, size_class, tiles
from solver.words.language import Language
from solver.words.phrases import split_words
from solver.work import Work

MOST_GAPS = 3  # that get suggestions at once
ARROWS = str.maketrans(dict.fromkeys("→←>-–—", " "))


def writer_form(sheet: Sheet, language: Language, outcome: Node) -> Node:
    words = textarea(
        "#field-writing",
        name="writing",
        rows=2,
        dir="auto",
        lang=language.code,
        placeholder="cat cart card",
        data_action="edit",
        aria_describedby="about-writing",
    )
    return form("#writer.card", QUIET, data_action="check", data_with="order")[
        h2["Or write your own"],
        div(".field")[
            label(for_="field-writing")["Your ladder"],
            words[sheet.writing],
            small("#about-writing")[
                "Type its words in order, or just its two ends. "
                "A step may change, add or remove a letter, or rearrange them."
            ],
        ],
        outcome,
    ]


def typed_words(sheet: Sheet, language: Language) -> Words:
    texts = split_words(sheet.writing.translate(ARROWS))
    if len(texts) > MOST_MOVES + 1:
        raise BadOption(f"A puzzle has at most {MOST_MOVES + 1} words, and this has {len(texts)}.")
    words = tuple(as_word(text, "word", language) for text in texts)
    for at, word in enumerate(words):
        if word in words[:at]:
            raise BadOption(f"{language.capitals(word)} is in the ladder twice.")
    return words


def typed_item(sheet: Sheet, language: Language) -> Item:
    words = typed_words(sheet, language)
    if not is_ladder(words):
        raise BadOption("Each word must be one step from the last. Fill the gaps first.")
    if sheet.place_of(Item.of(words).key) is not None:
        raise BadOption("That ladder is on the worksheet already.")
    return Item(words, tuple(map(dict(sheet.written_clues).get, words[1:-1])))


def checking_ladder(sheet: Sheet, vocabulary: Vocabulary) -> Work[Node]:
    language = vocabulary.source.language
    words = typed_words(sheet, language)
    if len(words) < 2:
        return None
    yield from vocabulary.loading(set(map(len, words)))
    yield from language.meanings.loading(words[1:-1])
    gaps = [at for at, step in enumerate(pairwise(words)) if not is_move(*step, EVERY_RULE)]
    rows: list[Node] = []
    for at in range(len(words)):
        rows.append(_row(words, at, sheet, vocabulary))
        if at in gaps:
            rows.append(
                (yield from _filling_gap(words, at, vocabulary, suggests=at in gaps[:MOST_GAPS]))
            )
    ladder = ol(class_=["draft", size_class(words)], aria_label="Your ladder so far")[rows]
    if gaps:
        return ladder
    standing = yield from judging_words(words, vocabulary.source)
    note = p(".quiet", role="status")[prose(standing, language)]
    return [ladder, note, action_button("Add it to the worksheet", "add", class_="primary")]


def _row(words: Words, at: int, sheet: Sheet, vocabulary: Vocabulary) -> Node:
    word, language = words[at], vocabulary.source.language
    name, is_hidden = language.capitals(word), 0 < at < len(words) - 1
    follows = at > 0 and is_move(words[at - 1], word, EVERY_RULE)
    clue = None
    if is_hidden:
        clue = input(
            id=f"draft-{word}",
            name=f"draft-{word}",
            value=dict(sheet.written_clues).get(word, own_clue(word, language)),
            data_action="edit",
            aria_label=f"Your clue for {name}",
            maxlength=LONGEST_TEXT,
            dir="auto",
        )
    flags = (
        small(".flag")[prose(f"{name} {flag}.", language)]
        for flag in _flags(word, is_hidden, sheet, vocabulary)
    )
    return li[tiles(word, language, words[at - 1] if follows else None), clue, flags]


def _flags(word: str, is_hidden: bool, sheet: Sheet, vocabulary: Vocabulary) -> Iterator[str]:
    if objection := vocabulary.objection_to(word):
        yield objection
    for number, item in enumerate(sheet.items, 1):
        if word in (item.words if is_hidden else item.hidden):
            yield f"is in puzzle {number} too, so one gives the other away"
            return


def _filling_gap(words: Words, at: int, vocabulary: Vocabulary, *, suggests: bool) -> Work[Node]:
    (upper, lower), language = words[at : at + 2], vocabulary.source.language
    text = f"{language.capitals(upper)} to {language.capitals(lower)} is more than one step."
    buttons = []
    if suggests and all(word in vocabulary.source.tiers[-1] for word in (upper, lower)):
        for filling in (yield from finding_fillings(upper, lower, set(words), vocabulary)):
            whole = (*words[:at], *filling, *words[at + 2 :])
            objections = ((word, vocabulary.objection_to(word)) for word in filling[1:-1])
            notes = [f"{language.capitals(word)} {why}." for word, why in objections if why]
            caption: Node = [in_a_line(filling[1:-1], language), small[" ".join(notes)]]
            buttons.append(action_button(caption, "fill", " ".join(whole)))
        text += " Choose a way:" if buttons else " No ladder joins them."
    return li(".gap")[p[prose(text, language)], buttons]
