"""The address, which holds what is on screen."""

from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from solver.questions.fields import Fields, Value
from solver.words.keys import ListKey
from solver.words.language import BUNDLED

LONGEST_QUERY = 2000  # servers refuse long queries, but never see a fragment


class Address(Fields):
    """
    >>> Address.parse("?from=cold&to=warm&avoid=cord").but(from_="bold", avoid=None).href
    '?from=bold&to=warm'
    """

    @staticmethod
    def parse(href: str) -> "Address":
        query = href.partition("?")[2].replace("#", "&")
        return Address(parse_qsl(query, keep_blank_values=True))

    @staticmethod
    def of(**fields: Value) -> "Address":
        return Address().but(**fields)

    @property
    def page_language(self) -> str:
        """Its code, or nothing for English. An own word list does not change it."""
        is_doubled = "," in self["lang"]  # as in some stored worksheets, whose words are English
        return "" if is_doubled else ListKey.parse("", self["lang"]).language

    @property
    def words_language(self) -> str:
        """Of the bundled lists and dailies. A page may be translated where there are none."""
        return self.page_language if self.page_language in BUNDLED else ""

    @property
    def list_key(self) -> ListKey:
        return ListKey.parse(self["words"], self.words_language)

    @property
    def href(self) -> str:
        query = _query(self)
        if len(query) <= LONGEST_QUERY:
            return f"?{query}"
        return f"?{_query(self.only('view'))}#{_query(self.without('view'))}"


def _query(address: Address) -> str:
    return "&".join(map(_encoded, address.fields.items()))


@lru_cache(maxsize=256)  # a screen's links have most of their fields in common
def _encoded(field: tuple[str, str]) -> str:
    return urlencode([field], safe=",")
