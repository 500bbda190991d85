from collections.abc import Iterator

from htpy import Node, a, button, form, h1, p

from solver.errors import LadderError
from solver.game.puzzles import making_any_puzzle
from solver.search.bridges import bridging
from solver.search.checks import as_word, looking_up
from solver.search.every import ShortestLadders
from solver.search.ladder import Words
from solver.search.layers import searching
from solver.search.request import Request, checking_request
from solver.search.rules import ADD_REMOVE, REARRANGE
from solver.search.trace import Trace, tracing_breadth_first
from solver.search.vertex import words_of
from solver.web.address import Address
from solver.web.asking import QUESTION, Question, chosen_words
from solver.web.explore.compare import comparing
from solver.web.explore.portraits import describing_list, describing_word
from solver.web.explore.stepper import stepper
from solver.web.explore.steps import last_step, moved
from solver.web.markup.constraints import bans
from solver.web.markup.controls import field, hidden, list_choice, tab, tabs, word_field
from solver.web.markup.messages import failure, larger_list_offer
from solver.web.markup.words import prose
from solver.web.page import Action, Screen
from solver.web.view import View
from solver.words.dictionary import Dictionary
from solver.words.language import ENGLISH, Language
from solver.work import Work

PAGES = {"": "Search", "shortcuts": "Shortcuts", "word": "One word", "list": "Whole list"}
HOME = Address().but(view="explore")
SHARED_BY_PAGES = ("from", "to", "word", "words", "anyway", "length")
HEADINGS = {
    "": "Watch the search",
    "shortcuts": "Why shortcuts fail",
    "word": "One word and its neighbours",
    "list": "The whole word graph",
}
CLASSIC = ("hit", "hot", "dot", "dog", "lot", "log", "cog")
IDEA = "Breadth-first search tries every word one move away, then two, and so on."
ABOUT_SOLVE = (
    "Solve does it from both ends, and picks the most familiar of the shortest ladders. "
    "Here, that ladder’s words join the queue first."
)
ABOUT_CLASSIC = (
    "This first example knows only seven words: HIT, HOT, DOT, DOG, LOT, LOG and COG. "
    "Type a pair above to search a whole list."
)
RULES = {ADD_REMOVE: "add or remove a letter", REARRANGE: "rearrange the letters"}
PACE = 1.0  # seconds for each step while playing


