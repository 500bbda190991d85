"""Changes that might answer a question that has failed, the cheapest to try first."""

from collections import Counter
from collections.abc import Iterator

from solver.errors import (
    BlockedWord,
    EmptyWord,
    Impossible,
    LadderError,
    LengthMismatch,
    NoRoute,
    NotLetters,
    TooFewPuzzles,
    UnknownWord,
)
from solver.questions.changes import (
    AddWord,
    AllowRule,
    Change,
    ChooseLanguage,
    ChooseList,
    Drop,
    LeaveOut,
    MendSlip,
    MoveEnd,
    Offer,
    ReplaceWord,
    SetNumber,
    SimpleOrder,
    UseAnyway,
)
from solver.questions.fields import Fields, commoner_spelling, request_in
from solver.search.arrange import MOST_WORDS, link_up, suggest_beside
from solver.search.checks import MOST_SUGGESTIONS, as_listed, common_words, suggest
from solver.search.exact.rows import split_patterns
from solver.search.layers import find_island
from solver.search.rules import ADD_REMOVE, REARRANGE, is_move
from solver.words.dictionary import Dictionary
from solver.words.identify import languages_with
from solver.words.spelling import MAX_LETTERS, gap, is_word
from solver.work import Work

WORD_FIELDS = ("word", "from", "to", "via", "start", "target")
LADDER_CONDITIONS = ("patterns", "moves", "via", "avoid", "options")
PUZZLE_CONDITIONS = ("distinct", "unique", "detour", "fair", "level")
SIMPLE_ORDERS = (SimpleOrder(4, 4), SimpleOrder(3, 3), SimpleOrder(3, 2, count=1))
OTHER_MOVES = 4  # numbers of moves that are tried in place of the one that was ordered

Idea = list[Offer]  # alternatives, of which only the first that works is offered


def ideas_for(kind: str, fields: Fields, error: LadderError, words: Dictionary) -> list[Idea]:
    if kind == "arrangement":
        return [*_other_languages(fields.given, words), *_for_arrangement(fields, words)]
    others = _for_puzzles(fields, error) if kind == "puzzles" else _for_ladder(fields, error, words)
    return [*_for_words(fields, error, words), *others]


def doubts_in(fields: Fields, words: Dictionary) -> Iterator[Idea]:
    """Words that have an answer as they are may yet be slips, or be in another language."""
    texts = fields.given or [fields["from"], fields["to"]]
    if not all(text in common_words(words) for text in texts):
        yield from (idea[:1] for idea in _other_languages(texts, words))
    yield from slips_in(fields, words)


def slips_in(fields: Fields, words: Dictionary) -> Iterator[Idea]:
    """For each uncommon word, the common ones that it may be a slip for."""
    common, normalise = common_words(words), words.language.case.normalise
    given = fields.given
    for text in given:
        if not common.meant_by(normalise(text)):
            yield _slips_that_link(text, given, words)
        elif commoner := commoner_spelling(normalise(text), words):
            yield _one_of(MendSlip("given", text, commoner))
    start, target = normalise(fields["from"]), normalise(fields["to"])
    for field, end, other in (("from", start, target), ("to", target, start)):
        if commoner := commoner_spelling(end, words):
            yield _one_of(MendSlip(field, end, commoner))
        elif end not in common and end in words.tiers[-1]:
            length = None if ADD_REMOVE in fields["rules"] else len(other)
            likely = [word for word in suggest(end, common, length) if word != other]
            yield _one_of(*(MendSlip(field, end, word) for word in likely[:MOST_SUGGESTIONS]))


def find_other_ends(fields: Fields, words: Dictionary) -> Work[Idea]:
    request = request_in(fields, words)
    if ADD_REMOVE in request.graph.rules:  # then tens of thousands of words are in reach
        return []
    start, target, moves = request.start, request.target, []
    for field, end, kept in (("to", target, start), ("from", start, target)):
        island = yield from find_island(request.graph, kept)
        decent = (each for each in island if each is not kept and not each.can_offend)
        if alike := [(gap(each.word, end.word), each.obscurity, each.word) for each in decent]:
            moves.append(MoveEnd(field, min(alike)[-1]))
    return _one_of(*moves)


def _for_words(fields: Fields, error: LadderError, words: Dictionary) -> Iterator[Idea]:
    """A word is mistyped, or is in another list."""
    normalise = words.language.case.normalise
    typed = {name: normalise(fields[name]) for name in WORD_FIELDS if fields[name].strip()}
    if isinstance(error, NotLetters):
        for name, text in typed.items():
            if not is_word(text) and (letters := "".join(filter(str.isalpha, text))):
                yield _one_of(ReplaceWord(name, text, letters))
    if not isinstance(error, UnknownWord):
        return
    if error.larger:
        yield _larger_lists(words)
    if field := next((name for name, text in typed.items() if text == error.word), None):
        if field in ("from", "to") and not words.tier and not isinstance(error, BlockedWord):
            yield _one_of(UseAnyway(error.word))
        for word in error.suggestions:
            if word not in typed.values():
                yield _one_of(ReplaceWord(field, error.word, word))
    if not isinstance(error, BlockedWord):
        yield from _other_languages([fields[name] for name in typed], words)


