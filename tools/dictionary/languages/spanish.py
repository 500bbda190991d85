"""Spanish. Its counts lack most inflections, so each takes a share of its headword's count."""

from collections.abc import Iterator

from solver.words.language import SPANISH
from tools.dictionary import labels
from tools.dictionary.languages.hunspell import Flags
from tools.dictionary.languages.recipe import Form, Recipe

# The other suffixes attach pronouns to verbs, as in DÁMELO, which word games do not accept.
FLAGS = Flags(inflecting="[DEGIRSX]", deriving="[ABCFHJ-QTU]")

# Where two forms differ only in accents, the one with the larger share is shown.
USUAL, PAST, LESS_USUAL, UNUSUAL, ARCHAIC = 0.5, 0.4, 0.15, 0.01, 0
AR_ENDINGS = {
    USUAL: "o as a an",
    PAST: "ó é amos aron aba ado ada ados adas ando",
    LESS_USUAL: "e es en aste abas aban ábamos emos ara aré arás ará arán aría arías arían",
    UNUSUAL: "ad is aras aran ase ases asen áramos ásemos aríamos rse",
    ARCHAIC: "are ares aren áremos areis ndose",
}
ER_AND_IR_ENDINGS = {
    USUAL: "o es e en",
    PAST: "ó í eron ía do da dos das",
    LESS_USUAL: "a as an mos ste ías ían era ré rás rá rán ría rías rían",
    UNUSUAL: "d is ís eras eran ese eses esen éramos ésemos ríamos rse",
    ARCHAIC: "ere eres eren éremos ereis ndose",
}
FUTURE_SUBJUNCTIVE = "(a|ie|ye)re(s|n|is)?|[áé]remos"


def shares(word: str, inflections: set[str]) -> Iterator[Form]:
    if word in labels.sections("es-forms.txt")["invariable"]:
        return
    if word.endswith("r") and any(form.endswith("mos") for form in inflections):
        conjugations = inflections - {word + "es"}  # DECIRES is the plural of a rare noun.
        yield from ((form, _conjugation_share(word, form)) for form in conjugations)
        return
    for form in inflections:
        is_feminine = form.endswith(("a", "as")) and not word.endswith("a")
        yield form, LESS_USUAL if is_feminine else USUAL
    # The dictionary files NIÑAS under NIÑO, and PAÍSES as a headword of its own.
    yield word + ("s" if word[-1] in "aeiouáéó" else "es"), USUAL


def _conjugation_share(verb: str, form: str) -> float:
    """The longest ending decides. It must follow the stem, as PASE does not end in -ASE."""
    table = AR_ENDINGS if verb.endswith("ar") else ER_AND_IR_ENDINGS
    after_stem = form[len(verb) - 2 :]
    matches = [
        (len(ending), share)
        for share, endings in table.items()
        for ending in endings.split()
        if after_stem.endswith(ending)
    ]
    return max(matches)[1] if matches else UNUSUAL


RECIPE = Recipe(SPANISH, "dictionary-es", FLAGS, 3, shares, FUTURE_SUBJUNCTIVE)
