"""Draws the README's animated round with the TV's own code, in virtual time. `make pictures` runs it."""

import os
import tempfile
from contextlib import closing
from math import inf
from pathlib import Path

from PIL import Image

from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.screens import tabletop
from pi_app.render.tv.toolkit.geometry import HEIGHT
from tests.sitting import Sitting

FRAME_MS = 100
SIZE = (900, 900 * HEIGHT // tabletop.FULL_WIDTH)
PRESSES = {
    0.8: "timer",
    1.6: "right",
    2.3: "right",
    3.0: "right",
    3.7: "bank",
    4.4: "right",
    5.1: "wrong",
    5.8: "right",
    6.5: "right",
    7.2: "bank",
    11.0: "podium1",
    11.6: "podium2",
    12.2: "podium3",
    12.8: "podium4",
}
LENGTH_S = 16


def frames(sitting: Sitting) -> list[Image.Image]:
    link, runtime, drawn = Link([]), sitting.rig.runtime, []
    picture = Picture(pygame.display.get_surface(), link, has_table=True)
    for at_ms in range(0, LENGTH_S * 1000, FRAME_MS):
        for edge, when_ms in (("down", at_ms), ("up", at_ms - 2 * FRAME_MS)):
            if button := PRESSES.get(when_ms / 1000):
                sitting.run(f"{edge} {button}")
        view, now_ms = sitting.play(f"wait {FRAME_MS / 1000}"), sitting.rig.now_ms
        link.showing = Showing(
            view, now_ms, runtime.ring.glow, list(runtime.table.presses.gestures.presses), 4, True
        )
        picture.draw(now_ms)
        picture.prepare(inf)
        picture.draw(now_ms)
        drawn.append(Image.frombytes("RGB", SIZE, pygame.image.tostring(pygame.display.get_surface(), "RGB")))
    return drawn


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode(SIZE)
    with tempfile.TemporaryDirectory() as folder, closing(Sitting(Path(folder))) as sitting:
        sitting.run("game weakest-link players=Ann,Bob,Cat,Dan seconds=7")
        first, *rest = frames(sitting)
    first.save(
        "docs/img/round.webp", save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=72
    )


if __name__ == "__main__":
    main()
