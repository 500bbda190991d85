"""A change of options that mends a failure."""

import time
from argparse import Namespace

from solver.command.inputs import Source
from solver.errors import BadOption, BadWordList, LadderError
from solver.questions.fields import ARRANGING, SOLVING, Fields
from solver.questions.offers import OfferSearch, find_offer
from solver.words.dictionary import as_dictionary
from solver.work import finish

TASKS = {"start": SOLVING, "arrange": ARRANGING}
SHARED_WITH_THE_PAGE = ("words", "avoid", "via", "rules", "moves", "letters")


def advice(options: Namespace, named: Source, error: LadderError) -> str:
    """The first change of options that was tried, and gave an answer."""
    if options.job not in TASKS or isinstance(error, BadOption | BadWordList):
        return ""
    search = OfferSearch.after(error, TASKS[options.job], as_fields(options), as_dictionary(named))
    while not search.is_over:
        search = finish(find_offer(search, time.monotonic))
        if mending := [offer.option for offer in search.offers if offer.option]:
            return f" It works {mending[0]}."
    return ""


def as_fields(options: Namespace) -> Fields:
    """The question, as the page's address would put it."""
    ends = {} if options.arrange else {"from": options.start, "to": options.target}
    shared = {name: getattr(options, name) for name in SHARED_WITH_THE_PAGE}
    return Fields().but(ends | shared, given=" ".join(options.arrange or ()), lang=options.language)
