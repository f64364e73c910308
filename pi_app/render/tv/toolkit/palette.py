"""Colours. A gradient is a pair, top first."""

from dataclasses import dataclass

Colour = tuple[int, ...]  # red, green, blue, and perhaps alpha
Gradient = tuple[Colour, Colour]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
INK: Colour = (10, 16, 40)
GOLD: Colour = (255, 204, 72)
GREEN: Colour = (70, 224, 130)
RED: Colour = (255, 84, 84)

GILT: Gradient = ((255, 236, 160), (244, 168, 28))
SILVER: Gradient = ((255, 255, 255), (196, 212, 240))


@dataclass(frozen=True)
class Look:
    """A game's set."""

    accent: Colour
    soft: Colour  # second-rank text
    plate: Gradient  # panels
    lit: Gradient  # the panel that matters now; white text reads on it
    backdrop: str  # SVG on 1920 by 1080, drawn out of focus
    emblem: str  # SVG on 100 by 100, beside the title
    face: str = "bold"  # of headings: one of `fonts.FACES`

    @property
    def edge(self) -> Colour:
        return faded(self.soft, 0.3)


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], round(255 * alpha))


def blend(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=False))


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
