"""A person's own lists: adding them, and finding the one that a link means."""

import json
from contextlib import suppress
from datetime import datetime
from itertools import count, repeat
from typing import NamedTuple
from zlib import adler32, crc32

from solver.errors import BadWordList
from solver.messages import N_, _, n_words, quoted
from solver.web import dates
from solver.web.page import Page
from solver.web.stored.library import MissingList
from solver.words.decoder import parse_json
from solver.words.keys import ListKey
from solver.words.reader import WordList
from solver.work import Progress, Work


class ListFacts(NamedTuple):
    """What is known of a list without keeping it open."""

    key: ListKey
    size: int  # 0 if it cannot be read
    added: datetime | None
    fingerprints: set[str | None]  # a link with any of these is answered by this list

    @property
    def details(self) -> str:
        if not self.size:
            return _("cannot be read")
        if not self.added:
            return n_words(self.size)
        when = dates.written(self.added, dates.WITH_TIME)
        return _("{words}, added {when}", words=n_words(self.size), when=when)


def is_readable(text: str) -> bool:
    with suppress(BadWordList):
        return bool(WordList.from_data(parse_json(text)))
    return False


async def facts_of(page: Page, key: ListKey) -> ListFacts:
    if key not in page.library.facts:
        data, added = parse_json(await page.library.read(key)), None
        try:
            words = WordList.from_data(data)
        except BadWordList:
            return ListFacts(key, 0, None, {key.fingerprint})
        with suppress(ValueError):
            added = datetime.fromisoformat(str(data.get("added")))
        fingerprint = await page.run(_fingerprint(words))
        fingerprints = {key.fingerprint, fingerprint, _ordered_fingerprint(words)}
        page.library.facts[key] = ListFacts(key, len(words), added, fingerprints)
    return page.library.facts[key]


async def all_lists(page: Page) -> list[ListFacts]:
    return [await facts_of(page, key) for key in await page.library.keys()]


async def find_list(page: Page, wanted: ListKey) -> ListKey:
    """The key under which this browser keeps the list that a link means."""
    if wanted in await page.library.keys():
        return wanted
    page.library.forget()  # it may have been added while this tab was asleep
    for facts in sorted(await all_lists(page), key=lambda facts: facts.key.name != wanted.name):
        if wanted.fingerprint in facts.fingerprints:
            return facts.key
    raise MissingList(
        _(
            "The word list {name} is missing from this browser. "
            "Lists stay on the device where they were added: add its file under Your word lists.",
            name=quoted(wanted.name),
        )
    )


async def open_list(page: Page, key: ListKey) -> WordList:
    text = await page.library.read(await find_list(page, key))
    try:
        return WordList.from_data(parse_json(text))
    except BadWordList as damage:
        raise MissingList(damage.message) from None


async def add_list(page: Page, name: str, words: WordList) -> ListKey:
    """Words that are here already keep their fingerprint, and their name if given none."""
    fingerprint, lists = await page.run(_fingerprint(words)), await all_lists(page)
    if twin := next((each.key for each in lists if fingerprint in each.fingerprints), None):
        key = ListKey(name or twin.name, twin.fingerprint)
    else:
        key = ListKey(name or _spare_name(lists), fingerprint)
    added = page.now().isoformat(timespec="minutes")
    text = json.dumps(words.to_data() | {"added": added}, ensure_ascii=False)
    await page.library.write(key, text)
    return key


def _spare_name(lists: list[ListFacts]) -> str:
    taken = {each.key.name for each in lists}
    names = (_("My list") if n == 1 else _("My list {number}", number=n) for n in count(1))
    return next(name for name in names if name not in taken)


def _fingerprint(words: WordList) -> Work[str]:
    """It is a sum over the words and their familiarity, so their order does not matter."""
    total = 0
    for length, text in words.words.items():
        digits = words.familiarity.get(length, "").encode() or repeat(0)
        total += sum(map(crc32, text.encode().split(), digits))
        yield Progress(N_("Looking through your lists"))
    return f"{total:x}"


def _ordered_fingerprint(words: WordList) -> str:
    """Links made by version 1.0 hold this one, which depends on the order of the words."""
    contents = json.dumps(words.to_data()["lengths"], ensure_ascii=False).encode()
    return f"{crc32(contents):08x}{adler32(contents):08x}"
