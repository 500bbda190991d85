"""French and Spanish in each view."""

import json
import re
from datetime import date

import pytest

from solver import Dictionary, daily, solve
from solver.search.rules import is_move
from solver.web.address import Address
from solver.web.explore.forms import top
from solver.web.page import LANGUAGE_ARCHIVES
from solver.web.solve.form import PAIRS
from solver.web.view import State
from solver.words.language import FRENCH
from tests.web.fake import Tab, first_visit


def fetched_languages(href):
    with first_visit() as tab:
        return {file.stem for file in tab.open(href).loaded if file in LANGUAGE_ARCHIVES.values()}


def test_solve_shows_accents_and_offers_no_meanings():
    tab = Tab("?from=mere&to=P%C3%88RE&lang=fr")
    assert "MÈREPÈRE" in tab.text
    assert "Shortest in the French standard list" in tab.text
    assert "meaning" not in tab.html
    assert fetched_languages(tab.location.href) == {"fr"}
    assert tab.follow("Play this pair").location["lang"] == "fr"


@pytest.mark.parametrize("language", PAIRS, ids=lambda language: language.code)
def test_every_classic_has_a_ladder_of_familiar_words(language):
    for ends in PAIRS[language]:
        tab = Tab().act("classic", ",".join(ends), f"?lang={language.code}")
        assert "Shortest in the" in tab.text


def test_a_language_is_fetched_only_to_try_a_pair_that_it_has():
    assert fetched_languages("?") == fetched_languages("?from=gato&to=warm") == set()
    assert fetched_languages("?from=gato&to=pato") == {"es"}
    tab = Tab("?from=gato&to=pato")
    assert "Spanish standard list" in tab.follow("Switch to Spanish").text
    assert not tab.open("?from=cold&to=warm&lang=es").follow("Switch to English").location["lang"]


def test_a_language_is_offered_only_if_it_has_both_words():
    assert "Switch to Spanish" in Tab("?from=gato&to=puma").text
    assert "Switch to" not in Tab("?from=gato&to=warm").text


@pytest.mark.parametrize("view", ["solve", "play", "explore"])
def test_an_unknown_language_is_named(view):
    assert "There is no language “de”" in Tab(f"?view={view}&from=cold&to=warm&lang=de").text


def test_a_game_keeps_its_language():
    tab = Tab("?view=play&from=pain&to=bain&lang=fr")
    assert "AZERTYUIOP" in tab.text
    tab.play("main")
    [stored] = (json.loads(text) for key, text in tab.store.items() if key.startswith("game/"))
    assert (stored["version"], stored["language"]) == (2, "fr")
    assert "1 move" not in tab.open("?view=play&from=pain&to=vain").text
    assert "French" in tab.open("?view=play&page=practice").text.partition("Unfinished")[2]
    assert "AZERTYUIOP" in tab.follow("PAIN").text
    assert tab.play("bain").follow("in the solver").location["lang"] == "fr"


def test_a_backup_keeps_the_language():
    tab = Tab("?view=play&from=nino&to=pino&lang=es").play("niño")
    backup = tab.open("?view=play&page=stats").act("export").downloads["json"]
    assert Tab("?view=play&page=stats").act("import", file=backup.encode()).store == tab.store


@pytest.mark.parametrize("code", ["fr", "es"])
def test_each_language_has_its_own_daily_streak_archive_and_shared_text(code):
    puzzle = daily(date(2027, 1, 4), language=code)
    words = solve(puzzle.start, puzzle.target, Dictionary.bundled("everyday", code)).words
    tab = Tab(f"?view=play&lang={code}").play(*words[1:])
    assert "right on par" in tab.text
    assert f"{{site}}?view=play&amp;lang={code}" in tab.html
    assert "Today's puzzle is done · Streak: 1 day" in tab.open("?").text
    assert 'Won as the daily"' in tab.open("?view=play&page=archive").html
    assert "Played1At par1Streak1" in tab.open("?view=play&page=stats").text
    restored = Tab("?view=play&page=stats").act(
        "import", file=tab.act("export").downloads["json"].encode()
    )
    assert restored.store == tab.store
    assert "Played1" not in restored.text
    assert "Give up" in restored.open("?view=play").text


