"""What a screen draws with, in design space.

A screen describes its whole picture on every frame. That only lists sprites: `canvas.py` paints the ones
that differ from the last frame's. Each picture is made once for its arguments, so move and fade things
freely, but think before changing the size or colour of a large one on every frame. Use `part` for what stands
still while something else moves.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Concatenate, ParamSpec, TypeVar

from pi_app.render.tv.toolkit import fitting, photos, sprites
from pi_app.render.tv.toolkit.artwork import Polygons
from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH, Box
from pi_app.render.tv.toolkit.motion import Motion
from pi_app.render.tv.toolkit.palette import BLACK, WHITE, Colour, Gradient, Look, faded
from pi_app.render.tv.toolkit.sprites import Align, Lens, Sprite, Window, Written

__all__ = ["Align", "Stage"]

P = ParamSpec("P")
T = TypeVar("T")

_VEIL_STRIPS = 20
_FRAME = 6


class _Layer:
    def __init__(self, lenses: list[Lens], lens: Lens) -> None:
        self._lenses, self._lens = lenses, lens

    def __enter__(self) -> None:
        self._lenses.append(self._lens)

    def __exit__(self, *_: object) -> None:
        self._lenses.pop()


class Stage:
    def __init__(
        self, size: tuple[int, int], look: Look, motion: Motion, age_ms: float = 0, width: float = WIDTH
    ) -> None:
        self.look, self.motion = look, motion
        self._age_ms = age_ms
        self.keeps_suspense = False  # set by a screen whose outcome the prompt would give away
        self.places: dict[str, Box] = {}  # where a screen shows each player, for the presses to point at
        self.numbers: list[str] = []  # each seat's, as the table knows it: its podium's
        self.handset = ""  # the kind in use
        self.is_own = False
        self.wording = ("", "")  # language and currency
        self.ring: Sequence[Colour] = ()  # to draw, where the table has none
        self.sprites: list[Sprite] = []
        self.written: list[Written] = []
        self._size, self._edge = size, look.edge
        scale = min(size[0] / width, size[1] / HEIGHT)
        self.is_small = scale <= 0.5  # as on a board that has been too slow for more
        self._lenses = [Lens(scale, (size[0] - width * scale) / 2, (size[1] - HEIGHT * scale) / 2)]

    @property
    def age_ms(self) -> float:
        """Of the view."""
        self.motion.note_age()
        return self._age_ms

    def text(
        self,
        text: str,
        box: Box,
        size: float = 32,
        colour: Colour | Gradient = WHITE,
        align: Align = "centre",
        face: str = "bold",
        lines: int = 1,
    ) -> Box:
        """Centred from top to bottom, on up to `lines` lines. Returns what it covers."""
        found, written = sprites.text(self._lenses[-1], text, box, size, colour, align, face, lines)
        self.sprites += found
        self.written.append(written)
        return written.box

    def number(self, seat: int) -> str:
        """For a board's `seat`, which counts from 1."""
        return self.numbers[seat - 1] if seat <= len(self.numbers) else str(seat)

    def measure(self, text: str, size: float = 32, face: str = "bold") -> float:
        """The width that `text` needs to be drawn at full size."""
        scale = self._lenses[0].scale
        return fitting.fit(text, face, size, 1e5, size, 1, scale).widths_px[0] / scale + 1

    def panel(
        self,
        box: Box,
        fill: Colour | Gradient | None = None,
        radius: float = 18,
        edge: Colour | None = None,
        edge_width: float = 2,
    ) -> None:
        """A rounded rectangle, or a disc if the radius allows. With no fill it is the look's own plate."""
        if fill is None:
            fill, edge = self.look.plate, edge or self._edge
        self.sprites += sprites.panel(self._lenses[-1], box, fill, radius, edge, edge_width)

    def halo(self, box: Box, colour: Colour, spread: float = 30) -> None:
        """A glow around a panel, or in black its shadow. Draw it first."""
        self.sprites += sprites.halo(self._lenses[-1], box, colour, spread)

    def art(self, box: Box, svg: str, view: Window = (0, 0, 100, 100)) -> None:
        """SVG elements, with the part `view` stretched over the box."""
        self.sprites += sprites.art(self._lenses[-1], box, svg, view)

    def photo(self, box: Box, name: str) -> bool:
        """A question's picture, as large as fits, in a white frame. False if it is missing."""
        lens = self._lenses[-1]
        if not (size := photos.size_within(name, lens.size(box.inset(_FRAME)))):
            return False
        place = Box.around(box.cx, box.cy, size[0] / lens.scale, size[1] / lens.scale)
        self.panel(place.inset(-_FRAME), WHITE, 10)
        self.sprites += lens.place((photos.scaled, name, size), place.x, place.y, size)
        return True

    def shapes(self, box: Box, shapes: Polygons, view: Window) -> None:
        """Like `art`, for a large thing that changes on every frame. It cannot be faded or turned."""
        self.sprites += sprites.shapes(self._lenses[-1], box, shapes, view)

    def part(
        self, draw: Callable[Concatenate["Stage", Box, P], T], box: Box, /, *args: P.args, **named: P.kwargs
    ) -> T:
        """Calls `draw`, or repeats what it drew last time if its arguments are equal and it is not moving."""

        def afresh() -> tuple[T, list[Sprite], list[Written], dict[str, Box], bool]:
            own = copy(self)
            own.sprites, own.written, own.places = [], [], {}
            return draw(own, box, *args, **named), own.sprites, own.written, own.places, own.keeps_suspense

        table = (self.look, self.numbers, self.handset, self.is_own, self.wording, self.keeps_suspense)
        result, drawn, written, places, self.keeps_suspense = self.motion.unless_still(
            (draw, box), (self._lenses[-1], table, args, named), afresh
        )
        self.sprites += drawn
        self.written += written
        self.places |= places
        return result

    def veil(self, darkness: float) -> None:
        """Dims all that has been drawn so far, in strips that share one picture."""
        w, h = self._size[0], -(-self._size[1] // _VEIL_STRIPS)
        for y in range(0, self._size[1], h):
            self.sprites += sprites.panel(Lens(1, 0, 0), Box(0, y, w, h), faded(BLACK, darkness), 0, None, 0)

    def layer(self, x: float = 0, y: float = 0, alpha: float = 1) -> _Layer:
        """Moves and fades what is drawn in a `with` block."""
        scale, left, top, before, axis, squeeze = self._lenses[-1]
        lens = Lens(scale, left + x * scale, top + y * scale, before * min(1, max(0, alpha)), axis, squeeze)
        return _Layer(self._lenses, lens)

    def turned(self, axis_x: float, share: float) -> _Layer:
        """Narrows what is drawn in a `with` block, like a card that turns on an upright axis."""
        lens = self._lenses[-1]
        if share < 1:
            lens = lens._replace(axis=lens.left + axis_x * lens.scale, squeeze=share)
        return _Layer(self._lenses, lens)

    def point(self, pixel: tuple[int, int]) -> Box:
        lens = self._lenses[0]
        return Box((pixel[0] - lens.left) / lens.scale, (pixel[1] - lens.top) / lens.scale, 0, 0)
