import pytest

from pi_app.games.brand_quest.rules.files.layout import MOST_SPACES
from pi_app.games.brand_quest.tv import track
from pi_app.platform.sdl import pygame
from pi_app.render.tv.compose import compose
from pi_app.render.tv.toolkit.geometry import SAFE
from pi_app.render.tv.toolkit.motion import Motion
from tests.games.brand_quest.scenes import CASTS, SCRIPTS, view_of

SIZE = (1920, 1080)


def written(view, motion=None, now_ms=0):
    return compose(view, SIZE, motion or Motion(), now_ms).written


def words(*arguments):
    return [piece.text for piece in written(*arguments)]


@pytest.mark.parametrize("cast", CASTS)
def test_every_screen_keeps_to_the_safe_area_and_cuts_nothing_but_a_long_name(sitting, cast):
    for scene in SCRIPTS:
        pieces = written(view_of(sitting, scene, cast))
        assert [piece.text for piece in pieces if not SAFE.holds(piece.box)] == [], scene
        assert {piece.text for piece in pieces if piece.is_cut} <= set(CASTS["long"]), scene
        places = [pygame.Rect(piece.box.inset(3)) for piece in pieces if len(piece.text) > 2]
        assert all(len(place.collidelistall(places)) == 1 for place in places), scene
        assert set(CASTS[cast]) <= {piece.text for piece in pieces}, scene


def test_no_money_is_shown_while_the_table_keeps_it(sitting):
    for scene in (scene for scene in SCRIPTS if scene.startswith("die-")):
        assert not any("€" in text for text in words(view_of(sitting, scene, "four"))), scene


def test_what_a_roll_brings_waits_for_the_die_and_the_piece_but_undo_does_not(sitting):
    motion = Motion()
    words(sitting.play("game brand-quest players=Ann,Bob board=house"), motion, 0)
    rolled = sitting.play("do roll 2")
    for now_ms, is_shown in ((100, False), (1000, False), (1800, True)):
        shown = words(rolled, motion, now_ms)
        assert ("Chance" in shown, rolled["prompt"] in shown) == (is_shown, is_shown)
    assert "Ready to roll" in words(sitting.play("do undo"), motion, 2000)


def test_the_die_tumbles_and_then_the_screen_comes_to_rest(sitting):
    motion = Motion()
    words(sitting.play("game brand-quest players=Ann,Bob"), motion, 0)
    rolled = sitting.play("do roll 5")
    frames = [compose(rolled, SIZE, motion, now_ms).sprites for now_ms in (100, 400, 700, 1100, 2000)]
    assert len(set(map(tuple, frames))) == len(frames)
    assert frames[-1] == compose(rolled, SIZE, Motion(), 0).sprites
    assert motion.next_ms == float("inf")


@pytest.mark.parametrize("count", [20, 21, 40, 64, MOST_SPACES])
def test_a_board_of_any_length_is_a_closed_loop_of_legible_spaces(count):
    cells = track.cells(count)
    assert len(cells) == count
    for cell, following in zip(cells, [*cells[1:], cells[0]], strict=True):
        assert min(cell.w, cell.h) >= 95
        gaps = (
            abs(cell.cx - following.cx) - (cell.w + following.w) / 2,
            abs(cell.cy - following.cy) - (cell.h + following.h) / 2,
        )
        assert max(gaps) == pytest.approx(0, abs=0.01)
