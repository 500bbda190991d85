"""French. Its counts cover inflections, so only the plainest need help from their stems."""

from collections.abc import Iterator

from solver.words.language import FRENCH
from tools.dictionary.languages.hunspell import Flags
from tools.dictionary.languages.recipe import Form, Recipe

# Every suffix inflects. Symbols such as KM are marked to keep their case, or not to be suggested.
FLAGS = Flags(inflecting="..", excluding=r"\|\||--|U\.")
PLURAL_SHARE = 0.2
VERB_SHARE = 0.1
ER_ENDINGS = "e es ent ez ons é ée és ées ais ait aient ant era erai erait"
STORY_SHARE = 0.02  # Everyone reads "il aima", though subtitles hardly have that tense.
PAST_SUBJUNCTIVE = "[âîû]t|[au]ss(e|es|ent|ions|iez)"


def shares(word: str, inflections: set[str]) -> Iterator[Form]:
    yield word + ("x" if word.endswith(("au", "eu")) else "s"), PLURAL_SHARE
    stem = word.removesuffix("er")
    if stem != word and stem + "ez" in inflections:
        yield from ((stem + ending, VERB_SHARE) for ending in ER_ENDINGS.split())
        yield stem + "a", STORY_SHARE


RECIPE = Recipe(FRENCH, "dictionary-fr", FLAGS, 1, shares, PAST_SUBJUNCTIVE)
