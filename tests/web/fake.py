"""The app on a page with no browser."""

import re
from html import unescape

from htpy import fragment

from solver.web.address import Address
from solver.web.app import App
from solver.web.page import AT_ONCE, Action, Now, Unavailable, Upload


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

    def read(self, key):
        return self.tab.store.get(key)

    def write(self, key, text):
        if not self.tab.is_full:
            self.tab.store[key] = text
        return not self.tab.is_full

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


class Tab:
    """`store` is what localStorage holds, and `shelf` what IndexedDB does."""

    def __init__(self, href="?", store=None, today=(2027, 1, 4), shelf=None):
        self.store = {} if store is None else store
        self.shelf = {} if shelf is None else shelf
        self.games, self.lists = Games(self), Lists(self)
        self.downloads, self.toasts, self.loaded = {}, [], set()
        self.date, self.is_full, self.seeds = today, False, 0
        self.early_typing = {}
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
        if self.screen.tick == AT_ONCE:
            self.act("tick")
        return self

    def act(self, name, value="", form="?", file=None, field="", files=()):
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

    def take_early_typing(self, slot):
        return Address.parse(self.early_typing.pop(slot, ""))

    def busy(self, progress):
        pass

    def toast(self, message):
        self.toasts.append(message)

    async def download(self, name, text):
        self.downloads[name.rpartition(".")[2]] = text

    def now(self):
        return Now(*self.date)

    def minutes_to_midnight(self):
        return 24 * 60 - 60 * self.now().hour - self.now().minute

    def ask_to_keep_storage(self):
        self.was_asked_to_keep = True

    async def keeps_storage(self):
        return self.was_asked_to_keep and self.would_keep

    def seed(self):
        self.seeds += 1
        return self.seeds

    def seconds(self):
        return 0

    async def load(self, files, quietly=False):
        self.loaded.update(files)
