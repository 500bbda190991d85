"""The app on a page with no browser."""

import re
from html import unescape

from htpy import fragment

from solver.web.address import Address
from solver.web.app import App
from solver.web.page import Action, Unavailable, Upload


def complete(coroutine):
    """Nothing here ever waits, so one step finishes it."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


class Tab:
    def __init__(self, href="?", store=None, today=(2027, 1, 4)):
        self.store, self.lists, self.downloads = {} if store is None else store, {}, {}
        self.date, self.is_full, self.toasts, self.seeds = today, False, [], 0
        self.app = App(self)
        self.open(href)

    # What a test does.
    def open(self, href):
        self.location = Address.parse(href)
        complete(self.app.open())
        return self

    def act(self, name, value="", form="?", file=None, field=""):
        async def read():
            return file

        upload = None if file is None else Upload("file.txt", len(file), read)
        complete(self.app.act(Action(name, str(value), Address.parse(form), upload, field)))
        return self

    def play(self, *words):
        for word in words:
            for key in (*word, "Enter"):
                self.act("key", key)
        return self

    def follow(self, text):
        links = re.findall(r'<a[^>]*? href="([^"]*)"(.*?)</a>', self.html)
        return self.open(unescape(next(href for href, rest in links if text in unescape(rest))))

    @property
    def text(self):
        return unescape(re.sub("<[^>]*>", "", self.html))

    # What the app asks of a page.
    def address(self):
        return self.location

    def go(self, address, replace=False):
        self.location = Address.parse(address.href)

    def show(self, view, screen, fresh):
        self.html, self.screen = str(fragment[screen.body, screen.options]), screen

    def fill(self, fields):
        pass

    def busy(self, progress):
        pass

    def toast(self, message):
        self.toasts.append(message)

    def download(self, name, text):
        self.downloads[name.rpartition(".")[2]] = text

    def today(self):
        return self.date

    def seed(self):
        self.seeds += 1
        return self.seeds

    def seconds(self):
        return 0

    async def install(self, missing):
        return False

    def kept(self, key):
        return self.store.get(key)

    def kept_keys(self):
        return list(self.store)

    def keep(self, key, text):
        if not self.is_full:
            self.store[key] = text
        return not self.is_full

    async def list_keys(self):
        return list(self.lists)

    async def load_list(self, key):
        return self.lists.get(key)

    async def save_list(self, key, text):
        if self.is_full:
            raise Unavailable("full")
        self.lists[key] = text

    async def remove_list(self, key):
        del self.lists[key]
