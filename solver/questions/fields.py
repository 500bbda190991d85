"""A question as named pieces of text. An address holds them, as do the command's options."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple, Self

from solver.errors import BadOption, Impossible
from solver.messages import _, quoted
from solver.search.bridges import with_bridges
from solver.search.checks import common_words
from solver.search.ladder import Ladder
from solver.search.request import Request, check_request
from solver.search.route import best_words
from solver.search.solve import find_ladder
from solver.words.dictionary import Dictionary
from solver.words.keys import ListKey
from solver.words.spelling import MAX_LETTERS, is_word, split_words
from solver.work import Work

MOST_DIGITS = 18
LIST_FIELDS = ("words", "lang")  # together they name a word list
REQUEST_FIELDS = ("from", "to", *LIST_FIELDS, "anyway", "avoid", "via", "rules")

Value = str | int | bool | None | list[str] | tuple[str, ...] | ListKey


class Fields:
    """A missing field is "", and a repeated one is joined by commas.

    >>> fields = Fields([("from", "cold"), ("avoid", "cord"), ("avoid", "card")])
    >>> fields["avoid"], fields["via"], fields.but(from_="bold", avoid=None).fields
    ('cord,card', '', {'from': 'bold'})
    """

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        values: dict[str, list[str]] = {}
        for name, value in pairs:
            if value or name in ("from", "to"):  # an empty word was sent, and deserves an answer
                values.setdefault(name, []).append(value)
        self.fields = {name: ",".join(each) for name, each in values.items()}

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fields) and self.fields == other.fields

    def __hash__(self) -> int:
        return hash(frozenset(self.fields.items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self.fields.items())})"

    @property
    def has_ends(self) -> bool:
        return "from" in self.fields or "to" in self.fields

    @property
    def has_blanks(self) -> bool:
        return bool(self["moves"].strip() or self["letters"].strip())

    @property
    def list_key(self) -> ListKey:
        return ListKey.parse(self["words"], self["lang"])

    @property
    def given(self) -> list[str]:
        """The words to put in order."""
        if not self["given"]:
            return []

        from solver.questions.given import read_given

        return read_given(self["given"])

    def words(self, name: str) -> list[str]:
        return split_words(self[name])

    def number(self, name: str, default: int, label: str = "") -> int:
        text = self[name].strip()
        if text and not (text.isdecimal() and len(text) <= MOST_DIGITS):
            field = label or name.capitalize()
            raise BadOption(
                _("{field} must be a whole number, not {text}.", field=field, text=quoted(text))
            )
        return int(text) if text else default

    def but(self, exact: Mapping[str, Value] | None = None, /, **changes: Value) -> Self:
        """With these changes. None, False and empty values remove; `from_` stands for `from`."""
        named = {name.rstrip("_"): value for name, value in changes.items()}
        fields: dict[str, Value] = {**self.fields, **(exact or {}), **named}
        return type(self)((name, _text(each)) for name, each in fields.items() if each is not None)

    def only(self, *names: str) -> Self:
        return type(self)((name, value) for name, value in self.fields.items() if name in names)

    def without(self, *names: str) -> Self:
        return self.but(dict.fromkeys(names))


class Task(NamedTuple):
    """What is done with a question. `attempt` raises a `LadderError` if it has no answer."""

    kind: Literal["ladder", "arrangement", "puzzles"]
    attempt: Callable[[Fields, Dictionary], Work[object]]


def request_in(fields: Fields, dictionary: Dictionary) -> Request:
    """`dictionary` is the list that the fields name, or the default."""
    is_named = bool(fields["words"].strip())
    guests = [] if dictionary.tier else ends_used_anyway(fields, dictionary)
    source = dictionary.with_guests(guests) if is_named else dictionary.language
    avoid, rules = fields.words("avoid"), fields.words("rules")
    return check_request(fields["from"], fields["to"], source, avoid, fields["via"], rules)


def exact_moves_in(fields: Fields) -> int:
    if not fields["moves"].strip():
        raise Impossible(_("Known letters need the exact number of moves too."), "patterns")
    return fields.number("moves", 0, _("Moves"))


def ends_used_anyway(fields: Fields, dictionary: Dictionary) -> list[str]:
    """Only an end counts, so that a word allowed for an earlier pair never becomes a rung."""
    normalise = dictionary.language.case.normalise
    allowed = set(map(normalise, fields.words("anyway")))
    ends = map(normalise, (fields["from"], fields["to"]))
    return [word for word in ends if word in allowed and is_word(word) and len(word) <= MAX_LETTERS]


def is_doubtful(text: str, dictionary: Dictionary) -> bool:
    word = dictionary.language.case.normalise(text)
    return word not in common_words(dictionary) or bool(commoner_spelling(word, dictionary))


def commoner_spelling(word: str, dictionary: Dictionary) -> str | None:
    """ANO is a word, but whoever types it is likely to mean AÑO."""
    largest = dictionary.largest
    scores = largest.of_length(len(word))
    commonest = max(largest.spellings_of(word), key=scores.__getitem__, default=word)
    return commonest if word in scores and scores[commonest] > scores[word] else None


def find_example(words: Dictionary) -> Work[Ladder]:
    """A ladder to show before one has been asked for."""
    if words.tier:
        return (yield from find_ladder(check_request(*words.language.example, words.language)))

    from solver.game.puzzles import find_any_puzzle

    puzzle = yield from find_any_puzzle(words, seed=1)
    return (yield from find_ladder(check_request(puzzle.start, puzzle.target, words)))


def attempt_ladder(fields: Fields, dictionary: Dictionary) -> Work[None]:
    """Any ladder will do, so no time is spent on which is the best."""
    request = request_in(fields, dictionary)
    if not fields.has_blanks:
        for each in (request, request.widest) if request.may_bridge else (request,):
            if (words := (yield from best_words(each))) and not each.offends_with(words):
                return
        yield from find_ladder(request)  # which says why not
        return

    from solver.search.exact.blanks import check_fillable

    moves, request = exact_moves_in(fields), (yield from with_bridges(request))
    yield from check_fillable(request, moves, fields["letters"], limit=10)


def attempt_arrangement(fields: Fields, dictionary: Dictionary) -> Work[object]:
    from solver.search.arrange import check_arrangeable

    return check_arrangeable(fields.given, dictionary)


SOLVING = Task("ladder", attempt_ladder)
ARRANGING = Task("arrangement", attempt_arrangement)


def _text(value: Value) -> str:
    if isinstance(value, bool):
        return "1" if value else ""
    return ",".join(value) if isinstance(value, list | tuple) else str(value)
