import gettext
import re
from contextlib import closing
from string import Formatter

import pytest

from pi_app.api.leds import LedPattern
from pi_app.api.shelf import Question
from pi_app.locales.update import in_source, read, untranslated
from pi_app.platform.languages import LOCALES, codes
from pi_app.questions.marking import mark
from pi_app.render.link.link import Showing
from pi_app.render.tv.compose import compose
from pi_app.render.tv.screens import standby, tabletop
from pi_app.render.tv.toolkit.motion import Motion
from pi_app.render.web.pages import messages
from tests.engine.modes.test_menu import choose
from tests.games.brand_quest import scenes as brand_quest_scenes
from tests.sitting import Sitting
from tests.tv import scenes
from tests.tv.looking import cut_texts, stray_texts, words

CATALOGUES = {code: read(LOCALES / code / "LC_MESSAGES" / "quizring.po") for code in codes()[1:]}
GERMAN = CATALOGUES["de"]
each_language = pytest.mark.parametrize("code", CATALOGUES)
TITLES = ["Buzzer", "Quiz night"]
TITLES += {
    "Weakest Link",
    "Kneipenquiz",
    "The Brand Quest",
    "Quizring",
    "English",
    "Deutsch",
    "Español Français Português",
}
NAMES = {"Ann", "Bob", "Cat", "Dev", "Annabel", *scenes.LONG_NAMES}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {field for _text, field, _spec, _conversion in Formatter().parse(text) if field}


def strings(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for part in value for text in strings(part)]
    return [value] if isinstance(value, str) else []


def still_english(english, german, allowed=()):
    """Words that read the same in both languages, and which the catalogue does not say are the same."""
    known = [*TITLES, *NAMES, *allowed, *(m.id for m in GERMAN if m.id == m.string)]
    known_words = set(re.findall(r"[a-z]{3,}", " ".join(known).lower()))
    same = set(english) & set(german)
    return [text for text in same if not set(re.findall(r"[a-z]{3,}", text.lower())) <= known_words]


@each_language
def test_the_catalogue_translates_every_message_in_the_source_and_no_other(code):
    catalogue = CATALOGUES[code]
    assert {m.id for m in catalogue} == {m.id for m in in_source()}, "run make catalogue"
    assert messages() <= {m.id for m in catalogue}
    assert untranslated(catalogue) == []
    shipped = gettext.translation("quizring", LOCALES, [code])
    for message in list(catalogue)[1:]:
        said = (
            [shipped.ngettext(*message.id, n) for n in (1, 2)]
            if message.pluralizable
            else [shipped.gettext(message.id)]
        )
        assert said == forms(message.string), "run make catalogue"


@each_language
def test_a_translation_fills_in_the_same_fields(code):
    for message in list(CATALOGUES[code])[1:]:
        for english, said in zip(forms(message.id), forms(message.string), strict=True):
            assert fields(english) == fields(said), english


def check_fit(view):
    assert stray_texts(view) == [], view["language"]
    assert set(cut_texts(view)) <= set(scenes.LONG_NAMES), view["language"]


def check_screen(english, german):
    board = english["board"]
    questions = strings([board.get(key) for key in ("question", "card", "quiz")])
    assert still_english(words(english), words(german), questions) == []


@pytest.mark.parametrize("name", scenes.SCRIPTS)
def test_a_screen_is_all_translated_and_fits(name):
    check_screen(scenes.scene(name), scenes.scene(name, "do language de"))
    for code in CATALOGUES:
        check_fit(scenes.scene(name, f"do language {code}"))


@pytest.mark.parametrize("name", brand_quest_scenes.SCRIPTS)
def test_a_brand_quest_screen_is_all_translated_and_fits(sitting, name):
    english = brand_quest_scenes.view_of(sitting, name, "four")
    check_screen(english, sitting.play("do language de"))
    for code in CATALOGUES:
        check_fit(sitting.play(f"do language {code}"))


