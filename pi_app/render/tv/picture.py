"""Keeps a surface up to date with what the daemon has sent."""

from collections.abc import Iterator, Sequence
from math import inf

from pi_app.api.view import View
from pi_app.engine import ring
from pi_app.games import GAMES
from pi_app.platform import monotonic
from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link, Showing
from pi_app.render.tv.compose import compose, lacks_ring
from pi_app.render.tv.game_themes import theme_of
from pi_app.render.tv.screens import standby, tabletop
from pi_app.render.tv.screens.leds import LEDS
from pi_app.render.tv.toolkit import fonts, photos
from pi_app.render.tv.toolkit.canvas import Canvas, backdrop
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH
from pi_app.render.tv.toolkit.motion import FRAME_MS, Motion
from pi_app.render.tv.toolkit.palette import Colour
from pi_app.render.tv.toolkit.stage import Stage


class Picture:
    def __init__(self, surface: pygame.Surface, link: Link, has_table: bool) -> None:
        self.size = surface.get_size()
        self.next_ms = -inf  # when it next changes by itself
        self._canvas, self._motion = Canvas(surface), Motion()
        self._link, self._has_table = link, has_table
        self._stage: Stage | None = None
        self._lit_for: Showing | None = None
        self._lit: Sequence[Colour] = []
        self._lit_until_ms = inf
        self._outcome: Iterator[bool] = iter(())
        self._coming: list[str] = []
        self._photos: Iterator[bool] = iter(())
        self._fonts = fonts.practise(min(self.size[0] / WIDTH, self.size[1] / HEIGHT))
        for theme in filter(None, map(theme_of, GAMES)):
            backdrop(theme.look.backdrop)  # Now, so that no change of game waits for it.

    def draw(self, now_ms: float) -> list[pygame.Rect]:
        """Returns the parts that changed."""
        link, showing = self._link, self._link.showing
        width = tabletop.FULL_WIDTH if self._has_table and showing else WIDTH
        view, lights = showing.view if showing else None, self._lights(now_ms)
        stage = self._stage = compose(
            view,
            self.size,
            self._motion,
            now_ms,
            link.age_ms(now_ms),
            width,
            () if self._has_table else lights,
        )
        self._motion.wake_in(max(FRAME_MS, self._lit_until_ms - now_ms))
        if showing and self._has_table:
            tabletop.draw(stage, showing, lights)
        if link.lost_ms:
            standby.lost(stage)
        self.next_ms = inf if link.lost_ms else self._motion.next_ms
        changed = self._canvas.paint(stage.look.backdrop, stage.sprites, self._motion.is_new_scene)
        if self._canvas.awaited:
            self.next_ms = min(self.next_ms, now_ms + FRAME_MS)
        unfolds = stage.keeps_suspense or (self._motion.is_new_scene and self._motion.next_ms < inf)
        if view and unfolds and self._motion.is_news:
            self._outcome = self._make_outcome(view, width)
        if view and (coming := view.get("coming", [])) != self._coming:
            self._coming, self._photos = coming, photos.make_ready(coming)
        return changed

    def _lights(self, now_ms: float) -> Sequence[Colour]:
        """The ring, if it is to be drawn. It has fewer frames than the TV."""
        showing = self._link.showing
        if showing is not self._lit_for or now_ms >= self._lit_until_ms:
            self._lit_for, self._lit, self._lit_until_ms = showing, [], inf
            if showing and (self._has_table or lacks_ring(showing.view)):
                self._lit = ring.frame(showing.glow, now_ms, LEDS)
                self._lit_until_ms = ring.next_frame_ms(showing.glow, now_ms)
        return self._lit

    @property
    def is_unfinished(self) -> bool:
        """Whether the last frame left out drawings that are still not made."""
        return bool(self._canvas.awaited)

    def prepare(self, until_ms: float) -> bool:
        """Work that spares later frames, in short steps: at least one. Returns whether there may be more."""
        was_unfinished = self.is_unfinished
        while self._step():
            if monotonic.now_ms() >= until_ms or (was_unfinished and not self.is_unfinished):
                return True
        return False

    def _step(self) -> bool:
        if recipe := next(iter(self._canvas.awaited), None):
            del self._canvas.awaited[recipe]
            self._canvas.pictures.get(recipe)
            if not self._canvas.awaited:
                self.next_ms = self._motion.now_ms  # The complete picture does not wait for the next frame.
            return True
        is_moving = self.next_ms <= self._motion.now_ms + FRAME_MS
        is_busy = next(self._outcome, False) or next(self._photos, False)
        return is_busy or (not is_moving and next(self._fonts, False))

    def _make_outcome(self, view: View, width: float) -> Iterator[bool]:
        """Makes the pictures of the screen as it will be at rest."""
        sprites, pictures = compose(view, self.size, Motion(), 0, 0, width).sprites, self._canvas.pictures
        for recipe in pictures.lacking(sprite[0] for sprite in sprites):
            yield True
            pictures.get(recipe)

    def button_at(self, pixel: tuple[int, int]) -> str | None:
        if not (self._has_table and self._stage and self._link.showing):
            return None
        point = self._stage.point(pixel)
        return next(
            (name for name, box in tabletop.places(self._link.showing).items() if box.holds(point)), None
        )
