"""What makes the TV quick must not change what it shows."""

from functools import partial
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from pi_app.api.leds import LedPattern
from pi_app.platform import monotonic
from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv import window
from pi_app.render.tv.compose import compose
from pi_app.render.tv.toolkit import artwork
from pi_app.render.tv.toolkit.canvas import Canvas
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.motion import Motion
from pi_app.render.tv.toolkit.sprites import Lens, halo, panel
from tests.bench.frames import ANIMATIONS, CLOCKS
from tests.games.brand_quest import scenes as brand_quest
from tests.tv.looking import ROUNDING, SMALL, Watcher, difference
from tests.tv.scenes import scene

WALL = '<path d="M0 0H1920V1080H0Z" fill="#846"/>'
SCENES = ANIMATIONS | {what: (script, ["wait 1", "do language de"]) for what, script in CLOCKS.items()}
SCENES["a hold, sent twice"] = ("tap timer", ["wait 0", "down timer; wait 1.021", "wait 0"])


class Forgetful(Motion):
    def unless_still(self, key, given, draw):
        return draw()


@pytest.mark.parametrize("what", SCENES)
def test_a_repeated_part_is_what_would_have_been_drawn(sitting, what):
    script, steps = SCENES[what]
    motions, now_ms = (Motion(), Forgetful()), 0
    # The second message comes in the middle of the first one's animation.
    for step, span_ms in zip((script, *steps), (100, 300, 2500, 1200, 300), strict=False):
        view, sent_ms = sitting.play(step), now_ms
        while now_ms < sent_ms + span_ms:
            quick, slow = (compose(view, SMALL, motion, now_ms, now_ms - sent_ms) for motion in motions)
            assert (quick.sprites, quick.places) == (slow.sprites, slow.places)
            assert motions[0].next_ms == pytest.approx(motions[1].next_ms)
            now_ms += 70


def test_a_still_part_is_not_drawn_again():
    motion, drawn = Motion(), []
    for now_ms, given in enumerate("aaab"):
        motion.begin(now_ms, None, None)
        motion.unless_still("part", given, lambda given=given: drawn.append(given))
    assert drawn == ["a", "b"]


@pytest.mark.parametrize("alpha", [1, 0.6])
@pytest.mark.parametrize("fill", [(30, 90, 200), (30, 90, 200, 200)])
@pytest.mark.parametrize("w", [60, 171, 900])
def test_a_panel_on_its_halo_looks_as_if_both_were_made_whole(w, fill, alpha):
    pygame.display.init()
    lens, box = Lens(1, 0, 0, alpha), Box(40, 40, w, 300)
    sprites = halo(lens, box, (255, 200, 0), 20) + panel(lens, box, fill, 18, (255, 255, 255, 120), 3)
    quick, plain = (Canvas(pygame.Surface((1000, 400), 0, 32)) for _ in "12")
    quick.paint(WALL, sprites)
    plain.paint(WALL, [])
    for (make, _size, *rest), place, opacity in sprites:
        picture = make(place[2:], *rest)
        picture.set_alpha(opacity)
        plain.surface.blit(picture, place)
    assert difference(quick.surface, plain.surface) <= (ROUNDING if alpha == 1 else 5)


def test_two_things_that_only_change_which_is_on_top_are_painted_again():
    pygame.display.init()
    red, blue = (
        panel(Lens(1, 0, 0), Box(0, 0, 9, 9), fill, 0, None, 0) for fill in ((255, 0, 0), (0, 0, 255))
    )
    canvas = Canvas(pygame.Surface((20, 20), 0, 32))
    canvas.paint(WALL, red + blue)
    canvas.paint(WALL, blue + red)
    assert canvas.surface.get_at((4, 4)).r > 250


def test_a_new_scene_shows_its_words_at_once_and_its_drawings_in_the_next_frame(monkeypatch):
    tv = Watcher()
    tv.show(scene("link-first-boot"))
    made = watch_making(monkeypatch)
    tv.show(scene("pub-invitation"))
    assert artwork.lettering in made and artwork.drawing not in made
    assert tv.watch(20)[0] and artwork.drawing in made


def test_a_roll_s_outcome_is_made_while_the_die_is_in_the_air(sitting, monkeypatch):
    tv = Watcher()
    tv.show(sitting.play(brand_quest.script("die-turn", "four")))
    tv.show(sitting.play("do roll 5"))
    tv.prepare()
    made = watch_making(monkeypatch)
    assert len(tv.watch(3000)) > 30
    assert made == []


def test_drawings_are_not_starved_by_a_display_that_waits_for_vsync(monkeypatch):
    pygame.display.init()
    clock, frames, link = SimpleNamespace(ms=1.0), [], Link([])

    def show(changed):
        frames.append(changed)
        clock.ms += 17

    def now_ms():
        clock.ms += 0.5  # as each drawing takes
        return clock.ms

    for module in (window, monotonic):
        monkeypatch.setattr(module, "now_ms", now_ms)
    display = Mock(surface=pygame.Surface(SMALL, 0, 32), fullscreen=None, show=show)
    tv = window.Window(display, link, Mock(), has_table=False)
    tv._turn()
    link.showing = Showing(scene("link-first-boot"), clock.ms, LedPattern(), [], 4, True)
    monkeypatch.setattr(link, "poll", partial(next, iter([True]), False))
    tv._turn()
    assert tv._picture.is_unfinished
    while tv._picture.is_unfinished:
        tv._turn()
    assert len(frames) <= 5


def watch_making(monkeypatch):
    made, get = [], artwork.Pictures.get

    def noting(pictures, recipe):
        made.extend(lacking[0] for lacking in pictures.lacking([recipe]))
        return get(pictures, recipe)

    monkeypatch.setattr(artwork.Pictures, "get", noting)
    return made