@pytest.mark.parametrize(
    "script", [scenes.VOTING, scenes.SCRIPTS["pub-race"], brand_quest_scenes.script("bank-rent", "pair")]
)
def test_the_menus_pages_are_all_german_and_fit(sitting, script):
    def views():
        sitting.play(scenes.MENU)
        menu = sitting.table.modes.top.walk

        def walk(depth):
            for at in range(min(len(menu.dialog.options), 25)):
                menu.go_to(at)
                if at % 7 == 3 or at in (0, len(menu.dialog.options) - 1):
                    yield sitting.show()
                if menu.option.then and not menu.option.command and depth:
                    menu.pick(menu.option)
                    yield from walk(depth - 1)
                    menu.back()

        found = list(walk(2))
        sitting.table.key("back")
        return found

    sitting.play(f"{script}; wait 3")
    english = views()
    sitting.play("do language de")
    german = views()
    assert len(english) > 30
    assert [text for view in german for text in cut_texts(view) + stray_texts(view)] == []
    labels = [strings([view["menu_page"] for view in each]) for each in (english, german)]
    assert still_english(*labels, allowed=["starter branding kids pub", "list tiles field"]) == []


def test_the_on_screen_table_and_the_lost_notice_fit():
    view = scenes.scene("link-round", "do language de")
    stage = compose(view, (1920, 860), Motion(), 0, width=tabletop.FULL_WIDTH)
    tabletop.draw(stage, Showing(view, 0, LedPattern(), [], 4, True), view["ring"])
    standby.lost(stage)
    assert "Leertaste" in [written.text for written in stage.written]
    assert [written.text for written in stage.written if written.is_cut] == []


def test_choosing_german_in_the_menu_changes_the_menu_and_the_unnamed_seats(sitting):
    sitting.play(scenes.MENU)
    asked = choose(sitting, "settings", "language", "de")
    assert (asked["language"], asked["menu_page"]["title"]) == ("en", "Change the language to Deutsch?")
    view = choose(sitting, "yes")
    assert (view["menu_page"]["title"], view["menu"]) == ("Einstellungen", "language")
    assert sitting.table.match.names == [f"Spieler {seat}" for seat in "1234"]
    sitting.play("do rename 'Spieler 1' Ann; do language en")
    assert sitting.table.match.names[:2] == ["Ann", "Spieler 2"]


def test_a_change_of_language_leaves_the_last_match_one_undo_away(sitting):
    sitting.play("tap timer; tap right; do new-match; do language de")
    assert sitting.board("do undo")["chain"] == 50


@pytest.mark.parametrize(("code", "money"), [("de", "1.500 €"), ("fr", "1\xa0500 €"), ("pt", "R$ 1.500")])
def test_money_is_written_as_the_language_writes_it(sitting, code, money):
    view = sitting.play(f"do language {code}; game weakest-link chain=1500; tap timer; {scenes.marks('rb')}")
    assert money in words(view)


@pytest.mark.parametrize(
    ("code", "truth", "typed", "verdict"),
    [
        ("fr", "L'Autriche", "autriche", "right"),
        ("fr", "80", "quatre-vingts", "right"),
        ("fr", "Le poisson", "le poison", "close"),
        ("es", "El Niño", "nino", "right"),
        ("es", "21", "veintiuno", "right"),
        ("es", "Austria", "Australia", "close"),
        ("pt", "São Paulo", "sao paulo", "right"),
        ("pt", "14", "quatorze", "right"),
        ("pt", "Paraná", "Pará", "close"),
    ],
)
def test_the_marker_has_each_languages_words(code, truth, typed, verdict):
    assert mark(Question("", "", "", truth, language=code), typed) == verdict


def test_a_table_that_has_never_been_used_offers_the_languages_once(tmp_path):
    with closing(Sitting(tmp_path, home=True)) as sitting:
        sitting.table.offer_languages("fr")
        view = sitting.show()
        assert (view["language"], view["choosing"]["choices"][:2]) == ("fr", ["Français", "English"])
        view = sitting.play("tap podium1; wait 1; tap timer; wait 1")
        assert (view["language"], view["choosing"], bool(view["home"])) == ("en", None, True)
    with closing(Sitting(tmp_path, home=True)) as sitting:
        sitting.table.offer_languages("fr")
        assert (sitting.show()["language"], sitting.show()["choosing"]) == ("en", None)
