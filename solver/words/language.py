"""Everything that depends on the language of a word list."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, SupportsIndex

from solver.errors import BadWordList
from solver.messages import N_, Named, _, joined, quoted
from solver.words import bundled
from solver.words.bundled import DATA, NO_TIERS, Screening, Tiers
from solver.words.meanings import ENGLISH_MEANINGS, NO_MEANINGS, Meanings
from solver.words.spelling import TURKISH_CASE, USUAL_CASE, Case, folded

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@dataclass(frozen=True)
class FoldingCase(Case):
    """Accents make no different letter. A word is kept without them, and shown with them.

    >>> FRENCH.case.normalise("Tête"), FRENCH.capitals("tete")
    ('tete', 'TÊTE')
    """

    code: str = ""  # of the bundled language whose lists hold the usual spellings
    preferred: tuple[str, ...] = ()  # spellings to show in place of the usual ones

    def normalise(self, text: str) -> str:
        return folded(super().normalise(text))

    def spelt(self, word: str) -> str:
        for spelling in self.preferred:
            if len(spelling) == len(word) and folded(spelling) == word:
                return spelling
        return BUNDLED[self.code].tiers.spelt(word)


@dataclass(frozen=True, eq=False)
class Language:
    """The defaults suit a language of which nothing is known, and that has no bundled data."""

    code: str = ""  # as HTML's `lang` takes it
    letters: tuple[str, ...] = ()  # in the rows of its keyboard; a list may use more
    case: Case = USUAL_CASE
    direction: Literal["ltr", "rtl"] = "ltr"
    tiers: Tiers = NO_TIERS
    meanings: Meanings = NO_MEANINGS
    name: str = ""  # in English, for a language that is bundled
    list_names: tuple[str, ...] = ()  # how a message names each of its tiers
    vowels: str = "aeiou"
    example: tuple[str, str] = ("cold", "warm")  # two words that its standard list joins

    @property
    def screening(self) -> Screening:
        return Screening(self.tiers)

    @property
    def in_links(self) -> str:
        """What `lang` holds for it. English goes without saying, and an own list knows its own."""
        return self.code if self.name and self.code != "en" else ""

    def capitals(self, word: str) -> str:
        return Named(self.case.capitals(word))

    def preferring(self, spellings: tuple[str, ...]) -> "Language":
        """For someone's own ladder, in which the commonest spelling may be another word.

        >>> FRENCH.capitals("cote"), FRENCH.preferring(("côte",)).capitals("cote")
        ('CÔTÉ', 'CÔTE')
        """
        if spellings and isinstance(self.case, FoldingCase):
            return replace(self, case=replace(self.case, preferred=spellings))
        return self

    def listed(self, words: Iterable[str]) -> str:
        """
        >>> ENGLISH.listed(["cold", "cord", "card"]), ENGLISH.any_of(["cold", "cord"])
        ('COLD, CORD and CARD', 'COLD or CORD')
        """
        *others, last = map(self.capitals, words)
        return _("{words} and {last}", words=joined(others, ", "), last=last) if others else last

    def any_of(self, words: Iterable[str]) -> str:
        *others, last = map(self.capitals, words)
        return _("{words} or {last}", words=joined(others, ", "), last=last) if others else last

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """A bundled language is told by identity, so its copy is itself."""
        if BUNDLED.get(self.code) is self:
            return bundled_language, (self.code,)
        return super().__reduce_ex__(protocol)


ENGLISH = Language(
    "en",
    QWERTY,
    tiers=bundled.ENGLISH_TIERS,
    meanings=ENGLISH_MEANINGS,
    name=N_("English"),
    list_names=(N_("the everyday list"), N_("the standard list"), N_("the full list")),
)
FRENCH = Language(
    "fr",
    ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    FoldingCase(code="fr"),
    tiers=Tiers(bundled.TIER_NAMES, bundled.LENGTHS, DATA / "fr"),
    name=N_("French"),
    list_names=(
        N_("the French everyday list"),
        N_("the French standard list"),
        N_("the French full list"),
    ),
    vowels="aeiouy",
    example=("noir", "gris"),
)
SPANISH = Language(
    "es",
    ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    FoldingCase(code="es"),
    tiers=Tiers(bundled.TIER_NAMES, bundled.LENGTHS, DATA / "es"),
    name=N_("Spanish"),
    list_names=(
        N_("the Spanish everyday list"),
        N_("the Spanish standard list"),
        N_("the Spanish full list"),
    ),
    example=("gato", "pelo"),
)
BUNDLED = {language.code: language for language in (ENGLISH, FRENCH, SPANISH)}
TURKISH = Language("tr", ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"), case=TURKISH_CASE)


def bundled_language(code: str) -> Language:
    if not isinstance(code, str) or code not in BUNDLED:
        known = (_("{code} ({name})", code=it.code, name=_(it.name)) for it in BUNDLED.values())
        refusal = N_("There is no language {code}. Choose one of {known}.")
        raise BadWordList(_(refusal, code=quoted(str(code)), known=joined(known, ", ")))
    return BUNDLED[code]
