"""Changes that might answer a question that has failed, the cheapest to try first."""

from collections import Counter
from collections.abc import Iterator

from solver import errors
from solver.errors import LadderError
from solver.questions import changes
from solver.questions.changes import Change, allow, drop, set_number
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
SIMPLE_ORDERS = ((4, 4, None), (3, 3, None), (3, 2, 1))  # letters, moves and puzzles
OTHER_MOVES = 4  # numbers of moves that are tried in place of the one that was ordered

Idea = list[Change]  # alternatives, of which only the first that works is offered


def ideas_for(kind: str, fields: Fields, error: LadderError, words: Dictionary) -> list[Idea]:
    if kind == "arrangement":
        return [*_other_languages(fields, fields.given, words), *_for_arrangement(fields, words)]
    others = _for_puzzles(fields, error) if kind == "puzzles" else _for_ladder(fields, error, words)
    return [*_for_words(fields, error, words), *others]


def doubts_in(fields: Fields, words: Dictionary) -> Iterator[Idea]:
    """Words that have an answer as they are may yet be slips, or be in another language."""
    texts = fields.given or [fields["from"], fields["to"]]
    if not all(text in common_words(words) for text in texts):
        yield from (idea[:1] for idea in _other_languages(fields, texts, words))
    yield from slips_in(fields, words)


def slips_in(fields: Fields, words: Dictionary) -> Iterator[Idea]:
    """For each uncommon word, the common ones that it may be a slip for."""
    common, language, given = common_words(words), words.language, fields.given
    normalise = language.case.normalise
    for text in given:
        if not common.meant_by(normalise(text)):
            yield _slips_that_link(text, given, words)
        elif commoner := commoner_spelling(normalise(text), words):
            yield [changes.mend_given(given, text, commoner, language)]
    start, target = normalise(fields["from"]), normalise(fields["to"])
    for field, end, other in (("from", start, target), ("to", target, start)):
        if commoner := commoner_spelling(end, words):
            yield [changes.mend_end(field, end, commoner, language)]
        elif end not in common and end in words.largest:
            length = None if ADD_REMOVE in fields["rules"] else len(other)
            likely = [word for word in suggest(end, common, length) if word != other]
            yield [changes.mend_end(field, end, new, language) for new in likely[:MOST_SUGGESTIONS]]


def find_other_ends(fields: Fields, words: Dictionary) -> Work[Idea]:
    """Each moves to the word most like it that a ladder can reach."""
    request = request_in(fields, words)
    if ADD_REMOVE in request.graph.rules:  # then tens of thousands of words are in reach
        return []
    start, target, idea = request.start, request.target, []
    for field, end, kept in (("to", target, start), ("from", start, target)):
        island = yield from find_island(request.graph, kept)
        decent = (each for each in island if each is not kept and not each.can_offend)
        if alike := [(gap(each.word, end.word), each.obscurity, each.word) for each in decent]:
            idea.append(changes.move_end(field, min(alike)[-1], words.language))
    return idea


def _for_words(fields: Fields, error: LadderError, words: Dictionary) -> Iterator[Idea]:
    """A word is mistyped, or is in another list."""
    language = words.language
    typed = {name: language.case.normalise(fields[name]) for name in WORD_FIELDS}
    typed = {name: text for name, text in typed.items() if text}
    for name, text in typed.items() if isinstance(error, errors.NotLetters) else ():
        if not is_word(text) and (letters := _letters_of(text)):
            # A stray sign is one too many, or else it stands for a letter.
            common = common_words(words)
            alike = suggest(text, common, len(text))[:MOST_SUGGESTIONS]
            likeliest_first = [letters, *alike] if letters in common else [*alike, letters]
            for word in dict.fromkeys(likeliest_first):
                yield [changes.replace_word(name, text, word, language)]
    if not isinstance(error, errors.UnknownWord):
        return
    is_blocked = isinstance(error, errors.BlockedWord)
    if error.larger:
        yield _larger_lists(words)
    if field := next((name for name, text in typed.items() if text == error.word), None):
        if field in ("from", "to") and not words.tier and not is_blocked:
            yield [changes.use_anyway(fields, error.word, language)]
        for word in error.suggestions:
            if word not in typed.values():
                yield [changes.replace_word(field, error.word, word, language)]
    if not is_blocked:
        yield from _other_languages(fields, [fields[name] for name in typed], words)


