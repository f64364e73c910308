"""The TV's loop. It sleeps on the daemon's socket, and draws only when something has changed."""

import gc
import logging
import time
from math import inf

from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import pygame
from pi_app.render.link.lifetime import Lifetime
from pi_app.render.link.link import Link
from pi_app.render.tv.display import Display, NoDisplay
from pi_app.render.tv.keys import Keys
from pi_app.render.tv.pace import Pace
from pi_app.render.tv.picture import Picture
from pi_app.render.tv.screens import tabletop
from pi_app.render.tv.toolkit.geometry import WIDTH

log = logging.getLogger(__name__)

# SDL has no descriptor to wait on, so it is asked for keys: often while somebody is using them.
_BUSY_KEYS_MS, _QUIET_KEYS_MS, _QUIET_AFTER_MS = 10, 40, 60_000
_DISPLAY_RETRY_MS = 2000
_PORTS_MS = 1000
_PREPARING_MS = 1  # before the daemon's socket is looked at again


def find_display(
    lifetime: Lifetime, size: tuple[int, int] | None, is_window: bool, has_table: bool, waits: bool
) -> Display | None:
    is_logged = False
    while not lifetime.is_over:
        try:
            display = Display(size, is_window, tabletop.FULL_WIDTH if has_table else WIDTH)
        except NoDisplay as error:
            if not is_logged:
                log.warning("No display (%s)%s", error, "; waiting for one" if waits else "")
            if not waits:
                break
            is_logged = True
            lifetime.wait(now_ms() + _DISPLAY_RETRY_MS)
        else:
            log.info("Showing on %s at %dx%d", display.driver, *display.size)
            return display
    return None


class Window:
    def __init__(self, display: Display, link: Link, lifetime: Lifetime, has_table: bool) -> None:
        self._display, self._link, self._lifetime, self._has_table = display, link, lifetime, has_table
        self._picture = self._fresh_picture()
        self._keys = Keys(link, lambda pixel: self._picture.button_at(pixel))
        self._busy_until_ms = self._ports_ms = 0.0
        self._pace = Pace()

    def run(self) -> None:
        """Until the end, or until the display must be opened again."""
        gc.unfreeze()  # so that what an earlier display left can be freed
        gc.collect()
        gc.freeze()
        try:
            while not (self._lifetime.is_over or self._has_lost_its_tv()):
                self._turn()
        finally:
            self._link.close()
            self._display.close()

    def _has_lost_its_tv(self) -> bool:
        if now_ms() < self._ports_ms:
            return False
        self._ports_ms = now_ms() + _PORTS_MS
        return self._display.is_outdated()

    def _turn(self) -> None:
        for event in pygame.event.get():
            self._hear(event)
        if self._display.surface.get_size() != self._picture.size:
            self._picture = self._fresh_picture()
        began_ms, has_news = now_ms(), self._link.poll()
        if has_news or now_ms() >= self._picture.next_ms:
            self._draw(is_first=has_news or self._picture.next_ms == -inf)
        until_ms = min(self._picture.next_ms, now_ms() + _PREPARING_MS)
        if self._picture.is_unfinished:
            # Vsync or a slow board leaves no time over, so what was left out gets as long as the frame took.
            until_ms = max(until_ms, 2 * now_ms() - began_ms)
        if self._picture.prepare(until_ms):
            self._lifetime.wait(now_ms(), self._link.socket)
            return
        keys_ms = now_ms() + (_BUSY_KEYS_MS if now_ms() < self._busy_until_ms else _QUIET_KEYS_MS)
        self._lifetime.wait(min(self._picture.next_ms, self._link.next_ms, keys_ms), self._link.socket)

    def _draw(self, is_first: bool) -> None:
        began_s = time.thread_time()
        changed = self._picture.draw(now_ms())
        cost_ms, fullscreen = (time.thread_time() - began_s) * 1000, self._display.fullscreen
        if changed:
            self._display.show(changed)
        if fullscreen and not is_first and (size := self._pace.smaller(self._picture.size, cost_ms)):
            log.info("Animations are late, so the picture is now drawn at %dx%d", *size)
            fullscreen.resize(size)

    def _hear(self, event: pygame.event.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key or event.type == pygame.MOUSEMOTION:
            self._busy_until_ms = now_ms() + _QUIET_AFTER_MS
        if event.type == pygame.QUIT or (key == pygame.K_q and event.mod & pygame.KMOD_CTRL):
            self._lifetime.end()
        elif key == pygame.K_F11:
            self._keys.release_all()
            self._display.toggle_full_screen()
            self._picture = self._fresh_picture()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._picture = self._fresh_picture()
        elif event.type == pygame.WINDOWEXPOSED:
            self._display.show([self._display.surface.get_rect()])
        else:
            self._keys.hear(event)

    def _fresh_picture(self) -> Picture:
        return Picture(self._display.surface, self._link, self._has_table)
