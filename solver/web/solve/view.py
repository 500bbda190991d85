"""Solve: two fields, one button and one answer."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node

from solver.errors import LadderError
from solver.messages import _, labelled
from solver.questions.fields import LIST_FIELDS, SOLVING, find_example, is_doubtful
from solver.search.exact.rows import BLANK, split_patterns
from solver.search.ladder import Ladder
from solver.web.address import Address
from solver.web.markup.controls import action_button, bans
from solver.web.markup.problems import doubts_note, failure_note
from solver.web.markup.veil import veiled_for, with_veil_note
from solver.web.markup.words import with_arrows
from solver.web.page import Page
from solver.web.solve.answer import Answer, find_answer, with_shorter
from solver.web.solve.form import examples, front_page, options
from solver.web.solve.result import hinted, meanings_in, result
from solver.web.view import Action, Go, Later, Screen, State, View, page_title
from solver.words.dictionary import Dictionary

if TYPE_CHECKING:
    from solver.questions.changes import Change

PRESENTATION = ("all", "through", "pick", "hint", "shorter")  # they need no new search
KEPT_FOR_A_NEW_PAIR = (*LIST_FIELDS, "rules", "hint")


@dataclass(frozen=True)
class SolveState(State):
    lasting = ("answered", "answer", "doubts")  # since filling blanks can take seconds

    answered: Address | None = None
    answer: Answer | None = None
    opened: str = ""  # the word whose meaning was asked for
    example: Ladder | None = None  # shown until a pair is given
    today: str | None = None  # how today's puzzle stands, once that is known


async def update(page: Page, state: SolveState, action: Action) -> SolveState | Go:
    form, kept = action.form, action.form.only(*KEPT_FOR_A_NEW_PAIR).fields
    match action.name:
        case "meaning":
            return replace(state, opened="" if state.opened == action.value else action.value)
        case "swap":
            swapped = {"from": form["to"], "to": form["from"]}
            if state.address.has_ends and all(swapped.values()):
                return state.go(form.but(swapped, letters=_reversed_patterns(form)))
            page.fill(swapped)
        case "classic":
            start, target = action.value.split(",")
            return state.go(Address.of(from_=start, to=target).but(kept))
        case "random":
            from solver.game.puzzles import find_any_puzzle

            words = await page.library.dictionary(form.list_key)
            puzzle = await page.run(find_any_puzzle(words, page.seed()))
            return state.go(Address.of(from_=puzzle.start, to=puzzle.target).but(kept))
        case "export" if state.answer:
            from solver.web.solve.others import export

            await export(page, state.address, state.answer, action.value)
        case "find_shorter" if state.answer:
            return replace(state, answer=await page.run(with_shorter(state.answer), idle=True))
        case "look_at_today":
            today = await page.extra(partial(_today_line, page), idle=True)
            return replace(state, today=today or "")
    return state


async def work_out(page: Page, state: SolveState) -> SolveState:
    address = state.address
    words = await page.library.dictionary(address.list_key)
    if not address.has_ends:
        with suppress(LadderError):  # an own list may have no ladder at all
            state = replace(state, example=await page.run(find_example(words)))
        has_played = bool(page.texts.keys("game/"))
        return replace(state, today=state.today if has_played else "")
    asked = address.without(*PRESENTATION)
    answer, doubts = state.answer, state.doubts
    if asked != state.answered or not answer:
        answer, doubts = await page.run(find_answer(address, words)), ()
        if is_doubtful(address["from"], words) or is_doubtful(address["to"], words):
            doubts = await page.extra(partial(_doubts, page, address, words)) or ()
    if address["shorter"] and answer.shorter is None:
        answer = await page.run(with_shorter(answer))
    return replace(state, answered=asked, answer=answer, doubts=doubts)


def render(state: SolveState) -> Screen:
    address, language = state.address, state.language
    screen = Screen(page_title(), None)
    if state.failure:
        another = action_button(_("Try a pair that works"), "random", form="solve")
        screen = screen._replace(body=[failure_note(state, another), bans(address, language)])
    elif state.example:
        later = Later("look_at_today") if state.today is None else None
        body = front_page(address, state.example, state.today, language)
        screen = screen._replace(body=body, later=later)
    elif state.answer and address.has_ends:
        screen = _answered(state, state.answer)
        later = Later("find_shorter") if state.answer.shorter is None else None
        screen = screen._replace(body=[doubts_note(state), screen.body], later=later)
    # The options are the same for any pair, unless it has a grid of known letters.
    settings = address if address["moves"] else address.without("from", "to")
    return screen._replace(
        body=[screen.body, examples(address.only(*LIST_FIELDS))],
        options=options(settings, state.own_lists, language),
        language=language,
        placeholders=state.placeholders,
    )


def _answered(state: SolveState, answer: Answer) -> Screen:
    address, language = state.address, veiled_for(state, answer.request)
    ladder = answer.picked(address)
    title = page_title(with_arrows((ladder.words[0], ladder.words[-1]), language))
    if address["hint"]:
        markup, said = hinted(address, answer, ladder, language)
        return Screen(title, with_veil_note(markup), say=said)
    others: Node = None
    if answer.fits or (address["all"] and not answer.shortened(address)):
        from solver.web.solve.others import other_ladders

        others = other_ladders(address, answer, ladder, language)
    meanings = meanings_in(ladder, state.opened, language)
    in_words = labelled(ladder.size, ", ".join(map(language.capitals, ladder)))
    body = [result(address, answer, ladder, meanings, language), others]
    return Screen(title, with_veil_note(body), say=meanings.get(state.opened, in_words))


async def _today_line(page: Page) -> str:
    from solver.web.today import today_line

    return await today_line(page)


async def _doubts(page: Page, address: Address, words: Dictionary) -> "tuple[Change, ...]":
    from solver.questions.offers import find_doubts

    return await page.run(find_doubts(SOLVING, address, words, page.seconds))


def _reversed_patterns(form: Address) -> list[str]:
    if not form["letters"].strip():
        return []

    from solver.search.exact.blanks import MOST_MOVES

    patterns = split_patterns(form["letters"].strip())
    between = min(form.number("moves", 0), MOST_MOVES) - 1
    return (patterns + [BLANK] * (between - len(patterns)))[::-1]


def _likely_length(form: Address) -> int:
    """Once the target is begun, the start word has its full length."""
    return len(form["from"].strip()) if form["to"] else 0


VIEW = View(SolveState, update, work_out, render, SOLVING, likely_length=_likely_length)
