from contextlib import suppress
from datetime import date, timedelta

from htpy import Node, a, div, h1, header, p, section

from solver.errors import BadBackup, BadOption, LadderError
from solver.game.fairness import accepted
from solver.game.hints import advising
from solver.game.puzzles import Puzzle, making_any_puzzle
from solver.game.records import Record, slot_of_pair
from solver.game.rules import Game
from solver.game.schedule import SCHEDULE, daily
from solver.game.stats import statistics
from solver.search.checks import as_word
from solver.search.shortest import solving
from solver.web.address import Address, link_to
from solver.web.library import Library
from solver.web.markup.controls import tabs
from solver.web.markup.messages import problem
from solver.web.page import Action, Page, Screen
from solver.web.play import pages
from solver.web.play.board import heading, how_to_play
from solver.web.play.open_game import OpenGame
from solver.web.play.saved import MOST_BACKUP_BYTES, SavedGames
from solver.web.view import View
from solver.words.dictionary import Dictionary
from solver.words.language import ENGLISH, Language
from solver.words.phrases import counted

HOME = Address().but(view="play")
PAGES = {
    "": "Today",
    "practice": "Practice",
    "archive": "Archive",
    "stats": "Stats",
    "help": "Help",
}
CLOCK = 15  # seconds between looks at the date
NOT_SAVED = "Games are not being saved: this browser's storage is full or blocked."


