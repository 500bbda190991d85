"""The pages for learning: Practice, with its forms and unfinished games, and Help."""

from collections.abc import Sequence

from htpy import Node, a, button, div, form, h1, h2, li, p, section, small, ul

from solver.game.records import CLUES, AnyRecord
from solver.messages import N_, _, joined, n_moves
from solver.web.address import Address
from solver.web.markup import controls
from solver.web.markup.controls import UNCORRECTED, choice, hidden, word_field
from solver.web.markup.words import in_a_line, ladder_list
from solver.web.play.games import address_of, title_of
from solver.web.view import State
from solver.words.keys import OwnLists
from solver.words.language import Language

LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
EXTRA_MOVES = {"medium": 1, "hard": 3}  # beyond one for each letter
EXAMPLES = {
    "": ("cold", "cord", "card", "ward", "warm"),
    "fr": ("jour", "tour", "tout", "toit"),
    "es": ("gato", "pato", "palo", "pelo"),
}
HELP = {
    N_("Par"): N_(
        "Par is the fewest moves that the puzzle takes. Everyday words always reach a daily's par, "
        "and no word can beat it. Any word of the full list is accepted, once. Undo is free. "
        "For a pair of your own, par and hints leave aside a few words that can offend."
    ),
    N_("Hints"): N_(
        "Each press of Hint tells a little more: the moves left, the letter to change, an "
        "English word's meaning, and then the word. It also says when undoing would give a "
        "shorter ladder."
    ),
    N_("Clues"): N_(
        "In Daily Clues, each hidden word has a clue. Solve them in any order: each word is "
        "one letter away from the next. Hint shows the place that changes, and then its letter. "
        "A hint or a wrong word is a slip, but a word that could not fit is not."
    ),
    N_("Streaks"): N_(
        "New dailies come at your midnight, and get harder from Monday "
        "to Sunday. Each of the two has its own streak: the days in a row that you won it. A "
        "daily that you begin on its day counts until the end of the next. Hints do not break a "
        "streak. Missing a day or giving up does. The archive and practice leave it alone."
    ),
}


def practice_form(address: Address, own_lists: OwnLists) -> Node:
    lists = _list_choice(address, own_lists, "words")
    return form("#practice.card", data_action="practise")[
        h1[_("Practice")],
        p[_("Play as many as you like. They leave your streak alone.")],
        div(".grid")[
            controls.length_choice(address["length"], range(3, 6), has_own_lists=bool(lists)),
            choice(_("Difficulty"), "level", controls.translated(LEVELS), address["level"]),
            lists,
        ],
        button(".primary")[_("Start a game")],
    ]


def pair_form(state: State) -> Node:
    address, own_lists, language = state.address, state.own_lists, state.language
    start, target = state.placeholders
    heading = h2 if address["page"] else h1
    return form("#own-pair.card", UNCORRECTED)[
        heading[_("A pair of your own")],
        hidden(address, "view"),
        div(".inline")[
            word_field(_("From"), "from", address["from"], language, placeholder=start),
            word_field(_("To"), "to", address["to"], language, placeholder=target),
        ],
        _list_choice(address, own_lists, "list") or hidden(address.without("words"), "words"),
        controls.rule_choices(address),
        button[_("Play this pair")],
    ]


def unfinished_games(games: Sequence[tuple[AnyRecord, Language]]) -> Node:
    listing = ul(".listing")[(_resume(*each) for each in games)]
    return section(".card")[h2[_("Unfinished games")], listing] if games else None


def help_card(address: Address) -> Node:
    example, language = EXAMPLES[address.words_language], Language(address.words_language or "en")
    return section(".card")[
        h1[_("How to play")],
        p[
            _(
                "Reach the target one letter at a time, through real words. Type the next word and "
                "press Enter, or tap a letter to change just that one."
            )
        ],
        ladder_list(example, language, _("Example"), target=example[-1]),
        p[_("A filled tile matches the target. A line marks the letter that changed.")],
        [[h2[_(heading)], p[_(text)]] for heading, text in HELP.items()],
    ]


def _resume(record: AnyRecord, language: Language) -> Node:
    game, so_far = record.game, n_moves(record.game.progress)
    if record.mode == CLUES:
        language = language.preferring(game.puzzle.spellings)
        so_far = _("{count} solved", count=game.progress)
    ends = in_a_line((game.puzzle.start, game.puzzle.target), language)
    word_list = (
        _(language.name).capitalize() if record.word_list.language else record.word_list.name
    )
    details = joined([title_of(record), word_list, so_far], " · ")
    return li[a(href=address_of(record).href)[ends], small[details]]


def _list_choice(address: Address, own_lists: OwnLists, field_id: str) -> Node:
    chosen = address.list_key.untiered
    if own := controls.own_options(own_lists, chosen):
        lists = {"": _("Built in"), **own}
        return choice(_("Word list"), "words", lists, str(chosen), id=field_id)
    return None
