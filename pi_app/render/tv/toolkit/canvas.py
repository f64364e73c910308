"""Paints a frame's sprites, touching only what differs from the frame before."""

from functools import lru_cache

from pi_app.platform.sdl import pygame
from pi_app.render.tv.toolkit import artwork
from pi_app.render.tv.toolkit.brush import Brush, is_solid
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH
from pi_app.render.tv.toolkit.sprites import Sprite

_BACKDROP_PX = (480, 270)
_CACHE_BYTES_A_PIXEL = 4
_WORTH_A_BAND_PIXELS = 40_000
_OVERHEAD_PIXELS, _NEAR_PX = 4000, 24
_CAN_WAIT = (artwork.drawing, artwork.halo)


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        w, h = surface.get_size()
        self.pictures = artwork.Pictures(max(4_000_000, w * h * _CACHE_BYTES_A_PIXEL))
        self.awaited: dict[artwork.Recipe, None] = {}  # left out until somebody makes them
        self._brush = Brush(surface, self.pictures)
        self._backdrop = pygame.Surface((w, h), 0, 32)
        self._backdrop_svg = ""
        self._painted: dict[Sprite, None] = {}

    def paint(self, backdrop_svg: str, sprites: list[Sprite], can_await: bool = False) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        if can_await:
            shown = {sprite[0] for sprite in self._painted}
            lacking = self.pictures.lacking(sprite[0] for sprite in sprites)
            self.awaited = dict.fromkeys(r for r in lacking if r[0] in _CAN_WAIT and r not in shown)
        if self.awaited:
            sprites = [sprite for sprite in sprites if sprite[0] not in self.awaited]
        wanted, whole = dict.fromkeys(sprites), self.surface.get_rect()
        if backdrop_svg != self._backdrop_svg:
            self._set_backdrop(backdrop_svg)
            dirty = [whole]
        else:
            dirty = _merged([whole.clip(sprite[1]) for sprite in _changed(self._painted, wanted)])
        self._painted = wanted
        places = [pygame.Rect(sprite[1]) for sprite in sprites] if dirty else []
        for area in dirty:
            self._repaint(area, [sprites[at] for at in area.collidelistall(places)])
        self.surface.set_clip(None)
        return dirty

    def _repaint(self, area: pygame.Rect, sprites: list[Sprite]) -> None:
        """What lies under a solid panel is left out, if that is worth cutting the area in bands for."""
        for at in reversed([at for at, sprite in enumerate(sprites) if sprite[0][0] is artwork.panel]):
            band = _hidden_by(sprites[at], area)
            if band and (band == area or band.w * band.h > _WORTH_A_BAND_PIXELS):
                for top, bottom in ((area.top, band.top), (band.bottom, area.bottom)):
                    if rest := pygame.Rect(area.x, top, area.w, bottom - top):
                        self._repaint(rest, [sprite for sprite in sprites if rest.colliderect(sprite[1])])
                area, sprites = band, [sprite for sprite in sprites[at:] if band.colliderect(sprite[1])]
                self.surface.set_clip(area)
                break
        else:
            self.surface.set_clip(area)
            self.surface.blit(self._backdrop, area, area)
        for sprite in sprites:
            self._brush.paint(sprite, area)

    def _set_backdrop(self, svg: str) -> None:
        self._backdrop_svg = svg
        # It is out of focus, so smoothing half of the way and doubling looks the same, for less.
        w, h = self._backdrop.get_size()
        half = pygame.transform.smoothscale(backdrop(svg), (-(-w // 2), -(-h // 2)))
        pygame.transform.scale(half, (w, h), self._backdrop)


@lru_cache(maxsize=8)
def backdrop(svg: str) -> pygame.Surface:
    return artwork.drawing(_BACKDROP_PX, svg, (0, 0, WIDTH, HEIGHT)).convert(pygame.Surface((1, 1), 0, 32))


def _changed(before: dict[Sprite, None], after: dict[Sprite, None]) -> list[Sprite]:
    """Those that have come or gone, or changed places in the pile."""
    changed = [*(set(before) ^ set(after))]
    ids = set(map(id, changed))  # Hashing them all again would cost more than the rest.
    was, now = ([sprite for sprite in each if id(sprite) not in ids] for each in (before, after))
    return (
        changed
        if was == now
        else changed + [one for one, other in zip(was, now, strict=True) if one != other]
    )


def _hidden_by(sprite: Sprite, area: pygame.Rect) -> pygame.Rect | None:
    """The rows of the area that the sprite covers from side to side."""
    recipe, (x, y, w, h), alpha = sprite
    margin = min(area.left - x, x + w - area.right)
    if margin < 0 or alpha < 255 or not is_solid(sprite):
        return None
    corner = max(0, recipe[3] - margin)
    return area.clip((x, y + corner, w, h - 2 * corner))


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Areas that are near become one, unless that would cost more than painting both."""
    merged: list[pygame.Rect] = []
    for area in sorted(filter(None, areas), key=lambda area: (-area.w * area.h, area.x, area.y)):
        for at in area.inflate(_NEAR_PX, _NEAR_PX).collidelistall(merged):
            other = merged[at]
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h + _OVERHEAD_PIXELS:
                merged[at] = both
                break
        else:
            merged.append(area)
    return merged
