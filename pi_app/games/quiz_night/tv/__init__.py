"""Quiz night on the TV: a theatre with a pink curtain and a row of bulbs."""

from math import cos, sin, tau

from pi_app.api.view import View
from pi_app.api.words import N_
from pi_app.games.quiz_night.tv import question, standings
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.palette import BLACK, GOLD, Look
from pi_app.render.tv.toolkit.stage import Stage

_PINK = (255, 84, 170)

_EMBLEM = (
    '<circle cx="50" cy="50" r="49" fill="#2a0a34"/><circle cx="50" cy="50" r="35" fill="#ff3ca0"/>'
    + "".join(
        f'<circle cx="{50 + 42 * sin(tau * at / 14):.1f}" cy="{50 + 42 * cos(tau * at / 14):.1f}" r="3.4" '
        'fill="#ffe9a0"/>'
        for at in range(14)
    )
    + icons.line("M38 41C38 25 63 25 63 41C63 50 50 49 50 58", width=8)
    + '<circle cx="50" cy="71" r="5" fill="#fff"/>'
)


def _theatre() -> str:
    svg = (
        icons.fall("wall", "#2a0630", "#0a0316", 0, 1080) + '<path d="M0 0H1920V1080H0Z" fill="url(#wall)"/>'
    )
    folds = "".join(f"M{x} 0h46V900h-46Z" for x in range(0, 1920, 110))
    svg += f'<path d="{folds}" fill="#ff3ca0" fill-opacity=".07"/>'
    svg += icons.light(960, 380, 1150, 620, (170, 30, 150), 0.5) + icons.light(
        960, 870, 1200, 120, _PINK, 0.35
    )
    svg += "".join(icons.light(x, 12, 46, 46, GOLD, 0.9) for x in range(48, 1920, 96))
    return svg + icons.light(960, 1080, 1500, 240, BLACK, 0.85)


def _draw(stage: Stage, view: View) -> None:
    between = {"waiting": standings.opening, "standings": standings.table, "over": standings.podium}
    between.get(view["phase"], question.draw)(stage, view)


LOOK = Look(
    accent=_PINK,
    soft=(236, 190, 232),
    plate=((66, 22, 84), (30, 10, 46)),
    lit=((204, 36, 130), (128, 16, 96)),
    backdrop=_theatre(),
    emblem=_EMBLEM,
)

THEME = Theme(LOOK, N_("Everybody answers every question. Most points wins"), draw=_draw)