@pytest.mark.parametrize("page", ["", "race", "shortcuts", "word", "list"])
def test_explore_has_an_example_in_the_language(page):
    tab = Tab(f"?view=explore&page={page}&lang=fr")
    assert 'role="alert"' not in tab.html
    assert "meaning" not in tab.text


def test_make_ignores_english_settings_and_its_links_keep_the_language():
    form = "?lang=es&length=4&moves=4&count=3&level=phonics&spelling=british&theme=animals"
    tab = Tab("?view=make").act("generate", form=form)
    assert tab.screen.say == "The worksheet has 3 puzzles."
    assert tab.location["lang"] == "es"
    links = re.findall(r'\?view=play[^"]*', tab.html)
    assert links
    assert all("lang=es" in link for link in links)
    assert "JKLÑ" in tab.as_pupil().follow("Start").text


@pytest.mark.parametrize("view", ["", "play", "explore"])
@pytest.mark.parametrize(
    ("start", "target", "name"), [("gato", "pato", "Spanish"), ("manteau", "marteau", "French")]
)
def test_every_view_offers_the_language_of_a_pair(view, start, target, name):
    tab = Tab(f"?view={view}&from={start}&to={target}")
    assert "is not in" not in tab.follow(f"Switch to {name}").text


def test_arrange_reads_n_for_a_tilde_and_has_an_example_in_each_language():
    assert Tab("?view=arrange&given=nino,niña&lang=es").screen.say == "NIÑA, NIÑO"
    tab = Tab("?view=arrange").act("example", form="?lang=fr")
    assert {"NOIR", "GRIS"} <= set(tab.screen.say.split(", "))


def written(text, language="fr"):
    return Tab(f"?view=make&lang={language}").act("edit", text, field="writing")


def test_a_teachers_spelling_reaches_the_sheet_the_csv_and_the_pupils():
    tab = written("hôte côte cite").act("add", form="?lang=fr")
    assert "HÔTE → CÔTE → CITÉ" in tab.open(tab.location.href).text
    assert "hôte côte cité" in tab.act("export").downloads["csv"]
    link = re.search(r'\?view=play&amp;mode=clues[^"]*', tab.html)[0].replace("&amp;", "&")
    assert "CÔTE" in tab.open(link).follow("Start").play("cote").text
    restored = Tab("?view=play&page=stats").act(
        "import", file=tab.open("?view=play&page=stats").act("export").downloads["json"].encode()
    )
    assert "CÔTE" in restored.open(link).press("Yes, go on").follow("HÔTE").text


def test_a_teacher_can_refuse_the_usual_accents():
    tab = written("cote code")
    assert "Accents were added to CÔTÉ" in tab.text
    tab.press("Spell them as typed").act("add", form="?lang=fr")
    assert "COTE → CODE" in tab.text


def test_a_spelling_list_is_printed_as_it_is_spelled():
    tab = Tab("?view=make").act("generate", form="?lang=fr&include=côte&count=1")
    assert "CÔTE" in tab.text
    assert "CÔTÉ" not in tab.text


def test_make_reads_n_for_a_tilde():
    assert "NIÑO → NIÑA" in written("nino niña", "es").act("add", form="?lang=es").text
    tab = Tab("?view=make").act("generate", form="?lang=es&include=nino&count=1")
    assert "NIÑO" in tab.text
    assert "Not in the word list" not in tab.text


def test_a_typed_ladder_is_checked_in_the_language_that_it_would_be_added_in():
    tab = written("cold cord card", "en").act("add").act("settings", form="?lang=fr")
    tab.act("edit", "mère père pire", field="writing")
    assert "MÈREPÈRE" in tab.text
    assert "not in the word list" not in tab.text


def test_replace_never_turns_a_puzzle_upside_down():
    tab = Tab("?view=make").act("generate", form="?lang=fr&include=côte,sale&count=1&moves=4")
    for _ in range(6):
        before = re.search(r'<li id="puzzle-([^"]*)"', tab.html)[1]
        after = re.search(r'<li id="puzzle-([^"]*)"', tab.act("replace", before).html)[1]
        assert after.split("-") != before.split("-")[::-1]


