"""The Brand Quest's design studio: white paper on a bright wall, and the four agencies' colours."""

from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.icons import fall, light, line
from pi_app.render.tv.toolkit.palette import BLACK, INK, WHITE, Colour, Gradient, Look, blend, css, faded
from pi_app.render.tv.toolkit.stage import Stage

PINK: Colour = (255, 70, 170)
PLUM: Colour = (52, 16, 104)
TEAL: Colour = (0, 150, 160)
ORANGE: Colour = (240, 106, 16)
ALARM: Colour = (208, 24, 56)
GREY: Colour = (104, 96, 134)
MIST: Colour = (234, 229, 246)
PAPER: Gradient = ((255, 255, 255), (246, 242, 255))

_AGENCIES: tuple[Colour, ...] = ((232, 44, 56), (24, 112, 240), (12, 158, 80), (255, 196, 20))
_YELLOW_SEAT = 4
_SHAPES = (
    "M5 50A45 45 0 1 1 95 50A45 45 0 1 1 5 50Z",
    "M10 10H90V90H10Z",
    "M50 2 98 50 50 98 2 50Z",
    "M6 8H94V46L50 96 6 46Z",
)


def house(colour: str) -> str:
    return f'<path d="M50 12 92 50H80V86H59V62H41V86H20V50H8Z" fill="{colour}"/>'


def tower(colour: str, windows: str) -> str:
    panes = "".join(f"M{x} {y}h9v10h-9Z" for x in (27, 43) for y in (17, 34, 51, 68))
    return (
        f'<path d="M18 88V8H61V38H84V88Z" fill="{colour}"/>'
        f'<path d="{panes}M66 51h9v10h-9ZM66 68h9v10h-9Z" fill="{windows}"/>'
    )


FLASK = (
    line("M36 14H64M42 14V40L20 78Q16 87 27 87H73Q84 87 80 78L58 40V14", width=7)
    + '<path d="M34 58H66L79 84H21Z" fill="#fff"/>'
)
REGISTERED = '<circle cx="50" cy="50" r="38" fill="none" stroke="#fff" stroke-width="8"/>' + line(
    "M39 69V31H53C67 31 67 51 53 51H39M52 52 64 69", width=8
)
BARRIER = (
    line("M26 58V84M74 58V84", width=8)
    + '<rect x="8" y="24" width="84" height="34" rx="5" fill="#fff"/>'
    + f'<path d="M28 24h14L28 58H14ZM52 24h14L52 58H38ZM76 24h14L76 58H62Z" fill="{css(PLUM)}"/>'
)
FLAG = line("M26 88V14", css(PLUM), 8) + f'<path d="M26 14H86L70 35 86 56H26Z" fill="{css(PINK)}"/>'
_BANK = (
    '<path d="M50 8 92 34V42H8V34ZM16 48h14v28H16ZM43 48h14v28H43ZM70 48h14v28H70ZM8 82H92V92H8Z" '
    f'fill="{css(GREY)}"/>'
)


def _studio() -> str:
    svg = fall("wall", "#5a1fd0", "#8c18a8", 0, 860) + '<path d="M0 0H1920V1080H0Z" fill="url(#wall)"/>'
    svg += light(240, 760, 900, 620, (255, 60, 140), 0.85) + light(1760, 640, 820, 520, (255, 128, 70), 0.75)
    svg += light(1000, 300, 760, 420, (60, 150, 255), 0.5)
    shapes = (
        "M1500 130a250 250 0 0 1 500 0Z",
        "M-80 420 180-40 440 420Z",
        "M560 860a400 400 0 0 1 800 0h-130a270 270 0 0 0-540 0Z",
        "M1640 420l220 90-90 220-220-90Z",
    )
    svg += "".join(f'<path d="{shape}" fill="#fff" fill-opacity=".07"/>' for shape in shapes)
    return (
        svg
        + fall("floor", "#34106c", "#1c0844", 860, 1080)
        + '<path d="M0 862H1920V1080H0Z" fill="url(#floor)"/>'
    )


LOOK = Look(
    accent=PINK,
    soft=(240, 218, 255),
    plate=((60, 20, 128, 240), (38, 10, 88, 240)),
    lit=((232, 40, 146), (176, 12, 112)),
    backdrop=_studio(),
    emblem='<g transform="rotate(-12 50 50)"><rect x="10" y="10" width="80" height="80" rx="18" fill="#fff"/>'
    + "".join(
        f'<circle cx="{x}" cy="{y}" r="10" fill="{css(colour)}"/>'
        for (x, y), colour in zip(((33, 33), (67, 33), (33, 67), (67, 67)), _AGENCIES, strict=True)
    )
    + "</g>",
)


def colour_of(seat: int) -> Colour:
    return _AGENCIES[seat - 1]


def ink_on(seat: int) -> Colour:
    return INK if seat == _YELLOW_SEAT else WHITE


def glossy(colour: Colour) -> Gradient:
    return (blend(colour, WHITE, 0.1), blend(colour, BLACK, 0.08))


def sheet(stage: Stage, box: Box) -> None:
    stage.panel(box.shifted(0, 7), faded(PLUM, 0.35), 22)
    stage.panel(box, PAPER, 22)


def shape(seat: int, fill: str, rim: str) -> str:
    """An agency is known by its shape as well as its colour."""
    return f'<path d="{_SHAPES[seat - 1]}" fill="{fill}" stroke="{rim}" stroke-width="7"/>'


def badge(stage: Stage, box: Box, seat: int | None) -> None:
    """An agency's piece, numbered for those who cannot tell its colour. None is the bank."""
    if seat is None:
        stage.art(box, _BANK)
    else:
        stage.art(box.inset(-2), shape(seat, css(colour_of(seat)), "#fff"))
        stage.text(stage.number(seat), box, 28, ink_on(seat))
