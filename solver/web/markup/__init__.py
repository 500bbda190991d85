"""Pieces of markup that the views share."""

from collections.abc import Callable
from typing import ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from solver.messages import cached_in_language

P = ParamSpec("P")


def cached_markup(render: Callable[P, Node]) -> Callable[P, Markup]:
    """Making markup is most of the time that a tap takes, so what seldom changes is kept."""

    @cached_in_language(maxsize=256)
    def written(*arguments: P.args, **named: P.kwargs) -> Markup:
        return Markup(fragment[render(*arguments, **named)])

    return written
