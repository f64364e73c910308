"""Small drawings, as SVG on 100 by 100, and the pieces that larger ones are made of."""

from pi_app.render.tv.toolkit.palette import Colour, css

TICK = "M28 52 44 68 73 34"
CROSS = "M33 33 67 67M67 33 33 67"
INTO_THE_BANK = "M50 26V56M38 45 50 57 62 45M32 62V72H68V62"
ARROW_BACK = "M42 27 28 41 42 55M30 41H57C78 41 78 72 57 72H44"
STAR = "M50 8 62 36 93 39 70 59 77 90 50 74 23 90 30 59 7 39 38 36Z"


def line(path: str, colour: str = "#fff", width: float = 10) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def fall(name: str, top: str, bottom: str, y1: float = 0, y2: float = 100) -> str:
    """Defines a gradient from top to bottom, to fill with as `url(#name)`."""
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{y1}" y2="{y2}">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>'
    )


def light(x: float, y: float, rx: float, ry: float, colour: Colour, strength: float) -> str:
    """A pool of light that fades to nothing at its rim."""
    name = f"light{x:.0f}-{y:.0f}-{rx:.0f}"
    stops = "".join(
        f'<stop offset="{at}" stop-color="{css(colour)}" stop-opacity="{strength * share:f}"/>'
        for at, share in ((0, 1), (0.25, 0.76), (0.5, 0.38), (0.75, 0.1), (1, 0))
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">{stops}'
        f'</radialGradient><g transform="translate({x:f} {y:f}) scale({rx / 100:f} {ry / 100:f})">'
        f'<circle r="100" fill="url(#{name})"/></g>'
    )


def coin(top: str, bottom: str, face: str = "", radius: int = 47) -> str:
    """A disc, or with a smaller radius a rounded square."""
    return (
        f'{fall("coin", top, bottom)}<rect x="3" y="3" width="94" height="94" rx="{radius}" '
        f'fill="url(#coin)" stroke="#fff" stroke-opacity=".45" stroke-width="3"/>{face}'
    )


RIGHT = coin("#4db4ff", "#0b5fe0", line(TICK))
RIGHT_GREEN = coin("#4fe08c", "#12964a", line(TICK))
WRONG = coin("#f4504f", "#a8121f", line(CROSS), radius=20)
BANK = coin("#ffe680", "#f2a818", line(INTO_THE_BANK, "#3a2600", 8))
UNDO = coin("#ffffff", "#b9c4da", line(ARROW_BACK, "#141c38", 8))
WARNING = (
    '<path d="M50 12 92 86H8Z" fill="#ffcc48" stroke="#ffcc48" stroke-width="10"/>'
    + line("M50 38V60", "#2a1c00")
    + '<circle cx="50" cy="76" r="6" fill="#2a1c00"/>'
)
PAUSE = line("M35 22V78M65 22V78", width=18)
GOLD_STAR = f'{fall("star", "#fff0b0", "#f4a81c")}<path d="{STAR}" fill="url(#star)"/>'
PAD = {"right": RIGHT, "wrong": WRONG, "bank": BANK, "undo": UNDO}


def timer(colour: Colour) -> str:
    return (
        f'<circle cx="50" cy="50" r="42" fill="none" stroke="{css(colour)}" stroke-width="12"/>'
        '<circle cx="50" cy="50" r="26" fill="#fff"/>'
    )
