"""Opens the picture: a window on a desktop, or the whole TV where there is no desktop."""

import os

from pi_app.platform import hdmi
from pi_app.platform.sdl import pygame
from pi_app.render.link.desktop import has_desktop
from pi_app.render.tv.fullscreen import Fullscreen
from pi_app.render.tv.screens import standby
from pi_app.render.tv.toolkit import artwork
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH


class NoDisplay(Exception):
    pass


def best_size(screen: hdmi.Screen) -> tuple[int, int]:
    """The screen's own, or for a 4K TV 1080p, which has a quarter as much to draw."""
    own = screen.sizes[0]
    is_too_fine = own[1] > HEIGHT and own[0] * HEIGHT >= own[1] * WIDTH
    return (WIDTH, HEIGHT) if is_too_fine and (WIDTH, HEIGHT) in screen.sizes else own


class Display:
    def __init__(self, size: tuple[int, int] | None, is_window: bool, design_width: int) -> None:
        """Raises NoDisplay, and can then be tried again."""
        if not has_desktop() and not os.environ.get("SDL_VIDEODRIVER"):
            os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
        self.fullscreen: Fullscreen | None = None
        try:
            pygame.display.init()
            # After SDL has looked, since its looking makes the kernel read the ports again.
            self._screens = hdmi.screens()
            self.driver = pygame.display.get_driver().lower()
            # SDL falls back to these without a word.
            if self.driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no desktop answers")
            self._desktop = pygame.display.get_desktop_sizes()[0]
            zoom = min(1, 0.92 * self._desktop[0] / design_width, 0.86 * self._desktop[1] / HEIGHT)
            self._window_size = size or (round(design_width * zoom), round(HEIGHT * zoom))
            self._is_full = not is_window
            self._has_pointer = design_width > WIDTH
            if self.driver == "kmsdrm" or (self.driver == "dummy" and not is_window):
                self._open_tv(size)
            else:
                self._open_on_desktop()
        except (RuntimeError, IndexError) as error:  # pygame's two kinds of SDL error are both the first
            self.close()
            raise NoDisplay(str(error)) from None

    @property
    def surface(self) -> pygame.Surface:
        return self.fullscreen.surface if self.fullscreen else pygame.display.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self.fullscreen.mode if self.fullscreen else pygame.display.get_window_size()

    def show(self, changed: list[pygame.Rect]) -> None:
        (self.fullscreen.show if self.fullscreen else pygame.display.update)(changed)

    def close(self) -> None:
        if self.fullscreen:
            self.fullscreen.close()
        self.fullscreen = None
        pygame.display.quit()

    def is_outdated(self) -> bool:
        """True once the TV is not the one that was opened. SDL keeps to its first port and mode."""
        if self.driver != "kmsdrm":
            return False
        before, self._screens = self._screens, hdmi.screens()
        # With no TV it stays open, because the keyboard is read through it.
        return bool(self._screens) and self._screens != before

    def toggle_full_screen(self) -> None:
        if self.driver != "kmsdrm":
            self._is_full = not self._is_full
            # A window that has been full screen does not always get its size back.
            pygame.display.quit()
            pygame.display.init()
            self._open_on_desktop()

    def _open_tv(self, size: tuple[int, int] | None) -> None:
        screen = self._screens[0] if self._screens else None
        is_ours = screen and screen.sizes and not size and not hdmi.has_owners_mode(screen)
        mode = best_size(screen) if screen and is_ours else self._desktop
        # Anything finer than 1080p is drawn at that, and the GPU enlarges it smoothly.
        zoom = min(1, HEIGHT / mode[1])
        size = size or (round(mode[0] * zoom), round(mode[1] * zoom))
        self.fullscreen = Fullscreen(mode, mode == self._desktop, size)  # Its first frame sets the mode.
        pygame.mouse.set_visible(self._has_pointer)
        hdmi.note_mode_set()

    def _open_on_desktop(self) -> None:
        pygame.display.set_caption("Quizring")
        pygame.display.set_icon(artwork.drawing((64, 64), standby.LOOK.emblem, (0, 0, 100, 100)))
        if self.driver == "x11":
            # Otherwise SDL loads OpenGL, only to send it the whole picture for every change.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if self._is_full:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
        pygame.mouse.set_visible(self._has_pointer or not self._is_full)
