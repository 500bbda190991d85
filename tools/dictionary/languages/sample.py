"""Shows the less familiar words of default ladders, to be labelled or judged.

python -m tools.dictionary.languages.sample LANGUAGE SEED [LADDERS]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from solver import Ladder, NoRoute, solve
from solver.game.vocabulary import WELL_KNOWN
from solver.words.language import BUNDLED, Language
from tools.dictionary.lists import EVERYDAY_SCORE

LENGTHS = (3, 4, 4, 5, 5)  # of the ladders, in turn


def ladders(language: Language, rng: Random) -> Iterator[Ladder]:
    """Between random well-known words. A pair that has no ladder is drawn again."""
    tiers = [language.tiers.scores("everyday", length) for length in LENGTHS]
    ends = [sorted(word for word in tier if tier[word] >= WELL_KNOWN) for tier in tiers]
    while True:
        yield from (_random_ladder(words, language, rng) for words in ends)


def _random_ladder(words: list[str], language: Language, rng: Random) -> Ladder:
    while True:
        start, target = rng.sample(words, 2)
        try:
            return solve(start, target, language)
        except NoRoute:
            continue


def report(language: Language, sample: list[Ladder]) -> None:
    scores: dict[str, int] = {}
    for length in LENGTHS:
        scores |= language.tiers.scores("full", length)
    uses = Counter(word for ladder in sample for word in ladder.words)
    print(
        f"{sum(bool(ladder.rare) for ladder in sample)} of {len(sample)} bridge with a rare word."
    )
    print("Each word under the everyday score, with that score and its number of ladders:")
    for word, count in uses.most_common():
        if scores[word] < EVERYDAY_SCORE:
            print(language.tiers.spelt(word), scores[word], count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.dictionary.languages.sample")
    parser.add_argument("language", choices=BUNDLED)
    parser.add_argument("seed", type=int)
    parser.add_argument("ladders", type=int, nargs="?", default=100)
    asked = parser.parse_args()
    chosen = BUNDLED[asked.language]
    report(chosen, list(islice(ladders(chosen, Random(asked.seed)), asked.ladders)))
