"""Turns the order form into puzzles."""

from collections import defaultdict
from collections.abc import Sequence

from solver.errors import BadOption, TooFewPuzzles
from solver.game.puzzles import MOST_PUZZLES, Order
from solver.game.vocabulary import Vocabulary, named_in
from solver.game.worksheets import SheetOrder, ends_of, make_ladders
from solver.messages import N_, _, joined, n_letters, n_moves, ngettext, quoted
from solver.questions.fields import Fields
from solver.search.checks import as_listed
from solver.search.graph import graph_of
from solver.search.ladder import Words
from solver.web.address import Address
from solver.web.make.sharing import clues_of, first_letter
from solver.web.stored.sheets import SETTINGS, Item, Sheet
from solver.words import classroom
from solver.words.dictionary import Dictionary
from solver.words.language import Language
from solver.words.spelling import USUAL_CASE, folded, is_word, split_words, unjoined
from solver.work import Work

TRIES_TO_REPLACE = 6
USUAL_COUNT = 10
USUAL_ORDERS = {  # for each reading level
    "phonics": {"length": "3", "moves": "3"},
    "blends": {"length": "4", "moves": "4"},
    "young": {"length": "4", "moves": "4"},
}


def vocabulary_of(form: Fields, words: Dictionary, sheet: Sheet) -> Vocabulary:
    """Nearly every everyday word has a clue, so that list is always ready for clues."""
    needs_clues = sheet.help == "clues" or words.tier == "everyday"
    return Vocabulary(words, form["level"], form["spelling"], needs_clues)


