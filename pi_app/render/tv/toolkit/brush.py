"""Puts one sprite on a surface, by the quickest way that pygame has for its kind."""

from pi_app.platform.sdl import pygame
from pi_app.render.tv.toolkit import artwork
from pi_app.render.tv.toolkit.artwork import MIDDLE_PX
from pi_app.render.tv.toolkit.sprites import Sprite

_SMALL_PIXELS = 3000
_FADE_ROWS = 128


class Brush:
    def __init__(self, surface: pygame.Surface, pictures: artwork.Pictures) -> None:
        self._surface, self._pictures = surface, pictures
        self._under = pygame.Surface((surface.get_width(), _FADE_ROWS), 0, 32)

    def paint(self, sprite: Sprite, area: pygame.Rect) -> None:
        """`area` is the surface's clip."""
        recipe, place, alpha = sprite
        if recipe[0] is artwork.polygons:
            artwork.polygons(self._surface, recipe[1])
            return
        picture = self._pictures.get(recipe)
        if picture.get_width() != place[2] and recipe[0] not in (artwork.panel, artwork.halo):
            picture = pygame.transform.scale(picture, place[2:])
        if alpha == 255 or place[2] * place[3] < _SMALL_PIXELS:
            self._lay(picture, sprite, area, alpha)
            return
        # pygame is five times slower to fade a picture with holes, so what was under it is faded back in.
        seen = area.clip(place)
        self._under.set_alpha(255 - alpha)
        for top in range(seen.top, seen.bottom, _FADE_ROWS):
            band = seen.clip((seen.x, top, seen.w, _FADE_ROWS))
            self._under.blit(self._surface, (0, 0), band)
            self._surface.set_clip(band)
            self._lay(picture, sprite, band, 255)
            self._surface.blit(self._under, band)
        self._surface.set_clip(area)

    def _lay(self, picture: pygame.Surface, sprite: Sprite, area: pygame.Rect, alpha: int) -> None:
        """A picture that is too wide loses its middle, and one that is too narrow repeats it."""
        (x, y, w, h), own, blit = sprite[1], picture.get_width(), self._surface.blit
        picture.set_alpha(alpha)
        if own == w:
            blit(picture, (x, y))
            return
        left = (own - MIDDLE_PX) // 2 if own < w else w // 2
        right = left if own < w else w - left
        blit(picture, (x, y), (0, 0, left, h))
        blit(picture, (x + w - right, y), (own - right, 0, right, h))
        if alpha == 255 and is_solid(sprite):
            picture.set_alpha(None)
        end = min(x + w - right, area.right)
        for at in range(max(x + left, area.left), end, MIDDLE_PX):
            blit(picture, (at, y), (left, 0, min(MIDDLE_PX, end - at), h))


def is_solid(sprite: Sprite) -> bool:
    """Whether it is a panel that nothing shows through, but at its corners."""
    recipe = sprite[0]
    return recipe[0] is artwork.panel and len(recipe[2][0]) == len(recipe[2][1]) == 3
