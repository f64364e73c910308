"""The ring, drawn on the screen."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import WHITE, Colour, blend, css
from pi_app.render.tv.toolkit.stage import Stage

LEDS = 24

_GRAIN = 15  # Fewer shades are fewer pictures to make.


def draw(stage: Stage, box: Box, colours: Sequence[Colour], side: float) -> None:
    """`side` is an LED's size with its glow."""
    for place, (red, green, blue) in zip(_places(box, len(colours), side), colours, strict=True):
        stage.art(place, _led((red | _GRAIN, green | _GRAIN, blue | _GRAIN)))


@lru_cache(maxsize=2)
def _places(box: Box, count: int, side: float) -> list[Box]:
    radius, turns = (box.w - side) / 2, (tau * at / count for at in range(count))
    return [Box.around(box.cx + radius * sin(turn), box.cy - radius * cos(turn), side) for turn in turns]


@lru_cache(maxsize=256)
def _led(colour: Colour) -> str:
    level = max(colour) / 255
    is_lit = max(colour) > _GRAIN
    # An LED looks far brighter than the same numbers do on a screen.
    hue = tuple(round(part / level) for part in colour)
    body = blend((34, 38, 52), hue, level**0.6 if is_lit else 0)
    return (
        icons.light(50, 50, 50, 50, hue, 0.9 * level if is_lit else 0)
        + f'<circle cx="50" cy="50" r="17" fill="{css(body)}"/>'
        + f'<circle cx="50" cy="50" r="9" fill="{css(blend(body, WHITE, 0.7 * level**2))}"/>'
    )
