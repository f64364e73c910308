"""What the ring should be doing, apart from how many LEDs it has or what time it is."""

from dataclasses import dataclass
from typing import Literal

from pi_app.api.clock import Clock

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
VIOLET: Colour = (190, 70, 255)
GREEN: Colour = (30, 230, 90)
RED: Colour = (255, 40, 40)
GOLD: Colour = (255, 190, 30)

# One for each podium.
PODIUM_COLOURS: tuple[Colour, ...] = (
    (255, 70, 70), (40, 130, 255), (30, 210, 100), (255, 200, 0),
    (200, 90, 255), (0, 210, 220), (255, 130, 30), (255, 110, 190),
)  # fmt: skip


def seat_colour(seat: int) -> Colour:
    return PODIUM_COLOURS[seat % len(PODIUM_COLOURS)]


LONG_AGO_MS = -1e12


@dataclass(frozen=True)
class LedPattern:
    """
    `arcs`   the ring shared equally among `colours`; one colour lights it all
    `drain`  what is left of `clock`; `sand` adds a falling grain
    `flash`  the buzzer
    `die`    a tumble from `since_ms` that settles on `count` pips
    `fill`   a hold: the last colour fills the ring over the first, in `span_ms`
    `cheer`  a chase for a winner, which comes to rest
    """

    pattern: Literal["arcs", "drain", "sand", "flash", "die", "fill", "cheer"] = "arcs"
    colours: tuple[Colour, ...] = (BLACK,)
    clock: Clock | None = None
    count: int = 0
    since_ms: float = LONG_AGO_MS
    span_ms: float = 0
    gentle: bool = False


def dimmed(colour: Colour, level: float) -> Colour:
    return (round(colour[0] * level), round(colour[1] * level), round(colour[2] * level))


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return (red, green, blue)
