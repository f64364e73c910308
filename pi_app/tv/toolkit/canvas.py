"""Paints a frame's sprites, touching only what differs from the frame before."""

from collections.abc import Iterator
from functools import lru_cache

from pi_app.plumbing.sdl import pygame
from pi_app.tv.toolkit import artwork
from pi_app.tv.toolkit.brush import Brush, is_solid
from pi_app.tv.toolkit.geometry import HEIGHT, WIDTH
from pi_app.tv.toolkit.sprites import Sprite

_BACKDROP_PX = (480, 270)
_CACHE_BYTES_A_PIXEL = 4
_WORTH_SPLITTING_PIXELS = 80_000


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        w, h = surface.get_size()
        self.pictures = artwork.Pictures(max(4_000_000, w * h * _CACHE_BYTES_A_PIXEL))
        self.awaited: dict[artwork.Recipe, None] = {}  # drawings that are left out until somebody makes them
        self._brush = Brush(surface, self.pictures)
        self._backdrop = pygame.Surface((w, h), 0, 32)
        self._backdrop_svg = ""
        self._painted: set[Sprite] = set()

    def paint(self, backdrop_svg: str, sprites: list[Sprite], can_await: bool = False) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        if can_await:
            shown = {sprite[0] for sprite in self._painted}
            lacking = self.pictures.lacking(sprite[0] for sprite in sprites)
            self.awaited = dict.fromkeys(r for r in lacking if r[0] is artwork.drawing and r not in shown)
        if self.awaited:
            sprites = [sprite for sprite in sprites if sprite[0] not in self.awaited]
        wanted, whole = set(sprites), self.surface.get_rect()
        if backdrop_svg != self._backdrop_svg:
            self._set_backdrop(backdrop_svg)
            dirty = [whole]
        else:
            dirty = _merged([whole.clip(sprite[1]) for sprite in wanted ^ self._painted])
        self._painted = wanted
        for area in dirty:
            self._repaint(area, sprites)
        self.surface.set_clip(None)
        return dirty

    def _repaint(self, area: pygame.Rect, sprites: list[Sprite]) -> None:
        """What lies under a solid panel is left out, where that saves more than splitting the area costs."""
        sprites = [sprites[at] for at in area.collidelistall([sprite[1] for sprite in sprites])]
        for at in reversed(range(len(sprites))):
            covered = _covered(sprites[at], area)
            if covered and (covered == area or covered.w * covered.h > _WORTH_SPLITTING_PIXELS):
                for rest in _around(covered, area):
                    self._repaint(rest, sprites)
                area, sprites = covered, sprites[at:]
                break
        else:
            self.surface.set_clip(area)
            self.surface.blit(self._backdrop, area, area)
        self.surface.set_clip(area)
        for sprite in sprites:
            if area.colliderect(sprite[1]):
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


def _covered(sprite: Sprite, area: pygame.Rect) -> pygame.Rect | None:
    recipe, place, alpha = sprite
    if alpha < 255 or not is_solid(sprite):
        return None
    radius = recipe[3]
    inside = pygame.Rect(place).inflate(-radius, -radius)
    return area.clip(inside) if inside.w > 0 else None


def _around(hole: pygame.Rect, area: pygame.Rect) -> Iterator[pygame.Rect]:
    sides = (
        (area.x, area.y, area.w, hole.y - area.y),
        (area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        (area.x, hole.y, hole.x - area.x, hole.h),
        (hole.right, hole.y, area.right - hole.right, hole.h),
    )
    return filter(None, map(pygame.Rect, sides))


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Overlapping areas become one, unless that would be more to paint than both."""
    merged: list[pygame.Rect] = []
    for area in sorted(filter(None, areas), key=lambda area: (-area.w * area.h, area.x, area.y)):
        for at in area.collidelistall(merged):
            other = merged[at]
            both = other.union(area)
            if both.w * both.h <= other.w * other.h + area.w * area.h:
                merged[at] = both
                break
        else:
            merged.append(area)
    return merged
