import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.games.weakest_link.tv.look import LOOK
from pi_app.platform.languages import LOCALES
from pi_app.platform.sdl import pygame
from pi_app.render.tv.toolkit import artwork, dial, fonts
from pi_app.render.tv.toolkit.fitting import SMALLEST, clean, fit
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.motion import Motion
from pi_app.render.tv.toolkit.palette import WHITE
from pi_app.render.tv.toolkit.stage import Stage

SENTENCE = "Who is the weakest link of them all"


def test_text_wraps_then_shrinks_and_is_cut_last():
    wrapped, shrunk, cut = (
        fit(SENTENCE, "bold", 44, w, 200, lines, 1) for w, lines in ((600, 2), (700, 1), (200, 1))
    )
    assert (wrapped.size, " ".join(wrapped.lines), len(wrapped.lines)) == (44, SENTENCE, 2)
    assert SMALLEST <= shrunk.size < 44 and shrunk.lines == (SENTENCE,)
    assert cut.is_cut and cut.size == SMALLEST and cut.lines[0].endswith("…")


@settings(max_examples=40)
@given(st.text(st.characters(), max_size=20), st.integers(80, 400), st.integers(1, 3))
def test_any_text_fits_and_can_be_drawn(text, w, lines):
    fitted = fit(text, "bold", 32, w, 200, lines, 1)
    assert len(fitted.lines) <= lines
    for line in fitted.lines:
        assert artwork.lettering(line, "bold", fitted.size_px, (WHITE, WHITE)).get_width() <= w


def test_emoji_keep_their_colours():
    if not fonts._find("NotoColorEmoji.ttf"):
        pytest.skip("fonts-noto-color-emoji is not installed")
    red, _green, blue, _alpha = pygame.transform.average_color(
        artwork.lettering("🍅", "bold", 40, (WHITE, WHITE))
    )
    assert red > 2 * blue


@pytest.fixture
def no_system_fonts(monkeypatch):
    def forget():
        for remembered in (fonts._find, fonts._source):
            remembered.cache_clear()

    monkeypatch.setattr(fonts, "FOLDERS", ())
    forget()
    yield
    forget()


def test_other_scripts_come_from_the_system():
    if not fonts._find("NotoSansHebrew-Bold.ttf"):
        pytest.skip("fonts-noto-core is not installed")
    assert [Path(path).name for path, _run in fonts._runs("Noa נועה", "bold")] == [
        "SourceSansPro-Bold.ttf",
        "NotoSansHebrew-Bold.ttf",
    ]


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("محمد", ["DAL FINAL", "MEEM MEDIAL", "HAH MEDIAL", "MEEM INITIAL"]),
        ("به\u200cبه", ["HEH FINAL", "BEH INITIAL", "HEH FINAL", "BEH INITIAL"]),
    ],
)
def test_arabic_letters_are_joined_and_run_from_the_right(name, forms):
    if not fonts._find("NotoSansArabic-Bold.ttf"):
        pytest.skip("fonts-noto-core is not installed")
    ((_path, drawn),) = fonts._runs(clean(name), "bold")
    assert list(map(unicodedata.name, drawn)) == [f"ARABIC LETTER {form} FORM" for form in forms]


@pytest.mark.parametrize("face", fonts.FACES)
def test_our_own_words_and_european_names_need_no_system_font(no_system_fonts, face):
    catalogue = (LOCALES / "de" / "LC_MESSAGES" / "quizring.po").read_text(encoding="utf-8")
    letters = set(clean("".join(set(catalogue)) + "Zoë Łukasz Şule Nguyễn Катя Ζωή×…·–")) - {" ", "?"}
    assert [letter for letter in letters if fonts._source(letter, face)[1] == "?"] == []
    assert fonts.width("美", face, 40) == fonts.width("?", face, 40)


@pytest.mark.parametrize(("left_ms", "room"), [(107_000, 900), (3_600_000, 900), (3_600_000, 300)])
def test_the_clocks_digits_stand_apart_and_inside_their_box(left_ms, room):
    stage, box = Stage((1920, 1080), LOOK, Motion()), Box(100, 100, room, 300)
    dial.digits(stage, box, left_ms, 200)
    edges = [edge for written in stage.written for edge in (written.box.x, written.box.right)]
    assert all(left <= right + 1 for left, right in pairwise([box.x, *edges, box.right]))
