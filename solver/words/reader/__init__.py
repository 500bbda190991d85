"""Read a word list in whatever shape it comes.

Bytes become text (`decoding`), text becomes a table (`text`, `documents`), the table's words and
frequencies are found (`columns`), and its entries are sorted into words and the rest (`tally`).
"""

from itertools import chain

from solver.errors import BadWordList
from solver.words.reader.columns import AmbiguousColumn, Choice, Plan, plan_for
from solver.words.reader.decoding import ENCODINGS, decode, file_bytes, refuse_markup
from solver.words.reader.documents import document_table, is_document
from solver.words.reader.limits import MAX_BYTES, MAX_ENTRIES, MAX_WORDS, check_size
from solver.words.reader.table import Table
from solver.words.reader.tally import Reason, Tally
from solver.words.reader.text import text_table
from solver.words.reader.wordlist import Skipped, WordList
from solver.work import Progress, Work

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_ENTRIES",
    "MAX_WORDS",
    "AmbiguousColumn",
    "Choice",
    "Skipped",
    "WordList",
    "check_size",
    "file_bytes",
    "reading",
]


def reading(data: bytes | str, column: str | None = None) -> Work[WordList]:
    r"""Read the bytes of a file, or pasted text. `column` is a heading, a number or "all".

    >>> from solver.work import finish
    >>> found = finish(reading("Rank;Word;Count\n1;Cold;120\n2;ice cream;98\n3;Warm;7"))
    >>> list(found), found.counts
    (['cold', 'warm'], {4: 2})
    >>> found.skipped[-1]
    Skipped(reason='more than one word', count=1, examples=('ice cream',))
    """
    check_size(len(data))
    yield Progress("Opening the list", 0)
    text, notes = (data, []) if isinstance(data, str) else decode(data)
    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        raise BadWordList(
            "This list is empty. Give one that holds words, such as one on each line."
        )
    refuse_markup(text)
    yield Progress("Opening the list", 0)
    tally = Tally()
    if is_document(text):
        table, column = yield from document_table(text, column)
    else:
        table = yield from text_table(text, tally)
    yield Progress("Finding the words", 0.2)
    plan = plan_for(table, column)
    yield from _counting(table, plan, tally)
    return (yield from tally.packing(plan.is_familiarity, [*notes, *table.notes, *plan.notes]))


def _counting(table: Table, plan: Plan, tally: Tally) -> Work[None]:
    for part in range(table.parts):
        yield Progress("Reading words", 0.2 + 0.7 * part / table.parts)
        rows = table.rows(part)
        if part == 0:
            for row in rows[: plan.top]:
                tally.skip(Reason.HEADING, " ".join(filter(None, row)))
            rows = rows[plan.top :]
        if plan.has_total and part == table.parts - 1:
            tally.skip(Reason.HEADING, " ".join(rows.pop()))
        if plan.words is None:
            tally.add(chain.from_iterable(rows))
        else:
            tally.add(plan.entries(rows), plan.frequencies(rows))
