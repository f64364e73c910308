"""The die: a cube that tumbles in, in the roller's colour, and the tally of all its rolls."""

from functools import lru_cache
from math import pi, sin

from pi_app.api.view import Record
from pi_app.api.words import _, ngettext
from pi_app.games.brand_quest.tv.beat import Beat
from pi_app.games.brand_quest.tv.cube import PIP, VIEW, at_rest, cube, pips
from pi_app.games.brand_quest.tv.look import GREY, MIST, PINK, PLUM, colour_of, ink_on, sheet
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.icons import light
from pi_app.render.tv.toolkit.palette import INK, WHITE, Colour, css, faded
from pi_app.render.tv.toolkit.stage import Stage

# It stops turning just before it lands, so that the frame with the outcome need not draw it too.
_STILL = 0.01
_FACE_VIEW = (-100, -100, 200, 200)
_SHADOW = light(50, 50, 50, 50, (20, 0, 60), 0.6)


def draw(stage: Stage, box: Box, board: Record, beat: Beat, is_gentle: bool) -> None:
    side, seat = min(box.w, box.h * 1.12), board["roller_seat"]
    left = (1 - beat.tumbled) ** 1.6
    lift = 0 if is_gentle else abs(sin(beat.tumbled * 3 * pi)) * (1 - beat.tumbled) * side * 0.16
    colours = (colour_of(seat), ink_on(seat)) if seat else (WHITE, PLUM)
    stage.panel(
        Box.around(box.cx, box.cy, min(box.w, box.h)), faded(WHITE, 0.2), box.w, faded(WHITE, 0.45), 3
    )
    with stage.layer(x=0 if is_gentle else -left * side * 0.16):
        stage.art(Box.around(box.cx, box.cy + side * 0.31, side * 0.86, side * 0.2), _SHADOW)
        place = Box.around(box.cx, box.cy - lift, side * 0.94)
        if left > _STILL:
            stage.shapes(place, cube(board["die"], *colours, left * (0.3 if is_gentle else 1)), VIEW)
        else:
            stage.art(place, at_rest(board["die"], *colours), VIEW)
    if not board["die"]:
        stage.text("?", Box.around(box.cx - side * 0.05, box.cy + side * 0.04, side * 0.4), side * 0.34, PINK)


def tally(stage: Stage, box: Box, board: Record, beat: Beat) -> None:
    counts = [beat.late(stage, ("tally", face), count) for face, count in enumerate(board["tally"])]
    sheet(stage, box)
    inner = box.inset(16, 12)
    stage.text(_rolls(counts), inner.band(0, 44), 32, GREY)
    for face, column in enumerate(inner.trimmed(top=48, bottom=4).columns(len(counts), 4), 1):
        count, side = counts[face - 1], min(52, column.w - 4)
        colour = PINK if face == board["die"] and not beat.wait_ms else PLUM
        place = Box(column.cx - side / 2, column.bottom - side, side, side)
        stage.art(place, _face(face, colour, WHITE), _FACE_VIEW)
        room = column.h - side - 50
        h = 8 + (room - 8) * stage.motion.follow(("bar", face), count / max(4, *counts))
        stage.panel(Box(place.x + 3, place.y - 10 - h, side - 6, h), colour if count else MIST, 6)
        if count:
            stage.text(str(count), Box(column.x - 8, place.y - h - 48, column.w + 16, 36), 28, INK)


def corner(stage: Stage, box: Box, board: Record, beat: Beat) -> None:
    """The tally, small: enough to see that the die is fair."""
    counts = [beat.late(stage, ("tally", face), count) for face, count in enumerate(board["tally"])]
    stage.panel(box, faded(PLUM, 0.55), 18)
    inner = box.inset(12, 8)
    stage.text(_rolls(counts), inner.band(0, 36).inset(-10, 0), 28, MIST, face="regular")
    for face, column in enumerate(inner.trimmed(top=40).columns(len(counts), 4), 1):
        place = column.band(column.h - column.w - 2, column.w)
        stage.art(place, _face(face, WHITE, PLUM), _FACE_VIEW)
        h = 4 + (column.h - column.w - 12) * counts[face - 1] / max(4, *counts)
        stage.panel(
            Box(place.x + 3, place.y - 5 - h, place.w - 6, h), PINK if face == board["die"] else MIST, 3
        )


def _rolls(counts: list[int]) -> str:
    return ngettext("{count} roll", "{count} rolls", sum(counts)) if any(counts) else _("No rolls yet")


@lru_cache(maxsize=32)
def _face(face: int, colour: Colour, ink: Colour) -> str:
    spots = "".join(f'<circle cx="{x}" cy="{y}" r="{PIP}" fill="{css(ink)}"/>' for x, y in pips(face))
    return f'<rect x="-100" y="-100" width="200" height="200" rx="44" fill="{css(colour)}"/>{spots}'
