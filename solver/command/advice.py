"""A change of options that mends a failure."""

import time
from argparse import Namespace

from solver.command.inputs import Source
from solver.errors import BadOption, BadWordList, LadderError
from solver.messages import printable
from solver.questions import changes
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
        for offer in search.offers:
            phrases = [as_option(change) for change in offer]
            if all(phrases):
                return f" It works {' and '.join(phrases)}."
    return ""


def as_fields(options: Namespace) -> Fields:
    """The question, as the page's address would put it."""
    ends = {} if options.arrange else {"from": options.start, "to": options.target}
    shared = {name: getattr(options, name) for name in SHARED_WITH_THE_PAGE}
    return Fields().but(ends | shared, given=" ".join(options.arrange or ()), lang=options.language)


def as_option(change: changes.Change) -> str:
    """Empty if the command has no option for it."""
    match change:
        case changes.ReplaceWord(old=old, new=new):
            return f"with {new} for {printable(old)}"
        case changes.MoveEnd(field, word):
            return f"{field} {word}"
        case changes.AddWord(word):
            return f"with {word}"
        case changes.LeaveOut(words):
            return f"without {printable(', '.join(words))}"
        case changes.ChooseList(tier):
            return f"with --words {tier}"
        case changes.ChooseLanguage(language):
            return f"with --language {language.code}"
        case changes.AllowRule(rule):
            return f"with --{rule}"
        case changes.SetNumber(field, number):
            return f"with --{field} {number}"
        case changes.Drop("via" | "avoid" | "moves" as condition):
            return f"without --{condition}"
        case changes.Drop("patterns"):
            return "without --letters"
    return ""
