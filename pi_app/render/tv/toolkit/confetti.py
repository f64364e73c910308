"""A short shower for a winner."""

from functools import lru_cache
from math import sin

from pi_app.render.tv.toolkit.geometry import HEIGHT, WIDTH, Box
from pi_app.render.tv.toolkit.motion import steady
from pi_app.render.tv.toolkit.palette import GOLD, WHITE, Colour, css
from pi_app.render.tv.toolkit.stage import Stage

_PIECES = 48
_FALL_MS = 3600


def draw(stage: Stage) -> None:
    share = stage.motion.arrival(_FALL_MS, curve=steady)
    if share == 1:
        return
    colours = (GOLD, WHITE, stage.look.accent)
    for piece in range(_PIECES // 2 if stage.is_small else _PIECES):
        # Multiples of irrational numbers scatter evenly.
        across, late = piece * 0.618 % 1, piece * 0.414 % 1
        fallen = share * 1.7 - late * 0.7
        if 0 < fallen < 1:
            turn = 30 * ((piece + int(fallen * 30)) % 6)
            x = across * WIDTH + 30 * sin(fallen * 9 + piece)
            place = Box(x - 15, fallen * (HEIGHT + 60) - 45, 30, 30)
            stage.art(place, _piece(colours[piece % 3], turn), (-11, -11, 22, 22))


@lru_cache(maxsize=32)
def _piece(colour: Colour, turn: int) -> str:
    return f'<path d="M-9-5H9V5H-9Z" fill="{css(colour)}" transform="rotate({turn})"/>'