class PlayView(View):
    page_names = tuple(PAGES)

    def __init__(self, page: Page, library: Library) -> None:
        super().__init__(page, library)
        self._saved = SavedGames(page.games)

    def arrive(self) -> None:
        self._open_game = OpenGame(self.page.address())
        self._day = self._today = self._date()  # the daily on show, and the date
        self._is_newcomer = not self._saved.keys()
        self._follow = True  # whether to scroll to the word being entered
        self._report: Node = None

    async def frame(self, address: Address, content: Node, language: Language = ENGLISH) -> Screen:
        page, fixed = _page(address), None
        if page == "practice":
            fixed = pages.practice(address, await self.library.labels())
        elif page == "help":
            fixed = section(".card")[h1["How to play"], how_to_play(), pages.fine_print()]
        watcher = div(data_watches_storage=True, hidden=True) if page else None
        body = [_menu(address), watcher, self._warning(), fixed, content]
        return Screen(f"{PAGES[page]} · Word Ladder", body)

    async def render(self, address: Address) -> Screen:
        page, content = _page(address), None
        if not page:
            return await self._game(address)
        if page == "archive":
            content = pages.archive(address, self._today, self._saved)
        elif page == "stats":
            records, unreadable = await self.run(self._saved.reading())
            stats = statistics(records, self._today)
            content = pages.statistics_page(stats, len(unreadable), self._report)
        return await self.frame(address, content)

    def _date(self) -> date:
        now = self.page.now()
        return date(now.year, now.month, now.day)

    async def _game(self, address: Address) -> Screen:
        record = await self._record(address)
        words = await self._words_for(record)
        record = self._caught_up(record, words)
        game = record.game
        extra = how_to_play() if self._is_newcomer and not game.played else None
        if game.is_over:
            extra = await self._streak_line() if record.is_daily else None
        play, said = await self.run(
            self._open_game.showing(
                record, words, extra, self._other_day(record), follow=self._follow
            )
        )
        caveat = "" if record.day else await self._caveat_on_par(game.puzzle, words)
        title, line = heading(record, caveat)
        frame = section(
            "#game",
            class_="finished" if game.is_over else "playing",
            data_watches_storage=True,
        )
        body = frame[_menu(address), header[h1[title], p[line]], self._warning(), play]
        return Screen(f"{title} · Word Ladder", body, say=said, tick=CLOCK)

    def _caught_up(self, record: Record, words: Dictionary) -> Record:
        """Judge what was typed into this game before Python had started."""
        typing = self.page.take_early_typing(record.slot)
        after = self._open_game.catch_up(typing, record, words) if typing.fields else record
        if after != record:
            self._saved.save(after)
        return after

    async def _record(self, address: Address) -> Record:
        """The stored game if there is one, which holds its own puzzle; or else a new one."""
        if address.has_ends:
            return await self._pair(address)
        day = pages.parse_day(address["day"]) if address["day"] else self._day
        if record := self._saved.current(day.isoformat()):
            return record
        if day > max(self._today, self._day):
            raise BadOption(f"The puzzle for {day} is not out yet.")
        await self.page.load([SCHEDULE])
        return Record(Game(daily(day)), day, is_daily=day == self._day)

    async def _pair(self, address: Address) -> Record:
        words = accepted(await self.library.dictionary(address.list_key))
        key = address.list_key.if_own
        start = as_word(address["from"], "start word", words.language)
        target = as_word(address["to"], "target word", words.language)
        await self.run(words.loading([len(start), len(target)]))
        start, target = words.meant_by(start) or start, words.meant_by(target) or target
        if start == target:
            raise BadOption("A game needs two different words.")
        if record := self._saved.current(slot_of_pair(start, target, key)):
            return record
        par = (await self.run(solving(start, target, words))).moves
        return Record(Game(Puzzle(start, target, par)), word_list=key)

    async def _words_for(self, record: Record) -> Dictionary:
        words = accepted(await self.library.dictionary(record.word_list))
        await self.run(words.loading([len(record.game.puzzle.start)]))
        return words

    async def _caveat_on_par(self, puzzle: Puzzle, words: Dictionary) -> str:
        """A pair from a link may not be fair, and the player should know before starting."""
        with suppress(LadderError):
            advice = await self.run(advising(Game(puzzle), words))
            if advice.is_rare or advice.shortest.moves > puzzle.par:
                easier = advice.familiar if advice.is_rare else advice.shortest
                without = f"; {easier.moves} without" if easier else ""
                return f" needs a rare word{without}"
        return ""

    async def _streak_line(self) -> Node:
        records, _ = await self.run(self._saved.reading())
        return p[
            f"Streak: {statistics(records, self._today).streak}. A new puzzle comes at midnight."
        ]

    def _warning(self) -> Node:
        return None if self._saved.is_saving else p(".notice", role="status")[NOT_SAVED]

    def _other_day(self, record: Record) -> Node:
        if not record.is_daily:
            return None
        if record.day != self._today:
            return a(href=HOME.href)["Today's puzzle is ready"]
        yesterday = (self._today - timedelta(1)).isoformat()
        left = self._saved.current(yesterday)
        if left and left.is_daily and not left.game.is_over:
            return a(href=link_to(view="play", day=yesterday))["Finish yesterday's"]
        return None

    async def act(self, address: Address, action: Action) -> Address | None:
        self._follow = action.name != "tick"
        if hasattr(self, f"on_{action.name}"):
            return await super().act(address, action)
        record = await self._record(address)
        words = await self._words_for(record)
        after = self._open_game.respond(action, record, words)
        if after != record:
            self._saved.save(after)
            if action.name == "word":
                self.page.fill({"field-word": ""})
        if after.game.is_over:
            self._today = self._date()  # so that a late finish stays on show
        return None

    async def on_tick(self, address: Address, action: Action) -> None:
        """A new day replaces the daily on show, unless that is being played."""
        today = self._date()
        if today != self._today:
            record = self._saved.current(self._day.isoformat())
            is_begun = self._open_game.entry.typed or (record and not record.game.is_over)
            if not (is_begun or address.has_ends or address["day"]):
                self._day, self._open_game = today, OpenGame(address)
            self._today = today

    async def on_again(self, address: Address, action: Action) -> None:
        record = await self._record(address)
        if record.game.is_over:
            self._saved.save(Record(Game(record.game.puzzle), word_list=record.word_list))

    async def on_practise(self, address: Address, action: Action) -> Address:
        form = action.form
        words, length = await self.library.dictionary(form.list_key), form.number("length", 4)
        moves = length + pages.LEVELS.get(form["level"], 0)
        puzzle = await self.run(making_any_puzzle(words, self.page.seed(), length, moves))
        return HOME.but(form.fields, from_=puzzle.start, to=puzzle.target)

    async def on_export(self, address: Address, action: Action) -> None:
        backup = await self.run(self._saved.exporting())
        self.page.download(f"word-ladder-{self._today}.json", backup)

    async def on_import(self, address: Address, action: Action) -> None:
        backup = action.uploads[0]
        try:
            if backup.size > MOST_BACKUP_BYTES:
                raise BadBackup(f"A backup is at most {MOST_BACKUP_BYTES // 2**20} MB.")
            added, unreadable = await self.run(self._saved.merging(await backup.read()))
        except LadderError as error:
            self._report = problem(str(error))
            return
        skipped = f" {unreadable:,} in the file could not be read." if unreadable else ""
        self._report = div(".notice", role="status")[f"Added {counted(added, 'game')}.{skipped}"]


def _page(address: Address) -> str:
    return address["page"] if address["page"] in PAGES else ""


def _menu(address: Address) -> Node:
    is_other_game = address["day"] or address.has_ends
    return tabs(address, PAGES, None if is_other_game else _page(address), "words")