def fill_order(
    sheet: Sheet, others: Sequence[Sheet], form: Fields, words: Dictionary
) -> Work[tuple[list[Item], str]]:
    """The new puzzles, and what to say of them.

    The form must have a seed, so that an offer that was tried gives the same puzzles again.
    """
    included = _as_listed(form.words("include"), words)
    room, fewer = MOST_PUZZLES - len(sheet.items), form.number("fewer", 0)
    form = form.but(count=form["count"].strip() or (room if included else USUAL_COUNT))
    wanted = _order_in(form, included, words, sheet, others)
    ladders, nearest = yield from make_ladders(wanted)
    ladders = ladders[: fewer or None]
    left_out = _left_out(wanted, ladders, included)
    # Words to include give what puzzles they can, and the count is only a limit.
    if len(ladders) < (fewer or (1 if wanted.include else wanted.order.count)):
        raise TooFewPuzzles(left_out or _shortfall(wanted, ladders), len(ladders), nearest)
    if len(ladders) > room:
        full = _("A worksheet holds at most {count} puzzles.", count=MOST_PUZZLES)
        raise TooFewPuzzles(joined([full, _("This has {count}.", count=len(sheet.items))]), room)
    typed = [*form.words("include"), form["start"], form["target"]]
    settings = Address(form.only(*SETTINGS).fields.items())
    if not wanted.vocabulary.is_labelled:
        settings = settings.without("level")
    added = ngettext("Added {count} puzzle.", "Added {count} puzzles.", len(ladders))
    items = [
        _item(each, settings.but(include=sorted({*each} & {*included})).href, typed, words.language)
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
    kept = set(_as_listed(typed, words)).intersection(old.words)
    include = [] if settings["start"] or settings["target"] else sorted(kept)
    like_it = settings.but(length=len(old.words[0]), moves=len(old.words) - 1, count=1)
    tries = [(like_it.without("theme"), rest)] * TRIES_TO_REPLACE
    if not kept:
        tries = [(like_it, sheet), (like_it.without("theme"), sheet)]
    for number, (form, beside) in enumerate(tries):
        form = form.but(seed=form.number("seed", 0) + number)
        wanted = _order_in(form, include, words, beside, [sheet, *others])
        for ladder in (yield from make_ladders(wanted)).ladders:
            keeps_all = kept <= set(ladder) and kept & set(old.hidden) <= set(ladder[1:-1])
            if keeps_all and ends_of(ladder) not in map(ends_of, sheet.ladders):
                told = _("Replaced puzzle {number}.", number=at + 1)
                new = _item(ladder, old.made_by, typed, words.language)
                return _discreet([new], rest, words.language)[0], told
    message = N_("No other puzzle like puzzle {number} could be made, so it stays.")
    if kept:
        message = N_("No other puzzle has your words from puzzle {number}, so it stays.")
    raise BadOption(_(message, number=at + 1))


def own_spellings(
    words: Words, typed: Sequence[str], language: Language, *, adds_accents: bool
) -> tuple[str, ...]:
    """How these words were typed, where that is not how they would be shown.

    In French, COTE, CÔTE and CÔTÉ are one word to a ladder only.

    >>> from solver.words.language import FRENCH
    >>> own_spellings(("cote", "tete"), ["Côte", "tete"], FRENCH, adds_accents=True)
    ('côte',)
    """
    spellings = (unjoined(USUAL_CASE.normalise(text)) for text in typed)
    by_word = {language.case.normalise(spelling): spelling for spelling in spellings}
    return tuple(
        spelling
        for word, spelling in by_word.items()
        if word in words
        and spelling != language.case.spelt(word)
        and not (adds_accents and spelling == word)
    )


def _as_listed(typed: list[str], words: Dictionary) -> list[str]:
    return as_listed(list(map(words.language.case.normalise, typed)), words)


def _order_in(
    form: Fields, included: list[str], words: Dictionary, sheet: Sheet, others: Sequence[Sheet]
) -> SheetOrder:
    vocabulary = vocabulary_of(form, words, sheet)
    start, target = form["start"].strip(), form["target"].strip()
    order = Order(
        length=len(words.language.case.normalise(start or target)) or form.number("length", 4),
        moves=form.number("moves", 5, _("Moves")),
        count=form.number("count", 1, _("Puzzles")),
        seed=form.number("seed", 0, _("Seed")),
        start=start or None,
        target=target or None,
        unique=bool(form["unique"]),
        detour=bool(form["detour"]),
        fair=not form["beatable"],
    )
    include = list(filter(is_word, included))
    if form["theme"] and not form.list_key.language:
        include += _themed(form["theme"], vocabulary)
    clues = [clue for item in sheet.items for clue in clues_of(item, words.language)]
    return SheetOrder(
        order,
        vocabulary,
        include,
        may_share=bool(form["shared"]),
        existing=sheet.ladders,
        existing_clues=clues if vocabulary.is_labelled else (),
        elsewhere=[ladder for other in others for ladder in other.ladders],
    )


def _themed(theme: str, vocabulary: Vocabulary) -> list[str]:
    if theme not in classroom.THEMES:
        raise BadOption(_("There is no theme {theme}.", theme=quoted(theme)))
    themed = classroom.theme_words(theme)
    suitable = set().union(*map(vocabulary.suitable, set(map(len, themed))))
    if suitable.isdisjoint(themed):
        text = _("No word of the theme {theme} is in {list}.", theme=quoted(theme), list=vocabulary)
        raise BadOption(text)
    return [word for word in themed if word in suitable]


def _item(ladder: Words, made_by: str, typed: list[str], language: Language) -> Item:
    """A list that has any accents is a spelling list, and means its words as they are."""
    has_accents = any(folded(text) != text for text in map(USUAL_CASE.normalise, typed))
    spellings = own_spellings(ladder, typed, language, adds_accents=not has_accents)
    return Item(ladder, (None,) * (len(ladder) - 2), made_by, spellings)


def _discreet(items: list[Item], sheet: Sheet, language: Language) -> list[Item]:
    """The teacher's words must be used, so one whose clue names another gets a plainer clue."""
    hidden = {word for item in (*sheet.items, *items) for word in item.hidden}

    def with_safe_clues(item: Item) -> Item:
        for word, usual in zip(item.hidden, clues_of(item, language), strict=True):
            clues = (usual, language.meanings.clue(word), first_letter(word, language))
            safe = next(
                (clue for clue in clues if clue and hidden.isdisjoint(named_in(clue))), usual
            )
            item = item if safe == usual else item.with_clue(word, safe)
        return item

    return list(map(with_safe_clues, items))


def _left_out(wanted: SheetOrder, ladders: list[Words], typed: list[str]) -> str:
    """Why each word that the teacher typed is hidden in none of the new puzzles."""
    source = wanted.vocabulary.source
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for word in dict.fromkeys(typed):
        if any(word in ladder[1:-1] for ladder in ladders):
            continue
        if any(word in ladder for ladder in ladders):
            by_reason[N_("Could not be hidden, so printed as an end: {words}.")].append(word)
        elif any(word in ladder for ladder in wanted.existing):
            by_reason[N_("Already on the sheet: {words}.")].append(word)
        elif word not in wanted.include or word not in source.tiers[-1]:
            by_reason[N_("Not in the word list: {words}.")].append(word)
        elif len(ladders) == wanted.order.count:
            by_reason[N_("No room for: {words}.")].append(word)
        else:
            by_reason[N_("No ladder found in {list}: {words}.")].append(word)
    return joined(
        _(reason, words=source.language.listed(words), list=wanted.vocabulary)
        for reason, words in by_reason.items()
    )


def _shortfall(wanted: SheetOrder, ladders: list[Words]) -> str:
    order, vocabulary, source = wanted.order, wanted.vocabulary, wanted.vocabulary.source
    if wanted.include:
        return _("No further word of this theme has a ladder in {list}.", list=vocabulary)
    given = source.language.case.normalise(order.start or order.target or "")
    name = source.language.capitals(given)
    if given and not graph_of(vocabulary.narrowed()).vertex(given).neighbours:
        return _("No word in {list} is one letter away from {word}.", list=vocabulary, word=name)
    some = ngettext(
        "Only {count} such puzzle could be made in {list}.",
        "Only {count} such puzzles could be made in {list}.",
        len(ladders),
        list=vocabulary,
    )
    none = _("No such puzzle could be made in {list}.", list=vocabulary)
    conditions = {
        n_moves(order.moves): True,
        n_letters(order.length): not given,
        _("from {word}", word=name): order.start,
        _("to {word}", word=name): order.target,
        _("no word used twice on the sheet"): not wanted.may_share and (ladders or wanted.existing),
        _("no shortcut through rare words"): order.fair and source.larger(),
        _("only one answer"): order.unique,
        _("a detour"): order.detour,
    }
    asked = joined((text for text, applies in conditions.items() if applies), ", ")
    return joined([some if ladders else none, _("You asked for: {conditions}.", conditions=asked)])
