"""The app on a page with no browser."""

import builtins
import contextlib
import errno
import functools
import re
from datetime import datetime
from html import unescape
from importlib import import_module
from pathlib import Path

import pytest
from htpy import fragment

from solver import messages
from solver.game import schedule, vocabulary
from solver.web.address import Address
from solver.web.app import VIEWS, App
from solver.web.page import LANGUAGE_ARCHIVES, LIBRARY_ARCHIVES, MORE_CODE, NotLoaded, Page
from solver.web.stored.library import Unavailable
from solver.web.view import Action, Upload
from solver.words import bundled, classroom, decoder, dictionary, identify, meanings
from tools.translations import catalogues


def complete(coroutine):
    """Nothing here ever waits, so one step finishes it."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


def upload(content, name="file.txt"):
    async def read():
        return content

    return Upload(name, len(content), read)


class Games:
    def __init__(self, tab):
        self.tab = tab

    def keys(self):
        return list(self.tab.store)

    def entries(self):
        return dict(self.tab.store)

    def read(self, key):
        return self.tab.store.get(key)

    def write(self, key, text):
        if not self.tab.is_full:
            self.tab.store[key] = text
        return not self.tab.is_full

    def remove(self, key):
        self.tab.store.pop(key, None)
        self.tab.early_boards.pop(key.removeprefix("board/"), None)

    def when_there_may_be_room(self, retry):
        self.retry = retry


class Lists:
    def __init__(self, tab):
        self.tab = tab

    async def keys(self):
        return list(self.tab.shelf)

    async def read(self, key):
        return self.tab.shelf.get(key)

    async def write(self, key, text):
        if self.tab.is_full:
            raise Unavailable("full")
        self.tab.shelf[key] = text

    async def remove(self, key):
        del self.tab.shelf[key]


class Tab(Page):
    """`store` is what localStorage holds, and `shelf` what IndexedDB does."""

    tick = 0.00002  # seconds
    translates = False  # most tests read English, whatever the language of their words

    def __init__(self, href="?", store=None, today=(2027, 1, 4), shelf=None):
        self.store = {} if store is None else store
        self.shelf = {} if shelf is None else shelf
        self.games, self.lists = Games(self), Lists(self)
        super().__init__(self.games, self.lists)
        self.downloads, self.toasts, self.loaded = {}, [], set()
        self.date, self.is_full, self.seeds = today, False, 0
        self.early_actions, self.early_boards = [], {}
        self.clock, self.pauses, self.is_offline = 0, 0, False
        self.was_asked_to_keep = self.would_keep = False
        self.app = App(self)
        if href:
            self.open(href)

    # What a test does.
    def open(self, href):
        self.location = Address.parse(href)
        complete(self.app.open())
        return self.settle()

    def settle(self):
        later = self.screen.later
        return self.act(later.name) if later and not later.seconds else self

    def act(self, name, value="", form="?", file=None, field="", files=()):
        self.seeds += 1
        uploads = tuple(files) if file is None else (upload(file),)
        complete(self.app.act(Action(name, str(value), Address.parse(form), uploads, field)))
        return self.settle()

    def play(self, *words):
        for word in words:
            for letter in word:
                self.act("letters", letter)
            self.act("key", "Enter")
        return self

    def follow(self, text):
        links = re.findall(r'<a[^>]*? href="([^"]*)"(.*?)</a>', self.html)
        return self.open(unescape(next(href for href, rest in links if text in unescape(rest))))

    def press(self, text):
        """Press the last action button with just this text."""
        buttons = re.findall(r'data-action="(\w+)" value="([^"]*)"[^>]*>(.*?)</button>', self.html)
        name, value = next((name, value) for name, value, label in buttons[::-1] if text == label)
        return self.act(name, unescape(value))

    def as_pupil(self, store=None):
        """Another tab, at this sheet's link for pupils."""
        return Tab(unescape(re.search(r'data-copy="\{site\}([^"]*)"', self.html)[1]), store)

    @property
    def text(self):
        return unescape(re.sub("<[^>]*>", "", self.html))

    # What the app asks of a page.
    def address(self):
        return self.location

    def site(self):
        return "https://example.org/ladder/"

    def go(self, address, replace=False):
        self.location = Address.parse(address.href)

    def show(self, view, screen, fresh):
        self.html, self.screen = str(fragment[screen.body, screen.options]), screen

    def fill(self, fields):
        pass

    def games_left_early(self):
        return []

    def take_early_actions(self, game):
        pressed, self.early_actions = self.early_actions, []
        return [Action(name, value, is_early=True) for name, value in pressed]

    def keep_early_board(self, slot, board):
        self.early_boards[slot] = board

    def busy(self, progress):
        pass

    def toast(self, message):
        self.toasts.append(message)

    async def download(self, name, text):
        self.downloads[name.rpartition(".")[2]] = text

    def now(self):
        return datetime(*self.date)

    def ask_to_keep_storage(self):
        self.was_asked_to_keep = True

    async def keeps_storage(self):
        return self.was_asked_to_keep and self.would_keep

    def seed(self):
        """It stays the same for the whole of an action, however often that begins again."""
        return self.seeds

    def seconds(self):
        """The clock runs by how often it is read, so that every long job is sliced."""
        self.clock += self.tick
        return self.clock

    def languages(self):
        return ["en", *catalogues.languages()]

    async def speak(self, language):
        messages.speak(catalogues.translations(language if self.translates else ""))

    async def pause(self):
        self.pauses += 1

    async def fetch(self, file, idle):
        if self.is_offline:
            raise NotLoaded("Part of Word Ladder could not load.")
        is_new = file not in self.loaded
        self.loaded.add(file)
        return is_new


@contextlib.contextmanager
def first_visit(**stored):
    """A tab in a Python that has read nothing, where a file is there only once it is fetched."""
    for module in VIEWS.values():
        import_module(f"solver.web.{module}")
    tab, read_text, import_ = Tab(None, **stored), Path.read_text, builtins.__import__

    def read_if_fetched(path, *arguments):
        if LANGUAGE_ARCHIVES.get(path.parent, path) not in tab.loaded:
            raise FileNotFoundError(errno.ENOENT, "Not fetched", str(path))
        return read_text(path, *arguments)

    def import_if_fetched(name, *arguments, **options):
        # Every module is imported already, so one of ours is being imported inside a function.
        archive = MORE_CODE if name.startswith("solver.") else LIBRARY_ARCHIVES.get(name)
        if archive and archive not in tab.loaded:
            raise ModuleNotFoundError(name=name)
        return import_(name, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_text", read_if_fetched)
        patch.setattr(builtins, "__import__", import_if_fetched)
        # Other tests hold on to the real lists and their caches, so this tab gets new ones.
        patch.setattr(
            dictionary, "_TIERS", {key: dictionary.Tier(*key) for key in dictionary._TIERS}
        )
        for module in (bundled, classroom, decoder, identify, meanings, schedule, vocabulary):
            for name, cached in vars(module).items():
                if hasattr(cached, "cache_clear"):
                    patch.setattr(module, name, functools.cache(cached.__wrapped__))
        yield tab
