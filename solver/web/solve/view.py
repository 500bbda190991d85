from htpy import Node

from solver.errors import BadOption, LadderError
from solver.search.ladder import Ladder
from solver.search.request import checking_request
from solver.search.shortest import solve, solving
from solver.web.address import Address
from solver.web.markup.words import with_arrows
from solver.web.page import MORE_CODE, Action, Screen
from solver.web.solve.answer import Answer, Question, answering
from solver.web.solve.form import examples, options, worked_example
from solver.web.solve.remedies import no_ladder
from solver.web.solve.result import Opened, fillings, result
from solver.web.view import View

TITLE = "Word Ladder"
EXAMPLE = ("cold", "warm")
PRESENTATION = ("all", "through", "listed", "pick")  # fields that need no new search


class SolveView(View):
    _latest: tuple[Address, Answer] | None = None
    _opened: Opened | None = None

    def arrive(self) -> None:
        self._opened = None

    async def render(self, address: Address) -> Screen:
        form = options(address, await self.library.labels())
        language = await self.library.language(address.list_key)
        if not address.has_ends:
            example = worked_example(await self.run(solving(*EXAMPLE)))
            return Screen(TITLE, [example, examples()], form, language=language)
        try:
            answer = await self._answer(address)
            ladder = _chosen(address, answer)
            others = await self._other_ladders(address, answer, ladder)
        except LadderError as error:
            body = [no_ladder(address, error, language), examples()]
            return Screen(TITLE, body, form, language=language)
        body = [result(address, answer, ladder, self._opened), others, examples()]
        ends = with_arrows((ladder.words[0], ladder.words[-1]), language)
        said = self._opened.meaning if self._opened else f"{ladder.size}: {ladder}"
        return Screen(f"{ends} · {TITLE}", body, form, said, language=language)

    async def prepare(self, fields: Address) -> None:
        if fields["to"]:  # by now the start word has its full length
            await self.link_ahead(len(fields["from"].strip()), fields)

    async def on_meaning(self, address: Address, action: Action) -> None:
        word = action.value
        if self._opened and self._opened.word == word:
            self._opened = None
            return
        meanings = (await self.library.language(address.list_key)).meanings
        await self.run(meanings.loading([word]))
        self._opened = Opened(word, meanings.meaning(word) or "No meaning is on file.")

    async def on_swap(self, address: Address, action: Action) -> Address | None:
        swapped = {"from": action.form["to"], "to": action.form["from"]}
        self.page.fill(swapped)
        if address.has_ends and all(swapped.values()):
            return action.form.but(swapped, letters=await self._reversed_patterns(action.form))
        return None

    async def on_random(self, address: Address, action: Action) -> Address:
        await self.page.load([MORE_CODE])
        from solver.game.puzzles import making_any_puzzle

        words = await self.library.dictionary(address.list_key)
        puzzle = await self.run(making_any_puzzle(words, self.page.seed()))
        return address.only("words").but(from_=puzzle.start, to=puzzle.target)

    async def on_export(self, address: Address, action: Action) -> None:
        await self.page.load([MORE_CODE])
        from solver.web.solve.every import exporting

        answer = await self._answer(address)
        if answer.every:
            text = await self.run(exporting(answer.every, as_csv=action.value == "csv"))
            ends = f"{answer.request.start.word}-to-{answer.request.target.word}"
            self.page.download(f"{ends}.{action.value}", text)

    async def _answer(self, address: Address) -> Answer:
        """Kept while only its presentation changes, since filling blanks can take seconds."""
        asked = address.but(dict.fromkeys(PRESENTATION))
        question = Question.at(address, await self.library.dictionary(address.list_key))
        if not self._latest or self._latest[0] != asked:
            if address["moves"].strip() or address["letters"].strip():
                self._latest = asked, await self._fill_blanks(question, address)
            else:
                self._latest = asked, await self.run(answering(question))
        return self._latest[1]

    async def _fill_blanks(self, question: Question, address: Address) -> Answer:
        request = await self.run(checking_request(*question))
        if not address["moves"].strip():
            raise BadOption("Known letters need the exact number of moves too.")
        await self.page.load([MORE_CODE])
        from solver.search.blanks import filling_blanks

        moves = address.number("moves", 0)
        ladders, proven = await self.run(filling_blanks(request, moves, address["letters"]))
        return Answer(request, ladders, proven=proven)

    async def _other_ladders(self, address: Address, answer: Answer, shown: Ladder) -> Node:
        if answer.every and address["all"]:
            await self.page.load([MORE_CODE])
            from solver.web.solve.every import every_ladder

            return every_ladder(address, answer.request, answer.every, shown)
        if len(answer.ladders) > 1 or not answer.proven:
            return fillings(address, answer, shown)
        return None

    async def _reversed_patterns(self, form: Address) -> list[str]:
        if not form["letters"].strip():
            return []
        await self.page.load([MORE_CODE])
        from solver.search.blanks import MOST_MOVES
        from solver.search.patterns import BLANK, split_patterns

        patterns = split_patterns(form["letters"])
        between = min(form.number("moves", 0), MOST_MOVES) - 1
        unwritten = [BLANK] * (between - len(patterns))
        return (patterns + unwritten)[::-1]


def first_screen() -> Screen:
    """What the build puts in the page, to be seen before Python has started."""
    return Screen(TITLE, [worked_example(solve(*EXAMPLE)), examples()], options(Address(), {}))


def _chosen(address: Address, answer: Answer) -> Ladder:
    if answer.every and address["through"]:
        typed = address.words("through")[: answer.every.moves + 1]
        normalise = answer.request.dictionary.language.case.normalise
        return answer.every.through(list(map(normalise, typed)))
    return answer.ladders[min(address.number("pick", 0), len(answer.ladders) - 1)]
