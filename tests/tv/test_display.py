"""The choice of a mode. tests/system/prove_tv.py has it on a kernel's display."""

import pytest

from pi_app.platform import hdmi
from pi_app.platform.sdl import pygame
from pi_app.render.tv.display import best_size
from pi_app.render.tv.fullscreen import Fullscreen
from pi_app.render.tv.pace import Pace


def plug(root, port, status, modes=""):
    folder = root / f"sys/class/drm/card1-{port}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "status").write_text(f"{status}\n")
    (folder / "modes").write_text(modes.replace(" ", "\n") + "\n")


@pytest.mark.parametrize(
    ("modes", "size"),
    [
        ("3840x2160 4096x2160 1920x1080 1920x1080i 1280x720", (1920, 1080)),
        ("1280x720 1920x1080i 720x576", (1280, 720)),
        ("1366x768 1920x1080 1280x720", (1366, 768)),
        ("1920x1080i 1280x720", (1280, 720)),
        ("1920x1200 1920x1080", (1920, 1200)),
        ("2560x1440 1280x720", (2560, 1440)),
    ],
)
def test_a_tv_on_either_port_gets_a_mode_that_it_lists(tmp_path, monkeypatch, modes, size):
    monkeypatch.setattr(hdmi, "ROOT", tmp_path)
    plug(tmp_path, "HDMI-A-1", "disconnected")
    plug(tmp_path, "HDMI-A-2", "connected", modes)
    [screen] = hdmi.screens()
    assert (screen.port, best_size(screen)) == ("HDMI-A-2", size)


def test_the_tv_is_sent_only_what_changed_and_scaled_by_the_renderer():
    pygame.display.init()
    fullscreen = Fullscreen((320, 180), False, (160, 90))
    fullscreen.surface.fill((255, 0, 0))
    fullscreen.show([pygame.Rect(80, 0, 80, 90)])
    seen = fullscreen._renderer.to_surface()
    assert [tuple(seen.get_at((x, 90)))[:3] for x in (40, 280)] == [(0, 0, 0), (255, 0, 0)]
    fullscreen.close()


def test_a_board_that_is_often_late_gets_a_smaller_picture_but_not_for_one_slow_frame():
    pace = Pace()
    assert {pace.smaller((1920, 1080), cost_ms) for cost_ms in [90, *[10] * 50] * 5} == {None}
    assert [pace.smaller((1920, 1080), 40) for _ in range(4)] == [None, None, None, (1280, 720)]
    assert {pace.smaller((960, 540), 99) for _ in range(9)} == {None}
