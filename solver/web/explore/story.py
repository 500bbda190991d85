"""What is said around a breadth-first search, and the sentence that tells each of its steps."""

from collections.abc import Iterator, Sequence

from htpy import Node, a, p

from solver.messages import N_, _, joined, labelled, n_moves, n_words, ngettext
from solver.search.request import Request
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.web.address import Address
from solver.web.explore.forms import CLASSIC, is_classic, page_of
from solver.web.explore.timeline import Moment
from solver.web.markup.controls import bans
from solver.web.markup.words import prose, some_words, with_arrows
from solver.words.language import Language

RULES = {
    ADD_REMOVE: N_("A move may also add or remove a letter."),
    REARRANGE: N_("A move may also rearrange the letters."),
}
IDEAS = {  # by page
    "": N_(
        "Breadth-first search tries every word one move away, then two, and so on. Each is a dot, "
        "in the ring for its distance: point at one to see its word. "
        "The arrow keys step, and Space plays."
    ),
    "race": N_(
        "Both take neighbours alphabetically. The Search page puts the words of Solve's ladder "
        "first, so it can finish sooner, and on another ladder of the same length."
    ),
    "shortcuts": N_(
        "A word is visited when its neighbours, the words one move away, are looked up. "
        "Every search stops as soon as it sees the target."
    ),
}
ABOUT_SOLVE = N_(
    "Solve searches from both ends, and picks the most familiar of the shortest ladders. "
    "Here, that ladder’s words join the queue first."
)


def scope(request: Request, language: Language) -> Node:
    """What is searched. On a phone the form that says so is folded away."""
    rare = N_("From {start} to {target} in {list}: {words}. The full list may have a shorter way.")
    told = _("From {start} to {target} in {list}.", **request.fields)
    if request.bridges:
        told = _(rare, words=language.listed(request.bridges), **request.fields)
    return p(".scope")[prose(told, language)]


def remarks(address: Address, request: Request) -> Iterator[Node]:
    """The idea, and what came with a link from Solve."""
    language, page, afresh = request.dictionary.language, page_of(address), address.without("step")
    yield p[_(IDEAS[page])]
    if page:
        if address["avoid"] or address["rules"]:
            yield p[_("Avoided words and other kinds of move apply only on the Search page.")]
        return
    seven = N_("This example knows only {words}. Type another pair to search a whole list.")
    about = _(seven, words=language.listed(CLASSIC)) if is_classic(address) else _(ABOUT_SOLVE)
    yield p[prose(about, language)]
    if rules := joined(_(RULES[rule]) for rule in sorted(request.graph.rules)):
        yield p[rules, " ", a(href=afresh.without("rules").href)[_("Only change letters")]]
    yield bans(afresh, language, request.avoid)


def whole_ladder(words: Sequence[str], language: Language) -> str:
    return labelled(n_moves(len(words) - 1), with_arrows(words, language))


def story(now: Moment, target: str, language: Language, *, by_layer: bool) -> str:
    word, goal = language.capitals(now.word), language.capitals(target)
    match now.phase:
        case "begin":
            told = N_("The queue holds only {word}. Its neighbours are the words one move away.")
            return _(told, word=word)
        case "take":
            told = N_("Take {word} from the front of the queue. It is {moves} from the start.")
            return _(told, word=word, moves=n_moves(now.trace.layer_of(now.taken - 1)))
        case "add":
            sighting = _("The target, {word}, is seen for the first time.", word=goal)
            if by_layer and now.taken in now.trace.layer_starts:
                return joined([_of_layer(now, language), sighting if target in now.queue else None])
            told = _of_neighbours(now, language)
            return joined([told, sighting if target in now.newest else None])
        case "found":
            told = N_("{word} is the target. Near words came first, so no shorter way was missed.")
            return _(told, word=word)
        case "exhausted":
            return _(
                "The queue is empty, so there is no ladder. All that can be reached is an island "
                "of {words}, and {word} is not on it.",
                words=n_words(now.seen),
                word=goal,
            )
    ladder = now.trace.ladder
    if now.walked == ladder:
        return whole_ladder(ladder, language)
    parent, child = map(language.capitals, ladder[-len(now.walked) - 1 :][:2])
    told = N_("The parent of {word} is {parent}: that is where it was first seen from.")
    return _(told, word=child, parent=parent)


def _of_neighbours(now: Moment, language: Language) -> str:
    word = language.capitals(now.word)
    if not now.newest:
        return _("{word} has no unseen neighbours.", word=word)
    return ngettext(
        "{word} has {count} unseen neighbour: {words}.",
        "{word} has {count} unseen neighbours: {words}.",
        len(now.newest),
        word=word,
        words=some_words(now.newest, 5, language),
    )


def _of_layer(now: Moment, language: Language) -> str:
    return ngettext(
        "{count} word is {distance} away: {words}.",
        "{count} words are {distance} away: {words}.",
        len(now.queue),
        distance=n_moves(now.trace.layer_of(now.taken)),
        words=some_words(now.queue, 3, language),
    )