def test_a_ban_is_shown_as_the_word_that_was_avoided():
    assert "AvoidingNIÑO" in Tab("?from=nina&to=pino&lang=es&avoid=nino").text


def test_clues_says_that_it_is_english_when_another_language_is_chosen():
    assert "In English" in Tab("?view=play&mode=clues&lang=fr").text
    assert "In English" not in Tab("?view=play&mode=clues").text


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("from=tete&to=pied", "French"),
        ("from=nino&to=bano", "Spanish"),
        ("view=arrange&given=gato,pato,palo", "Spanish"),
        ("from=commencer&to=commenter", "French"),
    ],
)
def test_the_language_of_a_question_is_offered(query, name):
    assert 'role="alert"' not in Tab(f"?{query}").follow(f"Switch to {name}").html


@pytest.mark.parametrize("word", ["año", "años", "araña", "puño", "piña"])
def test_a_far_commoner_word_with_a_tilde_is_asked_about(word):
    typed, near = word.replace("ñ", "n"), commonest_neighbour(word)
    assert f"Did you mean {word.upper()}?" in Tab(f"?from={typed}&to={near}&lang=es").text
    assert f"mean {typed.upper()}" not in Tab(f"?from={word}&to={near}&lang=es").text


def commonest_neighbour(word):
    scores = Dictionary.bundled("full", "es").of_length(len(word))
    return max((each for each in scores if is_move(word, each)), key=scores.get)


def test_play_never_changes_a_word_that_exists_as_typed():
    tab = Tab("?view=play&from=caña&to=pena&lang=es")
    assert "CENA changes 2 letters" in tab.play("cena").text
    assert tab.store == {}


def test_y_is_a_vowel_in_french():
    tab = Tab("?view=play&from=lis&to=lys&lang=fr").act("hint").act("hint").act("hint")
    assert "Put a vowel there" in tab.text


@pytest.mark.parametrize("game", ["from=cold&to=warm", "mode=clues", "lang=fr"])
def test_a_keyboard_in_another_alphabet_is_named_as_the_cause(game):
    assert "“СЩКВ” is in another alphabet" in Tab(f"?view=play&{game}").play("сщкв").text


def test_a_language_is_offered_for_ends_of_two_lengths():
    tab = Tab("?from=chien&to=chat").follow("Switch to French")
    assert tab.screen.say.endswith("CHAT")
    assert tab.location["lang"] == "fr"


def test_spellings_are_offered_though_another_language_will_not_load():
    with first_visit() as tab:
        tab.open("?from=noir&to=blxe").is_offline = True
        assert "Change BLEU to BLUE" in tab.open("?from=noir&to=bleu").text


@pytest.mark.parametrize(("code", "word"), [("fr", "mère"), ("fr", "côte"), ("es", "león")])
def test_replace_keeps_the_teachers_spelling(code, word):
    tab = Tab("?view=make").act("generate", form=f"?lang={code}&include={word}")
    before = re.search(r'<li id="puzzle-([^"]*)"', tab.html)[1]
    tab.act("edit", "", field="include").act("replace", before)
    assert f'id="puzzle-{before}"' not in tab.html
    assert word in tab.act("export").downloads["csv"]


def test_a_ladder_typed_with_an_own_list_keeps_the_pages_language_for_pupils():
    words = Tab("?view=lists").act("add", form="?pasted=mare mère père")
    using = words.location.only("words").but(lang="fr")
    tab = words.open(using.but(view="make").href).act("edit", "mare mère père", field="writing")
    assert tab.act("add", form=using.href).as_pupil().location["lang"] == "fr"
    assert all("lang=fr" in link for link in tab.store.values())


@pytest.mark.parametrize("page", ["", "race", "shortcuts", "word"])
def test_explores_form_has_the_languages_words_before_anything_is_worked_out(page):
    address = Address.of(view="explore", page=page, lang="fr")
    assert 'value="noir"' in str(top(State(address, language=FRENCH), 0))
