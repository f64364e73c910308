"""A view as a picture, with every animation at rest. It needs no display."""

import os
from io import BytesIO
from pathlib import Path

from pi_app.api.view import View
from pi_app.platform.sdl import pygame
from pi_app.render.tv.compose import compose, lacks_ring
from pi_app.render.tv.toolkit.canvas import Canvas
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH
from pi_app.render.tv.toolkit.motion import Motion


def still(view: View, size: tuple[int, int] = (WIDTH, HEIGHT)) -> pygame.Surface:
    if not pygame.display.get_init():
        # pygame converts pictures only once it has a video driver.
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    stage, canvas = (
        compose(view, size, Motion(), 0, ring=view["ring"] if lacks_ring(view) else ()),
        Canvas(pygame.Surface(size, 0, 32)),
    )
    canvas.paint(stage.look.backdrop, stage.sprites)
    return canvas.surface


def save_still(view: View, path: Path, size: tuple[int, int]) -> None:
    """Saves a PNG, or raises OSError."""
    png = BytesIO()
    pygame.image.save(still(view, size), png, "still.png")
    path.write_bytes(png.getvalue())