class ExploreView(View):
    page_names = tuple(PAGES)
    _traced: tuple[Address, Request, Trace] | None = None
    _playing = False

    def arrive(self) -> None:
        self._playing = False

    async def frame(self, address: Address, content: Node, language: Language = ENGLISH) -> Screen:
        page = _page(address)
        links = (
            tab(text, HOME.but(page=name), address, *SHARED_BY_PAGES, is_current=name == page)
            for name, text in PAGES.items()
        )
        menu = tabs("Explore", links)
        body = [menu, h1[HEADINGS[page]], await self._form(page, address, language), content]
        return Screen(f"{HEADINGS[page]} · Word Ladder", body)

    async def render(self, address: Address) -> Screen:
        page, language = _page(address), await self.library.language(address.list_key)
        try:
            address = await self._with_examples(address, page)
            content, said = await self._content(page, address)
        except LadderError as error:
            content, said = failure(error, larger_list_offer(address, error), language=language), ""
        screen = await self.frame(address, content, language)
        return screen._replace(say=said, tick=PACE if self._playing else None)

    async def _with_examples(self, address: Address, page: str) -> Address:
        """Fill in the words that the address leaves out. Without any, Search shows the classic."""
        words = await self.library.dictionary(address.list_key)
        if address.has_ends or page == "list" or (page == "word" and address["word"]):
            return address
        if address.list_key.is_own:
            puzzle = await self.run(making_any_puzzle(words, seed=1))
            address = address.but(from_=puzzle.start, to=puzzle.target)
            self.page.go(address, replace=True)
        elif page:
            return address.but(from_="tiny", to="mend")
        return address

    async def _content(self, page: str, address: Address) -> tuple[Node, str]:
        words = await self.library.dictionary(address.list_key)
        if page == "shortcuts":
            return await self.run(
                comparing(await self._request(address.but(avoid=None, rules=None)))
            ), ""
        if page == "word":
            word = await self.run(
                looking_up(as_word(_word(address), "word", words.language), words)
            )
            return await self.run(describing_word(address, word, words)), ""
        if page == "list":
            return await self.run(describing_list(address, address.number("length", 4), words)), ""
        request, trace = await self._trace(address)
        step = _step(address, trace)
        markup, story = stepper(address, request, trace, step, playing=self._playing)
        remark = ABOUT_SOLVE if address.has_ends else prose(ABOUT_CLASSIC, ENGLISH)
        return [p(".quiet")[IDEA, " ", remark], _constraints(address, request), markup], story

    async def _form(self, page: str, address: Address, language: Language) -> Node:
        if page == "word":
            fields = [word_field("Word", "word", _word(address), language)]
        elif page == "list":
            fields = [field("Letters", "length", address["length"] or "4", inputmode="numeric")]
        else:
            fields = [
                word_field("From", "from", address["from"], language, placeholder="tiny"),
                word_field("To", "to", address["to"], language, placeholder="mend"),
            ]
        return form(
            "#explore.inline", autocomplete="off", autocapitalize="off", spellcheck="false"
        )[
            hidden(address, "view", "page", "by", "anyway", "avoid", "rules"),
            fields,
            list_choice(await self.library.labels(), address.list_key, default=""),
            button["Show"],
        ]

    async def _request(self, address: Address) -> Request:
        """As Solve would search, but Explore has no word to go through."""
        words = await self.library.dictionary(address.list_key)
        request = await self.run(checking_request(*Question.at(address.but(via=None), words)))
        return await self.run(bridging(request))

    async def _trace(self, address: Address) -> tuple[Request, Trace]:
        question = address.only(*QUESTION, "through")
        if not self._traced or self._traced[0] != question:
            if address.has_ends:
                request = await self._request(address)
            else:
                classic = Dictionary(CLASSIC)
                await self.run(classic.identifying())
                request = await self.run(checking_request(CLASSIC[0], CLASSIC[-1], classic))
            self._traced = question, request, await self.run(_tracing(address, request))
        return self._traced[1:]

    async def on_jump(self, address: Address, action: Action) -> None:
        self._playing = False
        self.page.go(address.but(step=int(action.value) or None), replace=True)

    async def on_move(self, address: Address, action: Action) -> None:
        self._playing = False
        await self._move(address, int(action.value))

    async def on_play(self, address: Address, action: Action) -> None:
        _, trace = await self._trace(address)
        self._playing = not self._playing
        if _step(address, trace) == last_step(trace):
            self.page.go(address.but(step=None), replace=True)
        elif self._playing:
            await self._move(address, 1)

    async def on_tick(self, address: Address, action: Action) -> None:
        if self._playing:
            await self._move(address, 1)

    async def _move(self, address: Address, direction: int) -> None:
        _, trace = await self._trace(address)
        step = moved(trace, _step(address, trace), direction, by_layer=address["by"] == "layer")
        if step == last_step(trace):
            self._playing = False
        self.page.go(address.but(step=step or None), replace=True)


def _tracing(address: Address, request: Request) -> Work[Trace]:
    """The search is led to the ladder that Solve shows."""
    graph, start, target = request.graph, request.start, request.target
    lead: Words = ()
    if layers := (yield from searching(graph, start, target, request.avoid)):
        every = ShortestLadders(request, layers)
        lead = next(iter(every.through(chosen_words(address, every, request.dictionary)))).words
    avoid = set(words_of(request.avoid))
    return (yield from tracing_breadth_first(graph, start.word, target.word, avoid, lead))


def _constraints(address: Address, request: Request) -> Iterator[Node]:
    """What came with a link from Solve."""
    language, afresh = request.dictionary.language, address.but(step=None)
    if rare := request.bridges:
        text = f"No familiar words join these, so the search also has {language.listed(rare)}."
        yield p(".quiet")[prose(text, language)]
    if rules := [RULES[rule] for rule in sorted(request.graph.rules)]:
        plain = a(href=afresh.but(rules=None).href)["Only change letters"]
        yield p(".quiet")[f"A move may also {' or '.join(rules)}. ", plain]
    yield bans(afresh, language)


def _page(address: Address) -> str:
    return address["page"] if address["page"] in PAGES else ""


def _step(address: Address, trace: Trace) -> int:
    return min(address.number("step", 0), last_step(trace))


def _word(address: Address) -> str:
    return address["word"] or address["from"]
