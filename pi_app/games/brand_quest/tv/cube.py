"""The die's shape in any pose, as polygons seen from the front. Half a side is 100."""

from functools import cache, lru_cache
from math import cos, sin, tau

from pi_app.games.brand_quest.tv.look import PLUM
from pi_app.render.tv.toolkit.artwork import Point, Polygons
from pi_app.render.tv.toolkit.palette import BLACK, WHITE, Colour, blend, css

Vector = tuple[float, float, float]

VIEW = (-180, -180, 360, 360)  # holds a corner in any pose
PIP = 18

_SPOTS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))
_SIGNS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def pips(count: int) -> list[Point]:
    return [(47 * x, 48 * y) for x, y in (*_SPOTS[: count // 2 * 2], *[(0, 0)] * (count % 2))]


@lru_cache(maxsize=32)
def at_rest(front: int | None, body: Colour, ink: Colour) -> str:
    """As SVG, which has smooth edges."""
    return "".join(
        '<path d="M{}Z" fill="{}"/>'.format(" ".join(f"{x:.1f} {y:.1f}" for x, y in points), css(fill))
        for fill, points in cube(front, body, ink, 0)
    )


def cube(front: int | None, body: Colour, ink: Colour, spin: float) -> Polygons:
    """With `front` facing the viewer once `spin` is 0. Opposite faces add up to seven."""
    shown, steps = front or 0, 16 if spin else 48
    top, right = [n for n in (1, 2, 3) if n not in (shown, 7 - shown)][:2]
    x, y, z = (_turned(axis, spin) for axis in ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)))
    corners: list[Point] = []
    faces = []
    for count, out, across, down in ((shown, z, x, y), (7 - top, y, z, x), (right, x, y, z)):
        if out[2] < 0:
            count, out = 7 - count, (-out[0], -out[1], -out[2])
        corners += _laid([(88 * a, 88 * d) for a, d in _SIGNS], 88, out, across, down)
        shade = blend(body, BLACK, max(0, 0.3 - 0.34 * out[2] + 0.16 * out[1]))
        faces.append((shade, _laid(_plate(steps), 97, out, across, down)))
        faces += [(ink, _laid(spot, 97, out, across, down)) for spot in _spots(count, steps)]
    edge = blend(body, PLUM, 0.22) if body == WHITE else blend(body, WHITE, 0.45)
    return ((edge, tuple(_rounded(corners, 15, _circle(steps)))), *faces)


@cache
def _circle(steps: int) -> list[Point]:
    return [(cos(tau * (at + 0.5) / steps), sin(tau * (at + 0.5) / steps)) for at in range(steps)]


@cache
def _plate(steps: int) -> list[Point]:
    return _rounded([(64 * a, 64 * d) for a, d in _SIGNS], 24, _circle(steps))


@cache
def _spots(count: int, steps: int) -> list[list[Point]]:
    return [[(a + PIP * c, d + PIP * s) for c, s in _circle(steps)] for a, d in pips(count)]


def _laid(points: list[Point], height: float, out: Vector, across: Vector, down: Vector) -> tuple[Point, ...]:
    x, y, (ax, ay, _), (dx, dy, _) = height * out[0], height * out[1], across, down
    return tuple([(x + a * ax + d * dx, y + a * ay + d * dy) for a, d in points])


def _rounded(corners: list[Point], radius: float, circle: list[Point]) -> list[Point]:
    """The outline around these corners: in each direction the farthest of them, and the radius beyond."""
    outline = []
    for c, s in circle:
        _reach, x, y = max([(x * c + y * s, x, y) for x, y in corners])
        outline.append((x + radius * c, y + radius * s))
    return outline


def _turned(point: Vector, spin: float) -> Vector:
    x, y, z = point
    yaw, pitch, twist = -0.22 - 7 * spin, -0.18 + 5 * spin, -0.05 - 2.5 * spin
    x, z = x * cos(yaw) + z * sin(yaw), z * cos(yaw) - x * sin(yaw)
    y, z = y * cos(pitch) - z * sin(pitch), z * cos(pitch) + y * sin(pitch)
    return (x * cos(twist) - y * sin(twist), y * cos(twist) + x * sin(twist), z)
