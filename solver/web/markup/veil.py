"""Words that can offend are shown as dots until they are tapped."""

from dataclasses import dataclass

from htpy import Node, fragment, p
from markupsafe import Markup

from solver.web.markup.controls import action_button
from solver.web.markup.words import VEIL
from solver.words.language import Language


@dataclass(frozen=True, eq=False)
class Veiled(Language):
    """Every word reaches the page through `capitals`, so hiding it there hides it everywhere."""

    hidden: frozenset[str] = frozenset()

    def capitals(self, word: str) -> str:
        return VEIL * len(word) if word in self.hidden else super().capitals(word)


def veiling(language: Language, hidden: frozenset[str]) -> Language:
    return Veiled(**vars(language), hidden=hidden) if hidden else language


def with_veil_note(content: Node) -> Node:
    """The content and, if it hides a word, what the dots mean."""
    markup = Markup(fragment[content])
    show = action_button("Show them", "unveil", class_="plain")
    note = p("#veil-note.quiet")[f"{VEIL * 4} hides a word that can offend. ", show]
    return [markup, note if VEIL in markup else None]