def _other_languages(texts: list[str], words: Dictionary) -> Iterator[Idea]:
    """To try a language is to fetch it, so it must have every word."""
    for language in languages_with(texts) if words.tier and texts else ():
        switch, any_length = ChooseLanguage(language), AllowRule(ADD_REMOVE)
        if language is not words.language:
            yield [(switch,), (switch, any_length), (switch, any_length, AllowRule(REARRANGE))]


def _for_ladder(fields: Fields, error: LadderError, words: Dictionary) -> Iterator[Idea]:
    rules = [AllowRule(name) for name in (REARRANGE, ADD_REMOVE) if name not in fields["rules"]]
    if isinstance(error, LengthMismatch | NoRoute):
        yield from ([offer] for idea in doubts_in(fields, words) for offer in idea)
    match error:
        case UnknownWord():
            yield _one_of(Drop("via"), Drop("avoid"))
        case LengthMismatch():
            yield _one_of(Drop("via")) if error.via else _one_of(AllowRule(ADD_REMOVE))
        case Impossible():
            if fields["letters"].strip() and not fields["moves"].strip():
                rows = split_patterns(fields["letters"].strip())
                yield _one_of(SetNumber("moves", len(rows) + 1))
            yield _one_of(Drop(error.constraint))
            yield _larger_lists(words)
        case NoRoute():
            yield _larger_lists(words) if error.larger else []
            yield [*_one_of(*rules), tuple(rules)]
        case EmptyWord():
            pass
        case _:
            yield _one_of(*map(Drop, LADDER_CONDITIONS))


def _for_puzzles(fields: Fields, error: LadderError) -> Iterator[Idea]:
    found = error.available if isinstance(error, TooFewPuzzles) else 0
    if found:
        yield _one_of(SetNumber("fewer", found))
    if isinstance(error, TooFewPuzzles):
        if error.nearest and not fields["shared"]:  # known to work, and so the quickest to offer
            yield [(SetNumber("moves", error.nearest), Drop("distinct"))]
        first = error.nearest or fields.number("moves", 5) - 1
        others = range(first, max(first - OTHER_MOVES, 1), -1)
        yield _one_of(*(SetNumber("moves", moves) for moves in others))
        yield _one_of(*map(Drop, PUZZLE_CONDITIONS))
        if fields["level"] == "phonics":
            yield [(SetNumber("length", 3), SetNumber("moves", 3))]
    yield _one_of(Drop("start"), Drop("target"))
    if not found:
        yield _one_of(*SIMPLE_ORDERS)


def _for_arrangement(fields: Fields, words: Dictionary) -> Iterator[Idea]:
    texts = fields.given
    if not 0 < len(texts) <= MOST_WORDS:
        return
    listed = as_listed([words.language.case.normalise(text) for text in texts], words)
    given = dict(zip(texts, listed, strict=True))
    ((length, _),) = Counter(map(len, listed)).most_common(1)
    fitting = [word for word in listed if len(word) == length and is_word(word)]
    links = link_up(fitting)
    odd = tuple(text for text, word in given.items() if not links.get(word))
    misfits = tuple(text for text, word in given.items() if word not in fitting)

    yield from ([offer] for idea in slips_in(fields, words) for offer in idea[:MOST_SUGGESTIONS])
    yield from (_slips_that_link(text, texts, words) for text in odd)
    for left_out in [odd] if len(odd) > 1 else [(text,) for text in texts]:
        yield _one_of(LeaveOut(left_out))
    beside = Counter(other for word in fitting for other in suggest_beside(word, listed, words))
    for word, _ in beside.most_common():
        yield [(LeaveOut(misfits), AddWord(word)) if misfits else (AddWord(word),)]


def _slips_that_link(text: str, texts: list[str], words: Dictionary) -> Idea:
    """A word is worth trying only if it is a move from one of the others."""
    given = set(map(words.language.case.normalise, texts))
    typed = words.language.case.normalise(text)
    slips = suggest("".join(filter(str.isalpha, typed))[:MAX_LETTERS], common_words(words), None)
    linked = (word for word in slips if any(is_move(word, other) for other in given - {typed}))
    return _one_of(*(MendSlip("given", text, word) for word in linked if word not in given))


def _larger_lists(words: Dictionary) -> Idea:
    return _one_of(*(ChooseList(larger.tier) for larger in words.larger()))


def _one_of(*changes: Change) -> Idea:
    return [(change,) for change in changes]
