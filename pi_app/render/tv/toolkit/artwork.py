"""Makes the pictures that a frame is put together from, and keeps the latest. Sizes here are in pixels."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import lru_cache
from io import BytesIO
from typing import Any

from pi_app.platform.sdl import pygame
from pi_app.render.tv.toolkit import fonts
from pi_app.render.tv.toolkit.palette import Colour, Gradient

Size = tuple[int, int]
Point = tuple[float, float]
Polygons = tuple[tuple[Colour, tuple[Point, ...]], ...]
Recipe = tuple[Callable[..., Any], *tuple[Any, ...]]  # a maker below, and its arguments

# Panels and halos are made with a middle this wide, which is repeated as they are painted.
MIDDLE_PX = 128
_HALO_STEPS = 10


class Pictures:
    def __init__(self, most_bytes: int) -> None:
        self.held_bytes = 0
        self._most_bytes = most_bytes
        self._made: OrderedDict[Recipe, pygame.Surface] = OrderedDict()

    def lacking(self, recipes: Iterable[Recipe]) -> list[Recipe]:
        """Those that are not made yet. The others become the last to make room."""
        lacking = []
        for recipe in dict.fromkeys(recipes):
            if recipe in self._made:
                self._made.move_to_end(recipe)
            elif recipe[0] is not polygons:
                lacking.append(recipe)
        return lacking

    def get(self, recipe: Recipe) -> pygame.Surface:
        if (made := self._made.get(recipe)) is not None:
            self._made.move_to_end(recipe)
            return made
        picture: pygame.Surface = recipe[0](*recipe[1:])
        self._made[recipe] = picture
        self.held_bytes += _bytes(picture)
        while self.held_bytes > self._most_bytes:
            self.held_bytes -= _bytes(self._made.popitem(last=False)[1])
        return picture


def _bytes(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height() + 1000


def drawing(size: Size, svg: str, view: tuple[float, float, float, float]) -> pygame.Surface:
    """SDL's SVG has paths, shapes, strokes, gradients and transforms, but no text, filters or clips."""
    x, y, w, h = view
    document = (
        f'<svg width="{size[0]}" height="{size[1]}" stroke-linecap="round" stroke-linejoin="round">'
        f'<g transform="scale({size[0] / w:f} {size[1] / h:f}) translate({-x:f} {-y:f})">{svg}</g></svg>'
    )
    loaded = pygame.image.load(BytesIO(document.encode()), "drawing.svg")
    # Blits are quick only between surfaces with the same order of colours.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def polygons(target: pygame.Surface, shapes: Polygons) -> None:
    """Painted straight on, for a tenth of a drawing's cost, but with rough edges that only movement hides."""
    for colour, points in shapes:
        pygame.draw.polygon(target, colour, points)


def lettering(text: str, face: str, size_px: int, colours: Gradient) -> pygame.Surface:
    return fonts.render(text, face, size_px, _column(round(size_px * fonts.LINE_HEIGHT), colours))


def panel(size: Size, fill: Gradient, radius: int, edge: Colour | None, edge_px: int) -> pygame.Surface:
    w, h = size
    # Only the ends need smoothing, so a narrow one is drawn and its middle stretched.
    narrow = min(w, 2 * radius + 2 * edge_px + 1)
    strip = pygame.transform.scale(_column(h, fill), (narrow, h))
    if radius:
        _corners(strip, _disc(radius), pygame.BLEND_RGBA_MULT)
    if edge:
        _outline(strip, radius, edge, edge_px)
    return _widened(strip, w)


def halo(size: Size, colour: Colour, spread: int) -> pygame.Surface:
    """A soft light that fades out over `spread` at each side."""
    shrink = max(1, spread / _HALO_STEPS)
    narrow = min(size[0], 4 * spread + 1)
    small = pygame.Surface((max(2, round(narrow / shrink)), max(2, round(size[1] / shrink))), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    for step in range(1, _HALO_STEPS + 5):
        alpha = round(_rgba(colour)[3] * min(1, step / (_HALO_STEPS + 4)) ** 2.2)
        inner = small.get_rect().inflate(-2 * step, -2 * step)
        if inner.w > 0 and inner.h > 0:
            pygame.draw.rect(small, (*colour[:3], alpha), inner, border_radius=_HALO_STEPS + 7 - step)
    return _widened(pygame.transform.smoothscale(small, (narrow, size[1])), size[0])


def _outline(strip: pygame.Surface, radius: int, edge: Colour, edge_px: int) -> None:
    w, h = strip.get_size()
    corner, ink = radius if radius > edge_px else 0, _column(1, (edge, edge))
    down = max(corner, edge_px)
    across = pygame.transform.scale(ink, (w - 2 * corner, edge_px))
    upright = pygame.transform.scale(ink, (edge_px, max(0, h - 2 * down)))
    strip.blit(across, (corner, 0))
    strip.blit(across, (corner, h - edge_px))
    strip.blit(upright, (0, down))
    strip.blit(upright, (w - edge_px, down))
    if corner:
        _corners(strip, _hoop(radius, edge, edge_px), 0)


@lru_cache(maxsize=24)
def _disc(radius: int) -> pygame.Surface:
    """Most panels share a few radii, and smoothing a corner costs more than all the rest."""
    return drawing((2 * radius, 2 * radius), '<circle r="1" fill="#fff"/>', (-1, -1, 2, 2))


@lru_cache(maxsize=48)
def _hoop(radius: int, edge: Colour, edge_px: int) -> pygame.Surface:
    red, green, blue, alpha = _rgba(edge)
    svg = (
        f'<circle r="{radius - edge_px / 2}" fill="none" stroke="rgb({red},{green},{blue})" '
        f'stroke-width="{edge_px}" opacity="{alpha / 255:f}"/>'
    )
    return drawing((2 * radius, 2 * radius), svg, (-radius, -radius, 2 * radius, 2 * radius))


def _corners(target: pygame.Surface, disc: pygame.Surface, how: int) -> None:
    radius = disc.get_width() // 2
    for x, from_x in ((0, 0), (target.get_width() - radius, radius)):
        for y, from_y in ((0, 0), (target.get_height() - radius, radius)):
            target.blit(disc, (x, y), (from_x, from_y, radius, radius), how)


def _widened(strip: pygame.Surface, w: int) -> pygame.Surface:
    narrow, h = strip.get_size()
    if narrow == w:
        return strip
    half = narrow // 2
    wide, middle = pygame.Surface((w, h), pygame.SRCALPHA), (half, 0, w - 2 * half, h)
    pygame.transform.scale(strip.subsurface((half, 0, 1, h)), middle[2:], wide.subsurface(middle))
    for x, from_x in ((0, 0), (w - half, narrow - half)):
        wide.blit(strip, (x, 0), (from_x, 0, half, h), pygame.BLEND_RGBA_MAX)
    return wide


def _column(h: int, colours: Gradient) -> pygame.Surface:
    ends = pygame.Surface((1, 2), pygame.SRCALPHA)
    for y, colour in enumerate(colours):
        ends.set_at((0, y), colour)
    resize = pygame.transform.scale if colours[0] == colours[1] or h < 3 else pygame.transform.smoothscale
    return resize(ends, (1, h))


def _rgba(colour: Colour) -> Colour:
    return (*colour, 255)[:4]
