"""Kneipenquiz's pub, its owl and the four opponents."""

from pi_app.games.kneipenquiz.tv.portraits import PORTRAITS
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.icons import coin, fall, light
from pi_app.render.tv.toolkit.palette import BLACK, Colour, Gradient, Look, blend, css
from pi_app.render.tv.toolkit.stage import Stage

AMBER: Colour = (255, 170, 50)
CREAM: Gradient = ((255, 248, 228), (240, 214, 164))
STOUT: Colour = (46, 22, 8)
FIGURES: dict[str, Colour] = {
    "owl": AMBER,
    "A": (70, 170, 230),
    "B": (170, 130, 240),
    "C": (240, 120, 170),
    "D": (70, 200, 185),
}


def _eye(x: int) -> str:
    return (
        f'<circle cx="{x}" cy="39" r="16.5" fill="#fff3d6"/><circle cx="{x}" cy="39" r="11" fill="#ffb020"/>'
        f'<circle cx="{x}" cy="39" r="7" fill="#24100a"/><circle cx="{x + 3}" cy="36" r="2.4" fill="#fff"/>'
    )


OWL = (
    fall("coat", "#e6a050", "#b06a28")
    + fall("bib", "#ffe9bc", "#e4b26a", 50, 92)
    + '<path d="M34 90v6M39 90v7M44 90v6M56 90v6M61 90v7M66 90v6" stroke="#ffb020" stroke-width="4"/>'
    + '<path d="M16 5C24 12 30 13 35 14Q50 10 65 14C70 13 76 12 84 5C87 16 86 22 84 27C92 48 90 92 50 92'
    'C10 92 8 48 16 27C14 22 13 16 16 5Z" fill="url(#coat)"/>'
    + '<ellipse cx="50" cy="70" rx="23" ry="21" fill="url(#bib)"/>'
    + '<path d="M14 48C4 62 10 80 25 87C30 74 28 58 14 48Z'
    'M86 48C96 62 90 80 75 87C70 74 72 58 86 48Z" fill="#94521e"/>'
    + '<path d="M36 68q4 5 8 0M46 68q4 5 8 0M56 68q4 5 8 0M41 77q4 5 8 0M51 77q4 5 8 0" fill="none" '
    'stroke="#a8642a" stroke-width="1.8"/>'
    + _eye(34)
    + _eye(66)
    + '<path d="M50 44 56 50 50 61 44 50Z" fill="#f07818"/>'
)


def _pub() -> str:
    """Panelling, two shelves of bottles, three lamps and the bar."""
    svg = fall("wall", "#2c1408", "#170904", 0, 1080) + '<path d="M0 0H1920V1080H0Z" fill="url(#wall)"/>'
    svg += light(960, 380, 1300, 720, (190, 92, 24), 0.5)
    svg += "".join(
        f'<path d="M{x} 0v860" stroke="#000" stroke-opacity=".2" stroke-width="6"/>'
        for x in range(80, 1920, 160)
    )
    for shelf_y, shift in ((430, 0), (720, 31)):
        for at in range(27):
            h, colour = (
                70 + (at * 37 + shift) % 60,
                ("#e09028", "#48782c", "#902818", "#d8b878")[(at * at + shift) % 7 % 4],
            )
            svg += (
                f'<path d="M{at * 72 + shift} {shelf_y}v{-h}q0-18 15-26v-40h14v40q15 8 15 26v{h}Z" '
                f'fill="{colour}" fill-opacity=".075"/>'
            )
        svg += f'<path d="M0 {shelf_y}H1920v14H0Z" fill="#120602" fill-opacity=".35"/>'
    for x in (620, 960, 1300):
        svg += light(x, 30, 330, 300, (255, 176, 70), 0.36) + light(x, 26, 60, 40, (255, 236, 190), 0.9)
        svg += f'<path d="M{x - 62} 24Q{x - 50} -24 {x} -24T{x + 62} 24Z" fill="#14301c"/>'
    svg += fall("bar", "#5c2c10", "#100602", 852, 1040) + '<path d="M0 852H1920V1080H0Z" fill="url(#bar)"/>'
    return svg + light(960, 1080, 1500, 170, BLACK, 0.5)


LOOK = Look(
    accent=AMBER,
    soft=(236, 200, 150),
    plate=((62, 34, 18), (32, 16, 8)),
    lit=((206, 112, 16), (140, 62, 6)),
    backdrop=_pub(),
    emblem=OWL,
    face="serif",
)
SLATE: Gradient = ((32, 50, 42), (16, 28, 24))
OAK: Colour = (150, 92, 42)


def slate(stage: Stage, box: Box) -> None:
    """A chalkboard in a wooden frame."""
    stage.panel(box, SLATE, 18, OAK, 7)


def figure(stage: Stage, box: Box, name: str) -> None:
    if name == "owl":
        stage.art(box, OWL)
    else:
        stage.art(
            box.inset(box.w * 0.06),
            coin(css(blend(FIGURES[name], (255, 255, 255), 0.35)), css(FIGURES[name])),
        )
        stage.art(box.inset(box.w * 0.06), PORTRAITS[name])
