from htpy import Node, div, h2, p, section

from solver.errors import LadderError
from solver.search.ladder import Ladder
from solver.search.shortest import solve
from solver.web.address import Address
from solver.web.page import Action, Screen
from solver.web.parts import in_a_line, ladder_list
from solver.web.solve.answer import Answer, answering
from solver.web.solve.form import examples, options
from solver.web.solve.result import failure, fillings, result
from solver.web.view import View
from solver.words.spelling import normalise

PRESENTATION = ("all", "through", "listed", "pick")  # fields that need no new search


class SolveView(View):
    _latest: tuple[Address, Answer] | None = None
    _opened: tuple[str, str] | None = None

    def arrive(self) -> None:
        self._opened = None

    async def render(self, address: Address) -> Screen:
        form = options(address, await self.library.keys())
        if not address.has_ends:
            return Screen("Word Ladder", [worked_example(), examples()], form)
        try:
            answer = await self._answer(address)
            ladder = _chosen(address, answer)
            body = [result(address, answer, ladder, self._opened), _more(address, answer, ladder)]
        except LadderError as error:
            return Screen("Word Ladder", [failure(address, error), examples()], form)
        title = f"{in_a_line((ladder.words[0], ladder.words[-1]))} · Word Ladder"
        said = self._opened[1] if self._opened else f"{ladder.size}: {ladder}"
        return Screen(title, [body, examples()], form, said)

    async def _answer(self, address: Address) -> Answer:
        """Kept while only its presentation changes, since filling blanks can take seconds."""
        question = address.but(dict.fromkeys(PRESENTATION))
        dictionary = await self.library.dictionary(address["words"])
        if not self._latest or self._latest[0] != question:
            self._latest = question, await self.run(answering(address, dictionary))
        return self._latest[1]

    async def prepare(self, fields: Address) -> None:
        if fields["to"]:  # by now the start word has its full length
            await self.index_ahead(len(fields["from"].strip()), fields["words"])

    async def on_meaning(self, address: Address, action: Action) -> None:
        from solver.words.meanings import meaning

        word, was_open = action.value, self._opened and self._opened[0] == action.value
        words = await self.library.dictionary(address["words"])
        gloss = words.is_english(len(word)) and meaning(word)
        self._opened = None if was_open else (word, gloss or "No meaning is on file.")

    async def on_swap(self, address: Address, action: Action) -> Address | None:
        swapped = {"from": action.form["to"], "to": action.form["from"]}
        self.page.fill(swapped)
        if address.has_ends and all(swapped.values()):
            return action.form.but(swapped, letters=_reversed_patterns(action.form))
        return None

    async def on_random(self, address: Address, action: Action) -> Address:
        from solver.game.puzzles import any_puzzle

        words = await self.library.dictionary(address["words"])
        puzzle = await self.run(any_puzzle(words, self.page.seed()))
        return address.only("words").but(from_=puzzle.start, to=puzzle.target)

    async def on_export(self, address: Address, action: Action) -> None:
        from solver.web.solve.every import exporting

        answer = await self._answer(address)
        if answer.every:
            text = await self.run(exporting(answer.every, as_csv=action.value == "csv"))
            name = f"{answer.request.start}-to-{answer.request.target}.{action.value}"
            self.page.download(name, text)


def _chosen(address: Address, answer: Answer) -> Ladder:
    if answer.every and address["through"]:
        picks = map(normalise, address.words("through")[: answer.every.moves + 1])
        return answer.every.through(list(picks))
    return answer.ladders[min(address.number("pick", 0), len(answer.ladders) - 1)]


def _more(address: Address, answer: Answer, ladder: Ladder) -> Node:
    if answer.every and address["all"]:
        from solver.web.solve.every import every_ladder

        return every_ladder(address, answer.every, ladder)
    return fillings(address, answer, ladder) if answer.ladders[1:] or not answer.proven else None


def _reversed_patterns(form: Address) -> list[str]:
    from solver.search.blanks import MOST_MOVES, split_patterns

    patterns = split_patterns(form["letters"])
    between = min(form.number("moves", 0), MOST_MOVES) - 1
    return (patterns + ["?"] * (between - len(patterns)))[::-1] if any(patterns) else []


def worked_example() -> Node:
    ladder = solve("cold", "warm")
    return section("#example.answer")[
        div(".verdict")[h2["Change one letter at a time"], p["Every step must be a word"]],
        ladder_list(ladder.words, "Worked example"),
    ]


def first_screen() -> Screen:
    """What the build puts in the page, to be seen before Python has started."""
    return Screen("Word Ladder", [worked_example(), examples()], options(Address(), ()))