def _other_languages(fields: Fields, texts: list[str], words: Dictionary) -> Iterator[Idea]:
    """To try a language is to fetch it, so it must have every word."""
    more_moves = allow(fields, ADD_REMOVE), allow(fields, ADD_REMOVE, REARRANGE)
    for language in languages_with(texts) if words.tier and texts else ():
        if language is not words.language:
            switch = changes.choose_language(language.code)
            yield [switch, *map(switch.then, more_moves)]


def _for_ladder(fields: Fields, error: LadderError, words: Dictionary) -> Iterator[Idea]:
    if isinstance(error, errors.LengthMismatch | errors.NoRoute):
        yield from ([change] for idea in doubts_in(fields, words) for change in idea)
    match error:
        case errors.UnknownWord():
            yield [drop("via"), drop("avoid")]
        case errors.LengthMismatch():
            yield [drop("via") if error.via else allow(fields, ADD_REMOVE)]
        case errors.Impossible():
            if fields["letters"].strip() and not fields["moves"].strip():
                yield [set_number("moves", len(split_patterns(fields["letters"].strip())) + 1)]
            yield [drop(error.constraint)]
            yield _larger_lists(words)
        case errors.NoRoute():
            rules = [rule for rule in (REARRANGE, ADD_REMOVE) if rule not in fields["rules"]]
            yield _larger_lists(words) if error.larger else []
            yield [*(allow(fields, rule) for rule in rules), allow(fields, *rules)]
        case errors.EmptyWord():
            pass
        case _:
            yield list(map(drop, LADDER_CONDITIONS))


def _for_puzzles(fields: Fields, error: LadderError) -> Iterator[Idea]:
    found = error.available if isinstance(error, errors.TooFewPuzzles) else 0
    if found:
        yield [set_number("fewer", found)]
    if isinstance(error, errors.TooFewPuzzles):
        if error.nearest and not fields["shared"]:  # known to work, and so the quickest to offer
            yield [set_number("moves", error.nearest).then(drop("distinct"))]
        first = error.nearest or fields.number("moves", 5) - 1
        others = range(first, max(first - OTHER_MOVES, 1), -1)
        yield [set_number("moves", moves) for moves in others]
        yield list(map(drop, PUZZLE_CONDITIONS))
        if fields["level"] == "phonics":
            yield [set_number("length", 3).then(set_number("moves", 3))]
    yield [drop("start"), drop("target")]
    if not found:
        yield [changes.simple_order(fields, *order) for order in SIMPLE_ORDERS]


def _for_arrangement(fields: Fields, words: Dictionary) -> Iterator[Idea]:
    texts, language = fields.given, words.language
    if not 0 < len(texts) <= MOST_WORDS:
        return
    listed = as_listed(map(language.case.normalise, texts), words)
    given = dict(zip(texts, listed, strict=True))
    ((length, _),) = Counter(map(len, listed)).most_common(1)
    fitting = [word for word in listed if len(word) == length and is_word(word)]
    links = link_up(fitting)
    odd = [text for text, word in given.items() if not links.get(word)]
    misfits = [text for text, word in given.items() if word not in fitting]
    yield from ([change] for idea in slips_in(fields, words) for change in idea[:MOST_SUGGESTIONS])
    yield from (_slips_that_link(text, texts, words) for text in odd)
    for left_out in [odd] if len(odd) > 1 else [[text] for text in texts]:
        yield [changes.leave_out(texts, left_out, language)]
    kept = [text for text in texts if text not in misfits]
    first = changes.leave_out(texts, misfits, language) if misfits else changes.NO_CHANGE
    beside = Counter(other for word in fitting for other in suggest_beside(word, listed, words))
    for word, _ in beside.most_common():
        yield [first.then(changes.add_given(kept, word, language))]


def _slips_that_link(text: str, texts: list[str], words: Dictionary) -> Idea:
    """A word is worth trying only if it is a move from one of the others."""
    language = words.language
    given, typed = set(map(language.case.normalise, texts)), language.case.normalise(text)
    slips = suggest(_letters_of(typed), common_words(words), None)
    linked = (word for word in slips if any(is_move(word, other) for other in given - {typed}))
    return [changes.mend_given(texts, text, word, language) for word in linked if word not in given]


def _larger_lists(words: Dictionary) -> Idea:
    return [changes.choose_list(larger.tier) for larger in words.larger()]


def _letters_of(text: str) -> str:
    return "".join(filter(str.isalpha, text))[:MAX_LETTERS]
