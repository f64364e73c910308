"""The whole TV, with no desktop. Only what has changed is sent to the GPU, which scales the picture.

pygame's own `SCALED` display uploads the whole surface for every update.
"""

import os

from pygame._sdl2 import video

from pi_app.platform.sdl import pygame

_NO_BLENDING = 0


class Fullscreen:
    def __init__(self, mode: tuple[int, int], is_current_mode: bool, size: tuple[int, int]) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        self.mode = mode
        kind = {"fullscreen_desktop": True} if is_current_mode else {"fullscreen": True}
        self._window = video.Window("Quizring", mode, **kind)  # type: ignore[arg-type]
        self._renderer = video.Renderer(self._window, vsync=True)  # Without vsync a Pi 5 tears.
        self._renderer.draw_color = pygame.Color(0, 0, 0)
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self._texture = video.Texture(self._renderer, size)
        self._texture.blend_mode = _NO_BLENDING
        self._place = self.surface.get_rect().fit(pygame.Rect((0, 0), self.mode))
        self.show([self.surface.get_rect()])

    def show(self, changed: list[pygame.Rect]) -> None:
        for area in changed:
            # Given a Rect, pygame-ce 2.5 puts it in the corner.
            self._texture.update(self.surface.subsurface(area), (area.x, area.y, area.w, area.h))
        self._present()

    def _present(self) -> None:
        self._renderer.clear()
        self._texture.draw(dstrect=self._place)
        self._renderer.present()

    def close(self) -> None:
        del self._texture, self._renderer  # before their window
        self._window.destroy()
