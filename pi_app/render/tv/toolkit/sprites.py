"""From design space to pixels. Most of a frame is the same as the last, so the answers are remembered."""

from functools import lru_cache
from itertools import chain
from math import ceil
from typing import Literal, NamedTuple

from pi_app.render.tv.toolkit import artwork, fitting, fonts
from pi_app.render.tv.toolkit.artwork import Polygons, Recipe
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import Colour, Gradient

Sprite = tuple[Recipe, tuple[int, int, int, int], int]  # picture, place in pixels, alpha
Align = Literal["left", "centre", "right"]
Window = tuple[float, float, float, float]  # the part of a drawing that is shown: x, y, width, height

_REMEMBERED = 512
_STRIP_PIXELS = 40_000


class Lens(NamedTuple):
    scale: float  # pixels to a unit of design space
    left: float
    top: float
    alpha: float = 1
    axis: float = 0
    squeeze: float = 1  # towards the axis

    def size(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def place(self, recipe: Recipe, x: float, y: float, size: tuple[int, int]) -> list[Sprite]:
        left = self.axis + (self.left + x * self.scale - self.axis) * self.squeeze
        place = (round(left), round(self.top + y * self.scale), round(size[0] * self.squeeze), size[1])
        alpha = round(255 * self.alpha)
        return [(recipe, place, alpha)] if place[2] > 0 and alpha else []


class Written(NamedTuple):
    text: str
    box: Box  # what the letters cover
    is_cut: bool


@lru_cache(_REMEMBERED)
def text(
    lens: Lens,
    words: str,
    box: Box,
    size: float,
    colour: Colour | Gradient,
    align: Align,
    face: str,
    lines: int,
) -> tuple[list[Sprite], Written]:
    scale, found = lens.scale, []
    fit = fitting.fit(words, face, size, round(box.w, 1), round(box.h, 1), lines, scale)
    share, step = {"left": 0, "centre": 0.5, "right": 1}[align], fit.size * fitting.LEADING
    high_px = round(fit.size_px * fonts.LINE_HEIGHT)
    y = box.cy - step * (len(fit.lines) - 1) / 2 - high_px / scale / 2
    for line, wide_px in zip(fit.lines, fit.widths_px, strict=True):
        recipe = (artwork.lettering, line, face, fit.size_px, _gradient(colour))
        found += lens.place(recipe, box.x + (box.w - wide_px / scale) * share, y, (wide_px, high_px))
        y += step
    w, h = max(fit.widths_px) / scale, step * (len(fit.lines) - 1) + fit.size
    return found, Written(words, Box(box.x + (box.w - w) * share, box.cy - h / 2, w, h), fit.is_cut)


@lru_cache(_REMEMBERED)
def panel(
    lens: Lens, box: Box, fill: Colour | Gradient, radius: float, edge: Colour | None, edge_width: float
) -> list[Sprite]:
    (w, h), edge_px = lens.size(box), max(1, round(edge_width * lens.scale))
    radius_px = min(round(radius * lens.scale), w // 2, h // 2)
    made = min(w, 2 * (radius_px + edge_px) + artwork.MIDDLE_PX), h
    return lens.place((artwork.panel, made, _gradient(fill), radius_px, edge, edge_px), box.x, box.y, (w, h))


@lru_cache(_REMEMBERED)
def halo(lens: Lens, box: Box, colour: Colour, spread: float) -> list[Sprite]:
    box, spread_px = box.inset(-spread), max(1, round(spread * lens.scale))
    w, h = lens.size(box)
    made = min(w, 4 * spread_px + artwork.MIDDLE_PX), h
    return lens.place((artwork.halo, made, colour, spread_px), box.x, box.y, (w, h))


@lru_cache(_REMEMBERED)
def art(lens: Lens, box: Box, svg: str, view: Window) -> list[Sprite]:
    """A large drawing comes in strips, so that it can be made a little at a time."""
    (w, h), top, found = lens.size(box), round(lens.top + box.y * lens.scale), []
    if w * h <= _STRIP_PIXELS:
        return lens.place((artwork.drawing, (w, h), svg, view), box.x, box.y, (w, h))
    step = ceil(h / ceil(w * h / _STRIP_PIXELS))
    for y in range(0, h, step):
        rows = min(step, h - y)
        part = (view[0], view[1] + view[3] * y / h, view[2], view[3] * rows / h)
        recipe = (artwork.drawing, (w, rows), svg, part)
        found += lens.place(recipe, box.x, (top + y - lens.top) / lens.scale, (w, rows))
    return found


def shapes(lens: Lens, box: Box, polygons: Polygons, view: Window) -> list[Sprite]:
    across, down = box.w * lens.scale / view[2], box.h * lens.scale / view[3]
    left, top = (
        lens.left + box.x * lens.scale - view[0] * across,
        lens.top + box.y * lens.scale - view[1] * down,
    )
    laid = tuple(
        (colour, tuple([(int(left + x * across), int(top + y * down)) for x, y in points]))
        for colour, points in polygons
    )
    xs, ys = zip(*chain.from_iterable(points for _colour, points in laid), strict=True)
    x, y = min(xs), min(ys)
    return [((artwork.polygons, laid), (x, y, max(xs) - x + 1, max(ys) - y + 1), 255)]


def _gradient(fill: Colour | Gradient) -> Gradient:
    return (fill, fill) if isinstance(fill[0], int) else fill
