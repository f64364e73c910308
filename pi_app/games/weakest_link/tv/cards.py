"""A podium's card, which turns over to show the chips and the vote."""

from functools import lru_cache
from math import cos, pi

from pi_app.api.leds import PODIUM_COLOURS
from pi_app.api.seats import is_unnamed
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.games.weakest_link.tv.look import LOOK
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.motion import ease_both
from pi_app.render.tv.toolkit.palette import GILT, GOLD, INK, SILVER, WHITE, Colour, blend, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_TURN_MS = 380
_WAVE_MS_A_UNIT = 0.8
_FACE = ((34, 78, 176), (12, 28, 88))
_CHIPS = (
    ("right", icons.RIGHT, "#6cc4ff", "#1670ea"),
    ("wrong", icons.WRONG, "#ff8078", "#c81e2c"),
    ("banks", icons.BANK, "#ffe890", "#e09a10"),
)
_TALLEST_STACK = 20
_MEDALLION = (
    icons.light(50, 50, 50, 50, LOOK.accent, 0.45)
    + '<circle cx="50" cy="50" r="34" fill="#081038" stroke="#2896ff" stroke-width="2"/>'
    + '<circle cx="50" cy="50" r="41" fill="none" stroke="#2896ff" stroke-opacity=".4" stroke-width=".8"/>'
)


def turning(stage: Stage, players: list[Record], width: float) -> list[float]:
    """How far each card has turned. Those that are revealed together go in a wave, and go back at once."""
    turns, delay_ms = [], 0.0
    for player in players:
        is_revealed = player["revealed"]
        ms = _TURN_MS if is_revealed else 1
        turns.append(
            stage.motion.follow(("card", player["seat"]), is_revealed, ms, delay_ms * is_revealed, ease_both)
        )
        delay_ms += width * _WAVE_MS_A_UNIT * (is_revealed and turns[-1] < 0.1)
    return turns


def draw(
    stage: Stage,
    box: Box,
    player: Record,
    turn: float,
    tallest: int | None,
    light: Colour | None,
    call: str,
    number: str,
) -> None:
    """`tallest` is the highest stack at the table, which sets the scale, or None to show no chips.

    `call` is said to a player about whom the device knows nothing.
    """
    with stage.turned(box.cx, abs(cos(pi * turn))):
        if light and turn in (0, 1):
            stage.halo(box, faded(light, 0.8), 20)
        if turn > 0.5:
            stage.panel(box, _FACE, 22, light or faded(WHITE, 0.55), 3)
            _face(stage, box.inset(12), player, tallest, call)
        else:
            stage.panel(
                box, radius=22, edge=light or (LOOK.accent if player["ready"] else None), edge_width=3
            )
            _back(stage, box, player, number)


def ballot(stage: Stage, box: Box, control: Record) -> None:
    """The handset's button that votes for this card's player."""
    buttons.draw(stage, buttons.keys(stage, control["buttons"])[0], Box.around(box.cx, box.y + 44, 76))
    if control["gesture"] != "tap":
        stage.text(buttons.words(control["gesture"]), box.band(72, 36), 28, GOLD)


def _back(stage: Stage, box: Box, player: Record, number: str) -> None:
    medallion = Box.around(box.cx, box.cy, min(box.w - 16, 260))
    stage.art(medallion, _MEDALLION)
    stage.text(number, medallion, 104 if box.w > 260 else 72, SILVER)
    if player["ready"]:
        pill = Box.around(box.cx, box.bottom - 48, min(box.w - 28, 220), 52)
        stage.panel(pill, LOOK.lit, 26)
        stage.text(_("Ready"), pill.inset(12, 0), 32)


def _face(stage: Stage, box: Box, player: Record, tallest: int | None, call: str) -> None:
    if player["vote"]:
        board = box.band(box.h - 76, 76)
        stage.text(_("votes for"), board.band(-38, 36), 28, LOOK.soft, face="regular")
        stage.panel(board, SILVER, 12)
        stage.text(player["vote"], board.inset(8, 2), 44, INK, lines=2)
        box = box.trimmed(bottom=118)
    if tallest is None:
        if call and not player["vote"]:
            stage.text(call, box.band(box.h - 76, 72), 38, GILT, lines=2)
            box = box.trimmed(bottom=72)
        burst = Box.around(box.cx, box.cy, min(box.w, box.h, 340))
        stage.art(burst, _burst(PODIUM_COLOURS[player["seat"] - 1]))
        initial = stage.number(player["seat"]) if is_unnamed(player["name"]) else player["name"][:1].upper()
        stage.text(initial, burst, round(burst.w * 0.32))
        return
    for (field, icon, top, side), column in zip(_CHIPS, box.columns(3, 4, 120), strict=True):
        count, foot = player[field] or 0, column.band(column.h - 50, 50)
        if column.w > 90:
            stage.art(Box(foot.cx - 42, foot.cy - 18, 36, 36), icon)
            stage.text(str(count), foot.trimmed(left=foot.w / 2), 44, align="left")
        else:
            stage.text(str(count), foot, 38)
            foot = foot.shifted(0, -32)
            stage.art(Box.around(foot.cx, foot.y + 18, 32), icon)
        w, h = min(96, column.w - 4), foot.y - column.y - 6
        view_h = round(100 * h / w)
        stage.art(
            Box(column.cx - w / 2, column.y, w, h),
            _stack(count, tallest, top, side, view_h),
            (0, 0, 100, view_h),
        )


@lru_cache(maxsize=8)
def _burst(colour: Colour) -> str:
    """Where the device has nothing to show, the player is put in the spotlight to show their own board."""
    rays = "".join(
        f'<path d="M50 50 {46 + at % 2 * 2} {at % 2 * 9}H{54 - at % 2 * 2}Z" '
        f'transform="rotate({at * 15} 50 50)" fill="{css(GOLD if at % 2 else blend(colour, WHITE, 0.45))}"/>'
        for at in range(24)
    )
    fill = css(blend(colour, INK, 0.25))
    disc = f'<circle cx="50" cy="50" r="26" fill="{fill}" stroke="#fff" stroke-width="2.5"/>'
    return icons.light(50, 50, 50, 50, colour, 0.9) + rays + disc


@lru_cache(maxsize=64)
def _stack(count: int, tallest: int, top: str, side: str, height: int) -> str:
    count = min(count, _TALLEST_STACK)
    thick, y = min(30, (height - 42) / min(_TALLEST_STACK, max(6, tallest))), height - 20.0
    svg = f'<ellipse cx="50" cy="{y}" rx="48" ry="18" fill="#020620" fill-opacity=".5"/>'
    for _chip in range(count):
        y -= thick
        svg += (
            f'<path d="M4 {y:f}v{thick:f}a46 17 0 0 0 92 0v{-thick:f}Z" fill="{side}" '
            'stroke="#061030" stroke-width="2"/>'
            f'<path d="M20 {y + 14:f}v{thick - 3:f}M50 {y + 18:f}v{thick - 3:f}M80 {y + 14:f}v{thick - 3:f}" '
            'stroke="#fff" stroke-opacity=".75" stroke-width="9" stroke-linecap="butt"/>'
        )
    if count:
        svg += (
            f'<ellipse cx="50" cy="{y:f}" rx="46" ry="17" fill="{top}"/>'
            f'<ellipse cx="50" cy="{y:f}" rx="29" ry="10" fill="none" stroke="#fff" stroke-width="3"/>'
        )
    return svg
