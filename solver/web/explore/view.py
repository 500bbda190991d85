"""Explore: the search and the word graph, in pictures."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from htpy import Node, div

from solver.errors import LadderError, NoRoute
from solver.messages import _
from solver.questions.fields import Fields, Task, find_example, request_in
from solver.search.bridges import with_bridges
from solver.search.census import write_edges
from solver.search.request import Request, check_request
from solver.search.solve import find_ladder
from solver.web.address import Address
from solver.web.explore import forms, rings
from solver.web.explore.case import answers, read_case
from solver.web.explore.compare import Comparison, compare_searches, comparison_screen
from solver.web.explore.forms import CLASSIC, CLASSIC_NAME, is_classic, page_of, with_example
from solver.web.explore.race import Race, prepare_race, race_screen
from solver.web.explore.stepper import Asked, Lesson, prepare_lesson, stepper
from solver.web.explore.story import remarks, scope
from solver.web.explore.timeline import Timeline, moment, timeline_of, transport
from solver.web.explore.whole import Survey, take_survey, whole_list
from solver.web.explore.word import Reach, find_reach, word_screen
from solver.web.markup.controls import link_button
from solver.web.markup.problems import failure_note
from solver.web.markup.veil import veiled, veiled_for, with_veil_note
from solver.web.page import Page
from solver.web.view import Action, Failure, Later, Screen, State, View, page_title
from solver.words.dictionary import Dictionary
from solver.words.keys import DEFAULT_LIST
from solver.work import Work

PRESENTATION = ("step", "by", "speed", "listed")  # fields that need no new search

Subject = Lesson | Race | Comparison | Reach | Survey  # what a page shows


@dataclass(frozen=True)
class ExploreState(State):
    lasting = ("earlier_searches", "searched", "subject", "no_ladder")

    earlier_searches: int = 0
    searched: Address | None = None
    subject: Subject | None = None
    no_ladder: LadderError | None = None  # why Solve would fail on this pair
    is_playing: bool = False
    asked: Asked = field(default_factory=Asked)

    @property
    def timeline(self) -> Timeline | None:
        match self.subject:
            case Lesson(trace=trace):
                return timeline_of(self.address, trace)
            case Race() as race:
                return Timeline(self.address, race.last_step, landmarks=[race.two.steps])
        return None

    def at_step(self, step: int, *, is_playing: bool = False) -> "ExploreState":
        return replace(self, address=self.address.but(step=step or None), is_playing=is_playing)


async def update(page: Page, state: ExploreState, action: Action) -> ExploreState:
    asked, timeline = replace(state.asked, is_just_opened=False), state.timeline
    state = replace(state, asked=asked)
    match action.name:
        case "jump":
            return state.at_step(int(action.value))
        case "move" if timeline:
            return state.at_step(timeline.moved(int(action.value)))
        case "play" if state.is_playing:
            return replace(state, is_playing=False)
        case "play" if timeline:
            step = 0 if timeline.step == timeline.last else timeline.played()
            return state.at_step(step, is_playing=step < timeline.last)
        case "advance" if timeline and state.is_playing:
            step = timeline.played()
            return state.at_step(step, is_playing=step < timeline.last)
        case "speed" | "listed":
            return replace(state, address=state.address.but({action.name: action.value}))
        case "open":
            opened = "" if asked.opened == action.value else action.value
            return replace(state, asked=Asked(opened, is_just_opened=True), is_playing=False)
        case "point":
            pointed = rings.word_at(action.value, _points_shown(state, action.field))
            return replace(state, asked=replace(asked, pointed=pointed))
        case "edges" if isinstance(state.subject, Survey):
            length, words = state.subject.length, state.subject.dictionary
            name = "-".join(filter(None, [words.language.in_links, words.name]))
            edges = await page.run(write_edges(length, words))
            await page.download(f"edges-{length}-{name}.txt", edges)
    return state


async def work_out(page: Page, state: ExploreState) -> ExploreState:
    words = await page.library.dictionary(state.address.list_key)
    state = replace(state, address=await page.run(_with_own_example(state.address, words)))
    asked = with_example(state.address).without(*PRESENTATION)
    if asked != state.searched:
        subject, no_ladder = await page.run(_find_subject(asked, words)), None
        try:
            if page_of(asked) in forms.EXAMPLE_PAIRS:
                await page.run(_attempt(asked, words))
        except LadderError as error:
            no_ladder = error
        state = replace(state, earlier_searches=state.earlier_searches + bool(state.searched))
        state = replace(state, searched=asked, subject=subject, no_ladder=no_ladder)
    if state.no_ladder and not state.failure:
        return replace(state, failure=Failure(state.no_ladder, asked, EXPLORING, is_partial=True))
    return state


def render(state: ExploreState) -> Screen:
    address, failure = state.address, state.failure
    is_shown = not failure or failure.is_partial
    content, said = _content(state) if is_shown else (None, "")
    example = address.only("view", "page").but(lang=state.language.in_links)
    body = [
        forms.top(state, state.earlier_searches),
        failure_note(state, link_button(_("See an example"), example)),
        with_veil_note(content),
    ]
    screen = Screen(page_title(_(forms.PAGES[page_of(address)][1])), body, say=said)
    if not (state.is_playing and state.timeline):
        return screen
    seconds = state.timeline.pace.seconds
    can_be_heard = seconds >= 1
    return screen._replace(say=said if can_be_heard else "", later=Later("advance", seconds))


def _content(state: ExploreState) -> tuple[Node, str]:
    """The markup, and what to announce."""
    address, subject, asked = with_example(state.address), state.subject, state.asked
    if isinstance(subject, Reach):
        return word_screen(address, subject, veiled(state, subject.dictionary, [subject.word]))
    if isinstance(subject, Survey):
        return whole_list(address, subject, asked.pointed, veiled(state, subject.dictionary, []))
    if not subject:
        return None, ""
    request, language = subject.request, veiled_for(state, subject.request)
    timeline, case = state.timeline, subject.case if isinstance(subject, Lesson) else None
    controls = timeline and transport(timeline, is_playing=state.is_playing)
    if isinstance(subject, Comparison):
        markup, said = comparison_screen(subject, language)
    elif isinstance(subject, Race) and timeline:
        markup, said = race_screen(subject, timeline, controls, asked.pointed, language)
    elif isinstance(subject, Lesson) and timeline:
        markup, said = stepper(subject, timeline, controls, asked, language)
    body = [answers(case), markup] if case else [markup, div(".remarks")[remarks(address, request)]]
    return [scope(request, language), body], said


def _points_shown(state: ExploreState, picture: str) -> rings.Points:
    step = state.timeline.step if state.timeline else 0
    match state.subject:
        case Survey(places=places):
            return places.points
        case Lesson(trace=trace, places=places):
            return places.first(moment(trace, step).seen)
        case Race() as race:
            return (race.one if picture == "one" else race.two).points_at(step)
    return {}


def _with_own_example(address: Address, words: Dictionary) -> Work[Address]:
    """An own list, or another language, is unlikely to have the words of our examples."""
    page = page_of(address)
    if page == "list" and address.list_key.is_own and not address["length"]:
        with suppress(NoRoute):
            return address.but(length=len((yield from find_example(words)).words[0]))
        return address.but(length=words.lengths[0])
    lacks_words = page not in ("list", "case") and not (address.has_ends or address["word"])
    if (lacks_words or is_classic(address)) and address.list_key.untiered != DEFAULT_LIST:
        example = (yield from find_example(words)).words
        return address.but(from_=example[0], to=example[-1], example=None)
    return address if is_classic(address) else address.without("example")


def _find_subject(address: Address, words: Dictionary) -> Work[Subject]:
    match page_of(address):
        case "word":
            return (yield from find_reach(address["word"], words))
        case "list":
            return (yield from take_survey(address.number("length", 4, _("Letters")), words))
        case "case":
            case = yield from read_case(address["case"])
            return (yield from prepare_lesson(case.request))._replace(case=case)
    request = yield from with_bridges(_request_in(address, words))
    match page_of(address):
        case "race":
            return (yield from prepare_race(request))
        case "shortcuts":
            return (yield from compare_searches(request))
    through = map(words.language.case.normalise, address.words("through"))
    return (yield from prepare_lesson(request, list(through)))


def _request_in(address: Address, words: Dictionary) -> Request:
    """As Solve would search, but with no `via`. Only the first page follows bans and rules."""
    if is_classic(address):
        return check_request(address["from"], address["to"], Dictionary(CLASSIC, _(CLASSIC_NAME)))
    ignored = ("via", "avoid", "rules") if page_of(address) else ("via",)
    return request_in(address.without(*ignored), words)


def _attempt(fields: Fields, words: Dictionary) -> Work[object]:
    address = with_example(Address(fields.fields.items()))
    if page_of(address) in forms.EXAMPLE_PAIRS:
        return find_ladder(_request_in(address, words))
    return _find_subject(address, words)


EXPLORING = Task("ladder", _attempt)
VIEW = View(ExploreState, update, work_out, render, EXPLORING, tuple(forms.PAGES))
