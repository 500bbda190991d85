"""Turns the order form into puzzles."""

from collections.abc import Sequence

from solver.errors import BadOption, TooFewPuzzles
from solver.game.orders import LEVEL_SIZES, fill, listed_in
from solver.game.orders import USUAL_COUNT as USUAL_COUNT
from solver.game.puzzles import MOST_PUZZLES
from solver.game.setter import Terms
from solver.game.spellings import Spellings, spellings_in
from solver.game.vocabulary import Vocabulary, named_in
from solver.game.worksheets import Order, ends_of, make_ladders
from solver.messages import N_, _, joined, ngettext
from solver.questions.fields import Fields
from solver.search.ladder import Words
from solver.web.address import Address
from solver.web.make.sharing import clues_of, first_letter
from solver.web.stored.sheets import SETTINGS, Item, Sheet
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.spelling import split_words
from solver.work import Work

TRIES_TO_REPLACE = 6
USUAL_ORDERS = {level: {"length": str(n), "moves": str(n)} for level, n in LEVEL_SIZES.items()}


def vocabulary_of(form: Fields, words: Dictionary, sheet: Sheet) -> Vocabulary:
    return Vocabulary(words, form["level"], form["spelling"], needs_clues=sheet.help == "clues")


def fill_order(
    sheet: Sheet, others: Sequence[Sheet], form: Fields, words: Dictionary
) -> Work[tuple[list[Item], str]]:
    """The new puzzles, and what to say of them.

    The form must have a seed, so that an offer that was tried gives the same puzzles again.
    """
    room = MOST_PUZZLES - len(sheet.items)
    form = form.but(count=form["count"].strip() or (room if form.words("include") else USUAL_COUNT))
    order = _order_in(form.but(count=form["fewer"] or form["count"]), words, sheet, others)
    ladders, left_out = yield from fill(order)
    if len(ladders) > room:
        full = _("A worksheet holds at most {count} puzzles.", count=MOST_PUZZLES)
        raise TooFewPuzzles(joined([full, _("This has {count}.", count=len(sheet.items))]), room)
    typed = [*form.words("include"), form["start"], form["target"]]
    spellings, included = spellings_in(typed, words.language), set(order.include)
    settings = Address(form.only(*SETTINGS).fields.items())
    if not order.vocabulary.is_labelled:
        settings = settings.without("level")
    added = ngettext("Added {count} puzzle.", "Added {count} puzzles.", len(ladders))
    items = [
        new_item(each, settings.but(include=sorted(included.intersection(each))).href, spellings)
        for each in ladders
    ]
    return _discreet(items, sheet, words.language), joined([added, left_out])


def find_replacement(
    at: int, settings: Address, words: Dictionary, sheet: Sheet, others: Sequence[Sheet]
) -> Work[tuple[Item, str]]:
    """Another puzzle like this one. The teacher's words stay in it, and hidden ones stay hidden."""
    old, rest = sheet.items[at], sheet.spliced(at, at + 1)
    included = [*split_words(sheet.include), *settings.words("include")]
    typed = [*included, settings["start"], settings["target"]]
    kept = set(listed_in(words, typed)).intersection(old.words)
    include = [] if settings["start"] or settings["target"] else sorted(kept)
    spellings = {words.language.case.normalise(each): each for each in old.spellings}
    like_it = settings.but(length=len(old.words[0]), moves=len(old.words) - 1, count=1)
    tries = [(like_it.without("theme"), rest)] * TRIES_TO_REPLACE
    if not kept:
        tries = [(like_it, sheet), (like_it.without("theme"), sheet)]
    for number, (form, beside) in enumerate(tries):
        form = form.but(seed=form.number("seed", 0) + number)
        order = _order_in(form.but(include=include), words, beside, [sheet, *others])
        for ladder in (yield from make_ladders(order)):
            keeps_all = kept <= set(ladder) and kept & set(old.hidden) <= set(ladder[1:-1])
            if keeps_all and ends_of(ladder) not in map(ends_of, sheet.ladders):
                told = _("Replaced puzzle {number}.", number=at + 1)
                new = new_item(ladder, old.made_by, spellings)
                return _discreet([new], rest, words.language)[0], told
    message = N_("No other puzzle like puzzle {number} could be made, so it stays.")
    if kept:
        message = N_("No other puzzle has your words from puzzle {number}, so it stays.")
    raise BadOption(_(message, number=at + 1))


def _order_in(form: Fields, words: Dictionary, sheet: Sheet, others: Sequence[Sheet]) -> Order:
    vocabulary, moves = vocabulary_of(form, words, sheet), form.number("moves", 5, _("Moves"))
    clues = [clue for item in sheet.items for clue in clues_of(item, words.language)]
    return Order(
        vocabulary,
        Terms(moves, bool(form["unique"]), bool(form["detour"]), fair=not form["beatable"]),
        length=form.number("length", 4),
        count=form.number("count", 1, _("Puzzles")),
        seed=form.number("seed", 0, _("Seed")),
        start=form["start"].strip(),
        target=form["target"].strip(),
        include=listed_in(words, form.words("include")),
        theme="" if form.list_key.language else form["theme"],
        may_share=bool(form["shared"]),
        existing=sheet.ladders,
        existing_clues=clues if vocabulary.is_labelled else (),
        elsewhere=frozenset(ends_of(ladder) for other in others for ladder in other.ladders),
    )


def new_item(ladder: Words, made_by: str, spellings: Spellings) -> Item:
    own = tuple(spellings[word] for word in ladder if word in spellings)
    return Item(ladder, (None,) * (len(ladder) - 2), made_by, own)


def _discreet(items: list[Item], sheet: Sheet, language: Language) -> list[Item]:
    """The teacher's words must be used, so one whose clue names another gets a plainer clue."""
    hidden = {word for item in (*sheet.items, *items) for word in item.hidden}

    def with_safe_clues(item: Item) -> Item:
        for word, usual in zip(item.hidden, clues_of(item, language), strict=True):
            clues = (usual, language.meanings.clue(word), first_letter(word, language))
            safe = next((it for it in clues if it and hidden.isdisjoint(named_in(it))), usual)
            item = item if safe == usual else item.with_clue(word, safe)
        return item

    return list(map(with_safe_clues, items))
