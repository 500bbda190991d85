from collections.abc import Iterator
from dataclasses import replace

from htpy import Node, div, p, strong

from solver.errors import BadOption, LadderError, NoRoute, TooFewPuzzles, UnknownWord
from solver.game.answers import choosing_answer, judging
from solver.game.puzzles import MOST_PUZZLES, Order, making_puzzles
from solver.search.blanks import MOST_MOVES
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.make.forms import SETTINGS, order_form, order_from, pair_form, sheet_form
from solver.web.make.paper import laying_out
from solver.web.make.sheet import Sheet
from solver.web.markup.controls import action_button
from solver.web.markup.messages import failure
from solver.web.markup.words import in_a_line, prose
from solver.web.page import Action, Screen
from solver.web.view import View
from solver.words.dictionary import Dictionary
from solver.words.language import ENGLISH, Language
from solver.words.phrases import counted


class MakeView(View):
    _seed = ""  # as typed: the address holds the puzzles instead

    def arrive(self) -> None:
        self._shortfall: Node = None
        self._verdict: Node = None

    async def frame(self, address: Address, content: Node, language: Language = ENGLISH) -> Screen:
        order = order_form(address, await self.library.labels(), self._seed, self._shortfall)
        forms = div(".columns")[order, pair_form(language, self._verdict)]
        return Screen("Make · Word Ladder", [forms, content])

    async def render(self, address: Address) -> Screen:
        sheet = await self._sheet(address)
        if not sheet.ladders:
            return await self.frame(address, None, sheet.language)
        try:
            paper = await self.run(laying_out(sheet, await self._words(address)))
            content: Node = [sheet_form(address), paper]
        except LadderError as error:
            content = failure(error, language=sheet.language)
        screen = await self.frame(address, content, sheet.language)
        said = f"The worksheet has {counted(len(sheet.ladders), 'puzzle')}."
        return screen._replace(title=f"{sheet.title} · Word Ladder", say=said)

    async def prepare(self, fields: Address) -> None:
        await self.link_ahead(fields.number("length", 4), fields)

    async def _words(self, fields: Address) -> Dictionary:
        return await self.library.dictionary(fields.list_key, "everyday")

    async def _sheet(self, address: Address) -> Sheet:
        return Sheet.at(address, await self.library.language(address.list_key))

    async def _failure(self, error: LadderError, fields: Address) -> Node:
        language = await self.library.language(fields.list_key)
        return failure(error, *_nearest_orders(error), language=language)

    async def _make(self, order: Order, words: Dictionary) -> list[Ladder]:
        puzzles = await self.run(making_puzzles(order, words))
        return [await self.run(choosing_answer(each.start, each.target, words)) for each in puzzles]

    async def on_generate(self, address: Address, action: Action) -> Address | None:
        """A button that offers the nearest possible request has its changes as its value."""
        form = action.form.but(Address.parse(action.value).fields)
        try:
            ladders = await self._make(order_from(form, self.page.seed()), await self._words(form))
        except LadderError as error:
            self._shortfall = await self._failure(error, form)
            return None
        self._seed = form["seed"]
        return Sheet(address.but({name: form[name] for name in SETTINGS}), []).holding(ladders)

    async def on_check(self, address: Address, action: Action) -> None:
        try:
            words = await self._words(action.form)
            ladder = await self._own_ladder(action.form["from"], action.form["to"], words)
            standing = await self.run(judging(ladder, words))
        except LadderError as error:
            self._verdict = await self._failure(error, action.form)
            return
        rare = [word for word in ladder if word not in words]
        verdict = "Fair." if standing.is_fair and not rare else "Not fair."
        reason = f"It needs {words.language.listed(rare)}, which {words} lacks. " if rare else ""
        self._verdict = div(".notice", role="status")[
            p[
                strong[verdict],
                prose(f" {reason}", words.language),
                in_a_line(ladder, words.language),
                f" takes {counted(ladder.moves, 'move')}.",
            ],
            p[prose(str(standing), words.language)],
            action_button("Add it to the worksheet", "add", "-".join(ladder)),
        ]

    async def _own_ladder(self, start: str, target: str, words: Dictionary) -> Ladder:
        """In the smallest list that has a ladder, so that there is something to judge."""
        try:
            ladder = await self.run(choosing_answer(start, target, words))
        except (UnknownWord, NoRoute) as error:
            if not error.larger:
                raise
            return await self._own_ladder(start, target, Dictionary.bundled(error.larger))
        if not 1 <= ladder.moves <= MOST_MOVES:
            raise BadOption(
                f"A puzzle needs from 1 to {MOST_MOVES} moves; this has {ladder.moves}."
            )
        return ladder

    async def on_add(self, address: Address, action: Action) -> Address:
        sheet, ladder = await self._sheet(address), Ladder(tuple(action.value.split("-")))
        if sheet.ladders and address.list_key.if_own != action.form.list_key.if_own:
            raise BadOption("A worksheet uses one word list, and this one has another.")
        if len(sheet.ladders) == MOST_PUZZLES:
            raise BadOption(f"A worksheet holds at most {MOST_PUZZLES} puzzles.")
        if _ends(ladder) in map(_ends, sheet.ladders):
            raise BadOption("That pair is on the worksheet already.")
        settings = {name: action.form[name] for name in SETTINGS}
        return sheet.holding([*sheet.ladders, ladder]).but(settings)

    async def on_replace(self, address: Address, action: Action) -> None:
        sheet, at = await self._sheet(address), int(action.value)
        if old := sheet.ladders[at : at + 1]:
            order, length = order_from(address, self.page.seed()), len(old[0].words[0])
            if order.length != length:  # a pair that was added by hand
                order = replace(order, length=length, start=None, target=None)
            order = replace(
                order, moves=old[0].moves, count=1, taken=frozenset(map(_ends, sheet.ladders))
            )
            sheet.ladders[at : at + 1] = await self._make(order, await self._words(address))
            self.page.go(sheet.holding(sheet.ladders))

    async def on_remove(self, address: Address, action: Action) -> None:
        sheet, at = await self._sheet(address), int(action.value)
        self.page.go(sheet.holding(sheet.ladders[:at] + sheet.ladders[at + 1 :]))

    async def on_earlier(self, address: Address, action: Action) -> None:
        sheet, at = await self._sheet(address), int(action.value)
        if 0 < at < len(sheet.ladders):
            sheet.ladders.insert(at - 1, sheet.ladders.pop(at))
            self.page.go(sheet.holding(sheet.ladders))

    async def on_edit(self, address: Address, action: Action) -> None:
        self.page.go(address.but({action.field: action.value}), replace=True)

    async def on_export(self, address: Address, action: Action) -> None:
        sheet = Sheet.at(address, (await self._words(address)).language)
        await self.run(sheet.loading_clues())
        self.page.download("word-ladders.csv", sheet.as_csv())


def _ends(ladder: Ladder) -> frozenset[str]:
    return frozenset((ladder.words[0], ladder.words[-1]))


def _nearest_orders(error: LadderError) -> Iterator[Node]:
    if not isinstance(error, TooFewPuzzles):
        return
    if moves := error.nearest:
        yield action_button(f"Use {counted(moves, 'move')}", "generate", f"?moves={moves}")
    if count := error.available:
        yield action_button(f"Make just {count}", "generate", f"?count={count}")
