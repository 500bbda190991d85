from itertools import count

from htpy import Node

from solver.errors import LadderError
from solver.web.address import Address
from solver.web.library import name_of
from solver.web.lists.markup import adding, column_question, shelf, understood
from solver.web.page import Action, Screen
from solver.web.parts import action_button, problem
from solver.web.view import View
from solver.words.reader import AmbiguousColumn, check_size, reading

HOME = Address().but(view="lists")
LONGEST_NAME = 40


class ListsView(View):
    def arrive(self) -> None:
        self._trouble: Node = None
        self._waiting: tuple[str, bytes | str] | None = None  # while a column is being chosen
        self._is_confirming = False

    async def render(self, address: Address) -> Screen:
        chosen: Node = None
        if key := address["words"]:
            try:
                words = await self.library.word_list(key)
                is_saved = self.library.is_saved(key)
                chosen = understood(
                    key, words, is_saved=is_saved, is_confirming=self._is_confirming
                )
            except LadderError as error:
                is_here = key in await self.library.keys()
                chosen = problem(str(error), is_here and action_button("Remove it", "remove"))
        body = [adding(self._trouble), chosen, shelf(await self.library.keys(again=True), key)]
        return Screen("Your word lists · Word Ladder", body, say=key and f"Showing {name_of(key)}")

    async def on_add(self, address: Address, action: Action) -> Address | None:
        upload = action.upload
        usual = upload.name.rsplit(".", 1)[0] if upload else ""
        name = "".join(filter(str.isprintable, action.form["name"].strip() or usual))
        try:
            if upload:
                check_size(upload.size)
            content = await upload.read() if upload else action.form["pasted"]
        except LadderError as error:
            self._trouble = problem(str(error))
            return None
        taken = set(map(name_of, await self.library.keys()))
        spare = next(name for name in map(_numbered, count(1)) if name not in taken)
        return await self._read(name[:LONGEST_NAME].strip() or spare, content)

    async def on_column(self, address: Address, action: Action) -> Address | None:
        return await self._read(*self._waiting, action.value) if self._waiting else None

    async def _read(
        self, name: str, content: bytes | str, column: str | None = None
    ) -> Address | None:
        try:
            words = await self.run(reading(content, column))
        except AmbiguousColumn as doubt:
            self._waiting, self._trouble = (name, content), column_question(doubt.choices)
        except LadderError as error:
            self._trouble = problem(str(error))
        else:
            return HOME.but(words=await self.library.add(name, words))
        return None

    async def on_export(self, address: Address, action: Action) -> None:
        words = await self.library.word_list(address["words"])
        self.page.download(f"{name_of(address['words'])}.csv", words.export())

    async def on_confirm(self, address: Address, action: Action) -> None:
        self._is_confirming = not self._is_confirming

    async def on_remove(self, address: Address, action: Action) -> Address:
        await self.library.remove(address["words"])
        return HOME


def _numbered(number: int) -> str:
    return "My list" if number == 1 else f"My list {number}"
