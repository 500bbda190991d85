"""The other ladders: those that fit a printed puzzle, or every shortest one with its diagram."""

from itertools import chain, islice

from htpy import Node, a, details, div, h2, li, ol, p, section, small, summary

from solver.exports import csv_lines, ladder_heading
from solver.messages import N_, _, joined, ngettext
from solver.search.every import ShortestLadders
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.markup.controls import action_button, liftable, pickable
from solver.web.markup.diagram import layered
from solver.web.markup.words import and_more, prose, word_text
from solver.web.page import Page
from solver.web.solve.answer import MORE_LISTED, MOST_LISTED, Answer, how_many_listed
from solver.words.language import Language
from solver.work import Progress, Work, batches

MOST_EXPORTED = 100_000
MOST_IN_A_RUNG = 40


def other_ladders(address: Address, answer: Answer, shown: Ladder, language: Language) -> Node:
    if answer.fits:
        count, is_exact = answer.fits
        exactly = ngettext("{count} ladder fits", "{count} ladders fit", count)
        at_least = ngettext("At least {count} ladder fits", "At least {count} ladders fit", count)
        caveat = p[_("The search stopped at its limit, so there may be more familiar ones.")]
        return section("#fits.card")[
            h2[exactly if is_exact else at_least],
            pickable(address, answer.ladders, shown, language),
            div(".row")[_show_more(address, count, _("Give more letters to see others."))],
            None if answer.proven else caveat,
        ]
    return _every_ladder(address, answer, shown, language)


async def export(page: Page, address: Address, answer: Answer, suffix: str) -> None:
    if narrowed := answer.narrowed(address):
        text = await page.run(_written_out(narrowed, as_csv=suffix == "csv"))
        start, target = answer.request.start.word, answer.request.target.word
        await page.download(f"{start}-to-{target}.{suffix}", text)


def _every_ladder(address: Address, answer: Answer, shown: Ladder, language: Language) -> Node:
    """The diagram keeps every word, so that a choice can be changed. The rest is narrowed."""
    every, narrowed, graph = answer.every, answer.narrowed(address), answer.request.graph
    if not (every and narrowed):
        return None
    rungs, left = every.rungs, set(chain.from_iterable(narrowed.rungs))
    chosen = [word for word in answer.chosen_words(address) if word in left]

    def toggled(word: str) -> str:
        others = [other for other in chosen if other != word]
        return address.but(through=others if word in chosen else [word, *others], pick=None).href

    def chip(word: str) -> tuple[str, str]:
        return "on" if word in shown.words else "" if word in left else "out", toggled(word)

    def as_text(rung: list[str]) -> Node:
        links: list[Node] = [
            [a(href=toggled(word))[word_text(word, language)], " "]
            for word in rung[:MOST_IN_A_RUNG]
        ]
        return li[links, and_more(len(rung) - MOST_IN_A_RUNG)]

    heading = _heading(every.count, narrowed.count if chosen else None, shown, language)
    choices = liftable(
        _("Through"), N_("Undo choosing {word}"), address, "through", chosen, language
    )
    is_arrival = not (chosen or address["listed"] or address["pick"])
    return section("#every.card", data_reveal=is_arrival)[
        h2[prose(heading, language)],
        choices or p[_("Choose a word to see only the ladders through it.")],
        layered(rungs, shown.words, graph, chip, language),
        details[summary[_("The words of each rung")], ol(".lines", start=0)[map(as_text, rungs)]],
        _listing(address, narrowed, shown, language),
    ]


def _heading(count: int, narrowed: int | None, shown: Ladder, language: Language) -> str:
    how_many = ngettext("{count} shortest ladder", "{count} shortest ladders", count)
    if narrowed is not None:
        how_many = ngettext(
            "{some} of {count} shortest ladder",
            "{some} of {count} shortest ladders",
            count,
            some=narrowed,
        )
    through = _("through {word}", word=language.listed(shown.rare)) if shown.rare else None
    return joined([how_many, through], ", ")


def _listing(address: Address, every: ShortestLadders, shown: Ladder, language: Language) -> Node:
    cut = _("An export holds the {count} most familiar.", count=MOST_EXPORTED)
    advice = _("Choose a word above, or export them, to see others.")
    return [
        pickable(address, islice(every, how_many_listed(address)), shown, language),
        div(".row")[
            _show_more(address, every.count, advice),
            action_button(_("Export as text"), "export", "txt"),
            action_button(_("Export as CSV"), "export", "csv"),
        ],
        small[cut] if every.count > MOST_EXPORTED else None,
    ]


def _show_more(address: Address, count: int, advice: str) -> Node:
    """At the most that can be listed, `advice` says how to see others."""
    listed = how_many_listed(address)
    if listed >= count:
        return None
    if listed == MOST_LISTED:
        return small[_("The list stops at the {count} most familiar.", count=listed), " ", advice]
    return a("#more.button", href=address.but(listed=listed + MORE_LISTED).href)[_("Show more")]


def _written_out(every: ShortestLadders, *, as_csv: bool) -> Work[str]:
    done, total = 0, min(every.count, MOST_EXPORTED)
    parts = [csv_lines([ladder_heading(every.moves)])] if as_csv else []
    for ladders in batches(islice(every, total), 100):
        if as_csv:
            parts.append(csv_lines(ladder.spellings for ladder in ladders))
        else:
            parts.append("".join(f"{ladder}\n" for ladder in ladders))
        done += len(ladders)
        yield Progress(N_("Exporting"), done / total)
    return "".join(parts)
