"""How links and stored games name a word list."""

from dataclasses import dataclass

SEPARATOR = "~"


@dataclass(frozen=True)
class ListKey:
    """A bundled list's name, or an own list's name with a fingerprint of its words.

    The fingerprint keeps a link from being answered by another list of the same name.

    >>> ListKey.parse("Week 3~1f"), ListKey.parse(" Full")
    (ListKey(name='Week 3', fingerprint='1f'), ListKey(name='full', fingerprint=None))
    """

    name: str = ""  # empty for whichever bundled list is the default
    fingerprint: str | None = None

    @staticmethod
    def parse(text: str) -> "ListKey":
        name, separator, fingerprint = text.rpartition(SEPARATOR)
        return ListKey(name, fingerprint) if separator else ListKey(text.strip().lower())

    @property
    def is_own(self) -> bool:
        return self.fingerprint is not None

    @property
    def if_own(self) -> "ListKey":
        """This key for an own list, and otherwise the default: games do not choose a tier."""
        return self if self.is_own else DEFAULT_LIST

    def __str__(self) -> str:
        return f"{self.name}{SEPARATOR}{self.fingerprint}" if self.is_own else self.name


DEFAULT_LIST = ListKey()
