"""The choice of lengths, where rarer words give a shorter ladder."""

from htpy import Node, a, b, nav, p, small, span

from solver.messages import _, n_moves, ngettext
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.solve.answer import Answer


def length_choices(address: Address, answer: Answer, shown: Ladder) -> Node:
    """Lengths that are yet to be looked into keep their places, so that nothing moves."""
    usual = answer.ladders[0]
    rare_words = {ladder.moves: len(ladder.rare) for ladder in (usual, *(answer.shorter or ()))}
    if answer.shorter is None:
        rare_words |= dict.fromkeys(range(usual.moves - 1, answer.fewest - 1, -1), 0)
    afresh = address.without("all", "through", "pick", "listed").but(hint=bool(address["hint"]))

    def choice(moves: int, count: int) -> Node:
        there = afresh.but(shorter=None if moves == usual.moves else moves)
        rare = ngettext("{count} rare word", "{count} rare words", count)
        is_shown = moves == shown.moves
        link = a(".button", href=there.href, aria_current=is_shown and "true", data_reveal=is_shown)
        return link[b[n_moves(moves)], [span(".unseen")[", "], small[rare]] if count else None]

    choices = [choice(*each) for each in rare_words.items()]
    return nav(".lengths", aria_label=_("Length of the ladder"))[choices] if choices[1:] else None


def length_remark(address: Address, answer: Answer, shown: Ladder) -> Node:
    """Why there is no choice, or not the one that the address names."""
    words = answer.request.dictionary
    if address["shorter"] not in ("", str(shown.moves)):
        return p[_("The length that was chosen does not apply to these words and options.")]
    if answer.fits or answer.shorter != () or not words.larger():
        return None
    if answer.fewest < shown.moves:
        return p[_("Only a word that can offend gives a shorter one.")]
    return p[_("No word of {list} gives a shorter one.", list=words.largest)]
