"""Turns the order form into puzzles, and a refusal into its cause and the ways on."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.errors import BadOption, LadderError, UnknownWord
from solver.game.puzzles import MOST_PUZZLES, Order
from solver.game.vocabulary import Vocabulary
from solver.game.worksheets import Batch, SheetOrder, making_ladders
from solver.search.checks import as_word
from solver.search.graph import graph_of
from solver.web.address import Address
from solver.web.make.sheet import Sheet
from solver.words import classroom
from solver.words.dictionary import Dictionary
from solver.words.phrases import counted, quoted
from solver.work import Work

MOST_OFFERS = 3
# Each is a setting, the offer to change it, and its new value.
LOOSENINGS = (
    ("shared", "Let puzzles share words", "1"),
    ("unique", "Allow more than one answer", ""),
    ("detour", "Do without the detour", ""),
    ("beatable", "Allow shortcuts through rare words", "1"),
    ("level", "Use any reading level", ""),
)


class Offer(NamedTuple):
    text: str
    changes: dict[str, str]


def vocabulary_of(form: Address, words: Dictionary, sheet: Sheet) -> Vocabulary:
    """Nearly every everyday word has a clue, so that list is always ready for clues."""
    needs_clues = sheet.help == "clues" or words.tier == "everyday"
    return Vocabulary(words, form["level"], form["spelling"], needs_clues)


def reading_order(form: Address, words: Dictionary, sheet: Sheet) -> Work[SheetOrder]:
    """The form must have a seed, so that an offer that was tried gives the same puzzles again."""
    language, vocabulary = words.language, vocabulary_of(form, words, sheet)
    start, target = form["start"].strip(), form["target"].strip()
    order = Order(
        length=len(language.case.normalise(start or target)) or form.number("length", 4),
        moves=form.number("moves", 5),
        count=form.number("count", 10),
        seed=form.number("seed", 0),
        start=start or None,
        target=target or None,
        unique=bool(form["unique"]),
        detour=bool(form["detour"]),
        fair=not form["beatable"],
    )
    include = [as_word(text, "word to include", language) for text in form.words("include")]
    if theme := form["theme"]:
        if theme not in classroom.THEMES:
            raise BadOption(f"There is no theme {quoted(theme)}.")
        yield from classroom.loading()
        themed = classroom.theme_words(theme)
        yield from vocabulary.loading(set(map(len, themed)))
        suitable = set().union(*map(vocabulary.suitable, set(map(len, themed))))
        if suitable.isdisjoint(themed):
            raise BadOption(f"No word of the theme {quoted(theme)} is in {vocabulary}.")
        include += [word for word in themed if word in suitable]
    return SheetOrder(order, vocabulary, include, bool(form["shared"]), sheet.ladders)


def is_met(form: Address, wanted: SheetOrder, batch: Batch) -> bool:
    """Words to include give what puzzles they can, and the count is only a limit."""
    accepts_fewer = wanted.include or form["fewer"]
    return bool(batch.ladders) if accepts_fewer else len(batch.ladders) == wanted.order.count


def report_on(wanted: SheetOrder, batch: Batch, typed: list[str]) -> str:
    """What was added, and which of the words that the teacher typed were not."""
    source, lines = wanted.vocabulary.source, [f"Added {counted(len(batch.ladders), 'puzzle')}."]
    typed = list(dict.fromkeys(map(source.language.case.normalise, typed)))
    left = [
        word
        for word in typed
        if not any(word in each for each in (*batch.ladders, *wanted.existing))
    ]
    unknown = [word for word in left if word not in source.tiers[-1]]
    if unknown:
        lines.append(f"Not in the word list: {source.language.listed(unknown)}.")
    if others := [word for word in left if word not in unknown]:
        is_full = len(batch.ladders) == wanted.order.count
        why = "There was no room for" if is_full else "No ladder could be made for"
        lines.append(f"{why} {source.language.listed(others, 'or')}.")
    elif wanted.include and len(batch.ladders) < wanted.order.count:
        lines.append("These words give no more.")
    return " ".join(lines)


def cause_of_shortfall(wanted: SheetOrder, batch: Batch) -> str:
    order, vocabulary = wanted.order, wanted.vocabulary
    source, name = vocabulary.source, vocabulary.source.language.capitals
    if wanted.include:
        return f"No ladder could be made for any of these words with {vocabulary}."
    given = source.language.case.normalise(order.start or order.target or "")
    if given and not graph_of(vocabulary.narrowed()).vertex(given).neighbours:
        return f"No word in {vocabulary} is one letter away from {name(given)}."
    found = len(batch.ladders)
    some = f"Only {counted(found, 'puzzle')}" if found else "No puzzle"
    way = "from" if order.start else "to"
    ends = f"{way} {name(given)}" if given else f"with {counted(order.length, 'letter')}"
    limits = {
        "no word used twice on the sheet": not wanted.may_share and (found or wanted.existing),
        "no shortcut through rare words": order.fair and source.larger(),
        "only one answer": order.unique,
        "a detour": order.detour,
    }
    conditions = " and ".join(text for text, applies in limits.items() if applies)
    provided = f", with {conditions}" if conditions else ""
    moves = counted(order.moves, "move")
    return f"{some} of {moves} {ends} could be made in {vocabulary}{provided}."


def finding_offers(
    form: Address, failure: Batch | LadderError, words: Dictionary, sheet: Sheet
) -> Work[list[Offer]]:
    """Changes to the order that were tried, and gave puzzles."""
    offers: list[Offer] = []
    for alternatives in _ideas(form, failure, words, sheet):
        for offer in alternatives if len(offers) < MOST_OFFERS else ():
            try:
                changed = form.but(offer.changes)
                wanted = yield from reading_order(changed, words, sheet)
                batch = yield from making_ladders(wanted)
            except LadderError:
                continue
            if (
                is_met(changed, wanted, batch)
                and len(sheet.items) + len(batch.ladders) <= MOST_PUZZLES
            ):
                offers.append(offer)
                break
    return offers


def _ideas(
    form: Address, failure: Batch | LadderError, words: Dictionary, sheet: Sheet
) -> Iterator[list[Offer]]:
    """Of each list, only the first that works is offered."""
    end = "start" if form["start"].strip() else "target"
    if isinstance(failure, UnknownWord):
        yield from (
            [Offer(words.language.capitals(each), {end: each})] for each in failure.suggestions
        )
    if isinstance(failure, Batch):
        yield from _ideas_for_shortfall(form, failure)
    elif 0 < (room := MOST_PUZZLES - len(sheet.items)) < MOST_PUZZLES:
        yield [Offer(f"Make just {room}", {"count": str(room)})]
    if form[end].strip():
        yield [Offer(f"Use any {end} word", {end: ""})]
    plain = {name: "" for name in form.fields if name not in ("words", "level", "spelling", "seed")}
    if not isinstance(failure, Batch) or not failure.ladders:
        sizes = (
            {"length": "4", "moves": "4"},
            {"length": "3", "moves": "3"},
            {"length": "3", "moves": "2", "count": "1"},
        )
        yield [Offer("Make some simple puzzles instead", plain | size) for size in sizes]


def _ideas_for_shortfall(form: Address, batch: Batch) -> Iterator[list[Offer]]:
    if found := len(batch.ladders):
        yield [Offer(f"Make just {found}", {"fewer": "1"})]
    asked = form.number("moves", 5)
    first = batch.nearest or asked - 1
    others = [moves for moves in range(first, max(first - 4, 1), -1) if moves != asked]
    yield [Offer(f"Use {counted(moves, 'move')}", {"moves": str(moves)}) for moves in others]
    yield [Offer(text, {name: value}) for name, text, value in LOOSENINGS if form[name] != value]
    if batch.nearest and not form["shared"]:
        text = f"Use {counted(batch.nearest, 'move')}, and let puzzles share words"
        yield [Offer(text, {"moves": str(batch.nearest), "shared": "1"})]
    if form["level"] == "phonics":
        yield [Offer("Use 3 letters and 3 moves", {"length": "3", "moves": "3"})]
