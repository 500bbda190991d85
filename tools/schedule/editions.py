"""What each language's classic daily has to choose from."""

from datetime import date
from functools import cached_property
from typing import Protocol

from solver.words.spelling import folded
from tools.schedule.days import ALL_DAYS
from tools.schedule.labels import lines_of, words_of
from tools.schedule.pars import Pars
from tools.schedule.themes import holiday_on, pairs_in
from tools.schedule.words import Pair, grim, well_known


class Edition(Protocol):
    language: str
    days: list[date]  # whole weeks, after which it begins again

    def par(self, pair: Pair) -> int | None:
        """None for a pair that it may not have."""

    def pairs(self, par: int) -> list[Pair]:
        """The best first."""

    def festive_pairs(self, day: date, /) -> list[Pair]: ...


class English:
    language = "en"
    days = ALL_DAYS

    def par(self, pair: Pair) -> int | None:
        return self._pars.of(pair)

    def pairs(self, par: int) -> list[Pair]:
        return self._pars.english_pairs(par)

    def festive_pairs(self, day: date) -> list[Pair]:
        holiday = holiday_on(day)
        return holiday.pairs if holiday else []

    @cached_property
    def _pars(self) -> Pars:
        return Pars(well_known(4) - grim())


class OtherLanguage:
    """Its labels are in the folder that is named by its code."""

    LENGTHS = (4, 5)  # Words of four letters give too few long ladders.

    def __init__(self, language: str) -> None:
        self.language = language
        self.days = ALL_DAYS[: 7 * 104]
        self.ends = words_of(f"{language}/ends.txt")
        self.grim = words_of(f"{language}/grim.txt")
        self.touchy = words_of(f"{language}/touchy.txt")
        themes = map(folded, lines_of(f"{language}/themes.txt"))
        self.related = [pair for theme in themes for pair in pairs_in(theme)]

    def par(self, pair: Pair) -> int | None:
        return self._pars[len(pair[0])].of(pair) if self.ends.issuperset(pair) else None

    def pairs(self, par: int) -> list[Pair]:
        spares = (pair for pars in self._pars.values() for pair in pars.spares[par])
        choices = [*self.related, *filter(self.touchy.isdisjoint, spares)]
        return [pair for pair in choices if self.par(pair) == par]

    def festive_pairs(self, _day: date, /) -> list[Pair]:
        """None, since a repeat would miss the day."""
        return []

    @cached_property
    def _pars(self) -> dict[int, Pars]:
        return {
            length: Pars(well_known(length, self.language) - self.grim, self.language)
            for length in self.LENGTHS
        }


ENGLISH_EDITION = English()
OTHER_EDITIONS = (OtherLanguage("fr"), OtherLanguage("es"))
