"""How links and stored games name a word list."""

from dataclasses import dataclass

SEPARATOR = "~"


@dataclass(frozen=True)
class ListKey:
    """A bundled list's name, or an own list's name with a fingerprint of its words.

    The fingerprint keeps a link from being answered by another list of the same name.

    >>> ListKey.parse("Week 3~1f")
    ListKey(name='Week 3', fingerprint='1f', language='')
    >>> ListKey.parse(" Full", "fr")
    ListKey(name='full', fingerprint=None, language='fr')
    """

    name: str = ""  # empty for whichever bundled list is the default
    fingerprint: str | None = None
    language: str = ""  # the code of a bundled list's language, unless that is English

    @staticmethod
    def parse(text: str, language: str = "") -> "ListKey":
        name, separator, fingerprint = text.rpartition(SEPARATOR)
        if separator:
            return ListKey(name, fingerprint)
        code = language.strip().lower()
        return ListKey(text.strip().lower(), language="" if code == "en" else code)

    @property
    def is_own(self) -> bool:
        return self.fingerprint is not None

    @property
    def untiered(self) -> "ListKey":
        """This key less any bundled list's name: games do not choose a tier."""
        return self if self.is_own else ListKey(language=self.language)

    @property
    def fields(self) -> dict[str, str]:
        """As an address holds it."""
        return {"words": str(self), "lang": self.language}

    def __str__(self) -> str:
        return f"{self.name}{SEPARATOR}{self.fingerprint}" if self.is_own else self.name


DEFAULT_LIST = ListKey()
OwnLists = tuple[tuple[ListKey, str], ...]  # each with its label
